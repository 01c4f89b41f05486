import type { Timeline } from '../analyzers/history/timeline.js';
import type { TimelineEvent } from '../analyzers/history/timeline-event.js';
import { groupBy } from '../model/order.js';
import { counted, named } from '../model/words.js';
import { code, escaped, table } from './markdown.js';
import { paint, wrap, type Screen, type Style } from './text.js';

const NOTHING = 'The input records nothing that matches.';
const STYLES: Partial<Record<TimelineEvent['type'], Style>> = { edit: 'yellow', warning: 'yellow', deleted: 'red' };
const TAGS: Partial<Record<TimelineEvent['type'], string>> = { edit: 'BY HAND: ', warning: 'Warning ' };

export function* timelineText({ happenings }: Timeline, screen: Screen): Iterable<string> {
  if (happenings.length === 0) yield NOTHING;
  let previous = '';
  for (const event of happenings) {
    const { time, object, type, what } = event;
    if (dayOf(time) !== dayOf(previous)) yield paint(screen, 'bold', `${dayOf(time)} (UTC)`);
    const description = paint(screen, STYLES[type], `${TAGS[type] ?? ''}${what}`);
    const clock = time === previous ? ' '.repeat(10) : `${clockOf(time)}  `;
    yield* wrap(screen, `${named(object)}${othersOf(event)}: ${description}${repeatsOf(event)}`, clock, ' '.repeat(12));
    previous = time;
  }
}

const KINDS: Record<TimelineEvent['type'], string> = {
  created: 'Created',
  write: 'Write',
  edit: '**Manual edit**',
  revision: '**Rollout**',
  condition: 'Condition',
  event: 'Event',
  warning: 'Warning',
  deleted: '**Deletion**',
  release: '**Release**',
  sync: '**Sync**',
  plan: '**Plan**',
  external: 'External',
  container: 'Container',
};

/** One table for each day, to paste into a post-mortem. */
export function* timelineMarkdown({ happenings }: Timeline): Iterable<string> {
  if (happenings.length === 0) yield NOTHING;
  let separator: string[] = [];
  for (const [day, events] of groupBy(happenings, ({ time }) => dayOf(time))) {
    const rows = events.map((event) => [
      clockOf(event.time),
      KINDS[event.type],
      `${code(named(event.object))}${othersOf(event)}`,
      escaped(`${event.what}${repeatsOf(event)}`),
    ]);
    yield* [...separator, `### ${day}`, '', ...table(['Time (UTC)', 'Type', 'Object', 'What happened'], rows)];
    separator = [''];
  }
}

function dayOf(time: string): string {
  return time.slice(0, 10);
}

function clockOf(time: string): string {
  return time.slice(11, 19);
}

function othersOf({ others }: TimelineEvent): string {
  return others ? ` and ${counted(others.length, 'other')}` : '';
}

function repeatsOf({ time, count, until = time, others = [] }: TimelineEvent): string {
  if (until === time && count === others.length + 1) return '';
  return count === undefined ? '' : ` (${count} times, until ${dayOf(until) === dayOf(time) ? clockOf(until) : until})`;
}
