// What Flux would apply from a repository.
import type { Delivery } from '../../../manifests/delivery.js';
import type { FileTree } from '../../../manifests/file-tree.js';
import type { KubeObject } from '../../../model/object.js';
import { HELM_RELEASE, KUSTOMIZATION } from '../names.js';
import { helmReleaseDelivery } from './helm-release.js';
import { kustomizationDelivery } from './kustomization.js';

export { impliedRoot } from './implied-root.js';

export function deliveryOf(object: KubeObject, tree: FileTree): Delivery | undefined {
  if (object.type === KUSTOMIZATION) return kustomizationDelivery(object, tree);
  return object.type === HELM_RELEASE ? helmReleaseDelivery(object, tree) : undefined;
}
