import type { Command } from 'commander';
import { maskAnswer } from '../../graph/masking.js';
import { listOperators } from '../../library/operators.js';
import { readConfig } from '../../library/stored.js';
import { Failure } from '../../model/failure.js';
import { operatorsText, operatorsYaml } from '../../reporters/operators.js';
import type { Context } from '../context.js';
import { withExamples, withOutput, type OutputOptions } from '../options.js';
import { respond } from '../output.js';

export function addOperators(program: Command, context: Context): void {
  const command = program
    .command('operators')
    .description('list the operator definitions in effect, or print one')
    .argument('[name]', 'the name of a definition')
    .option('--config <file>', 'the config (default: ./.ownergraph.yaml)');
  withExamples(withOutput(command, 'yaml'), 'ownergraph operators', 'ownergraph operators ack > my-ack.yaml');
  command.action(async (name: string | undefined, options: OutputOptions & { config?: string }) => {
    const operators = listOperators(readConfig(options.config)).filter(
      (each) => name === undefined || each.name === name,
    );
    if (operators.length === 0)
      throw new Failure(`there is no definition ${name ?? ''}; ownergraph operators lists them`);
    await respond(context, options, maskAnswer({ operators }), [], {
      table: name === undefined ? operatorsText : operatorsYaml,
      yaml: operatorsYaml,
    });
  });
}
