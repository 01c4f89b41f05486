import { kindDefinedBy } from '../../model/kind-table.js';
import type { Index } from '../../graph/object-index.js';
import { groupOf } from '../../model/id.js';
import { getList, getString } from '../../model/json.js';
import { describeKinds, guessPlural, type KindInfo } from '../../model/kinds.js';
import type { KubeObject } from '../../model/object.js';
import { COMPOSITION, ROOT, XRD } from './names.js';

const OWN_KINDS = [
  ...describeKinds(
    {
      'apiextensions.crossplane.io':
        'CompositeResourceDefinition xrd xrds, Composition comp, CompositionRevision comprev, EnvironmentConfig envcfg, Usage, ManagedResourceDefinition mrd, ManagedResourceActivationPolicy mrap',
      'pkg.crossplane.io':
        'Provider, ProviderRevision, Function, FunctionRevision, Configuration, ConfigurationRevision, DeploymentRuntimeConfig, ControllerConfig, ImageConfig, Lock',
      'protection.crossplane.io': 'ClusterUsage',
      'ops.crossplane.io': 'Operation, CronOperation, WatchOperation',
      'kubernetes.crossplane.io': 'Object, ProviderConfig, ProviderConfigUsage',
      'kubernetes.m.crossplane.io': 'ClusterProviderConfig',
      'helm.crossplane.io': 'Release, ProviderConfig, ProviderConfigUsage',
      'helm.m.crossplane.io': 'ClusterProviderConfig',
    },
    false,
  ),
  ...describeKinds(
    {
      'protection.crossplane.io': 'Usage',
      'kubernetes.m.crossplane.io': 'Object, ProviderConfig, ProviderConfigUsage',
      'helm.m.crossplane.io': 'Release, ProviderConfig, ProviderConfigUsage',
    },
    true,
  ),
];

export function listKinds(objects: readonly KubeObject[]): KindInfo[] {
  const defined = objects
    .filter(({ type }) => type === XRD)
    .flatMap((xrd) => [
      ...kindDefinedBy(xrd, 'names', scopeOf(xrd) === 'Namespaced'),
      ...kindDefinedBy(xrd, 'claimNames', true),
    ]);
  return [...OWN_KINDS, ...defined, ...objects.flatMap(claimedKinds)];
}

export function scopeOf({ body, apiVersion }: KubeObject): string {
  return getString(body, 'spec', 'scope') ?? (apiVersion.endsWith('/v2') ? 'Namespaced' : 'LegacyCluster');
}

/** Only a cluster-scoped composite can have a claim, so a claim label shows the scope of a composite that is not captured. */
function claimedKinds({ labels, body }: KubeObject): KindInfo[] {
  if (!labels['crossplane.io/claim-name']) return [];
  return getList(body, 'metadata', 'ownerReferences').flatMap((entry) => {
    const kind = getString(entry, 'kind');
    if (kind === undefined || getString(entry, 'name') !== labels[ROOT]) return [];
    return {
      group: groupOf(getString(entry, 'apiVersion')),
      kind,
      plural: guessPlural(kind),
      namespaced: false,
      shortNames: [],
    };
  });
}

export function inferMajorVersion(index: Index): string | undefined {
  const modern =
    index.ofType(XRD).some(({ apiVersion }) => apiVersion.endsWith('/v2')) ||
    index.types.some((type) =>
      /\.(protection|ops|m)\.crossplane\.io$|\.m\.upbound\.io$|^ManagedResourceDefinition\./.test(type),
    );
  if (modern) return '2';
  // Crossplane 2 has no Resources mode.
  const usesResources = ({ live, body }: KubeObject): boolean =>
    live && getString(body, 'spec', 'mode') === 'Resources';
  return index.ofType(COMPOSITION).some(usesResources) ? '1' : undefined;
}
