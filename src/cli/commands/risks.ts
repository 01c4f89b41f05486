import type { Command } from 'commander';
import { risksCsv, risksText } from '../../reporters/risks.js';
import type { Context } from '../context.js';
import { respondFleetRisks } from '../fleet.js';
import { askEachInput, pathsOf } from '../input.js';
import { withExamples, withInput, withOutput, type InputOptions, type OutputOptions } from '../options.js';
import { respond } from '../output.js';

export function addRisks(program: Command, context: Context): void {
  const command = program
    .command('risks')
    .description('every volume, database and external resource: what would destroy it, and its backup')
    .argument('[paths...]', 'the input, as with -f')
    .option('--all', 'list every entry and every deletion (JSON and CSV always do)');
  withExamples(
    withOutput(withInput(command), 'csv'),
    'ownergraph risks cluster.yaml',
    'ownergraph risks prod.yaml staging.yaml -o csv',
  );
  command.action(async (more: string[], options: InputOptions & OutputOptions & { all?: boolean }) => {
    const answers = await askEachInput(context, options, pathsOf(context, options, more), (input) => input.risks());
    if ('clusters' in answers) return respondFleetRisks(context, answers.clusters, options);
    return respond(context, options, answers.answer, answers.input, {
      table: (answer, screen) => risksText(answer, screen, options.all),
      csv: risksCsv,
    });
  });
}
