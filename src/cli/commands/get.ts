import { Option, type Command } from 'commander';
import type { GetOptions } from '../../library/get.js';
import { jsonLines } from '../../reporters/json.js';
import { safe } from '../../reporters/text.js';
import { toYaml } from '../../reporters/yaml.js';
import type { Context } from '../context.js';
import { openInput, queryOf } from '../input.js';
import { withExamples, type ObjectOptions } from '../options.js';
import { withObject } from './object.js';

export function addGet(program: Command, context: Context): void {
  const command = withObject(program.command('get').description('an object as YAML or JSON, with secrets masked'))
    .addOption(new Option('-o, --output <format>', 'the output format').choices(['yaml', 'json']).default('yaml'))
    .option('--show-managed-fields', 'keep metadata.managedFields');
  withExamples(
    command,
    'ownergraph get deploy/api -n prod -f must-gather.tar.gz',
    'ownergraph get Namespace/sandbox -f cluster.yaml -o json',
  );
  command.action(async (words: string[], options: ObjectOptions & GetOptions) => {
    const input = await openInput(context, options);
    const object = input.get(queryOf(context, input, words, options), options);
    if (options.output === 'json') return context.write(jsonLines(object));
    const lines = toYaml(object).slice(0, -1).split('\n');
    return context.write(lines.map((line) => line.split('\t').map(safe).join('\t')));
  });
}
