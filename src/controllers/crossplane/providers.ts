// From a managed resource to its ProviderConfig, its credentials and the provider that runs it.
import type { Credential } from '../../graph/controller.js';
import { proof, type Proof } from '../../model/evidence.js';
import { CRD } from '../../model/kind-table.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { readRef, refTo, type Index } from '../../graph/object-index.js';
import { ownerNamedBy, referencesOf } from '../../graph/owner-references.js';
import { formatId, typeOf } from '../../model/id.js';
import { getField, getRecord, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';

export function isConfigUsage({ kind, body }: Resource): boolean {
  return kind === 'ProviderConfigUsage' && getField(body, 'resourceRef') !== undefined;
}

/** ProviderConfigUsages, by the id of the managed resource. */
const usagesByResource = memoized((index: Index) =>
  groupBy(index.objects.filter(isConfigUsage), ({ body, namespace }) => {
    const ref = readRef(getField(body, 'resourceRef'), namespace);
    return ref && formatId(ref);
  }),
);

export function configUsageOf(resource: Resource, index: Index): Resource | undefined {
  return usagesByResource(index).get(resource.id)?.[0];
}

export function configOf(resource: Resource, index: Index): { config: Resource; proof: Proof } {
  const { body, group, namespace } = resource;
  const modern = /(^|\.)m\./.test(group);
  const kind =
    getString(body, 'spec', 'providerConfigRef', 'kind') ?? (modern ? 'ClusterProviderConfig' : 'ProviderConfig');
  const name = getString(body, 'spec', 'providerConfigRef', 'name') ?? 'default';
  const family = group.slice(group.indexOf('.') + 1);
  // A usage settles the group. Failing that, it is the resource's own, or its provider family's.
  const settled =
    configUsageOf(resource, index)?.group ??
    [group, family].find((each) => index.kinds.get(typeOf({ group: each, kind })));
  const guessed = group.replace('.m.', '.').split('.').length > 3 ? family : group;
  const ref = {
    group: settled ?? guessed,
    kind,
    namespace: modern && kind === 'ProviderConfig' ? namespace : '',
    name,
  };
  const unprovable = settled === undefined ? 'nothing shows which API group it is in' : undefined;
  return {
    config: index.resolve(ref, resource, { unprovable }),
    proof: proof(resource, ['spec', 'providerConfigRef'], `gives ${name}`),
  };
}

/** Only an injected identity proves that a provider acts on the captured cluster. */
export function actsLocally(resource: Resource, index: Index): boolean {
  return getString(configOf(resource, index).config.body, 'spec', 'credentials', 'source') === 'InjectedIdentity';
}

export function credentialsOf(config: Resource, index: Index): Credential[] {
  return ['credentials', 'identity'].flatMap((field): Credential[] => {
    const source = getString(config.body, 'spec', field, 'source');
    if (source === undefined) return [];
    if (source !== 'Secret') {
      return [
        {
          state: 'not-needed',
          why: `the source is ${source}`,
          proof: proof(config, ['spec', field, 'source'], `is ${source}`),
        },
      ];
    }
    const path = ['spec', field, 'secretRef'];
    const [name, key, written] = ['name', 'key', 'namespace'].map((each) => getString(config.body, ...path, each));
    // provider-helm keeps a namespaced config to its own namespace; provider-kubernetes does not.
    const namespace =
      config.group === 'helm.m.crossplane.io' && config.namespace ? config.namespace : (written ?? config.namespace);
    if (name === undefined || namespace === '') {
      return [
        {
          state: 'unresolved',
          why: 'the reference lacks a name or a namespace',
          proof: proof(config, path, 'is incomplete'),
        },
      ];
    }
    const secret = index.resolve(refTo('Secret', namespace, name), config);
    return [{ ...secretState(secret, key), secret, proof: proof(config, path, `names ${nameOf(secret)}`) }];
  });
}

function secretState(secret: Resource, key: string | undefined): Pick<Credential, 'state' | 'why'> {
  if (secret.absence) return { state: isGone(secret) ? 'missing' : 'unreadable', why: secret.absence.why };
  const keys = ['data', 'stringData'].flatMap((field) => Object.keys(getRecord(secret.body, field)));
  if (key === undefined || keys.includes(key))
    return { state: 'present', why: key === undefined ? 'it is in the input' : `it has the key ${key}` };
  return keys.length === 0
    ? { state: 'unreadable', why: 'its data is not in the input' }
    : { state: 'missing', why: `it has no key ${key}` };
}

const runtimes = memoized((index: Index) => {
  const revisionOf = (object: Resource): Resource | undefined => {
    const reference = referencesOf(object).find(({ controller, ref }) => controller && ref.kind === 'ProviderRevision');
    return reference && ownerNamedBy(object, reference, index);
  };
  const deployments = groupBy(index.ofType('Deployment.apps'), revisionOf);
  const found = new Map<string, { provider: Resource; deployments: Resource[]; proof: Proof }>();
  for (const crd of index.ofType(CRD)) {
    const revision = revisionOf(crd);
    if (!revision) continue;
    const name = isPresent(revision) ? revision.labels['pkg.crossplane.io/package'] : undefined;
    found.set(`${getString(crd.body, 'spec', 'names', 'kind') ?? ''}.${getString(crd.body, 'spec', 'group') ?? ''}`, {
      provider: name === undefined ? revision : index.resolve(refTo('Provider.pkg.crossplane.io', '', name), crd),
      deployments: deployments.get(revision) ?? [],
      proof: proof(crd, ['metadata', 'ownerReferences'], `names ${nameOf(revision)}`),
    });
  }
  return found;
});

/** The package that serves the object's kind, and the workload that it runs as. */
export function providerOf(
  object: Resource,
  index: Index,
): { provider: Resource; deployments: Resource[]; proof: Proof } | undefined {
  return runtimes(index).get(object.type);
}
