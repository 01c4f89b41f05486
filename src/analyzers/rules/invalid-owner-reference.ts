import { causes } from '../../graph/causes.js';
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { flawOf, plainOwner, referencesOf, type OwnerReference } from '../../graph/owner-references.js';
import type { Report, Rule } from '../../graph/rule.js';
import { getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';

export const invalidOwnerReference: Rule = {
  id: 'invalid-owner-reference',
  severity: 'error',
  summary: 'An ownerReference has the wrong namespace, scope or uid',
  description:
    'The garbage collector deletes an object whose owner it cannot find. A cluster-scoped object with a namespaced owner is never collected, which is a warning.',
  remedy: 'Point it at an owner in the same namespace or at a cluster-scoped one, with the right uid, or remove it.',
  *check({ index }) {
    for (const object of index.objects) {
      for (const reference of referencesOf(object)) {
        const found = findFault(object, reference, index);
        if (found) yield { object, path: reference.path, ...found };
      }
    }
  },
};

function findFault(object: Resource, reference: OwnerReference, index: Index): Omit<Report, 'object'> | undefined {
  const { ref, uid } = reference;
  if (plainOwner(ref, uid, index)) return undefined;
  const { flaw, meant } = flawOf(object, reference, index) ?? {};
  const name = nameOf(object);
  const related = meant ? [meant] : [];
  if (flaw === 'scope') {
    const message = `${name} is cluster-scoped, but names the namespaced ${nameOf(meant ?? ref)} as its owner, so it is never collected.`;
    return { message, related, severity: 'warning', cause: `scope ${ref.kind} ${ref.name}` };
  }
  if (meant) {
    const fault = flaw === 'namespace' ? 'which is in another namespace' : `but under the name ${ref.name}`;
    return {
      message: `${name} refers to the uid of ${nameOf(meant)}, ${fault}, so the garbage collector will delete it.`,
      related,
    };
  }
  const sameName = index.find(ref, object);
  if (uid === undefined || sameName?.uid === undefined || sameName.uid === uid) return undefined;
  // An owner that is younger than the object was recreated, which `owner-gone` reports.
  const createdAt = ({ body }: Resource): string => getString(body, 'metadata', 'creationTimestamp') ?? '';
  if (createdAt(sameName) > createdAt(object)) return undefined;
  const message = `${name} names ${nameOf(sameName)} with a uid that it does not have, so the garbage collector will delete it.`;
  return { message, related: [sameName], cause: causes.absence(sameName) };
}
