import { placeObject, type KubeObject } from '../model/object.js';
import type { KindTable } from './kind-table.js';

/** Gives each object the namespace that it would have in a cluster. One of unknown scope stays as it is written. */
export function placeObjects(objects: readonly KubeObject[], kinds: KindTable, defaultNamespace: string): KubeObject[] {
  return objects.map((object) => {
    const namespaced = kinds.isNamespaced(object.type);
    if (namespaced === false && object.namespace !== '') return placeObject(object, { namespace: '' });
    if (namespaced === true && object.namespace === '') return placeObject(object, { namespace: defaultNamespace });
    return object;
  });
}
