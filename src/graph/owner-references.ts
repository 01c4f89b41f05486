import { typeOf, type Ref } from '../model/id.js';
import { getBoolean, getList, getString, type Path } from '../model/json.js';
import { memoizedByValue, rememberingLast } from '../model/lazy.js';
import { nameOf } from '../model/words.js';
import { proof } from '../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from './facts.js';
import type { Resource } from './resource.js';
import { readRef, type Index } from './object-index.js';

export interface OwnerReference {
  readonly ref: Ref;
  readonly uid: string | undefined;
  readonly controller: boolean;
  readonly blocking: boolean;
  readonly path: Path;
}

/** The proofs of all objects share these paths, to save memory. */
const pathOfReference = memoizedByValue((position: number): Path => ['metadata', 'ownerReferences', position]);

/** The references that name a kind and an object. Each has the dependent's namespace, as it cannot have another. */
export const referencesOf = rememberingLast((object: Resource): readonly OwnerReference[] => {
  const found: OwnerReference[] = [];
  getList(object.body, 'metadata', 'ownerReferences').forEach((entry, position) => {
    const ref = readRef(entry, '');
    if (!ref) return;
    found.push({
      ref: { group: ref.group, kind: ref.kind, namespace: object.namespace, name: ref.name },
      uid: getString(entry, 'uid'),
      controller: getBoolean(entry, 'controller') === true,
      blocking: getBoolean(entry, 'blockOwnerDeletion') === true,
      path: pathOfReference(position),
    });
  });
  return found;
});

/** A cheap test, for controllers that are asked about every object. */
export function refersTo(object: Resource, test: (group: string, kind: string) => boolean): boolean {
  return referencesOf(object).some(({ ref }) => test(ref.group, ref.kind));
}

export function hasController(object: Resource): boolean {
  return getList(object.body, 'metadata', 'ownerReferences').some((entry) => getBoolean(entry, 'controller') === true);
}

/** The fast path: nearly every reference agrees with its uid, and needs no lookup by id. */
export function plainOwner(ref: Ref, uid: string | undefined, index: Index): Resource | undefined {
  const [owner, other] = index.withUid(uid);
  const agrees =
    owner?.name === ref.name &&
    owner.kind === ref.kind &&
    owner.group === ref.group &&
    owner.namespace === ref.namespace;
  return agrees && !other ? owner : undefined;
}

/** Why the garbage collector cannot follow a reference, and the object that was probably meant. */
export function flawOf(
  object: Resource,
  { ref, uid }: OwnerReference,
  index: Index,
): { flaw: 'scope' | 'namespace' | 'name'; meant: Resource | undefined } | undefined {
  if (plainOwner(ref, uid, index)) return undefined;
  const found = index.find(ref, object);
  if (found && (uid === undefined || found.uid === undefined || found.uid === uid)) return undefined;
  const meant = index.withUid(uid).find(({ kind }) => kind === ref.kind);
  if (object.namespace === '' && index.kinds.isNamespaced(typeOf(ref)) === true) return { flaw: 'scope', meant };
  // Some kinds are served under two groups, so a match in all but the group is not a mistake.
  if (!meant || (meant.name === ref.name && [object.namespace, ''].includes(meant.namespace))) return undefined;
  return { flaw: meant.name === ref.name ? 'namespace' : 'name', meant };
}

export function ownerNamedBy(object: Resource, { ref, uid }: OwnerReference, index: Index): Resource {
  const plain = plainOwner(ref, uid, index);
  if (plain) return plain;
  const alias = index.find(ref, object) ? undefined : index.withUid(uid).find(({ name }) => name === ref.name);
  // The API server also accepts a kind in lower case.
  return alias?.kind.toLowerCase() === ref.kind.toLowerCase() ? alias : index.resolve(ref, object, { uid });
}

/** A candidate for each valid ownerReference that `describe` recognises. Those for one owner are merged later. */
export function referenceClaims(
  object: Resource,
  index: Index,
  describe: (
    owner: Resource,
    reference: OwnerReference,
  ) => (Pick<OwnerCandidate, 'system'> & Partial<OwnerCandidate>) | undefined,
): OwnerCandidate[] {
  const candidates: OwnerCandidate[] = [];
  for (const reference of referencesOf(object)) {
    if (flawOf(object, reference, index)) continue;
    const owner = ownerNamedBy(object, reference, index);
    const details = describe(owner, reference);
    if (!details) continue;
    const candidate = ownerCandidate({
      child: object,
      owner,
      system: details.system,
      strength: reference.controller ? 'controller' : 'reference',
      proofs: [proof(object, reference.path, `names ${nameOf(owner)}${reference.controller ? ' as controller' : ''}`)],
      collected: reference.blocking ? 'blocking' : 'plain',
    });
    candidates.push(Object.assign(candidate, details));
  }
  return candidates;
}
