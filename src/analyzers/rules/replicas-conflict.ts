import type { RankedCandidate } from '../../graph/choose-owner.js';
import type { Graph } from '../../graph/graph.js';
import { readRef } from '../../graph/object-index.js';
import { isGone, type Resource } from '../../graph/resource.js';
import type { Report, Rule } from '../../graph/rule.js';
import { clusterKeyOf } from '../../manifests/nearest-copy.js';
import { getField, getNumber, getRecord, getString } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { matchesName, writersOf } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { appliedTo } from '../history/drift.js';

const REPLICAS = ['spec', 'replicas'];
const HPA = 'HorizontalPodAutoscaler.autoscaling';
/** KEDA makes a HorizontalPodAutoscaler for each of these, but a repository has only the ScaledObject. */
const SCALED_OBJECT = 'ScaledObject.keda.sh';

export const replicasConflict: Rule = {
  id: 'replicas-conflict',
  severity: 'warning',
  summary: 'An autoscaler and a deployer both set the number of replicas',
  description:
    'Each time the deployer applies the manifest, it undoes what the autoscaler did, so Pods are stopped under load and started again. If the deployer ignores the field except when it applies a change, this is only a note.',
  remedy:
    'Remove spec.replicas from the manifest or the chart values. Do it at a quiet time, because the workload may drop to one replica until the autoscaler next acts.',
  *check(graph) {
    const reported = new Set<Resource>();
    for (const autoscaler of [...graph.index.ofType(HPA), ...graph.index.ofType(SCALED_OBJECT)]) {
      const workload = findTarget(autoscaler, graph);
      const report = workload && !reported.has(workload) ? findConflict(workload, autoscaler, graph) : undefined;
      if (!workload || !report) continue;
      reported.add(workload);
      yield report;
    }
  },
};

function findTarget(autoscaler: Resource, { index }: Graph): Resource | undefined {
  const defaults = { apiVersion: 'apps/v1', kind: 'Deployment' };
  const ref = readRef({ ...defaults, ...getRecord(autoscaler.body, 'spec', 'scaleTargetRef') }, autoscaler.namespace);
  const copies = ref ? index.copiesOf(index.find(ref, autoscaler)?.id ?? '') : [];
  // A repository can have a copy for each cluster, and only one of them may be deployed beside this autoscaler.
  const cluster = clusterKeyOf(autoscaler, index.repository);
  return copies.find((copy) => copy.live === autoscaler.live && clusterKeyOf(copy, index.repository) === cluster);
}

function findConflict(workload: Resource, autoscaler: Resource, graph: Graph): Report | undefined {
  const candidate = graph.ownerOf(workload);
  const policy = candidate?.reconcilePolicy;
  if (!candidate || !policy || policy.reverts === 'never' || isGone(candidate.owner)) return undefined;
  const { isSet, replicas } = declaredReplicas(workload, candidate, autoscaler, graph);
  const bounds = [
    getNumber(autoscaler.body, 'spec', 'minReplicas') ?? 1,
    getNumber(autoscaler.body, 'spec', 'maxReplicas'),
  ];
  if (!isSet || (replicas !== undefined && bounds.every((bound) => bound === replicas))) return undefined;
  // With a Helm release in between, the deployer that has the settings is one step further up.
  const deployer = (candidate.owner.derived ? graph.ownerOf(candidate.owner)?.owner : undefined) ?? candidate.owner;
  const ignored = graph.askDeployers((system) => system.ignoresField?.(workload, deployer, REPLICAS));
  if (ignored === 'always') return undefined;
  const reconciled =
    graph.ownerCandidatesOf(workload).find(({ owner }) => owner === deployer)?.reconcilePolicy ?? policy;
  const when = ignored ? 'whenever it applies a change' : reconciled.when;
  const value = replicas === undefined ? '' : ` to ${replicas}`;
  return {
    object: workload,
    path: REPLICAS,
    severity: ignored ? 'note' : undefined,
    message: `${nameOf(autoscaler)} scales ${nameOf(workload)}, but ${nameOf(deployer)} sets its replicas back${value} ${when}.`,
    related: [autoscaler, deployer],
  };
}

/** Whether the owner's manifest has `spec.replicas`, and its value where the input shows that. */
function declaredReplicas(
  workload: Resource,
  { system }: RankedCandidate,
  autoscaler: Resource,
  graph: Graph,
): { isSet: boolean; replicas?: number } {
  const manifest = workload.live ? appliedTo(workload, graph)?.body : workload.body;
  if (manifest !== undefined)
    return { isSet: (getField(manifest, ...REPLICAS) ?? null) !== null, replicas: getNumber(manifest, ...REPLICAS) };
  const { managers } = graph.controllers.find((controller) => controller.system === system) ?? {};
  // Only a server-side apply shows intent. The creator of an object also holds the fields that the server defaulted.
  const holdsField = writersOf(workload).some(
    ({ manager, operation, path }) =>
      operation === 'Apply' &&
      matchesName(managers, manager) &&
      getField(workload.body, ...path, 'fieldsV1', 'f:spec', 'f:replicas') !== undefined,
  );
  if (holdsField) return { isSet: true, replicas: getNumber(workload.body, ...REPLICAS) };
  // Scaling takes the field away from the deployer until its next apply, so half of the time only Events show the fight.
  return { isSet: (correctionsIn(graph).get(`${autoscaler.namespace}/${autoscaler.name}`) ?? 0) > 1 };
}

/** How many times each autoscaler has had to bring its workload back within its bounds. Once is normal. */
const correctionsIn = memoized(({ index }: Graph) => {
  const counts = new Map<string, number>();
  for (const { body } of index.events) {
    if (getString(body, 'reason') !== 'SuccessfulRescale') continue;
    const message = getString(body, 'message') ?? getString(body, 'note') ?? '';
    if (!/below Spec\.MinReplicas|above Spec\.MaxReplicas/.test(message)) continue;
    const subject = getField(body, 'involvedObject') ?? getField(body, 'regarding');
    const key = `${getString(subject, 'namespace') ?? ''}/${getString(subject, 'name') ?? ''}`;
    const count = getNumber(body, 'count') ?? getNumber(body, 'deprecatedCount') ?? getNumber(body, 'series', 'count');
    counts.set(key, (counts.get(key) ?? 0) + (count ?? 1));
  }
  return counts;
});
