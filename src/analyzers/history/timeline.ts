// What happened, in order, from the times that objects and Events record.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { formatId, type Ref } from '../../model/id.js';
import { compareText } from '../../model/order.js';
import { parseTime } from '../../model/time.js';
import { findAuditEvents } from './audited-requests.js';
import type { TimelineCategory, TimelineEvent } from './timeline-event.js';
import { findKubernetesEvents, findObjectEvents, type TimelineEntry } from './timeline-sources.js';

export interface TimelineOptions {
  /** In milliseconds since 1970. */
  readonly since?: number;
  readonly until?: number;
  readonly namespace?: string;
  /** Leave out the objects that Kubernetes and controllers make for themselves. */
  readonly hideSystemGenerated?: boolean;
  /** Keep only these, and fold warnings that have the same reason. */
  readonly only?: readonly TimelineCategory[];
}

export interface Timeline {
  happenings: TimelineEvent[];
}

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

/** What happened to the object and everything below it, or to everything. */
export function timelineOf(
  graph: Graph,
  root?: Resource,
  options: TimelineOptions = {},
  eventsOf = findObjectEvents,
): Timeline {
  const { since = -Infinity, until = Infinity, namespace, hideSystemGenerated, only } = options;
  const isInNamespace = (name: string): boolean => namespace === undefined || name === namespace;
  const objects = (root ? findTreeMembers(root, graph) : graph.index.objects).filter(
    (object) =>
      object === root ||
      (!(hideSystemGenerated && graph.whySystemGenerated(object)) &&
        (root !== undefined || isInNamespace(object.namespace))),
  );
  const ids = new Set(objects.map(({ id }) => id));
  const isAudited = (ref: Ref): boolean =>
    ids.has(formatId(ref)) || (!root && isInNamespace(ref.namespace) && !graph.index.find(ref));
  const audited = findAuditEvents(graph, isAudited, !root && hideSystemGenerated === true);
  // The audit log tells the same as an object's own record of a write, and names the user too.
  const keyOf = ({ event: { object, time, type } }: TimelineEntry): string =>
    `${object} ${time} ${type === 'edit' ? 'write' : type}`;
  const told = new Set(audited.map(keyOf));
  const entries = [
    ...objects
      .flatMap((object) => eventsOf(object, graph))
      .filter((entry) => told.size === 0 || !told.has(keyOf(entry))),
    ...audited,
    ...findKubernetesEvents(graph, (id, itsNamespace) => (root ? ids.has(id) : isInNamespace(itsNamespace))),
  ].filter(
    ({ category, event: { time, until: last = time } }) =>
      (!only || (category !== undefined && only.includes(category))) &&
      (since === -Infinity || (parseTime(last) ?? 0) >= since) &&
      (until === Infinity || (parseTime(time) ?? Infinity) <= until),
  );
  const sorted = entries.sort(compareEntries);
  return { happenings: foldRepeats(only ? foldBursts(sorted) : sorted.map(({ event }) => event)) };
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
    compareText(a.what, b.what)
  );
}

function findTreeMembers(root: Resource, graph: Graph): Resource[] {
  const outlined = graph.describe(root, 'outline').flatMap(({ objects = [] }) => objects);
  const found = new Set([root, ...outlined]);
  for (const member of found) for (const child of graph.childrenOf(member)) found.add(child);
  return [...found];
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
