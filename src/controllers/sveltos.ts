// Profiles live in a management cluster and what they deploy in others, so an absent profile is normal.
import { EVERY_KIND } from '../graph/dispatch.js';
import type { ReconcilePolicy } from '../model/reconcile-policy.js';
import type { Controller, Origin } from '../graph/controller.js';
import { caveat, type DeletionFact } from '../graph/deletion-facts.js';
import { annotationProof, proof } from '../model/evidence.js';
import { ownerCandidate, dependency, pause, type OwnerCandidate, type Fact, type Pause } from '../graph/facts.js';
import { health, type Health } from '../graph/health.js';
import { weighMarker } from './shared/markers.js';
import type { Resource } from '../graph/resource.js';
import type { Index } from '../graph/object-index.js';
import { referenceClaims, referencesOf, refersTo } from '../graph/owner-references.js';
import { UNKNOWN } from '../model/id.js';
import { getBoolean, getList, getString } from '../model/json.js';
import { describeKinds } from '../model/kinds.js';
import { kubectlTarget, nameOf } from '../model/words.js';
import { releaseNamed } from './shared/helm-releases.js';

const system = 'sveltos';
const GROUP = 'config.projectsveltos.io';
const OWNER_NAME = 'projectsveltos.io/owner-name';
const ELSEWHERE = 'profiles live in the management cluster';

export const sveltos: Controller = {
  system,
  title: 'Sveltos',
  genericManagers: ['application/apply-patch', 'manager'],
  finalizers: [/finalizer\.projectsveltos\.io$/],
  kinds: () => [
    ...describeKinds({ [GROUP]: 'ClusterProfile' }, false),
    ...describeKinds({ [GROUP]: 'Profile, ClusterSummary, ClusterConfiguration' }, true),
  ],
  owners: markerClaim,
  resources: [
    { match: '*.projectsveltos.io', facts: (object, index) => [...ownFacts(object, index), ...pausesOf(object)] },
    { match: `ClusterSummary.${GROUP}`, health: summaryHealth },
    { match: [`ClusterProfile.${GROUP}`, `Profile.${GROUP}`], deletion: profileDeletion },
    { match: EVERY_KIND, origins: originsOf },
  ],
};

function profileDeletion(object: Resource): DeletionFact[] {
  const leaves = getString(object.body, 'spec', 'stopMatchingBehavior') === 'LeavePolicies';
  return [
    caveat(
      `Sveltos ${leaves ? 'leaves' : 'withdraws'} what ${nameOf(object)} deployed, in every cluster that it matches.`,
    ),
  ];
}

function originsOf(object: Resource): Origin[] {
  const part = (name: string): string | undefined =>
    object.annotations[`projectsveltos.io/reference-${name}`] ?? object.labels[`projectsveltos.io/reference-${name}`];
  if (part('name') !== undefined) {
    const path = `${part('kind') ?? UNKNOWN} ${part('namespace') ?? UNKNOWN}/${part('name') ?? ''}`;
    return [{ type: 'other', path, proof: annotationProof(object, 'projectsveltos.io/reference-name') }];
  }
  return (object.group === GROUP ? getList(object.body, 'spec', 'helmCharts') : []).map((chart, position) => ({
    type: 'chart',
    url: getString(chart, 'repositoryURL'),
    chart: getString(chart, 'chartName'),
    ref: getString(chart, 'chartVersion'),
    proof: proof(object, ['spec', 'helmCharts', position], 'names the chart'),
  }));
}

function reconcilePolicyOf({ body }: Resource): ReconcilePolicy {
  return getString(body, 'spec', 'syncMode') === 'ContinuousWithDriftDetection'
    ? { restores: 'always', reverts: 'own-fields', when: 'as soon as it detects drift' }
    : { restores: 'with-owner', reverts: 'next-run', when: 'when the profile next changes, unless it detects drift' };
}

function profileNamed(kind: string, written: string, from: Resource, index: Index): Resource {
  const [name = '', namespace] = written.split('/').reverse();
  const [only, other] = index
    .named(name)
    .filter((each) => each.group === GROUP && each.kind === kind && (namespace ?? each.namespace) === each.namespace);
  if (only && !other) return only;
  return index.resolve({ group: GROUP, kind, namespace: namespace ?? UNKNOWN, name }, from, { elsewhere: ELSEWHERE });
}

function markerClaim(child: Resource, index: Index): OwnerCandidate[] {
  const name = child.annotations[OWNER_NAME];
  if (name) {
    const owner = profileNamed(
      child.annotations['projectsveltos.io/owner-kind'] ?? 'ClusterProfile',
      name,
      child,
      index,
    );
    return [
      ownerCandidate({
        child,
        owner,
        system,
        ...weighMarker(child, annotationProof(child, OWNER_NAME), ['application/apply-patch']),
        reconcilePolicy: reconcilePolicyOf(owner),
      }),
    ];
  }
  if (child.group === GROUP || !refersTo(child, (group) => group === GROUP)) return [];
  // Older releases wrote a reference to a profile that was never in this cluster.
  return referencesOf(child)
    .filter(({ ref }) => ref.group === GROUP)
    .map(({ ref, path }) => {
      const owner = profileNamed(ref.kind, ref.name, child, index);
      return ownerCandidate({
        child,
        owner,
        system,
        strength: 'controller',
        proofs: [proof(child, path, `names ${nameOf(owner)}`)],
        reconcilePolicy: reconcilePolicyOf(owner),
      });
    });
}

function ownFacts(object: Resource, index: Index): Fact[] {
  const referenced = referenceClaims(object, index, ({ group }) => (group === GROUP ? { system } : undefined));
  const sources = ['policyRefs', 'kustomizationRefs'].flatMap((field) =>
    getList(object.body, 'spec', field).flatMap((entry, position) => {
      const [kind, name] = [getString(entry, 'kind'), getString(entry, 'name')];
      if (kind === undefined || name === undefined || name.includes('{{')) return [];
      const group = kind === 'ConfigMap' || kind === 'Secret' ? '' : 'source.toolkit.fluxcd.io';
      const target = index.resolve(
        { group, kind, namespace: getString(entry, 'namespace') ?? (object.namespace || UNKNOWN), name },
        object,
      );
      return dependency({
        object,
        target,
        role: 'source',
        weight: 'used',
        proof: proof(object, ['spec', field, position], `names ${name}`),
      });
    }),
  );
  // A summary for another cluster says nothing of a release with the same name here.
  const local = getString(object.body, 'spec', 'clusterName') === 'mgmt';
  const releases = (local ? getList(object.body, 'status', 'helmReleaseSummaries') : []).flatMap((entry, position) => {
    const child = releaseNamed(
      getString(entry, 'releaseNamespace') ?? '',
      getString(entry, 'releaseName') ?? '',
      object,
      index,
    );
    const proofs = [proof(object, ['status', 'helmReleaseSummaries', position], `lists ${nameOf(child)}`)];
    return getString(entry, 'status') === 'Managing'
      ? ownerCandidate({ child, owner: object, system, strength: 'inventory', proofs })
      : [];
  });
  return [...referenced, ...sources, ...releases];
}

function pausesOf(object: Resource): Pause[] {
  const shared = {
    object,
    system,
    state: 'active',
    summary: 'is paused',
    effect: 'Sveltos deploys nothing for it.',
  } as const;
  // The annotation pauses by being there, whatever its value.
  const key = object.kind === 'ClusterSummary' ? 'cluster.x-k8s.io/paused' : 'profile.projectsveltos.io/paused';
  if (object.group === GROUP && object.annotations[key] !== undefined) {
    return [
      pause({
        ...shared,
        remedy: { text: 'Resume it:', command: `kubectl annotate ${kubectlTarget(object)} ${key}-` },
        proof: annotationProof(object, key),
      }),
    ];
  }
  if (object.kind !== 'SveltosCluster' || getBoolean(object.body, 'spec', 'paused') !== true) return [];
  return [
    pause({ ...shared, remedy: 'Set spec.paused to false.', proof: proof(object, ['spec', 'paused'], 'is true') }),
  ];
}

function summaryHealth(summary: Resource): Health | undefined {
  const features = getList(summary.body, 'status', 'featureSummaries');
  const statuses = features.map((feature) => getString(feature, 'status') ?? '');
  const failed = statuses.findIndex((status) => status.startsWith('Failed'));
  const position =
    failed >= 0
      ? failed
      : Math.max(
          0,
          statuses.findIndex((status) => status !== 'Provisioned' && status !== 'Removed'),
        );
  const feature = features[position];
  if (feature === undefined) return undefined;
  const status =
    failed >= 0 ? 'degraded' : /^(Provisioned|Removed)$/.test(statuses[position] ?? '') ? 'healthy' : 'progressing';
  const reason = `${getString(feature, 'featureID') ?? 'a feature'} is ${statuses[position] ?? ''}`;
  return health(status, reason, summary, ['status', 'featureSummaries', position], {
    message: getString(feature, 'failureMessage'),
  });
}
