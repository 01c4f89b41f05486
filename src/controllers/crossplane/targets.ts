// What provider-kubernetes and provider-helm make. It carries no ownerReference, and may be in another cluster.
import { proof } from '../../model/evidence.js';
import { ownerCandidate, dependency, type OwnerCandidate, type Fact } from '../../graph/facts.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { readManifestRef, type Index } from '../../graph/object-index.js';
import { groupOf, UNKNOWN, type Ref } from '../../model/id.js';
import { getField, getList, getString } from '../../model/json.js';
import { writerAmong } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { releaseNamed, revisionsOf } from '../shared/helm-releases.js';
import { mayDo, onlyObserves } from './management.js';
import { EXTERNAL_NAME, system } from './names.js';
import { actsLocally } from './providers.js';

const OBJECTS = ['Object.kubernetes.crossplane.io', 'Object.kubernetes.m.crossplane.io'] as const;
const RELEASES = ['Release.helm.crossplane.io', 'Release.helm.m.crossplane.io'];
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

/** The target, if something shows that it is in the captured cluster: a namesake alone does not. */
export function targetOf(resource: Resource, index: Index): Resource | undefined {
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

export function targetFacts(resource: Resource, index: Index): Fact[] {
  const facts: Fact[] = isObject(resource) ? referenceNeeds(resource, index) : [];
  const target = targetOf(resource, index);
  if (!target) return facts;
  const says = proof(resource, isObject(resource) ? MANIFEST : ['spec', 'forProvider'], `describes ${nameOf(target)}`);
  if (onlyObserves(resource)) {
    return [
      ...facts,
      dependency({
        object: resource,
        target,
        role: 'observed object',
        weight: 'used',
        proof: says,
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
    ownerCandidate({ child: target, owner: resource, system, strength: 'inventory', proofs: [says], reconcilePolicy }),
  ];
}

function referenceNeeds(resource: Resource, index: Index): Fact[] {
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
      const says = proof(resource, ['spec', 'references', position, field], `names ${name}`);
      return dependency({
        object: resource,
        target: index.resolve(ref, resource),
        role: 'reference',
        weight: 'used',
        proof: says,
        without: 'it cannot be applied',
      });
    }),
  );
}

/** The manager's name is a target's only pointer back, and so the only sign of an Object that is absent. */
export function claimByWriter(target: Resource, index: Index): OwnerCandidate[] {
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
