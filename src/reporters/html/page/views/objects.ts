// The list of objects, with its search and filters.
import { unique } from '../../../../model/order.js';
import { counted } from '../../../../model/words.js';
import { checkbox, select, type Choice } from '../controls.js';
import { h, type Content } from '../dom.js';
import { table } from '../lists.js';
import { badges } from '../marks.js';
import { heading, idLink, itemLink, type View } from '../parts.js';
import { hrefOf, type Route } from '../route.js';
import { CLUSTER_WIDE, search, UNOWNED } from '../search.js';
import type { Item, Store } from '../store.js';

const STATES = ['degraded', 'progressing', 'healthy', 'deleting', 'paused', 'contested', 'gone', 'not captured'];

export function objectsView(store: Store, route: Route): View {
  const found = search(store, route.params);
  const { q, under } = route.params;
  const distinct = (of: (item: Item) => string | undefined): string[] =>
    unique(store.items.map(of))
      .filter((value) => value !== undefined)
      .sort();
  const choices = (values: readonly string[]): Choice[] => [
    ['', 'Any'],
    ...values.map((value) => [value, value] as const),
  ];
  const systems = distinct(({ row }) => row.system).map((system) => [system, store.titleOf(system)] as const);
  const filtered = Object.keys(route.params).length > 0;
  return {
    title: q ? `Search for ${q}` : 'Objects',
    content: [
      heading(['Objects', under !== undefined && [' below ', idLink(store, under)]]),
      h(
        'div',
        'controls',
        select(route, 'system', 'Owned through', [['', 'Any'], ...systems, [UNOWNED, 'No owner']]),
        select(route, 'namespace', 'Namespace', choices(distinct(({ ref }) => ref.namespace || CLUSTER_WIDE))),
        select(route, 'kind', 'Kind', choices(distinct(({ ref }) => ref.kind))),
        select(route, 'state', 'State', choices(STATES)),
        !q && checkbox(route, 'all', 'Include absent objects, and what Kubernetes makes for itself'),
      ),
      h(
        'p',
        { class: 'count', role: 'status' },
        counted(found.length, 'object'),
        q && ` with “${q}” in the id or labels`,
        filtered && h('a', { href: hrefOf('objects') }, 'Clear'),
      ),
      found.length > 0 &&
        table('objects', ['Object', 'State', 'Owner', 'Through'], found, (item) => cellsOf(store, item)),
    ],
  };
}

function cellsOf(store: Store, item: Item): Content[] {
  const { row, parent } = item;
  const repeated = store.copiesOf(row.id).length > 1 && !row.absent;
  return [
    [itemLink(item), repeated && h('div', 'aside', store.dossierOf(item).source.file)],
    [badges(row), row.note && h('div', 'aside', row.note)],
    parent
      ? [itemLink(parent), parent.row.absent && [' ', badges(parent.row)]]
      : h('span', 'aside', row.absent ? 'unknown' : 'none'),
    row.system && store.titleOf(row.system),
  ];
}
