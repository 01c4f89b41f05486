// The Events about one object, as plain data.
import { eventsOf } from '../../graph/events.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { toEvidence, type Evidence } from '../../model/evidence.js';
import { formatTime } from '../../model/time.js';

export interface EventDetail {
  type: 'Warning' | 'Normal';
  reason: string;
  message: string;
  count: number;
  first: string;
  last: string;
  evidence: Evidence;
}

const MOST_EVENTS = 6;

export function latestEventsOf(object: Resource, graph: Graph): EventDetail[] {
  return (['Warning', 'Normal'] as const)
    .flatMap((type) => eventsOf(object, graph.index, type).map((event) => ({ type, event })))
    .slice(0, MOST_EVENTS)
    .sort((a, b) => b.event.last - a.event.last)
    .map(({ type, event: { reason, message, count, first, last, proof } }) => ({
      type,
      reason,
      message: graph.quote(message, 400),
      count,
      first: formatTime(first),
      last: formatTime(last),
      evidence: toEvidence(proof),
    }));
}
