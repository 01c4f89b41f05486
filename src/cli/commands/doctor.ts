import type { Command } from 'commander';
import type { Diagnosis } from '../../analyzers/diagnosis/doctor.js';
import { doctorText } from '../../reporters/doctor.js';
import { safe, type Screen } from '../../reporters/text.js';
import type { Context } from '../context.js';
import { respondFleetDoctor } from '../fleet.js';
import { askEachInput, pathsOf, requireNamespace } from '../input.js';
import {
  readingFlags,
  withExamples,
  withInput,
  withNamespace,
  withOutput,
  type InputOptions,
  type ObjectOptions,
} from '../options.js';
import { respond } from '../output.js';

export function addDoctor(program: Command, context: Context): void {
  const command = withNamespace(program.command('doctor'), 'only the causes that affect this namespace')
    .description('what is in this capture, what is wrong, and where to start')
    .argument('[paths...]', 'the input, as with -f')
    .option('--all', 'show every cause in full, with its symptoms and its remedy');
  withExamples(
    withOutput(withInput(command)),
    'ownergraph doctor cluster.yaml',
    'ownergraph doctor must-gather.tar.gz --all',
    'ownergraph doctor prod.yaml staging.yaml',
  );
  command.action(async (more: string[], options: ObjectOptions & { all?: boolean }) => {
    const paths = pathsOf(context, options, more);
    const { namespace } = options;
    const filter = namespace === undefined ? [] : ['-n', safe(namespace)];
    const render = (diagnosis: Diagnosis, screen: Screen, inputs: readonly string[]): string[] =>
      doctorText(diagnosis, screen, { input: flagsToRead(inputs, options), filter, all: options.all });
    const answers = await askEachInput(context, options, paths, (input, cluster) => {
      if (cluster === undefined) requireNamespace(input.graph, namespace);
      return input.doctorWithLogs({ namespace });
    });
    if ('clusters' in answers) {
      return respondFleetDoctor(context, answers.clusters, options, (diagnosis, screen, path) =>
        render(diagnosis, screen, [path]),
      );
    }
    return respond(context, options, answers.answer, answers.input, {
      table: (diagnosis, screen) => render(diagnosis, screen, paths),
    });
  });
}

/** The flags with which a suggested command reads the same input. Standard input cannot be read a second time. */
function flagsToRead(paths: readonly string[], options: InputOptions): string[] {
  return [
    ...paths.flatMap((path) => ['-f', path === '-' ? 'FILE' : path]),
    ...readingFlags(options).map(([flag, value]) => `${flag}=${value}`),
  ].map(safe);
}
