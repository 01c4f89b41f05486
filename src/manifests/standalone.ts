import { posix } from 'node:path';
import type { Overlay } from './delivery.js';
import { foldersAbove, type FileTree } from './file-tree.js';
import type { Place } from './namespace.js';
import type { Placement } from './repository.js';
import type { TargetCluster } from './target-cluster.js';

/** What the input amounts to before any deployer is followed: each whole overlay, and the files that none reads. */
export function placeWithoutDeployers(tree: FileTree, overlays: readonly Overlay[], place: Place): Placement[] {
  const whole = overlays.filter(({ partial }) => !partial);
  const read = new Set(overlays.flatMap(({ build }) => [...build.files]));
  const built = new Set(whole.flatMap(({ build }) => [...build.files]));
  const listed = new Set(overlays.flatMap(({ build }) => build.items.map(({ original }) => original)));
  const folders = new Set(overlays.map(({ folder }) => folder));
  const clusterAt = (clusterPath: string): TargetCluster => ({ clusterPath, distinct: false, remote: '' });

  const fromOverlays = whole.flatMap((overlay) => {
    const targetCluster = clusterAt(overlay.folder);
    return overlay.build.items.map(({ object, original }) => ({
      object: place(object),
      original,
      targetCluster,
      overlay,
    }));
  });
  const loose = tree.files.flatMap((file) => {
    if (built.has(file)) return [];
    const targetCluster = clusterAt(posix.dirname(file));
    const unlisted = foldersAbove(file).some((folder) => folders.has(folder));
    // A file that a kustomization reads without taking objects from it is a patch.
    const objects = tree.objectsIn(file).filter((object) => !read.has(file) || listed.has(object));
    return objects.map((original) => ({ object: place(original), original, targetCluster, unlisted }));
  });
  return [...fromOverlays, ...loose];
}
