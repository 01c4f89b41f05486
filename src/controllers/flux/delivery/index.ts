// What Flux would apply from a repository.
import type { Delivery } from '../../../manifests/delivery.js';
import type { FileTree } from '../../../manifests/file-tree.js';
import type { KubeObject } from '../../../model/object.js';
import { HELM_RELEASE, KUSTOMIZATION, RESOURCE_SET } from '../names.js';
import { helmReleaseDelivery } from './helm-release.js';
import { kustomizationDelivery } from './kustomization.js';
import { resourceSetDelivery } from './resource-set.js';

export { impliedRoot } from './implied-root.js';

export function deliveryOf(object: KubeObject, tree: FileTree): Delivery | undefined {
  if (object.type === KUSTOMIZATION) return kustomizationDelivery(object, tree);
  if (object.type === RESOURCE_SET) return resourceSetDelivery(object);
  return object.type === HELM_RELEASE ? helmReleaseDelivery(object, tree) : undefined;
}
