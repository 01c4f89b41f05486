// From a Composition to its Helm release, its chart's objects and its RBAC. None has an ownerReference.
import { manifestProof } from '../shared/helm-releases.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { labelProof, proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { weighMarker } from '../shared/markers.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { groupOf, UNKNOWN } from '../../model/id.js';
import { getField, getList, getRecord, getString, type Json, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { writerAmong } from '../../model/managed-fields.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { deployedRevision, RELEASE_NAME as HELM_NAME, releaseMarkedOn, releaseNamed } from '../shared/helm-releases.js';
import { GROUP, isComposition, system } from './names.js';

const RECONCILE_POLICY: ReconcilePolicy = {
  restores: 'always',
  reverts: 'own-fields',
  when: 'at its next pass, within about 3 minutes',
};
const RELEASE_NAME = 'krateo.io/release-name';
const ID = 'krateo.io/composition-id';
export const WRITERS = ['controller', 'composition-dynamic-controller'];

/** A new Composition has a new uid, and so a new release name. */
function upkeepOfRelease(release: Resource, composition: Resource): ReconcilePolicy {
  return release.name.length === composition.name.length + 9
    ? { ...RECONCILE_POLICY, restores: 'while-owner-lives' }
    : RECONCILE_POLICY;
}

export function injectedInto(release: Resource | undefined): JsonObject {
  return getRecord(release && deployedRevision(release)?.payload(), 'config', 'global');
}

export function releaseOf(composition: Resource, index: Index): Resource | undefined {
  const { labels, namespace, name, uid = '' } = composition;
  const labelled = labels[RELEASE_NAME];
  if (labelled) return composition.live ? releaseNamed(namespace, labelled, composition, index) : undefined;
  const suffix = uid
    .slice(0, 8)
    .replace(/./g, (letter) => 'bcdfghjklmnpqrstvwxz2456789'.charAt(letter.charCodeAt(0) % 27));
  return [`${name}-${suffix}`, name]
    .map((each) => releaseNamed(namespace, each, composition, index))
    .find((release) => isPresent(release) && getString(injectedInto(release), 'compositionId') === uid);
}

export function claimsByComposition(owner: Resource, index: Index): OwnerCandidate[] {
  const release = releaseOf(owner, index);
  const named = release && [
    ownerCandidate({
      child: release,
      owner,
      system,
      strength: 'inventory',
      proofs: [labelProof(owner, RELEASE_NAME)],
      reconcilePolicy: upkeepOfRelease(release, owner),
    }),
    ...rbacClaims(release, owner, index),
  ];
  const listed = getList(owner.body, 'status', 'managed').flatMap((entry, position) => {
    const child = managedObject(entry, owner, index);
    const proofs = child && [proof(owner, ['status', 'managed', position], `lists ${nameOf(child)}`)];
    return child && proofs
      ? ownerCandidate({ child, owner, system, strength: 'inventory', proofs, reconcilePolicy: RECONCILE_POLICY })
      : [];
  });
  return [...(named ?? []), ...listed];
}

const byPlural = memoized(
  (index: Index) => new Map(index.kinds.all.map((kind) => [`${kind.plural}.${kind.group}`, kind])),
);

/** The list gives a plural, and in 1.0 no namespace where the template has none. */
function managedObject(entry: Json, composition: Resource, index: Index): Resource | undefined {
  const group = groupOf(getString(entry, 'apiVersion'));
  const kind = byPlural(index).get(`${getString(entry, 'resource') ?? ''}.${group}`)?.kind;
  const name = getString(entry, 'name');
  if (kind === undefined || name === undefined) return undefined;
  return index.resolve(
    { group, kind, namespace: getString(entry, 'namespace') ?? composition.namespace, name },
    composition,
  );
}

/** By `namespace/name` beside a Composition with that release, whose own it then is; otherwise by `/name`. */
const rbacByPlace = memoized((index: Index) => {
  const homes = new Set(
    index.objects.filter(isComposition).map(({ namespace, labels }) => `${namespace}/${labels[RELEASE_NAME] ?? ''}`),
  );
  return groupBy(
    index.objects.filter(({ group, annotations }) => group === 'rbac.authorization.k8s.io' && !annotations[HELM_NAME]),
    ({ namespace, name }) => (homes.has(`${namespace}/${name}`) ? `${namespace}/${name}` : `/${name}`),
  );
});

/** The controller makes itself a role and a binding, unlabelled, under the release's name. */
function rbacClaims(release: Resource, owner: Resource, index: Index): OwnerCandidate[] {
  const places = rbacByPlace(index);
  const rbac = [`/${release.name}`, `${owner.namespace}/${release.name}`].flatMap((key) => places.get(key) ?? []);
  const toController = rbac.some(({ body }) =>
    getList(body, 'subjects').some((subject) => /-v\d+-\d+-\d+/.test(getString(subject, 'name') ?? '')),
  );
  return rbac
    .filter(
      (child) =>
        writerAmong(child, WRITERS) ??
        (toController && getField(child.body, 'metadata', 'managedFields') === undefined),
    )
    .map((child) => {
      const proofs = [proof(child, ['metadata', 'name'], `is that of ${nameOf(release)}`)];
      return ownerCandidate({
        child,
        owner,
        system,
        strength: 'confirmed',
        proofs,
        as: 'generated RBAC',
        reconcilePolicy: upkeepOfRelease(release, owner),
      });
    });
}

/** Reads the labels or the injected values, which have the same parts under different names. */
function compositionNamedBy(
  part: (name: string) => string | undefined,
  from: Resource,
  index: Index,
): Resource | undefined {
  const byUid = index.withUid(part('Id')).find(isComposition);
  if (byUid || (part('Id') ?? part('Name')) === undefined) return byUid;
  const ref = {
    group: part('Group') ?? GROUP,
    kind: part('Kind') ?? UNKNOWN,
    namespace: part('Namespace') ?? from.namespace,
    name: part('Name') ?? UNKNOWN,
  };
  const [namesake] = index.named(ref.name).filter((each) => isComposition(each) && each.namespace === ref.namespace);
  if (ref.kind === UNKNOWN) return namesake ?? index.resolve({ ...ref, group: '' }, from);
  // From 0.20 a recreated Composition makes a release of its own, unless a label gives it the old one.
  const found = index.find(ref);
  const release = from.derived ? from : releaseMarkedOn(from, index);
  return found && (!release || found.labels[RELEASE_NAME] === release.name)
    ? found
    : index.resolve(ref, from, { uid: part('Id') });
}

export function claimsOnRelease(release: Resource, index: Index): OwnerCandidate[] {
  const revision = deployedRevision(release);
  const owner = compositionNamedBy((name) => getString(injectedInto(release), `composition${name}`), release, index);
  if (!revision || !owner) return [];
  const proofs = [manifestProof(revision, `has global values that name ${nameOf(owner)}`)];
  const replaced = (owner.labels[RELEASE_NAME] ?? release.name) !== release.name;
  const lapsed = replaced ? `its ${RELEASE_NAME} label now names another release` : undefined;
  const own = ownerCandidate({
    child: release,
    owner,
    system,
    strength: 'confirmed',
    proofs,
    droppedFromInventory: lapsed,
    reconcilePolicy: replaced ? undefined : upkeepOfRelease(release, owner),
  });
  return [own, ...(isPresent(owner) ? [] : rbacClaims(release, owner, index))];
}

export function markerClaims(child: Resource, index: Index): OwnerCandidate[] {
  const key = child.labels[ID] ? ID : 'krateo.io/composition-name';
  if (!child.labels[key]) return [];
  const owner = compositionNamedBy((name) => child.labels[`krateo.io/composition-${name.toLowerCase()}`], child, index);
  if (!owner || owner === child) return [];
  const weighed = weighMarker(child, labelProof(child, key), WRITERS);
  const direct = weighed.strength !== 'hint';
  const claims = [
    ownerCandidate({
      child,
      owner,
      system,
      ...weighed,
      reconcilePolicy: direct && !getList(owner.body, 'status', 'managed').length ? RECONCILE_POLICY : undefined,
    }),
  ];
  // With the Composition and the release record both absent, only their objects can join the two.
  const release = direct && !isPresent(owner) ? releaseMarkedOn(child, index) : undefined;
  if (release?.namespace === owner.namespace)
    claims.push(ownerCandidate({ child: release, owner, system, ...weighed }));
  return claims;
}
