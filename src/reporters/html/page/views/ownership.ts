// Who owns how much: by system, by namespace, and by top-level owner.
import { memoized } from '../../../../model/lazy.js';
import { append, groupBy, sortedBy } from '../../../../model/order.js';
import { capitalized, counted } from '../../../../model/words.js';
import { h, joined, type Content } from '../dom.js';
import { table } from '../lists.js';
import { badges, marksOf } from '../marks.js';
import { amount, heading, itemLink, section, type View } from '../parts.js';
import { hrefOf, type Params } from '../route.js';
import { CLUSTER_WIDE, isNotable, systemsOf, UNOWNED } from '../search.js';
import { treeOf, type Item, type Store } from '../store.js';

const STATES = ['degraded', 'deleting', 'paused'];

export function ownershipView(store: Store): View {
  const items = store.items.filter(isNotable);
  const systems = objectsBySystem(store);
  const namespaces = sortedBy(groupBy(items, namespaceOf), ([namespace]) => namespace);
  const spread = systems.map((each) => groupBy(each.items, namespaceOf));
  const lead = `${counted(items.length, 'object')}, as map counts them: without Events, Helm releases and system-generated objects. An object counts under every system in its chain of owners.`;
  return {
    title: 'Ownership',
    content: [
      heading('Ownership', lead),
      section('By system', systemsTable(store)),
      section(
        'By namespace',
        table(
          'numbers',
          ['Namespace', 'Objects', ...systems.map(({ title }) => title)],
          namespaces,
          ([namespace, within]) => [
            namespace,
            count(within.length, { namespace }),
            ...systems.map(({ system }, column) =>
              count(spread[column]?.get(namespace)?.length ?? 0, { namespace, system }),
            ),
          ],
        ),
      ),
      roots(store),
    ],
  };
}

export function systemsTable(store: Store): Content {
  const total = store.items.filter(isNotable).length;
  const columns = ['System', 'Share', 'Objects', ...STATES.map(capitalized)];
  return table('numbers systems', columns, objectsBySystem(store), ({ system, title, items }) => [
    title,
    bar(items.length / total, system === UNOWNED),
    count(items.length, { system }),
    ...STATES.map((state) => count(inState(items, state), { system, state })),
  ]);
}

/** The largest first, and what has no owner last. */
const objectsBySystem = memoized((store: Store) => {
  const held = new Map<string, Item[]>();
  for (const item of store.items.filter(isNotable)) for (const system of systemsOf(item)) append(held, system, item);
  return [...held]
    .map(([system, items]) => ({ system, items, title: system === UNOWNED ? 'No owner' : store.titleOf(system) }))
    .sort((a, b) => Number(a.system === UNOWNED) - Number(b.system === UNOWNED) || b.items.length - a.items.length);
});

function roots(store: Store): Content {
  const trees = store.items
    .filter(({ parent, children }) => !parent && children.some(isNotable))
    .map((root) => ({ root, below: [...treeOf(root)].slice(1).filter(isNotable) }))
    .sort((a, b) => b.below.length - a.below.length);
  const columns = ['Owner', 'Objects below', ...STATES.map(capitalized)];
  const cells = ({ root, below }: (typeof trees)[number]): Content[] => {
    const params = { under: root.row.id, copy: root.copy > 0 ? String(root.copy) : undefined };
    return [
      joined([itemLink(root, 'tree'), badges(root.row)], ' '),
      count(below.length, params),
      ...STATES.map((state) => count(inState(below, state), { ...params, state })),
    ];
  };
  return trees.length > 0 && section('Top-level owners', table('numbers', columns, trees, cells, 25));
}

function namespaceOf({ ref }: Item): string {
  return ref.namespace || CLUSTER_WIDE;
}

function inState(items: readonly Item[], state: string): number {
  return items.filter(({ row }) => marksOf(row).includes(state)).length;
}

function count(value: number, params: Params): Content {
  return value === 0 ? h('span', 'zero', '–') : h('a', { href: hrefOf('objects', params) }, amount(value));
}

function bar(share: number, faint: boolean): Content {
  const filled = h('span', faint ? 'faint' : '');
  filled.style.width = `${share * 100}%`;
  return h('div', 'share', h('div', '', filled), share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`);
}
