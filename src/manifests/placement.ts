import type { KindTable } from '../model/kind-table.js';
import type { KubeObject } from '../model/object.js';
import { compareText } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import type { DeclaredCluster } from './declared-clusters.js';
import type { DeployerSystem } from './delivery.js';
import { FileTree } from './file-tree.js';
import { followRepository } from './follow.js';
import { createChartRenderer } from './helm/render.js';
import { createPlacer } from './namespace.js';
import type { Repository } from './repository.js';

export interface PlacementOptions {
  /** For manifests that name no namespace and that no deployer gives one. Defaults to `default`. */
  readonly defaultNamespace?: string;
  /** Run `helm template` from the PATH on the charts that deployers install. It never downloads anything. */
  readonly render?: boolean;
  /** A folder of packaged or unpacked charts, in which `render` looks for those that are not in the input. */
  readonly charts?: string;
  /** The clusters that the repository deploys to, and their root charts, where it does not show them itself. */
  readonly clusters?: readonly DeclaredCluster[];
  /** Controller versions by system, for when the input does not show them. */
  readonly versions?: Readonly<Record<string, string | undefined>>;
  /** A capture of the cluster, for the ConfigMaps and Argo CD cluster Secrets that the manifests do not have. */
  readonly capture?: Snapshot;
}

export interface Placed {
  readonly objects: readonly KubeObject[];
  /** Absent when every object is live. */
  readonly repository?: Repository;
}

/** Gives each object the name, namespace and content that it would have in a cluster. */
export function placeObjects(
  snapshot: Snapshot,
  deployers: readonly DeployerSystem[],
  kinds: KindTable,
  { defaultNamespace = 'default', render, charts, capture, clusters = [], versions = {} }: PlacementOptions,
): Placed {
  const { objects, attachments } = snapshot;
  const place = createPlacer(kinds, defaultNamespace);
  const live = objects.filter((object) => object.live).map((object) => place(object));
  if (live.length === objects.length && (live.length > 0 || attachments.length === 0)) return { objects: live };

  const manifests = objects.filter((object) => !object.live);
  const tree = new FileTree(manifests, snapshot, kinds);
  const helm = render ? createChartRenderer(tree, charts, capture ?? snapshot) : undefined;
  const captured = capture?.objects.filter((object) => object.live) ?? live;
  const repository = followRepository({ tree, helm, clusters, versions }, deployers, place, captured);
  const placed = new Set([...live, ...repository.placements.map(({ object }) => object)]);
  return { objects: [...placed].sort(byIdThenSource), repository };
}

function byIdThenSource(a: KubeObject, b: KubeObject): number {
  return compareText(a.id, b.id) || compareText(a.source.file, b.source.file) || a.source.line - b.source.line;
}
