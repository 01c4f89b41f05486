// Sorts what happened, and folds what repeats. It needs no graph, so a report's page can run it too.
import { compareSources } from '../../model/object.js';
import { compareText } from '../../model/order.js';
import { parseTime } from '../../model/time.js';
import type { TimelineEntry, TimelineEvent } from './timeline-event.js';

/** Within one second, causes come before their effects. */
const ORDER: readonly TimelineEvent['type'][] = [
  'created',
  'edit',
  'write',
  'deleted',
  'release',
  'sync',
  'plan',
  'revision',
  'external',
  'event',
  'container',
  'warning',
  'condition',
];

/** Warnings with one reason are folded as long as each starts within this time of the first. */
const BURST = 5 * 60_000;

/** Changes the events that others are folded into. With `foldsBursts`, those of different objects are folded too. */
export function toHappenings(entries: readonly TimelineEntry[], foldsBursts = false): TimelineEvent[] {
  const sorted = entries.toSorted(compareEntries);
  return foldRepeats(foldsBursts ? foldBursts(sorted) : sorted.map(({ event }) => event));
}

function compareEntries(
  { event: a, instant: first }: TimelineEntry,
  { event: b, instant: second }: TimelineEntry,
): number {
  return (
    compareText(a.time, b.time) ||
    (first ?? Number.MAX_VALUE) - (second ?? Number.MAX_VALUE) ||
    (a.type === b.type ? 0 : ORDER.indexOf(a.type) - ORDER.indexOf(b.type)) ||
    compareText(a.object, b.object) ||
    compareText(a.what, b.what) ||
    compareSources(a, b)
  );
}

function foldRepeats(sorted: readonly TimelineEvent[]): TimelineEvent[] {
  const firsts = new Map<string, TimelineEvent>();
  for (const event of sorted) {
    // Conditions that changed in the same second become one line.
    const isCondition = event.type === 'condition';
    const key = `${event.object} ${event.type} ${isCondition || event.others ? event.time : ''} ${isCondition ? '' : event.what}`;
    const first = firsts.get(key);
    if (!first) firsts.set(key, event);
    else if (isCondition) first.what += `, ${event.what}`;
    else addRepeat(first, event);
  }
  return [...firsts.values()];
}

/** One outage makes the same warning on many Pods, each with its own address in the message. The first stands for all. */
function foldBursts(sorted: readonly TimelineEntry[]): TimelineEvent[] {
  const kept: TimelineEvent[] = [];
  const bursts = new Map<string, { first: TimelineEvent; objects: Set<string> }>();
  const all: { first: TimelineEvent; objects: Set<string> }[] = [];
  for (const { event, burstKey } of sorted) {
    const burst = burstKey === undefined ? undefined : bursts.get(burstKey);
    if (burst && (parseTime(event.time) ?? 0) - (parseTime(burst.first.time) ?? 0) <= BURST) {
      addRepeat(burst.first, event);
      burst.objects.add(event.object);
      continue;
    }
    kept.push(event);
    if (burstKey === undefined) continue;
    const started = { first: event, objects: new Set([event.object]) };
    bursts.set(burstKey, started);
    all.push(started);
  }
  for (const { first, objects } of all) if (objects.size > 1) first.others = [...objects].slice(1);
  return kept;
}

function addRepeat(first: TimelineEvent, repeat: TimelineEvent): void {
  first.count = (first.count ?? 1) + (repeat.count ?? 1);
  first.until = [first.until ?? '', repeat.until ?? repeat.time].sort()[1];
}
