// What happened, in order, from the times that objects and Events record.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { formatId, type Ref } from '../../model/id.js';
import { once } from '../../model/lazy.js';
import { parseTime } from '../../model/time.js';
import { findAuditEvents } from './audited-requests.js';
import type { TimelineCategory, TimelineEntry, TimelineEvent } from './timeline-event.js';
import { toHappenings } from './timeline-order.js';
import { findKubernetesEvents, findObjectEvents } from './timeline-sources.js';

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

/** What happened to the object and everything below it, or to everything. */
export function timelineOf(graph: Graph, root?: Resource, options: TimelineOptions = {}): Timeline {
  const { since = -Infinity, until = Infinity, only } = options;
  const { objects, recordedBy, recordedElsewhere } = findSources(graph, root, options);
  const entries = [...objects.flatMap(recordedBy), ...recordedElsewhere()].filter(
    ({ category, event: { time, until: last = time } }) =>
      (!only || (category !== undefined && only.includes(category))) &&
      (since === -Infinity || (parseTime(last) ?? 0) >= since) &&
      (until === Infinity || (parseTime(time) ?? Infinity) <= until),
  );
  return { happenings: toHappenings(entries, only !== undefined) };
}

interface Sources {
  readonly objects: readonly Resource[];
  readonly recordedBy: (object: Resource) => TimelineEntry[];
  /** What the audit log and Kubernetes Events say. */
  readonly recordedElsewhere: () => TimelineEntry[];
}

export function findSources(graph: Graph, root?: Resource, options: TimelineOptions = {}): Sources {
  const { namespace, hideSystemGenerated } = options;
  const isInNamespace = (name: string): boolean => namespace === undefined || name === namespace;
  const objects = (root ? findTreeMembers(root, graph) : graph.index.objects).filter(
    (object) =>
      object === root ||
      (!(hideSystemGenerated && graph.whySystemGenerated(object)) &&
        (root !== undefined || isInNamespace(object.namespace))),
  );
  const ids = once(() => new Set(objects.map(({ id }) => id)));
  const isAudited = (ref: Ref): boolean =>
    ids().has(formatId(ref)) || (!root && isInNamespace(ref.namespace) && !graph.index.find(ref));
  const audited = findAuditEvents(graph, isAudited, !root && hideSystemGenerated === true);
  // The audit log tells the same as an object's own record of a write, and names the user too.
  const keyOf = ({ event: { object, time, type } }: TimelineEntry): string =>
    `${object} ${time} ${type === 'edit' ? 'write' : type}`;
  const told = new Set(audited.map(keyOf));
  return {
    objects,
    recordedBy: (object) =>
      findObjectEvents(object, graph).filter((entry) => told.size === 0 || !told.has(keyOf(entry))),
    recordedElsewhere: () => [
      ...audited,
      ...findKubernetesEvents(graph, (id, itsNamespace) => (root ? ids().has(id) : isInNamespace(itsNamespace))),
    ],
  };
}

function findTreeMembers(root: Resource, graph: Graph): Resource[] {
  const outlined = graph.describe(root, 'outline').flatMap(({ objects = [] }) => objects);
  const found = new Set([root, ...outlined]);
  for (const member of found) for (const child of graph.childrenOf(member)) found.add(child);
  return [...found];
}
