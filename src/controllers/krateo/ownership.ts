// Links a Composition to its Helm release, its chart's objects and its RBAC. None of them has an ownerReference.
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { labelProof, proof } from '../../model/evidence.js';
import { ownerCandidate, type OwnerCandidate } from '../../graph/facts.js';
import { weighMarker } from '../shared/markers.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { UNKNOWN } from '../../model/id.js';
import { getField, getList, getRecord, getString, type JsonObject, type Path } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { writerAmong } from '../../model/managed-fields.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import {
  deployedRevision,
  manifestProof,
  RELEASE_NAME as HELM_NAME,
  releaseMarkedOn,
  releaseNamed,
} from '../shared/helm-releases.js';
import { readInventory } from './inventory.js';
import { COMPOSITION_ID, GROUP, isComposition, RELEASE_NAME, system } from './names.js';

const RECONCILE_POLICY: ReconcilePolicy = {
  restores: 'always',
  reverts: 'own-fields',
  when: 'at its next reconcile, within about 3 minutes',
};
export const GENERATED_RBAC = 'generated RBAC';
const WRITERS = ['controller', 'composition-dynamic-controller'];

/** The default release name ends in a hash of the uid, so a recreated Composition gets another release. */
function releasePolicy(release: Resource, composition: Resource): ReconcilePolicy {
  return release.name.length === composition.name.length + 9
    ? { ...RECONCILE_POLICY, restores: 'while-owner-lives' }
    : RECONCILE_POLICY;
}

export function readInjectedValues(release: Resource | undefined): JsonObject {
  return getRecord(release && deployedRevision(release)?.payload(), 'config', 'global');
}

/** Whether a path in a Helm release record leads to one of the values that Krateo injects. */
export function isInjectedValue(path: Path): boolean {
  return /^data\.release\.config\.global\.(composition[A-Z]\w+|krateoNamespace|gracefullyPaused)$/.test(path.join('.'));
}

export function findRelease(composition: Resource, index: Index): Resource | undefined {
  const { labels, namespace, name, uid = '' } = composition;
  const labelled = labels[RELEASE_NAME];
  if (labelled) return composition.live ? releaseNamed(namespace, labelled, composition, index) : undefined;
  // CalculateReleaseName in pkg/meta/meta.go encodes the start of the uid in the alphabet of generated names.
  const suffix = uid
    .slice(0, 8)
    .replace(/./g, (letter) => 'bcdfghjklmnpqrstvwxz2456789'.charAt(letter.charCodeAt(0) % 27));
  return [`${name}-${suffix}`, name]
    .map((each) => releaseNamed(namespace, each, composition, index))
    .find((release) => isPresent(release) && getString(readInjectedValues(release), 'compositionId') === uid);
}

export function findChildren(owner: Resource, index: Index): OwnerCandidate[] {
  const release = findRelease(owner, index);
  const named = release && [
    ownerCandidate({
      child: release,
      owner,
      system,
      strength: 'inventory',
      proofs: [labelProof(owner, RELEASE_NAME)],
      reconcilePolicy: releasePolicy(release, owner),
    }),
    ...findGeneratedRbac(release, owner, index),
  ];
  const listed = readInventory(owner, index).flatMap(({ ref, isKnownKind, path }) => {
    if (!isKnownKind) return [];
    const child = index.resolve(ref, owner);
    const proofs = [proof(owner, path, `lists ${nameOf(child)}`)];
    return ownerCandidate({ child, owner, system, strength: 'inventory', proofs, reconcilePolicy: RECONCILE_POLICY });
  });
  return [...(named ?? []), ...listed];
}

/**
 * Roles and bindings that no chart made. The key is `namespace/name` if a Composition in that namespace has a release
 * of that name, so that a namesake in another namespace does not take it. Otherwise the key is `/name`.
 */
const rbacByPlace = memoized((index: Index) => {
  const releases = new Set(
    index.objects.filter(isComposition).map(({ namespace, labels }) => `${namespace}/${labels[RELEASE_NAME] ?? ''}`),
  );
  return groupBy(
    index.objects.filter(({ group, annotations }) => group === 'rbac.authorization.k8s.io' && !annotations[HELM_NAME]),
    ({ namespace, name }) => (releases.has(`${namespace}/${name}`) ? `${namespace}/${name}` : `/${name}`),
  );
});

/** The controller gives itself access to the chart's kinds, with unlabelled roles and bindings named after the release. */
function findGeneratedRbac(release: Resource, owner: Resource, index: Index): OwnerCandidate[] {
  const places = rbacByPlace(index);
  const rbac = [`/${release.name}`, `${owner.namespace}/${release.name}`].flatMap((key) => places.get(key) ?? []);
  const bindsController = rbac.some(({ body }) =>
    getList(body, 'subjects').some((subject) => /-v\d+-\d+-\d+/.test(getString(subject, 'name') ?? '')),
  );
  return rbac
    .filter(
      (child) =>
        writerAmong(child, WRITERS) ??
        (bindsController && getField(child.body, 'metadata', 'managedFields') === undefined),
    )
    .map((child) => {
      const proofs = [proof(child, ['metadata', 'name'], `is that of ${nameOf(release)}`)];
      return ownerCandidate({
        child,
        owner,
        system,
        strength: 'confirmed',
        proofs,
        as: GENERATED_RBAC,
        reconcilePolicy: releasePolicy(release, owner),
      });
    });
}

/** `part` reads one part of the Composition's identity, either from labels or from the injected Helm values. */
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

export function findReleaseOwner(release: Resource, index: Index): OwnerCandidate[] {
  const revision = deployedRevision(release);
  const owner = compositionNamedBy(
    (name) => getString(readInjectedValues(release), `composition${name}`),
    release,
    index,
  );
  if (!revision || !owner) return [];
  const proofs = [manifestProof(revision, `has global values that name ${nameOf(owner)}`)];
  const replaced = (owner.labels[RELEASE_NAME] ?? release.name) !== release.name;
  const droppedFromInventory = replaced ? `its ${RELEASE_NAME} label now names another release` : undefined;
  const own = ownerCandidate({
    child: release,
    owner,
    system,
    strength: 'confirmed',
    proofs,
    droppedFromInventory,
    reconcilePolicy: replaced ? undefined : releasePolicy(release, owner),
  });
  return [own, ...(isPresent(owner) ? [] : findGeneratedRbac(release, owner, index))];
}

export function findOwnerByLabels(child: Resource, index: Index): OwnerCandidate[] {
  const key = child.labels[COMPOSITION_ID] ? COMPOSITION_ID : 'krateo.io/composition-name';
  if (!child.labels[key]) return [];
  const owner = compositionNamedBy((name) => child.labels[`krateo.io/composition-${name.toLowerCase()}`], child, index);
  if (!owner || owner === child) return [];
  const weighed = weighMarker(child, labelProof(child, key), WRITERS);
  const direct = weighed.strength !== 'hint';
  const candidates = [
    ownerCandidate({
      child,
      owner,
      system,
      ...weighed,
      reconcilePolicy: direct && !getList(owner.body, 'status', 'managed').length ? RECONCILE_POLICY : undefined,
    }),
  ];
  // If the Composition and the release record are both absent, only their objects show that the two belong together.
  const release = direct && !isPresent(owner) ? releaseMarkedOn(child, index) : undefined;
  if (release?.namespace === owner.namespace)
    candidates.push(ownerCandidate({ child: release, owner, system, ...weighed }));
  return candidates;
}
