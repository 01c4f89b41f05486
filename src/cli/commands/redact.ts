import type { Command } from 'commander';
import { STANDARD_OUTPUT } from '../../library/output-file.js';
import { refuseToOverwrite } from '../../library/overwrite.js';
import type { OwnerGraph } from '../../library/owner-graph.js';
import { checkRedactedName } from '../../library/redact.js';
import { redactionText } from '../../reporters/redact.js';
import { PLAIN } from '../../reporters/text.js';
import type { Context } from '../context.js';
import { openInput, pathsOf } from '../input.js';
import { withExamples, withInput, withOutput, type InputOptions, type OutputOptions } from '../options.js';
import { respond } from '../output.js';

export function addRedact(program: Command, context: Context): void {
  const command = program
    .command('redact')
    .description('a copy of a capture without its secrets, to put in CI or send to others')
    .argument('[paths...]', 'the capture, as with -f')
    .requiredOption(
      '--out <file>',
      'where to write it: a .yaml or .json name, with .gz added to compress it, or - for standard output',
    );
  withExamples(
    withOutput(withInput(command)),
    'ownergraph redact cluster.yaml --out cluster.redacted.yaml.gz',
    'ownergraph redact must-gather.tar.gz --out cluster.yaml',
  );
  command.action(async (more: string[], options: InputOptions & OutputOptions & { out: string }) => {
    const paths = pathsOf(context, options, more);
    // Redacting builds a graph of its own, in order to see what that reads.
    const open = (): Promise<OwnerGraph> => openInput(context, options, paths, { deferEdges: true });
    if (options.out === STANDARD_OUTPUT) {
      const input = await open();
      const summary = await input.redact((text) => context.writeText(text));
      for (const line of redactionText(summary, PLAIN)) context.warn(line);
      return;
    }
    // Both are checked before the input is read, which can take a minute.
    checkRedactedName(options.out);
    refuseToOverwrite(options.out, [...paths, options.config ?? '.ownergraph.yaml', '.ownergraph.yml']);
    const input = await open();
    await respond(context, options, await input.redact(options.out), input, { table: redactionText });
  });
}
