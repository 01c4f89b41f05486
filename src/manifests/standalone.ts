import { posix } from 'node:path';
import { declaredClusterAt } from './declared-clusters.js';
import type { BuildTools, Overlay } from './delivery.js';
import { foldersAbove } from './file-tree.js';
import type { Place } from './namespace.js';
import type { Placement } from './repository.js';
import type { TargetCluster } from './target-cluster.js';

/** What the input amounts to before any deployer is followed: each whole overlay, and the files that none reads. */
export function placeWithoutDeployers(
  { tree, clusters }: BuildTools,
  overlays: readonly Overlay[],
  place: Place,
): Placement[] {
  const whole = overlays.filter(({ partial }) => !partial);
  const read = new Set(overlays.flatMap(({ build }) => [...build.files]));
  const built = new Set(whole.flatMap(({ build }) => [...build.files]));
  const listed = new Set(overlays.flatMap(({ build }) => build.items.map(({ original }) => original)));
  const folders = new Set(overlays.map(({ folder }) => folder));
  const clusterAt = (file: string): TargetCluster =>
    declaredClusterAt(file, clusters, tree) ?? { clusterPath: posix.dirname(file), distinct: false, remote: '' };

  const fromOverlays = whole.flatMap((overlay) => {
    const targetCluster = clusterAt(overlay.file);
    return overlay.build.items.map(({ object, original }) => ({
      object: place(object),
      original,
      targetCluster,
      overlay,
    }));
  });
  const loose = tree.files.flatMap((file) => {
    if (built.has(file)) return [];
    const targetCluster = clusterAt(file);
    const unlisted = foldersAbove(file).some((folder) => folders.has(folder));
    // A file that a kustomization reads without taking objects from it is a patch.
    const objects = tree.objectsIn(file).filter((object) => !read.has(file) || listed.has(object));
    return objects.map((original) => ({ object: place(original), original, targetCluster, unlisted }));
  });
  return [...fromOverlays, ...loose];
}
