import type { Timeline } from '../analyzers/timeline.js';
import { named } from '../model/words.js';
import { paint, wrap, type Screen, type Style } from './text.js';

const STYLES: Readonly<Record<string, Style | undefined>> = { edit: 'yellow', warning: 'yellow', deleted: 'red' };
const TAGS: Readonly<Record<string, string | undefined>> = { edit: 'BY HAND: ', warning: 'Warning ' };

export function* timelineText({ happenings }: Timeline, screen: Screen): Iterable<string> {
  if (happenings.length === 0) yield 'Nothing with a time is recorded in that span.';
  let [lastDay, lastClock] = ['', ''];
  for (const { time, object, type, what, count, until } of happenings) {
    const [day, clock] = [time.slice(0, 10), time.slice(11, 19)];
    if (day !== lastDay) yield paint(screen, 'bold', `${day} (UTC)`);
    const last = until?.startsWith(day) ? until.slice(11, 19) : until;
    const repeats = count === undefined ? '' : ` (${count} times, until ${last ?? clock})`;
    const lead = day === lastDay && clock === lastClock ? ' '.repeat(10) : `${clock}  `;
    yield* wrap(
      screen,
      `${named(object)}: ${paint(screen, STYLES[type], `${TAGS[type] ?? ''}${what}`)}${repeats}`,
      lead,
      ' '.repeat(12),
    );
    [lastDay, lastClock] = [day, clock];
  }
}
