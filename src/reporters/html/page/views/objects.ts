// The list of objects, with its search and filters.
import { memoized } from '../../../../model/lazy.js';
import { unique } from '../../../../model/order.js';
import { counted } from '../../../../model/words.js';
import { checkbox, select, type Choice } from '../controls.js';
import { h, type Content } from '../dom.js';
import { table } from '../lists.js';
import { badges, STATES } from '../marks.js';
import { heading, idLink, itemLink, type View } from '../parts.js';
import { hrefOf, type Route } from '../route.js';
import { CLUSTER_WIDE, search, UNOWNED } from '../search.js';
import type { Item, Store } from '../store.js';

export function objectsView(store: Store, route: Route): View {
  const found = search(store, route.params);
  const { q, under } = route.params;
  const { systems, namespaces, kinds } = filtersOf(store);
  const filtered = Object.keys(route.params).length > 0;
  return {
    title: q ? `Search for ${q}` : 'Objects',
    content: [
      heading(['Objects', under !== undefined && [' below ', idLink(store, under)]]),
      h(
        'div',
        'controls',
        select(route, 'system', 'Owned through', systems),
        select(route, 'namespace', 'Namespace', namespaces),
        select(route, 'kind', 'Kind', kinds),
        select(route, 'state', 'State', choices(STATES)),
        !q && checkbox(route, 'all', 'Include Helm releases, and absent and system-generated objects'),
      ),
      h(
        'p',
        { class: 'count', role: 'status' },
        counted(found.length, 'object'),
        q && ` matching “${q}”`,
        filtered && h('a', { href: hrefOf('objects') }, 'Clear'),
      ),
      found.length > 0 &&
        table('objects', ['Object', 'State', 'Owner', 'Through'], found, (item) => cellsOf(store, item)),
    ],
  };
}

function choices(values: readonly string[], label = (value: string): string => value): Choice[] {
  return [['', 'Any'], ...values.map((value) => [value, label(value)] as const)];
}

const filtersOf = memoized((store: Store) => {
  const distinct = (of: (item: Item) => string): string[] => unique(store.items.map(of)).filter(Boolean).sort();
  const titleOf = (system: string): string => (system === UNOWNED ? 'No owner' : store.titleOf(system));
  return {
    systems: choices([...distinct(({ row }) => row.system ?? ''), UNOWNED], titleOf),
    namespaces: choices(distinct(({ ref }) => ref.namespace || CLUSTER_WIDE)),
    kinds: choices(distinct(({ ref }) => ref.kind)),
  };
});

function cellsOf(store: Store, item: Item): Content[] {
  const { row, parent } = item;
  const repeated = store.copiesOf(row.id).length > 1 && !row.absent;
  return [
    [itemLink(item), repeated && h('div', 'aside', store.detailsOf(item).variant)],
    [badges(row), row.note && h('div', 'aside', row.note)],
    parent
      ? [itemLink(parent), parent.row.absent && [' ', badges(parent.row)]]
      : h('span', 'aside', row.absent ? 'unknown' : 'none'),
    row.system && store.titleOf(row.system),
  ];
}
