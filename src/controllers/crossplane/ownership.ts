// Links claims to composites, composites to composed resources, and Crossplane's own objects to what they make.
import { COMPOSED_MANAGER } from '../shared/crossplane-managers.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { labelProof, proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { weighMarker } from '../shared/markers.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { readRef, refTo, type Index } from '../../graph/object-index.js';
import { hasController, referenceClaims, referencesOf, refersTo } from '../../graph/owner-references.js';
import { sha256 } from '../../model/hash.js';
import { UNKNOWN } from '../../model/id.js';
import { getField, getNumber, getList, getString } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { memoized } from '../../model/lazy.js';
import { writerAmong } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { COMPOSITION_REVISION, isCrossplaneGroup, ROOT, SLOT, system, USAGES } from './names.js';
import { definedKinds, hasRole, crossplaneFieldPath, findRole } from './roles.js';

const CLAIM_NAME = 'crossplane.io/claim-name';

function reconcilePolicy(restores: ReconcilePolicy['restores']): ReconcilePolicy {
  return { restores, reverts: 'own-fields', when: 'at its next reconcile, within about a minute' };
}

export function findOwners(object: Resource, index: Index): OwnerCandidate[] {
  const referenced = refersTo(object, (group) => !isBuiltInGroup(group))
    ? referenceClaims(object, index, (owner, { controller }) => {
        if (isParent(owner, object, index)) return composed(object);
        if (!findRole(owner, index) && !isCrossplaneGroup(owner.group)) return undefined;
        // Nothing recreates a Usage, or a revision that has been superseded or deactivated.
        const kept = controller && !USAGES.includes(object.type) && !isSuperseded(object, index) && !isInactive(object);
        // A ProviderConfigUsage is named after its resource's uid, so a new resource gets another one.
        return {
          system,
          reconcilePolicy: kept
            ? reconcilePolicy(object.kind === 'ProviderConfigUsage' ? 'while-owner-lives' : 'always')
            : undefined,
        };
      })
    : [];
  if (!object.labels[ROOT] && !object.labels[CLAIM_NAME] && !object.annotations[SLOT]) return referenced;
  const direct = referenced.length > 0 || hasController(object) ? referenced : findOwnerByLabels(object, index);
  const labelled = referenced.filter(({ owner, ownerRole }) => ownerRole && owner.name === object.labels[ROOT]);
  const fromLabel = labelled.map((each): OwnerCandidate => ({
    ...each,
    strength: 'marker',
    proofs: [labelProof(object, ROOT)],
  }));
  return [...direct, ...fromLabel, ...direct.flatMap(({ owner }) => findClaimAbove(owner, object, index))];
}

const newestRevisions = memoized((index: Index) => {
  const numbered = index
    .ofType(COMPOSITION_REVISION)
    .toSorted((a, b) => (getNumber(a.body, 'spec', 'revision') ?? 0) - (getNumber(b.body, 'spec', 'revision') ?? 0));
  return new Set(new Map(numbered.map((revision) => [referencesOf(revision)[0]?.ref.name, revision])).values());
});

function isSuperseded(object: Resource, index: Index): boolean {
  return object.type === COMPOSITION_REVISION && !newestRevisions(index).has(object);
}

export function isInactive({ body }: Resource): boolean {
  return getString(body, 'spec', 'desiredState') === 'Inactive';
}

function isParent(owner: Resource, child: Resource, index: Index): boolean {
  const role = findRole(owner, index);
  if (role || isBuiltInGroup(owner.group)) return role?.name === 'composite';
  const marked =
    child.labels[ROOT] === owner.name || (child.labels[ROOT] && child.annotations[SLOT] && !isPresent(owner));
  return Boolean(marked) || writerAmong(child, [COMPOSED_MANAGER]) !== undefined;
}

function composed(child: Resource): Pick<OwnerCandidate, 'system' | 'as' | 'reconcilePolicy' | 'ownerRole'> {
  const slot = child.annotations[SLOT];
  const suffix = child.name.startsWith(child.labels[ROOT]?.slice(0, 50) ?? '/')
    ? /-(\w{12}|\w{5})$/.exec(child.name)?.[1]
    : undefined;
  // 2.x derives a name from the composite's uid. 1.x lets the API server choose one.
  const hashed = /^[0-9a-f]{12}$/.test(suffix ?? '');
  const random = suffix !== undefined && getString(child.body, 'metadata', 'generateName') !== undefined;
  return {
    system,
    ownerRole: 'composite',
    as: slot && `resource ${slot}`,
    reconcilePolicy: reconcilePolicy(hashed ? 'while-owner-lives' : random ? 'replacement' : 'always'),
  };
}

function hashOf(name: string, type: string): string {
  return sha256(`${name}${type}`);
}

const byHash = memoized(
  (index: Index) =>
    new Map(
      index.objects
        .filter((object) => hasRole(object, 'composite', index))
        .map((xr) => [`${xr.namespace}/${hashOf(xr.name, xr.type)}`, xr]),
    ),
);

/** For an object that has lost its ownerReference, as after `--cascade=orphan`. */
function findOwnerByLabels(child: Resource, index: Index): OwnerCandidate[] {
  const root = child.labels[ROOT];
  // A composite puts these labels on itself, and its claim is found through `claimRef` instead.
  if ((hasRole(child, 'claim', index) || hasRole(child, 'composite', index)) && !child.annotations[SLOT]) return [];
  if (root === child.name && hasRole(child, 'composite', index)) return [];
  const key = root ? ROOT : CLAIM_NAME;
  const evidence = child.labels[key]
    ? labelProof(child, key)
    : proof(child, ['metadata', 'annotations', SLOT], 'names a composed resource');
  const weighed = weighMarker(child, evidence, [COMPOSED_MANAGER, 'crossplane']);
  const owner = root ? compositeNamed(root, child, weighed.strength === 'hint', index) : claimMarkedOn(child, index);
  if (owner === child) return [];
  const unnamed = (): Resource =>
    index.resolve(refTo(UNKNOWN, '', UNKNOWN), child, { whyNotGone: 'no label names it' });
  return [
    ownerCandidate({
      child,
      owner: owner ?? unnamed(),
      ...weighed,
      ...composed(child),
      ...(owner ? {} : { strength: 'hint' }),
      reconcilePolicy: undefined,
    }),
  ];
}

/** The manager's hash names the direct parent. The label names only the root. */
function compositeNamed(root: string, child: Resource, doubtful: boolean, index: Index): Resource {
  const hash = /[0-9a-f]{64}$/.exec(writerAmong(child, [COMPOSED_MANAGER])?.manager ?? '')?.[0];
  const places = [child.namespace, ''];
  const parent = hash && places.map((place) => byHash(index).get(`${place}/${hash}`)).find(Boolean);
  const found =
    parent ?? index.named(root).find((each) => places.includes(each.namespace) && hasRole(each, 'composite', index));
  if (found) return found;
  const type = [...definedKinds(index).keys()].find((each) => hashOf(root, each) === hash);
  const namespace = type === undefined && child.labels[CLAIM_NAME] ? '' : child.namespace;
  const whyNotGone = doubtful ? 'the label may only have been copied' : undefined;
  return index.resolve(refTo(type ?? UNKNOWN, namespace, root), child, { whyNotGone });
}

function claimMarkedOn(object: Resource, index: Index): Resource | undefined {
  const name = object.labels[CLAIM_NAME];
  if (!name) return undefined;
  const namespace = object.labels['crossplane.io/claim-namespace'] ?? UNKNOWN;
  const found = index.named(name).find((each) => each.namespace === namespace && hasRole(each, 'claim', index));
  return found ?? index.resolve(refTo(UNKNOWN, namespace, name), object);
}

/** The labels still lead to the claim when the composites in between are absent. */
function findClaimAbove(parent: Resource, marked: Resource, index: Index): OwnerCandidate[] {
  const owner = isPresent(parent) ? undefined : claimMarkedOn(marked, index);
  if (!owner || owner === parent) return [];
  const strength = parent.name === marked.labels[ROOT] ? 'marker' : 'hint';
  return [ownerCandidate({ child: parent, owner, system, strength, proofs: [labelProof(marked, CLAIM_NAME)] })];
}

export function findCompositeLinks(composite: Resource, index: Index): OwnerCandidate[] {
  const claimRef = readRef(getField(composite.body, 'spec', 'claimRef'), '');
  const owner = claimRef && index.resolve(claimRef, composite);
  const bound = owner && [
    ownerCandidate({
      child: composite,
      owner,
      system,
      strength: 'controller',
      proofs: [proof(composite, ['spec', 'claimRef'], `names ${nameOf(owner)}`)],
      reconcilePolicy: reconcilePolicy('while-owner-lives'),
    }),
  ];
  const path = crossplaneFieldPath(composite, 'resourceRefs');
  const listed = getList(composite.body, ...path).flatMap((entry, position) => {
    const ref = readRef(entry, composite.namespace);
    const child = ref && index.resolve(ref, composite);
    // A composite ignores a listed object that another controls.
    if (!child || referencesOf(child).some(({ controller, ref: { name } }) => controller && name !== composite.name))
      return [];
    const proofs = [proof(composite, [...path, position], `lists ${nameOf(child)}`)];
    return ownerCandidate({ child, owner: composite, strength: 'inventory', proofs, ...composed(child) });
  });
  return [...(bound ?? []), ...listed];
}

export function findBoundComposite(owner: Resource, index: Index): OwnerCandidate[] {
  const ref = readRef(getField(owner.body, 'spec', 'resourceRef'), '');
  const child = ref && index.resolve(ref, owner);
  const back = child && readRef(getField(child.body, 'spec', 'claimRef'), '');
  // A claim that points at another claim's composite is refused.
  if (!child || (back && (back.name !== owner.name || back.namespace !== owner.namespace))) return [];
  const proofs = [proof(owner, ['spec', 'resourceRef'], `names ${nameOf(child)}`)];
  return [
    ownerCandidate({
      child,
      owner,
      system,
      strength: 'inventory',
      proofs,
      reconcilePolicy: reconcilePolicy('while-owner-lives'),
    }),
  ];
}
