import type { Deployer } from './delivery.js';
import { placeObject, type KubeObject } from '../model/object.js';
import { compareText } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import type { KindTable } from '../model/kind-table.js';
import { followRepository, type Repository } from './follow.js';
import { FileTree } from './file-tree.js';

export interface PlacementOptions {
  /** For manifests that name no namespace and that no deployer gives one. Defaults to `default`. */
  readonly defaultNamespace?: string;
  /** Run `helm template` from the PATH on the charts that deployers install. It never downloads anything. */
  readonly render?: boolean;
  /** A folder of packaged or unpacked charts, in which `render` looks for those that are not in the input. */
  readonly charts?: string;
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
  deployers: readonly Deployer[],
  kinds: KindTable,
  options: PlacementOptions | string,
): Placed {
  const { objects, attachments } = snapshot;
  const defaultNamespace = typeof options === 'string' ? options : (options.defaultNamespace ?? 'default');
  const place = (object: KubeObject, given?: string): KubeObject => {
    const namespaced = kinds.isNamespaced(object.type);
    if (namespaced === false) return object.namespace === '' ? object : placeObject(object, { namespace: '' });
    if (object.namespace !== '') return object;
    if (given !== undefined && takesNamespace(object, kinds)) return placeObject(object, { namespace: given });
    // With no deployer to say otherwise, one of unknown scope stays as it is written.
    return namespaced ? placeObject(object, { namespace: defaultNamespace }) : object;
  };
  const live = objects.filter((object) => object.live).map((object) => place(object));
  if (live.length === objects.length && (live.length > 0 || attachments.length === 0)) return { objects: live };
  const manifests = objects.filter((object) => !object.live);
  const repository = followRepository(new FileTree(manifests, snapshot, kinds), deployers, place);
  const placed = new Set([...live, ...repository.placements.map(({ object }) => object)]);
  return { objects: [...placed].sort(byIdThenSource), repository };
}

/** Whether a deployer's namespace applies. A kind of unknown scope is taken at its word if it is called Cluster-something. */
export function takesNamespace({ type, kind, namespace }: KubeObject, kinds: KindTable): boolean {
  return kinds.isNamespaced(type) ?? (namespace !== '' || !/^Cluster[A-Z]/.test(kind));
}

function byIdThenSource(a: KubeObject, b: KubeObject): number {
  return compareText(a.id, b.id) || compareText(a.source.file, b.source.file) || a.source.line - b.source.line;
}
