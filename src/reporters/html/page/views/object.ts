// One object: its heading, and a tab for each question about it.
import type { ObjectDetails } from '../../../../analyzers/report/object-details.js';
import { named } from '../../../../model/words.js';
import { place } from '../../../text.js';
import { tabs } from '../controls.js';
import { h, joined, type Content } from '../dom.js';
import { badges } from '../marks.js';
import { heading, itemLink, type View } from '../parts.js';
import { hrefOf, paramsOf, type Route } from '../route.js';
import { chainOf, type Item, type Store } from '../store.js';
import { explainTab } from './explain.js';
import { impactTab } from './impact.js';
import type { Subject } from './subject.js';
import { timelineTab } from './timeline.js';
import { treeTab } from './tree.js';
import { writersTab } from './writers.js';

const TABS: readonly (readonly [view: string, label: string, draw: (subject: Subject) => Content])[] = [
  ['explain', 'Owner and health', explainTab],
  ['tree', 'Graph', treeTab],
  ['blame', 'Writers', writersTab],
  ['timeline', 'Timeline', timelineTab],
  ['impact', 'What if I delete this?', impactTab],
];

export function objectView(store: Store, route: Route): View {
  const { id = '', copy = '0' } = route.params;
  const tab = TABS.find(([view]) => view === route.view);
  const item = store.copiesOf(id)[Number(copy)];
  if (!tab || !item) return notFound(tab && id);
  const [, label, draw] = tab;
  const details = store.detailsOf(item);
  const above = chainOf(item).slice(1).reverse();
  const links = TABS.map(([view, words]) => [words, hrefOf(view, paramsOf(item)), view === route.view] as const);
  return {
    title: `${named(id)}: ${label}`,
    content: [
      above.length > 0 &&
        h(
          'nav',
          { class: 'crumbs', 'aria-label': 'Owners' },
          above.map((owner) => [itemLink(owner, route.view), ' › ']),
        ),
      h('div', 'title', heading(named(id)), h('div', '', badges(item.row))),
      h(
        'p',
        'lead',
        h('code', '', id),
        ' ',
        !item.row.absent && h('span', 'where', details.variant ?? place(details.source)),
      ),
      namesakes(store, item, route.view),
      tabs('About this object', 'tabs within', links),
      draw({ store, item, details, route }),
    ],
  };
}

function namesakes(store: Store, item: Item, view: string): Content {
  const others = store.copiesOf(item.row.id).filter((other) => other !== item);
  const tell = ({ state, source, variant }: ObjectDetails): string =>
    state === 'present' ? (variant ?? place(source)) : `one that is ${state.replace('-', ' ')}`;
  const links = others
    .slice(0, 20)
    .map((other) => h('a', { href: hrefOf(view, paramsOf(other)) }, tell(store.detailsOf(other))));
  return (
    others.length > 0 &&
    h('p', 'notice', 'Others have the same id: ', joined(links, ', '), others.length > 20 && ', and more')
  );
}

function notFound(id: string | undefined): View {
  const title = id ? `${named(id)} is not in this report` : 'No such view in this report';
  const offer = h('a', { href: hrefOf('objects', { q: id?.split('/').at(-1) }) }, 'Search the objects');
  return { title, content: heading(title, ['The link may be for another report. ', offer]) };
}
