// What a terminal gets in place of an answer that would fill many screens: a summary, and how to get the rest.
import type { Timeline } from '../analyzers/history/timeline.js';
import type { TimelineEvent } from '../analyzers/history/timeline-event.js';
import type { OwnershipMap } from '../analyzers/ownership/map.js';
import { parseId } from '../model/id.js';
import { compareText, groupBy } from '../model/order.js';
import { counted, listed } from '../model/words.js';
import { boxedTable } from './table.js';
import { paint, wrap, type Screen } from './text.js';
import { timelineText } from './timeline.js';

/** An answer with more objects or entries than this is summed up. */
const LONG = 200;
const MOST_ROWS = 12;
const LATEST = 8;

/** Undefined if the answer is short enough to be shown whole. */
export function mapOverview({ objects, summary }: OwnershipMap, screen: Screen): string[] | undefined {
  if (summary || objects.length <= LONG) return undefined;
  const owned = objects.flatMap(({ owner }) => owner?.system ?? []);
  const systems = [...groupBy(owned, (system) => system)]
    .sort(([a, x], [b, y]) => y.length - x.length || compareText(a, b))
    .map(([system, all]) => `${system} ${all.length}`);
  const namespaces = Array.from(
    groupBy(objects, ({ id }) => parseId(id).namespace || '(cluster)'),
    ([name, entries]) => ({
      name,
      all: entries.length,
      owned: entries.filter(({ owner }) => owner).length,
      unwell: entries.filter(({ health }) => health === 'degraded' || health === 'progressing').length,
    }),
  ).sort((a, b) => b.unwell - a.unwell || b.all - a.all || compareText(a.name, b.name));
  const rows = namespaces.map(({ name, all, owned: some, unwell }) => [name, ...[all, some, unwell].map(String)]);
  const headline = `${counted(objects.length, 'object')}, ${counted(owned.length, 'with an owner', 'with an owner')}`;
  return [
    ...wrap(screen, `${paint(screen, 'bold', headline)}${systems.length > 0 ? `: ${listed(systems, 8)}` : ''}.`),
    ...topRows(screen, ['Namespace', 'Objects', 'With an owner', 'Not healthy'], rows),
    ...wrap(screen, 'Narrow it down with -n, --kind or --owner. To list every object, add --all or pipe it to less.'),
  ];
}

/** Undefined if the answer is short enough to be shown whole. */
export function timelineOverview({ happenings }: Timeline, screen: Screen): string[] | undefined {
  if (happenings.length <= LONG) return undefined;
  const isChange = ({ type }: TimelineEvent): boolean => CHANGES.has(type);
  const isWarning = ({ type }: TimelineEvent): boolean => type === 'warning';
  const namespaces = Array.from(
    groupBy(happenings, ({ object }) => parseId(object).namespace || '(cluster)'),
    ([name, events]) => ({
      name,
      counts: [events.length, events.filter(isWarning).length, events.filter(isChange).length],
    }),
  ).sort((a, b) => (b.counts[1] ?? 0) - (a.counts[1] ?? 0) || compareText(a.name, b.name));
  const rows = namespaces.map(({ name, counts }) => [name, ...counts.map(String)]);
  const latest = happenings.filter((event) => isChange(event) || isWarning(event)).slice(-LATEST);
  const span = `from ${happenings[0]?.time ?? ''} to ${happenings.at(-1)?.time ?? ''}`;
  return [
    ...wrap(screen, `${paint(screen, 'bold', counted(happenings.length, 'entry', 'entries'))}, ${span}.`),
    ...topRows(screen, ['Namespace', 'Entries', 'Warnings', 'Changes'], rows),
    ...(latest.length > 0
      ? ['The latest warnings and changes:', ...timelineText({ happenings: latest }, screen), '']
      : []),
    ...wrap(
      screen,
      'Narrow it down with an object, -n, --since 15m or --only warnings,changes. To list every entry, add --all or pipe it to less.',
    ),
  ];
}

const CHANGES = new Set<TimelineEvent['type']>(['edit', 'revision', 'release', 'sync', 'plan', 'deleted']);

function topRows(screen: Screen, header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const rest = rows.length - MOST_ROWS;
  return [
    ...boxedTable(screen, header, rows.slice(0, MOST_ROWS)),
    ...(rest > 0 ? [`and ${counted(rest, 'more namespace')}`] : []),
    '',
  ];
}
