// The objects and releases that provider-kubernetes and provider-helm manage. These targets have no ownerReference,
// and may be in another cluster.
import { proof } from '../../model/evidence.js';
import { ownerCandidate, dependency, type OwnerCandidate, type Fact } from '../../graph/facts.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { readManifestRef, refTo, type Index } from '../../graph/object-index.js';
import { groupOf, UNKNOWN, type Ref } from '../../model/id.js';
import { getBoolean, getField, getList, getString, type Path } from '../../model/json.js';
import { writerAmong } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { releaseNamed, revisionsOf } from '../shared/helm-releases.js';
import { mayDo, onlyObserves } from './management.js';
import { EXTERNAL_NAME, system } from './names.js';
import { actsLocally } from './providers.js';

export const OBJECTS = ['Object.kubernetes.crossplane.io', 'Object.kubernetes.m.crossplane.io'] as const;
export const RELEASES = ['Release.helm.crossplane.io', 'Release.helm.m.crossplane.io'];
const WRITER = 'provider-kubernetes/';
export const MANIFEST = ['spec', 'forProvider', 'manifest'];

export function isObject({ type }: Resource): boolean {
  return OBJECTS.some((each) => each === type);
}

export function isRelease({ type }: Resource): boolean {
  return RELEASES.includes(type);
}

export function manifestRefOf(resource: Resource): Ref | undefined {
  return readManifestRef(getField(resource.body, ...MANIFEST), resource.namespace, resource.name);
}

/** The target, if something shows that it is in the captured cluster. An object with the same name is not enough. */
export function findTarget(resource: Resource, index: Index): Resource | undefined {
  if (isRelease(resource)) {
    const namespace = getString(resource.body, 'spec', 'forProvider', 'namespace') ?? resource.namespace;
    const release = releaseNamed(namespace, resource.annotations[EXTERNAL_NAME] ?? resource.name, resource, index);
    const written = revisionsOf(release).some(({ record }) => writerAmong(record, ['provider-helm']));
    return written || actsLocally(resource, index) ? release : undefined;
  }
  const ref = isObject(resource) && resource.live ? manifestRefOf(resource) : undefined;
  if (!ref) return undefined;
  const target = index.resolve(ref, resource);
  const seen =
    target.uid !== undefined &&
    target.uid === getString(resource.body, 'status', 'atProvider', 'manifest', 'metadata', 'uid');
  const written = writerAmong(target, [`${WRITER}${resource.name}`, 'crossplane-kubernetes-provider']);
  return seen || written || actsLocally(resource, index) ? target : undefined;
}

export function findTargetFacts(resource: Resource, index: Index): Fact[] {
  const facts: Fact[] = isObject(resource)
    ? findReferences(resource, index)
    : isRelease(resource)
      ? findValueSources(resource, index)
      : [];
  const target = findTarget(resource, index);
  if (!target) return facts;
  const evidence = proof(
    resource,
    isObject(resource) ? MANIFEST : ['spec', 'forProvider'],
    `describes ${nameOf(target)}`,
  );
  if (onlyObserves(resource)) {
    return [
      ...facts,
      dependency({
        object: resource,
        target,
        role: 'observed object',
        weight: 'used',
        proof: evidence,
        without: 'it has nothing to observe',
      }),
    ];
  }
  const reconcilePolicy = {
    restores: mayDo(resource, 'Create') ? 'always' : 'never',
    reverts: mayDo(resource, 'Update') ? (isObject(resource) ? 'own-fields' : 'next-run') : 'never',
    when: isObject(resource) ? 'at its next poll' : 'at the next upgrade',
  } as const;
  return [
    ...facts,
    ownerCandidate({
      child: target,
      owner: resource,
      system,
      strength: 'inventory',
      proofs: [evidence],
      reconcilePolicy,
    }),
  ];
}

function findReferences(resource: Resource, index: Index): Fact[] {
  return getList(resource.body, 'spec', 'references').flatMap((entry, position) =>
    ['dependsOn', 'patchesFrom'].flatMap((field) => {
      const name = getString(entry, field, 'name');
      if (name === undefined) return [];
      const kind = getString(entry, field, 'kind') ?? 'Object';
      const apiVersion = getString(entry, field, 'apiVersion') ?? resource.apiVersion;
      const ref = {
        group: groupOf(apiVersion),
        kind,
        namespace: getString(entry, field, 'namespace') ?? resource.namespace,
        name,
      };
      const evidence = proof(resource, ['spec', 'references', position, field], `names ${name}`);
      return dependency({
        object: resource,
        target: index.resolve(ref, resource),
        role: 'reference',
        weight: 'used',
        proof: evidence,
        without: 'it cannot be applied',
      });
    }),
  );
}

/** The ConfigMaps and Secrets that a provider-helm Release reads values and patches from. */
function findValueSources(release: Resource, index: Index): Fact[] {
  const entries = ['valuesFrom', 'patchesFrom', 'set'].flatMap((field) =>
    getList(release.body, 'spec', 'forProvider', field).map((_, position): Path => {
      const path = ['spec', 'forProvider', field, position];
      return field === 'set' ? [...path, 'valueFrom'] : path;
    }),
  );
  return entries.flatMap((entry) =>
    Object.entries({ configMapKeyRef: 'ConfigMap', secretKeyRef: 'Secret' }).flatMap(([key, type]) => {
      const ref = getField(release.body, ...entry, key);
      const name = getString(ref, 'name');
      if (name === undefined) return [];
      const namespace = release.namespace || (getString(ref, 'namespace') ?? '');
      return dependency({
        object: release,
        target: index.resolve(refTo(type, namespace, name), release),
        role: 'values',
        weight: getBoolean(ref, 'optional') ? 'optional' : 'used',
        proof: proof(release, [...entry, key], `names ${name}`),
        without: 'it cannot be installed or upgraded',
      });
    }),
  );
}

/** A target does not refer to its Object, except through the name of the field manager. That is all that is left of an absent Object. */
export function findOwnerByManager(target: Resource, index: Index): OwnerCandidate[] {
  const entries = getList(target.body, 'metadata', 'managedFields');
  const position = entries.findIndex((entry) => getString(entry, 'manager')?.startsWith(WRITER));
  if (position < 0) return [];
  const name = getString(entries[position], 'manager')?.slice(WRITER.length) ?? '';
  if (index.named(name).some(isObject)) return [];
  // The provider may run in another cluster; if it runs here, its CRDs are here.
  const local = index.snapshot.coverage.everyKind && index.named('objects.kubernetes.crossplane.io').some(isPresent);
  const owner = index.resolve({ group: UNKNOWN, kind: 'Object', namespace: UNKNOWN, name }, target, {
    elsewhere: local ? undefined : 'it may be in another cluster',
  });
  const proofs = [proof(target, ['metadata', 'managedFields', position], `is by ${WRITER}${name}`)];
  return [ownerCandidate({ child: target, owner, system, strength: 'confirmed', proofs })];
}
