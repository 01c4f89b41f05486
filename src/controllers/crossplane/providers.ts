// Finds the ProviderConfig of a managed resource, and the workloads that run Crossplane and its providers.
import { findControllerWorkload } from '../../graph/installations.js';
import { typeDefinedBy } from '../../model/crd.js';
import { proof, type Proof } from '../../model/evidence.js';
import { CRD } from '../../model/kind-table.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { readRef, refTo, type Index } from '../../graph/object-index.js';
import { ownerNamedBy, referencesOf } from '../../graph/owner-references.js';
import { formatId, typeOf } from '../../model/id.js';
import { getField, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { IMAGES, isNamespacedGroup } from './names.js';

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

export function findConfigUsage(resource: Resource, index: Index): Resource | undefined {
  return usagesByResource(index).get(resource.id)?.[0];
}

export function findConfig(resource: Resource, index: Index): { config: Resource; proof: Proof } {
  const { body, group, namespace } = resource;
  const modern = isNamespacedGroup(group);
  const kind =
    getString(body, 'spec', 'providerConfigRef', 'kind') ?? (modern ? 'ClusterProviderConfig' : 'ProviderConfig');
  const name = getString(body, 'spec', 'providerConfigRef', 'name') ?? 'default';
  const family = group.slice(group.indexOf('.') + 1);
  // A ProviderConfigUsage shows the config's API group. Without one, it is the resource's own or its provider family's.
  const settled =
    findConfigUsage(resource, index)?.group ??
    [group, family].find((each) => index.kinds.get(typeOf({ group: each, kind })));
  const guessed = group.replace('.m.', '.').split('.').length > 3 ? family : group;
  const ref = {
    group: settled ?? guessed,
    kind,
    namespace: modern && kind === 'ProviderConfig' ? namespace : '',
    name,
  };
  const whyNotGone = settled === undefined ? 'nothing shows which API group it is in' : undefined;
  return {
    config: index.resolve(ref, resource, { whyNotGone }),
    proof: proof(resource, ['spec', 'providerConfigRef'], `gives ${name}`),
  };
}

/** Only an injected identity proves that a provider acts on the captured cluster. */
export function actsLocally(resource: Resource, index: Index): boolean {
  return getString(findConfig(resource, index).config.body, 'spec', 'credentials', 'source') === 'InjectedIdentity';
}

/** Crossplane's RBAC manager runs the same image, and reconciles none of these kinds. */
export function findCore(index: Index): Resource[] {
  return findControllerWorkload(IMAGES, index, /^(?!.*rbac)/);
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
    found.set(typeDefinedBy(crd), {
      provider: name === undefined ? revision : index.resolve(refTo('Provider.pkg.crossplane.io', '', name), crd),
      deployments: deployments.get(revision) ?? [],
      proof: proof(crd, ['metadata', 'ownerReferences'], `names ${nameOf(revision)}`),
    });
  }
  return found;
});

/** The package that serves the object's kind, and the workload that it runs as. */
export function findProvider(
  object: Resource,
  index: Index,
): { provider: Resource; deployments: Resource[]; proof: Proof } | undefined {
  return runtimes(index).get(object.type);
}
