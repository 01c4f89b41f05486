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
  // Working out a deletion is slow, and objects of one kind with the same finalizers get the same answer.
  const alike = groupBy(
    graph.index.objects.filter(({ finalizers }) => finalizers.length > 0),
    ({ type, finalizers }) => `${type} ${finalizers.join(' ')}`,
  );
  const carriers = [...alike.values()].flatMap((objects) => {
    const names = objects.slice(0, 1).flatMap((sample) => undescribedFinalizers(sample, graph));
    return names.length > 0 ? objects.map(({ group }) => ({ group, names })) : [];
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
