// What happened, in order: to everything, or to one object and its tree.
import type { TimelineEvent } from '../../../../analyzers/history/timeline-event.js';
import { counted, named } from '../../../../model/words.js';
import { checkbox, select, textField } from '../controls.js';
import { h, type Content } from '../dom.js';
import { table } from '../lists.js';
import { badge } from '../marks.js';
import { amount, heading, idLink, inTerminal, timeInWords, where, type View } from '../parts.js';
import type { Route } from '../route.js';
import { treeOf, type Store } from '../store.js';
import type { Subject } from './subject.js';

const TAGS: Partial<Record<TimelineEvent['type'], string>> = {
  edit: 'manual edit',
  warning: 'warning',
  deleted: 'deleting',
};

export function historyView(store: Store, route: Route): View {
  const lead =
    'From the times that objects and Events record. Events expire, and a writer or a condition keeps only its latest time.';
  return {
    title: 'Timeline',
    content: [heading('Timeline', lead), timeline(store, route, store.timeline(), 'newest')],
  };
}

export function timelineTab({ store, item, details, route }: Subject): Content {
  const ids = new Set([...treeOf(item)].map(({ row }) => row.id));
  const events = store.timeline().filter(({ object }) => ids.has(object));
  return [timeline(store, route, events, 'oldest', item.row.id), inTerminal(store, 'timeline', details)];
}

function timeline(
  store: Store,
  route: Route,
  all: readonly TimelineEvent[],
  usual: 'oldest' | 'newest',
  subject?: string,
): Content {
  const { type, text = '', order = usual, all: everything } = route.params;
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const mentions = ({ time, object, what }: TimelineEvent): boolean => {
    const searched = `${time} ${object} ${named(object)} ${what}`.toLowerCase();
    return words.every((word) => searched.includes(word));
  };
  const isRoutine = ({ object, type: sort }: TimelineEvent): boolean =>
    object !== subject && sort !== 'warning' && store.copiesOf(object)[0]?.row.systemGenerated === true;
  const found = all.filter(
    (each) =>
      (type ?? each.type) === each.type &&
      (everything !== undefined || !isRoutine(each)) &&
      (words.length === 0 || mentions(each)),
  );
  if (order === 'newest') found.reverse();
  const types = [...new Set(all.map((each) => each.type))].sort().map((each) => [each, each] as const);
  const other = usual === 'oldest' ? 'newest' : 'oldest';
  return [
    h(
      'div',
      'controls',
      textField(route, 'text', 'Mentions'),
      select(route, 'type', 'Type', [['', 'Any'], ...types]),
      select(route, 'order', 'Order', [
        ['', `${usual} first`],
        [other, `${other} first`],
      ]),
      checkbox(route, 'all', 'Include system-generated objects'),
    ),
    h(
      'p',
      { class: 'count', role: 'status' },
      counted(found.length, 'entry', 'entries'),
      subject !== undefined && ' for this object and all below it',
    ),
    found.length > 0 &&
      table('timeline', ['Time (UTC)', 'Object', 'What happened'], found, (each) => cellsOf(store, each)),
  ];
}

function cellsOf(store: Store, { time, object, type, what, count, until = time, source }: TimelineEvent): Content[] {
  const tag = TAGS[type];
  const repeats = count !== undefined && h('span', 'aside', ` (${amount(count)} times, until ${timeInWords(until)})`);
  return [
    h('time', { datetime: time }, timeInWords(time).replace(' UTC', '')),
    idLink(store, object),
    [tag && [badge(tag), ' '], what, repeats, ' ', where(source)],
  ];
}
