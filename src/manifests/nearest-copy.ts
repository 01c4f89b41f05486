// A fleet has a copy of each base object for every cluster. These lookups index the copies once, so that finding one
// for each object stays linear.
import { memoized } from '../model/lazy.js';
import type { KubeObject } from '../model/object.js';
import { groupBy } from '../model/order.js';
import { nearestOf } from './file-tree.js';
import type { Repository } from './repository.js';
import { clusterKey, type TargetCluster } from './target-cluster.js';

const clustersOf = memoized(
  ({ placements }: Repository) => new Map(placements.map(({ object, targetCluster }) => [object, targetCluster])),
);

/** Returns undefined for a live object. */
export function clusterOfManifest(object: KubeObject, repository: Repository | undefined): TargetCluster | undefined {
  return repository && clustersOf(repository).get(object);
}

const groupedByCluster = memoized((repository: Repository) =>
  memoized((objects: readonly KubeObject[]) => groupBy(objects, (object) => clusterKeyOf(object, repository))),
);

export function clusterKeyOf(object: KubeObject, repository: Repository | undefined): string | undefined {
  const cluster = clusterOfManifest(object, repository);
  return cluster && clusterKey(cluster);
}

/** Those of the objects that are in the same cluster as `near`. Live objects count as one cluster. */
export function inClusterOf(
  near: KubeObject,
  objects: readonly KubeObject[],
  repository: Repository | undefined,
): readonly KubeObject[] {
  if (!repository) return objects;
  return groupedByCluster(repository)(objects).get(clusterKeyOf(near, repository)) ?? [];
}

const byLiveness = memoized((copies: readonly KubeObject[]) => groupBy(copies, ({ live }) => live));

/** The copy that `near` refers to: one in its own cluster, or else the one whose file is closest to its own. */
export function nearestCopy(
  copies: readonly KubeObject[],
  near: KubeObject,
  repository: Repository | undefined,
): KubeObject | undefined {
  const together = inClusterOf(near, copies, repository);
  return nearestOf(together.length > 0 ? together : (byLiveness(copies).get(near.live) ?? copies), near);
}
