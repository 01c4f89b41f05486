import { InvalidArgumentError, type Command } from 'commander';
import { parseSelector, type Selector } from '../../model/selector.js';
import { mapCsv, mapMarkdown, mapText, mapWide } from '../../reporters/map.js';
import { Failure } from '../../library/failure.js';
import { openInput, pathsOf, warnOfEmptyFilters } from '../input.js';
import { collect, withExamples, withInput, withNamespace, withOutput, type ObjectOptions } from '../options.js';
import { respond } from '../output.js';

interface Options extends ObjectOptions {
  kind?: string[];
  selector?: Selector;
  owner?: string;
  unowned?: boolean;
  all?: boolean;
}

export function addMap(program: Command): void {
  const command = withNamespace(program.command('map'), 'only this namespace')
    .description('who owns each object')
    .argument('[paths...]', 'the input, as with -f')
    .option('--kind <kind>', 'only these kinds, as kubectl names them; repeatable', collect)
    .option('-l, --selector <selector>', 'only objects with these labels', selectorArgument)
    .option('--owner <system>', 'only objects with this system anywhere in their chain')
    .option('--unowned', 'only objects with no owner')
    .option('--all', 'include Events and what Kubernetes makes for itself (JSON and CSV always do)');
  withOutput(withInput(command), 'wide', 'markdown', 'csv');
  withExamples(
    command,
    'ownergraph map cluster.yaml -n shop',
    'ownergraph map cluster.yaml --owner flux --kind deploy',
    'ownergraph map must-gather/ --unowned -o csv',
  );
  command.action(async (more: string[], options: Options) => {
    const input = await openInput(pathsOf(options, more), options);
    const { graph } = input;
    const systems = graph.controllers.map(({ system }) => system);
    const owner = systems.find((system) => system.toLowerCase() === options.owner?.toLowerCase());
    if (options.owner !== undefined && owner === undefined)
      throw new Failure(`--owner must be one of ${systems.join(', ')}`);
    const kinds = options.kind?.flatMap((each) => each.split(','));
    warnOfEmptyFilters(graph, options.namespace, kinds);
    const forPeople = options.output !== 'json' && options.output !== 'csv';
    const answer = input.map({
      ...options,
      owner,
      kinds,
      hidePlumbing: forPeople && !options.all && !kinds,
      brief: options.output !== 'json',
    });
    await respond(options, answer, input, {
      table: mapText,
      wide: mapWide,
      markdown: mapMarkdown,
      csv: mapCsv,
    });
  });
}

function selectorArgument(value: string): Selector {
  const selector = parseSelector(value);
  if (!selector) throw new InvalidArgumentError('Write it as for kubectl, such as app=web,tier!=db.');
  return selector;
}
