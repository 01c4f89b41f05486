import type { Command } from 'commander';
import { withLogs } from '../../analyzers/doctor.js';
import { doctorText } from '../../reporters/doctor.js';
import { safe } from '../../reporters/text.js';
import { openInput, pathsOf } from '../input.js';
import {
  readingFlags,
  withExamples,
  withInput,
  withOutput,
  type InputOptions,
  type OutputOptions,
} from '../options.js';
import { respond } from '../output.js';

export function addDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('what is in this capture, what is wrong, and where to start')
    .argument('[paths...]', 'the input, as with -f')
    .option('--all', 'show every cause in full, with its symptoms and its remedy');
  withExamples(
    withOutput(withInput(command)),
    'ownergraph doctor cluster.yaml',
    'ownergraph doctor must-gather.tar.gz --all',
  );
  command.action(async (more: string[], options: InputOptions & OutputOptions & { all?: boolean }) => {
    const paths = pathsOf(options, more);
    const input = await openInput(paths, options);
    const inputFlags = [
      // Standard input cannot be read a second time.
      ...paths.flatMap((path) => ['-f', path === '-' ? 'FILE' : path]),
      ...readingFlags(options).map(([flag, value]) => `${flag}=${value}`),
    ].map(safe);
    await respond(options, await withLogs(input.doctor(), input.graph), input, {
      table: (answer, screen) => doctorText(answer, screen, { input: inputFlags, all: options.all }),
    });
  });
}
