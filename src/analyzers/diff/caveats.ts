// What a comparison could not see.
import type { Resource } from '../../graph/resource.js';
import { pathOf } from '../../manifests/file-tree.js';
import { unique } from '../../model/order.js';
import { counted, listed, nameOf } from '../../model/words.js';
import type { Comparison } from './comparison.js';
import type { PrunePlan } from './pruning/request.js';
import type { DiffInput } from './side.js';

export function listCaveats(comparison: Comparison, { requests }: PrunePlan): string[] {
  const { old, captured, clusters, uncompared, differences } = comparison;
  const kinds = unique(uncompared.map(({ kind }) => kind)).sort();
  const sentence = (items: readonly string[], write: (list: string) => string): string[] =>
    items.length === 0 ? [] : [write(listed(unique(items).sort()))];
  const judged = new Set(requests.flatMap(({ object, outcome }) => (outcome === 'kept' ? [] : object)));
  const uncaptured = [...judged].filter((object) => {
    const copy = clusters.copyOf(object);
    return copy && captured.clusterOf(copy) && !captured.liveOf(copy);
  });
  const removesManifests = !old.live && differences.some(({ change }) => change === 'removed');
  return [
    ...sentence(
      kinds,
      (list) =>
        `${counted(uncompared.length, 'object')} (${list}) could not be compared, because one side cannot show whether it has them.`,
    ),
    ...sentence(
      findUnreadBefore(old),
      (list) => `${list} could not be read before the change, so objects that are removed from there are not seen.`,
    ),
    ...sentence(
      [...captured.otherClusters],
      (list) => `The capture is not of the cluster in ${list}, so changes there were judged by the manifests alone.`,
    ),
    ...sentence(
      uncaptured.map(nameOf),
      (list) => `The capture does not hold ${list}, and may be older than the manifests, so that is assumed to exist.`,
    ),
    ...sentence(
      captured.graph ? [] : findUnappliedRemovals(comparison, judged).map(nameOf),
      (list) => `No deployer in the input applies ${list}, so it is assumed to stay in the cluster.`,
    ),
    ...(removesManifests && !captured.graph
      ? ['Removals were judged by the manifests alone. Pass --cluster to include objects that are not in them.']
      : []),
  ];
}

/** The removed objects that no running deployer applies. They are named because someone may have applied them by hand. */
function findUnappliedRemovals({ differences }: Comparison, judged: ReadonlySet<Resource>): Resource[] {
  return differences.flatMap(({ change, before }) => {
    if (change !== 'removed' || !before || before.object.live || judged.has(before.object)) return [];
    return before.runs.every(({ dormant }) => dormant) ? before.object : [];
  });
}

function findUnreadBefore({ live, root, unreadableFiles, repository }: DiffInput): string[] {
  const read = repository?.filesRead ?? new Set();
  return live
    ? []
    : [...unreadableFiles]
        .filter((file) => read.size === 0 || read.has(pathOf(root, file)))
        .map((file) => (file === '.' ? root : file));
}
