import type { DeployerShares, DeployerSummary } from '../analyzers/ownership/deployer-shares.js';
import type { Entry } from '../analyzers/objects/entry.js';
import type { OwnershipMap } from '../analyzers/ownership/map.js';
import { parseId } from '../model/id.js';
import { groupBy, sortedBy } from '../model/order.js';
import { counted, named } from '../model/words.js';
import { csvLine } from './csv.js';
import { code, escaped, table } from './markdown.js';
import { boxedTable } from './table.js';
import { columns, padded, paint, stateInWords, verdict, widthOf, wrap, type Screen } from './text.js';

function statusOf(screen: Screen, { health, paused, owner }: Entry): string {
  const words = [health === 'unknown' ? '' : health, paused ? 'paused' : '', owner?.lapsed ? 'no longer listed' : ''];
  return words
    .filter(Boolean)
    .map((word) => verdict(screen, word))
    .join(', ');
}

/** Grouped by owner, because two full names do not fit on a line of 80 columns. */
export function* mapText({ objects, hidden, summary }: OwnershipMap, screen: Screen): Iterable<string> {
  if (summary) {
    const [header = [], ...rows] = summaryRows(summary);
    yield* boxedTable(screen, header, rows);
    return;
  }
  const groups = groupBy(objects, ({ owner }) => (owner ? `${owner.id} ${owner.system} ${owner.state}` : ''));
  // Each owner comes straight after the group that lists it.
  const ordered = sortedBy(groups.values(), ([first]) =>
    first?.owner ? first.chain.slice(-8).reverse().join('\0') : '\uffff',
  );
  for (const entries of ordered) {
    const owner = entries[0]?.owner;
    const about = owner && `(${[owner.system, stateInWords(screen, owner.state)].filter(Boolean).join(', ')})`;
    yield* wrap(
      screen,
      owner ? `${paint(screen, 'bold', named(owner.id))} ${about ?? ''} owns` : paint(screen, 'bold', 'No owner'),
      '',
      '    ',
    );
    for (const entry of entries) {
      const status = statusOf(screen, entry);
      const name = `  ${named(entry.id)}`;
      const edge = screen.width - widthOf(status);
      if (status === '') yield name;
      else if (name.length + 2 <= edge) yield `${padded(name, Math.min(60, edge - 2))}  ${status}`;
      else yield* [name, `${' '.repeat(Math.max(4, Math.min(62, edge)))}${status}`];
    }
    yield '';
  }
  yield* totals(objects, hidden, screen);
}

function totals(objects: readonly Entry[], hidden: number, screen: Screen): string[] {
  const owned = objects.filter(({ owner }) => owner).length;
  const more =
    hidden > 0
      ? ` ${counted(hidden, 'Event or system-generated object is hidden', 'Events and system-generated objects are hidden')}: see --all.`
      : '';
  return wrap(
    screen,
    objects.length === 0
      ? `No object matches.${more}`
      : `${counted(objects.length, 'object')}, ${counted(owned, 'with an owner', 'with an owner')}.${more}`,
  );
}

/** A header, a row for each namespace, and a row for all of them. Each deployer has a column. */
function summaryRows({ total, namespaces }: DeployerSummary): string[][] {
  const systems = total.deployers.map(({ system }) => system);
  const row = (label: string, { workloads, deployers }: DeployerShares): string[] => [
    label,
    String(workloads),
    ...systems.map((system) => {
      const own = deployers.find((each) => each.system === system)?.workloads;
      return own === undefined ? '-' : `${own} (${Math.round((100 * own) / workloads)}%)`;
    }),
  ];
  return [
    ['Namespace', 'Workloads', ...systems],
    ...namespaces.map((each) => row(each.namespace, each)),
    row('(all)', total),
  ];
}

/** The answer for one cluster or for several. */
interface AnyMap {
  readonly objects: readonly (Entry & { cluster?: string })[];
  readonly summary?: DeployerSummary;
  readonly clusters?: readonly { name: string; summary?: DeployerSummary }[];
}

/** One line per object, however long, for grep and awk. */
export function mapWide({ objects, clusters }: AnyMap, screen: Screen): string[] {
  const rows = objects.map(({ cluster, id, owner, chain, health, paused }) => [
    ...(cluster === undefined ? [] : [cluster]),
    id,
    owner?.id ?? '-',
    owner?.system ?? '-',
    owner?.state ?? '-',
    chain.at(-1) ?? '-',
    paused ? `${health},paused` : health,
  ]);
  const header = [...(clusters ? ['CLUSTER'] : []), 'OBJECT', 'OWNER', 'SYSTEM', 'STATE', 'ROOT', 'HEALTH'];
  return columns({ ...screen, width: Infinity }, rows, '', header);
}

export function mapMarkdown({ objects, summary }: OwnershipMap): string[] {
  if (summary) {
    const [header = [], ...rows] = summaryRows(summary).map((row) => row.map(escaped));
    return table(header, rows);
  }
  const rows = objects.map(({ id, owner, health, paused }) => [
    code(id),
    owner ? code(owner.id) : '',
    escaped(owner?.system ?? ''),
    owner?.state ?? '',
    health,
    paused ? 'yes' : '',
  ]);
  return table(['Object', 'Owner', 'System', 'Owner state', 'Health', 'Paused'], rows);
}

export function* mapCsv({ objects, summary, clusters }: AnyMap): Iterable<string> {
  const line = (cluster: string | undefined, cells: readonly (string | undefined)[]): string =>
    csvLine([...(clusters ? [cluster] : []), ...cells]);
  const summaries = clusters ?? [{ name: undefined, summary }];
  if (summaries.some((each) => each.summary)) {
    yield line('cluster', ['namespace', 'deployer', 'workloads', 'workloads_in_namespace']);
    for (const { name, summary: shares } of summaries)
      for (const { namespace, workloads, deployers } of shares?.namespaces ?? [])
        for (const own of deployers)
          yield line(name, [namespace, own.system, String(own.workloads), String(workloads)]);
    return;
  }
  yield line('cluster', 'id,kind,namespace,name,owner,system,owner_state,root,health,paused,file,line'.split(','));
  for (const { cluster, id, owner, chain, health, paused, source } of objects) {
    const { kind, namespace, name } = parseId(id);
    const ownership = [owner?.id, owner?.system, owner?.state, chain.at(-1)];
    yield line(cluster, [
      id,
      kind,
      namespace,
      name,
      ...ownership,
      health,
      String(paused),
      source.file,
      String(source.line),
    ]);
  }
}
