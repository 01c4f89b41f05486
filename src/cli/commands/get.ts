import { Option, type Command } from 'commander';
import { listObjects, qualifiedNameOf, tabulate, typesNamed } from '../../analyzers/objects/listing/index.js';
import type { Resource } from '../../graph/resource.js';
import { requirePresent, type GetOptions } from '../../library/get.js';
import type { OwnerGraph } from '../../library/owner-graph.js';
import { Failure } from '../../model/failure.js';
import type { JsonObject } from '../../model/json.js';
import type { Selector } from '../../model/selector.js';
import { jsonLines } from '../../reporters/json.js';
import { listingText } from '../../reporters/listing.js';
import { cleaned, safe, type Screen } from '../../reporters/text.js';
import { toYaml } from '../../reporters/yaml.js';
import type { Context } from '../context.js';
import { openForLookup, queriesOf } from '../input.js';
import { withExamples, withSelector, type ObjectOptions } from '../options.js';
import { withObject } from './object.js';

interface Options extends Omit<ObjectOptions, 'output'>, GetOptions {
  output?: 'table' | 'wide' | 'name' | 'yaml' | 'json';
  allNamespaces?: boolean;
  selector?: Selector;
  showLabels?: boolean;
  headers: boolean;
}

export function addGet(program: Command, context: Context): void {
  const command = withObject(
    program.command('get').description('list a kind as kubectl does, or print an object, masked'),
    '<object...>',
    'kinds such as pods or deploy,svc, or objects as in deploy/api or pod api-0',
  );
  const output = new Option(
    '-o, --output <format>',
    'the output format (default: table for a kind, yaml for an object)',
  );
  withSelector(command)
    .option('-A, --all-namespaces', 'list every namespace, which is the default without -n')
    .addOption(output.choices(['table', 'wide', 'name', 'yaml', 'json']))
    .option('--show-labels', 'add the labels as a last column')
    .option('--no-headers', 'leave out the titles of the columns')
    .option('--show-managed-fields', 'keep metadata.managedFields');
  withExamples(
    command,
    'ownergraph get pods -n prod -l app=api -o wide -f must-gather.tar.gz',
    'ownergraph get deploy/api -n prod -f must-gather.tar.gz',
    'ownergraph get Namespace/sandbox -f cluster.yaml -o json',
  );
  command.action(async (words: string[], given: Options) => {
    const options = { ...given, namespace: given.allNamespaces ? undefined : given.namespace };
    // A table shows owners and ages, which can depend on any part of the input.
    const isTable = options.output === 'table' || options.output === 'wide';
    const input = await openForLookup(context, options, isTable ? [] : words);
    const [word = '', ...names] = words;
    const types = names.length === 0 && !word.includes('/') ? typesNamed(input.graph, word) : undefined;
    if (!types && options.selector)
      throw new Failure('-l takes a kind that the input knows, as in get pods -l app=api');
    const objects = types
      ? listObjects(input.graph, types, options)
      : queriesOf(context, input, words, options).map((query) => input.resource(query));
    if (types && objects.length === 0) context.warn(describeNone(input, word, types, options));

    const isOneObject = !types && objects.length === 1;
    const format = options.output ?? (isOneObject ? 'yaml' : 'table');
    if (format !== 'yaml' && format !== 'json')
      return context.write(tableLines(input, objects, options, context.screen));
    const items = objects.map((object) => input.get(object, options));
    const document: JsonObject = (isOneObject ? items[0] : undefined) ?? { apiVersion: 'v1', items, kind: 'List' };
    if (format === 'json') return context.write(jsonLines(document));
    const lines = toYaml(document).slice(0, -1).split('\n');
    return context.write(lines.map((line) => line.split('\t').map(safe).join('\t')));
  });
}

function tableLines(input: OwnerGraph, objects: readonly Resource[], options: Options, screen: Screen): string[] {
  const { output, namespace, showLabels, headers } = options;
  for (const object of objects) requirePresent(input.graph, object);
  if (output === 'name') return objects.map((object) => safe(qualifiedNameOf(object)));
  const tables = tabulate(input.graph, objects, {
    wide: output === 'wide',
    withNamespace: namespace === undefined,
    showLabels,
  });
  return listingText(cleaned(input.mask(tables)), screen, headers);
}

/** An empty list shows that there are none only if the kind was collected. */
function describeNone(
  { graph }: OwnerGraph,
  word: string,
  types: readonly string[],
  { namespace, selector }: Options,
): string {
  const where = `${selector ? ' with those labels' : ''}${namespace === undefined ? '' : ` in namespace ${namespace}`}`;
  const isCollected = types.some((type) => graph.index.collected(type, namespace ?? '') !== undefined);
  const isSeen = listObjects(graph, types, {}).length > 0;
  return `The input holds no ${word === 'all' ? 'resources' : word}${where}.${isCollected || isSeen ? '' : ' That kind may not have been captured.'}`;
}
