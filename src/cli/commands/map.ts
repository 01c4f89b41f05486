import { Option, type Command } from 'commander';
import { describeManager } from '../../analyzers/history/managers.js';
import type { MapOptions, OwnershipMap } from '../../analyzers/ownership/map.js';
import type { Graph } from '../../graph/graph.js';
import { Failure } from '../../model/failure.js';
import { mapCsv, mapMarkdown, mapText, mapWide } from '../../reporters/map.js';
import { mapOverview } from '../../reporters/overview.js';
import type { Screen } from '../../reporters/text.js';
import type { Context } from '../context.js';
import { respondFleetMap } from '../fleet.js';
import { askEachInput, pathsOf, warnOfEmptyFilters } from '../input.js';
import { withExamples, withInput, withNamespace, withOutput, withSelector, type ObjectOptions } from '../options.js';
import { respond } from '../output.js';

interface Options
  extends ObjectOptions, Pick<MapOptions, 'selector' | 'manager' | 'unowned' | 'owned' | 'workloads' | 'summary'> {
  kind?: string[];
  owner?: string[];
  notNamespace?: string[];
  notKind?: string[];
  notOwner?: string[];
  all?: boolean;
}

export function addMap(program: Command, context: Context): void {
  const command = withSelector(withNamespace(program.command('map'), 'only this namespace'))
    .description('who owns each object, in one cluster or several')
    .argument('[paths...]', 'the input, as with -f')
    .option('--kind <kind>', 'only these kinds, as kubectl names them', commaSeparated)
    .option('--owner <system>', 'only objects with one of these systems anywhere in their chain', commaSeparated)
    .option('--manager <name>', 'only objects that this field manager wrote; * stands for any text')
    .option('--unowned', 'only objects with no owner')
    .addOption(new Option('--owned', 'only objects with an owner').conflicts('unowned'))
    .option('--workloads', 'only Deployments, StatefulSets, DaemonSets, CronJobs, and Jobs and Pods outside those')
    .option('--not-namespace <name>', 'leave out these namespaces', commaSeparated)
    .option('--not-kind <kind>', 'leave out these kinds', commaSeparated)
    .option('--not-owner <system>', 'leave out what these systems manage', commaSeparated)
    .option('--summary', 'the share of the workloads that each deployer has, by namespace')
    .option('--all', 'list every object, even on a terminal, with Events and system-generated ones');
  withOutput(withInput(command), 'wide', 'markdown', 'csv');
  withExamples(
    command,
    'ownergraph map cluster.yaml -n shop',
    'ownergraph map cluster.yaml --owner flux --kind deploy',
    'ownergraph map cluster.yaml --workloads --not-owner flux,argocd',
    'ownergraph map prod.yaml staging.yaml --summary -o csv',
  );
  command.action(async (more: string[], options: Options) => {
    const answers = await askEachInput(context, options, pathsOf(context, options, more), (input, cluster) => {
      if (cluster === undefined) warnOfEmptyFilters(context, input.graph, options.namespace, options.kind);
      const about = cluster === undefined && options.manager && describeManager(options.manager, input.graph);
      if (about) context.warn(`note: ${about}`);
      return input.map(filtersOf(options, input.graph));
    });
    const render = (map: OwnershipMap, screen: Screen): Iterable<string> =>
      (context.io.stdout.isTTY && !options.all ? mapOverview(map, screen) : undefined) ?? mapText(map, screen);
    if ('clusters' in answers) return respondFleetMap(context, answers.clusters, options, render);
    return respond(context, options, answers.answer, answers.input, {
      table: render,
      wide: mapWide,
      markdown: mapMarkdown,
      csv: mapCsv,
    });
  });
}

function filtersOf(options: Options, graph: Graph): MapOptions {
  const { output, all, kind, summary } = options;
  return {
    ...options,
    kinds: kind,
    owner: undefined,
    owners: options.owner?.map((name) => systemNamed(name, '--owner', graph)),
    notNamespaces: options.notNamespace,
    notKinds: options.notKind,
    notOwners: options.notOwner?.map((name) => systemNamed(name, '--not-owner', graph)),
    hideSystemGenerated: output !== 'json' && output !== 'csv' && !all && !kind && !summary,
    brief: output !== 'json',
  };
}

function systemNamed(name: string, flag: string, { controllers }: Graph): string {
  const systems = controllers.map(({ system }) => system);
  const found = systems.find((system) => system.toLowerCase() === name.toLowerCase());
  if (found === undefined) throw new Failure(`${flag} must be one of ${systems.join(', ')}`);
  return found;
}

/** The option can be repeated, and each value can hold several names. */
function commaSeparated(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').map((name) => name.trim())];
}
