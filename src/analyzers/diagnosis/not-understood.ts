// The limits of a diagnosis: what is in the input, but was not understood.
import type { Graph } from '../../graph/graph.js';
import { compareText, groupBy, unique } from '../../model/order.js';
import { undescribedFinalizers } from '../deletion/finalizers.js';

export interface UnreadKind {
  /** `Kind.group`, as in an id. */
  type: string;
  objects: number;
}

export interface UndescribedGroup {
  /** Empty for the core group. */
  group: string;
  finalizers: string[];
  /** How many objects of the group carry one of them. */
  objects: number;
}

export function countUnreadStatuses(graph: Graph): UnreadKind[] {
  const unread = graph.index.objects.filter((object) => object.live && graph.healthOf(object).unread);
  return Array.from(
    groupBy(unread, ({ type }) => type),
    ([type, objects]) => ({ type, objects: objects.length }),
  ).sort((a, b) => b.objects - a.objects || compareText(a.type, b.type));
}

export function countUndescribedFinalizers(graph: Graph): UndescribedGroup[] {
  const carriers = graph.index.objects.flatMap((object) => {
    const names = object.finalizers.length > 0 ? undescribedFinalizers(object, graph) : [];
    return names.length > 0 ? { group: object.group, names } : [];
  });
  return Array.from(
    groupBy(carriers, ({ group }) => group),
    ([group, objects]) => ({
      group,
      finalizers: unique(objects.flatMap(({ names }) => names)).sort(),
      objects: objects.length,
    }),
  ).sort((a, b) => b.objects - a.objects || compareText(a.group, b.group));
}
