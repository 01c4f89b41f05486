// Profiles live in a management cluster and what they deploy in others, so an absent profile is normal.
import type { Controller } from '../graph/controller.js';
import { caveat } from '../graph/deletion-facts.js';
import { annotationProof, proof } from '../graph/evidence.js';
import { claim, need, pause, type Claim, type Fact, type Pause, type Upkeep } from '../graph/facts.js';
import { health, type Health } from '../graph/health.js';
import { weighMarker } from '../graph/markers.js';
import type { Node } from '../graph/node.js';
import type { Index } from '../graph/object-index.js';
import { referenceClaims, referencesOf, refersTo } from '../graph/references.js';
import { UNKNOWN } from '../model/id.js';
import { flag, list, text } from '../model/json.js';
import { describeKinds } from '../model/kinds.js';
import { kubectlTarget, nameOf } from '../model/words.js';
import { releaseNamed } from './helm/releases.js';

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
  facts(object, index) {
    const marked = markerClaim(object, index);
    return object.group.endsWith('.projectsveltos.io')
      ? [...marked, ...ownFacts(object, index), ...pausesOf(object)]
      : marked;
  },
  health: (object) => (object.type === `ClusterSummary.${GROUP}` ? summaryHealth(object) : undefined),
  deletion(object) {
    if (object.group !== GROUP || !object.kind.endsWith('Profile')) return [];
    const leaves = text(object.body, 'spec', 'stopMatchingBehavior') === 'LeavePolicies';
    return [
      caveat(
        `Sveltos ${leaves ? 'leaves' : 'withdraws'} what ${nameOf(object)} deployed, in every cluster that it matches.`,
      ),
    ];
  },
  origins(object) {
    const part = (name: string): string | undefined =>
      object.annotations[`projectsveltos.io/reference-${name}`] ?? object.labels[`projectsveltos.io/reference-${name}`];
    if (part('name') !== undefined) {
      const path = `${part('kind') ?? UNKNOWN} ${part('namespace') ?? UNKNOWN}/${part('name') ?? ''}`;
      return [{ type: 'other', path, proof: annotationProof(object, 'projectsveltos.io/reference-name') }];
    }
    return (object.group === GROUP ? list(object.body, 'spec', 'helmCharts') : []).map((chart, position) => ({
      type: 'chart',
      url: text(chart, 'repositoryURL'),
      chart: text(chart, 'chartName'),
      ref: text(chart, 'chartVersion'),
      proof: proof(object, ['spec', 'helmCharts', position], 'names the chart'),
    }));
  },
};

function upkeepBy({ body }: Node): Upkeep {
  return text(body, 'spec', 'syncMode') === 'ContinuousWithDriftDetection'
    ? { restores: 'always', reverts: 'own-fields', when: 'as soon as it detects drift' }
    : { restores: 'with-owner', reverts: 'next-run', when: 'when the profile next changes, unless it detects drift' };
}

function profileNamed(kind: string, written: string, from: Node, index: Index): Node {
  const [name = '', namespace] = written.split('/').reverse();
  const [only, other] = index
    .named(name)
    .filter((each) => each.group === GROUP && each.kind === kind && (namespace ?? each.namespace) === each.namespace);
  if (only && !other) return only;
  return index.resolve({ group: GROUP, kind, namespace: namespace ?? UNKNOWN, name }, from, { elsewhere: ELSEWHERE });
}

function markerClaim(child: Node, index: Index): Claim[] {
  const name = child.annotations[OWNER_NAME];
  if (name) {
    const owner = profileNamed(
      child.annotations['projectsveltos.io/owner-kind'] ?? 'ClusterProfile',
      name,
      child,
      index,
    );
    return [
      claim({
        child,
        owner,
        system,
        ...weighMarker(child, annotationProof(child, OWNER_NAME), ['application/apply-patch']),
        upkeep: upkeepBy(owner),
      }),
    ];
  }
  if (child.group === GROUP || !refersTo(child, (group) => group === GROUP)) return [];
  // Older releases wrote a reference to a profile that was never in this cluster.
  return referencesOf(child)
    .filter(({ ref }) => ref.group === GROUP)
    .map(({ ref, path }) => {
      const owner = profileNamed(ref.kind, ref.name, child, index);
      return claim({
        child,
        owner,
        system,
        strength: 'controller',
        proofs: [proof(child, path, `names ${nameOf(owner)}`)],
        upkeep: upkeepBy(owner),
      });
    });
}

function ownFacts(object: Node, index: Index): Fact[] {
  const referenced = referenceClaims(object, index, ({ group }) => (group === GROUP ? { system } : undefined));
  const sources = ['policyRefs', 'kustomizationRefs'].flatMap((field) =>
    list(object.body, 'spec', field).flatMap((entry, position) => {
      const [kind, name] = [text(entry, 'kind'), text(entry, 'name')];
      if (kind === undefined || name === undefined || name.includes('{{')) return [];
      const group = kind === 'ConfigMap' || kind === 'Secret' ? '' : 'source.toolkit.fluxcd.io';
      const target = index.resolve(
        { group, kind, namespace: text(entry, 'namespace') ?? (object.namespace || UNKNOWN), name },
        object,
      );
      return need({
        object,
        target,
        role: 'source',
        weight: 'used',
        proof: proof(object, ['spec', field, position], `names ${name}`),
      });
    }),
  );
  // A summary for another cluster says nothing of a release with the same name here.
  const local = text(object.body, 'spec', 'clusterName') === 'mgmt';
  const releases = (local ? list(object.body, 'status', 'helmReleaseSummaries') : []).flatMap((entry, position) => {
    const child = releaseNamed(text(entry, 'releaseNamespace') ?? '', text(entry, 'releaseName') ?? '', object, index);
    const proofs = [proof(object, ['status', 'helmReleaseSummaries', position], `lists ${nameOf(child)}`)];
    return text(entry, 'status') === 'Managing'
      ? claim({ child, owner: object, system, strength: 'inventory', proofs })
      : [];
  });
  return [...referenced, ...sources, ...releases];
}

function pausesOf(object: Node): Pause[] {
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
        remedy: `Resume it: kubectl annotate ${kubectlTarget(object)} ${key}-`,
        proof: annotationProof(object, key),
      }),
    ];
  }
  if (object.kind !== 'SveltosCluster' || flag(object.body, 'spec', 'paused') !== true) return [];
  return [
    pause({ ...shared, remedy: 'Set spec.paused to false.', proof: proof(object, ['spec', 'paused'], 'is true') }),
  ];
}

function summaryHealth(summary: Node): Health | undefined {
  const features = list(summary.body, 'status', 'featureSummaries');
  const statuses = features.map((feature) => text(feature, 'status') ?? '');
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
  const reason = `${text(feature, 'featureID') ?? 'a feature'} is ${statuses[position] ?? ''}`;
  return health(status, reason, summary, ['status', 'featureSummaries', position], {
    message: text(feature, 'failureMessage'),
  });
}
