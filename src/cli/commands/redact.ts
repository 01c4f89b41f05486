import type { Command } from 'commander';
import { checkRedactedName, writeRedacted } from '../../library/redact.js';
import { redactionText } from '../../reporters/redact.js';
import { openInput, pathsOf } from '../input.js';
import { withExamples, withInput, withOutput, type InputOptions, type OutputOptions } from '../options.js';
import { respond } from '../output.js';
import { refuseToOverwrite } from '../overwrite.js';

export function addRedact(program: Command): void {
  const command = program
    .command('redact')
    .description('a copy of a capture without its secrets, to put in CI or send to others')
    .argument('[paths...]', 'the capture, as with -f')
    .requiredOption('--out <file>', 'where to write it: a .yaml or .json name, with .gz added to compress it');
  withExamples(
    withOutput(withInput(command)),
    'ownergraph redact cluster.yaml --out cluster.redacted.yaml.gz',
    'ownergraph redact must-gather.tar.gz --out cluster.yaml',
  );
  command.action(async (more: string[], options: InputOptions & OutputOptions & { out: string }) => {
    const paths = pathsOf(options, more);
    checkRedactedName(options.out);
    refuseToOverwrite(options.out, [...paths, options.config ?? '.ownergraph.yaml', '.ownergraph.yml']);
    const input = await openInput(paths, options);
    await respond(options, await writeRedacted(input.graph, options.out), input, { table: redactionText });
  });
}
