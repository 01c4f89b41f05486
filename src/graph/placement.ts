import { placeObject, type KubeObject } from '../model/object.js';
import { compareText } from '../model/order.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Controller } from './controller.js';
import { claim, type Claim } from './facts.js';
import type { KindTable } from './kind-table.js';
import type { Index } from './object-index.js';
import { followRepository, type Repository } from './repository/follow.js';
import { Tree } from './repository/tree.js';

export interface Placed {
  readonly objects: readonly KubeObject[];
  /** Absent when every object is live. */
  readonly repository?: Repository;
}

const repositories = new WeakMap<Index, Repository>();

/** How the manifests of the input reach their clusters. */
export function repositoryOf(index: Index): Repository | undefined {
  return repositories.get(index);
}

export function addPlaced(index: Index, { objects, repository }: Placed): void {
  index.add(objects);
  if (repository) repositories.set(index, repository);
}

/** Gives each object the name, namespace and content that it would have in a cluster. */
export function placeObjects(
  { objects, attachments }: Snapshot,
  controllers: readonly Controller[],
  kinds: KindTable,
  defaultNamespace: string,
): Placed {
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
  const repository = followRepository(new Tree(manifests, attachments, kinds), controllers, place);
  const placed = new Set([...live, ...repository.placements.map(({ object }) => object)]);
  return { objects: [...placed].sort(byIdThenSource), repository };
}

/** Whether a deployer's namespace applies. A kind of unknown scope is taken at its word if it is called Cluster-something. */
export function takesNamespace({ type, kind, namespace }: KubeObject, kinds: KindTable): boolean {
  return kinds.isNamespaced(type) ?? (namespace !== '' || !/^Cluster[A-Z]/.test(kind));
}

export function placementClaims(index: Index): Claim[] {
  return (repositoryOf(index)?.placements ?? []).flatMap(({ object: child, by }) => {
    if (!by) return [];
    const { deployer: owner, system, delivery } = by.run;
    const proofs = [by.feed.feed.proof];
    return claim({ child, owner, system, strength: 'inventory', proofs, upkeep: delivery.upkeep(child) });
  });
}

function byIdThenSource(a: KubeObject, b: KubeObject): number {
  return compareText(a.id, b.id) || compareText(a.source.file, b.source.file) || a.source.line - b.source.line;
}
