// Since when an object has not been healthy. Many statuses carry no time, so other evidence stands in for it.
import { recentWarningOf } from '../../graph/events.js';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { getNumber, getString } from '../../model/json.js';
import { writersOf } from '../../model/managed-fields.js';
import { parseTime } from '../../model/time.js';
import { workloadsAbove } from './causes.js';

export interface Onset {
  /** In milliseconds. */
  readonly time: number;
  /** Nothing records when the trouble began. The time is that of the last sign of a change to the object. */
  readonly inferred: boolean;
}

function createdAt({ body }: Resource): number {
  return parseTime(getString(body, 'metadata', 'creationTimestamp')) ?? 0;
}

/**
 * How long the object has had to become ready, counted from its last change. Undefined when nothing shows that, because
 * an old object may have begun a rollout a moment ago.
 */
export function findOnset(object: Resource, graph: Graph): Onset | undefined {
  const writers = writersOf(object);
  const latest = (times: readonly (string | undefined)[]): number =>
    times.reduce((newest, time) => Math.max(newest, parseTime(time) ?? 0), createdAt(object));
  const changed = latest(writers.filter(({ subresource }) => subresource !== 'status').map(({ time }) => time));

  // A ReplicaSet has no conditions, but its Deployment does.
  const [owner] = workloadsAbove(object, graph).filter((each) => graph.healthOf(each).status === 'progressing');
  const since = graph.healthOf(object).since ?? (owner && graph.healthOf(owner).since);
  const recorded = parseTime(since) ?? recentWarningOf(object, graph.index)?.first;
  if (recorded !== undefined) return { time: Math.max(recorded, changed), inferred: false };
  if (writers.length > 0) return { time: latest(writers.map(({ time }) => time)), inferred: false };

  const children = graph.childrenOf(object).filter(isPresent);
  const generation = getNumber(object.body, 'metadata', 'generation') ?? 1;
  const changePending =
    generation > 1 && (getNumber(object.body, 'status', 'observedGeneration') ?? generation) < generation;
  // With some replicas ready and no Pod in the input, one Pod may simply be restarting.
  const partlyReady =
    getNumber(object.body, 'status', 'readyReplicas') ?? getNumber(object.body, 'status', 'numberReady');
  if (changed === 0 || changePending || (partlyReady && children.length === 0)) return undefined;
  const childTimes = children.flatMap((child) => [
    getString(child.body, 'metadata', 'creationTimestamp'),
    graph.healthOf(child).since,
  ]);
  return { time: latest(childTimes), inferred: true };
}
