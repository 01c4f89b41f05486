import type { KindTable } from '../model/kind-table.js';
import { placeObject, type KubeObject } from '../model/object.js';

/** Gives an object the namespace that it would have in a cluster. `given` is its deployer's namespace for objects. */
export type Place = (object: KubeObject, given?: string) => KubeObject;

export function createPlacer(kinds: KindTable, defaultNamespace: string): Place {
  return (object, given) => {
    const namespaced = kinds.isNamespaced(object.type);
    if (namespaced === false) return object.namespace === '' ? object : placeObject(object, { namespace: '' });
    if (object.namespace !== '') return object;
    if (given !== undefined && takesNamespace(object, kinds)) return placeObject(object, { namespace: given });
    // With no deployer to say otherwise, an object of unknown scope stays as it is written.
    return namespaced ? placeObject(object, { namespace: defaultNamespace }) : object;
  };
}

/** Widely used kinds that have no namespace, for repositories that install their CRDs from a chart. */
const CLUSTER_SCOPED = new Set([
  'ClusterIssuer.cert-manager.io',
  'ClusterSecretStore.external-secrets.io',
  'ClusterExternalSecret.external-secrets.io',
  'ClusterPolicy.kyverno.io',
]);

export function isKnownClusterScoped({ type }: KubeObject, kinds: KindTable): boolean {
  return !(kinds.isNamespaced(type) ?? !CLUSTER_SCOPED.has(type));
}

/**
 * Whether a deployer's namespace applies to the object. When no CRD gives the scope of its kind, it does, unless the
 * manifest has no namespace and the kind follows the convention of ClusterRole and ClusterIssuer.
 */
export function takesNamespace({ type, kind, namespace }: KubeObject, kinds: KindTable): boolean {
  return kinds.isNamespaced(type) ?? (namespace !== '' || !/^Cluster[A-Z]/.test(kind));
}
