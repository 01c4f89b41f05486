import { groupOf, typeOf, type Ref } from '../model/id.js';
import { flag, list, text, type Path } from '../model/json.js';
import { nameOf } from '../model/words.js';
import { proof } from './evidence.js';
import { claim, type Claim } from './facts.js';
import type { Node } from './node.js';
import { readRef, type Index } from './object-index.js';

export interface OwnerReference {
  readonly ref: Ref;
  readonly uid: string | undefined;
  readonly controller: boolean;
  readonly blocking: boolean;
  readonly path: Path;
}

/** The references that name a kind and an object. Each has the dependent's namespace, as it cannot have another. */
export function referencesOf(object: Node): OwnerReference[] {
  const found: OwnerReference[] = [];
  list(object.body, 'metadata', 'ownerReferences').forEach((entry, position) => {
    const ref = readRef(entry, '');
    if (!ref) return;
    found.push({
      ref: { group: ref.group, kind: ref.kind, namespace: object.namespace, name: ref.name },
      uid: text(entry, 'uid'),
      controller: flag(entry, 'controller') === true,
      blocking: flag(entry, 'blockOwnerDeletion') === true,
      path: ['metadata', 'ownerReferences', position],
    });
  });
  return found;
}

/** A cheap test, for controllers that are asked about every object. */
export function refersTo(object: Node, test: (group: string, kind: string) => boolean): boolean {
  return list(object.body, 'metadata', 'ownerReferences').some((entry) =>
    test(groupOf(text(entry, 'apiVersion')), text(entry, 'kind') ?? ''),
  );
}

export function hasController(object: Node): boolean {
  return list(object.body, 'metadata', 'ownerReferences').some((entry) => flag(entry, 'controller') === true);
}

/** Nearly every reference agrees with its uid, and that is found without building an id. */
function plainOwner(ref: Ref, uid: string | undefined, index: Index): Node | undefined {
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
  object: Node,
  { ref, uid }: OwnerReference,
  index: Index,
): { flaw: 'scope' | 'namespace' | 'name'; meant: Node | undefined } | undefined {
  if (plainOwner(ref, uid, index)) return undefined;
  const found = index.find(ref, object);
  if (found && (uid === undefined || found.uid === undefined || found.uid === uid)) return undefined;
  const meant = index.withUid(uid).find(({ kind }) => kind === ref.kind);
  if (object.namespace === '' && index.kinds.isNamespaced(typeOf(ref)) === true) return { flaw: 'scope', meant };
  // Some kinds are served under two groups, so a match in all but the group is no flaw.
  if (!meant || (meant.name === ref.name && [object.namespace, ''].includes(meant.namespace))) return undefined;
  return { flaw: meant.name === ref.name ? 'namespace' : 'name', meant };
}

export function ownerNamedBy(object: Node, { ref, uid }: OwnerReference, index: Index, unprovable?: string): Node {
  const plain = plainOwner(ref, uid, index);
  if (plain) return plain;
  const alias = index.find(ref, object) ? undefined : index.withUid(uid).find(({ name }) => name === ref.name);
  // The API server also accepts a kind in lower case.
  return alias?.kind.toLowerCase() === ref.kind.toLowerCase() ? alias : index.resolve(ref, object, { uid, unprovable });
}

/** Claims for the valid references that `describe` recognises. Claims on one owner are merged later. */
export function referenceClaims(
  object: Node,
  index: Index,
  describe: (owner: Node, reference: OwnerReference) => (Pick<Claim, 'system'> & Partial<Claim>) | undefined,
): Claim[] {
  return referencesOf(object).flatMap((reference) => {
    if (flawOf(object, reference, index)) return [];
    const owner = ownerNamedBy(object, reference, index);
    const details = describe(owner, reference);
    if (!details) return [];
    return claim({
      child: object,
      owner,
      strength: reference.controller ? 'controller' : 'reference',
      proofs: [proof(object, reference.path, `names ${nameOf(owner)}${reference.controller ? ' as controller' : ''}`)],
      collected: reference.blocking ? 'blocking' : 'plain',
      ...details,
    });
  });
}
