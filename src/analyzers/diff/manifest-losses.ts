// What the merge destroys, as far as the manifests alone show it. It covers whatever a capture cannot speak for.
import type { Resource } from '../../graph/resource.js';
import type { DeployerRun } from '../../manifests/repository.js';
import { parseId, typeOf } from '../../model/id.js';
import { CRD } from '../../model/kind-table.js';
import { append, groupBy } from '../../model/order.js';
import type { Raised } from '../check/findings.js';
import type { Effect, PossibleLoss } from '../deletion/simulate.js';
import { findChartCandidates } from './chart-changes.js';
import { simulatedClusterKey, selectCluster, targetOf, type ClusterManifests } from './cluster-manifests.js';
import type { Comparison } from './comparison.js';
import { reportLosses, reportUnknown, type EffectFilter } from './harm.js';
import type { InferredClaim } from './inferred-claims.js';
import { predict, type Prediction } from './prediction.js';
import { PruneCandidates, type PruneCandidate, type PruneContext } from './prune-candidates.js';

const CLAIM = 'PersistentVolumeClaim';

export interface ManifestLosses {
  readonly raised: Raised[];
  /** The removed manifests that a deployer deletes, or may delete. */
  readonly candidates: readonly PruneCandidate[];
  /** The deployers that are deleted while their charts are not rendered. */
  readonly uninstalled: readonly Resource[];
  /** The removed manifests whose deployer leaves the object in the cluster, each with the reason. */
  readonly leftBehind: ReadonlyMap<Resource, string>;
}

/** `more` are the deletions that updates cause, and `live` is the prediction for the capture. */
export function findManifestLosses(
  context: PruneContext,
  more: readonly PruneCandidate[],
  live: Prediction | undefined,
): ManifestLosses {
  const { comparison } = context;
  const pruning = new PruneCandidates(context);
  const candidates = [...pruning.all, ...more].filter(({ outcome }) => outcome !== 'kept');
  const deleted = new Set(candidates.flatMap(({ object, outcome }) => (outcome === 'deleted' ? object : [])));
  const chartCandidates = findChartCandidates(comparison, pruning).filter(({ run }) => !deleted.has(run.deployer));
  const abandoned = groupBy(pruning.abandoned, ({ copy }) => simulatedClusterKey(copy.target));

  const byCluster = new Map<string, PruneCandidate[]>([...abandoned.keys()].map((key) => [key, []]));
  const childRuns = groupBy(comparison.old.repository?.runs ?? [], ({ parent }) => parent);
  for (const candidate of candidates) {
    for (const key of clustersReachedBy(candidate.object, childRuns, comparison)) append(byCluster, key, candidate);
  }
  for (const candidate of chartCandidates)
    append(byCluster, simulatedClusterKey(targetOf(candidate.run, comparison)), candidate);

  const isUncaptured = createCaptureFilter(comparison, live);
  const raised = new Map<string, Raised>();
  const uninstalled = new Set<Resource>();
  const leftBehind = new Map(
    pruning.all.flatMap(({ object, outcome, via, because }) =>
      outcome === 'kept' && via ? [[object, because] as const] : [],
    ),
  );
  for (const [key, reaching] of byCluster) {
    const removed = reaching.map(({ object }) => object).filter((object) => comparison.oldCopyOf(object));
    const cluster = selectCluster(key, removed, comparison);
    const prediction = predict(cluster.graph, {
      candidates: reaching,
      abandoned: abandoned.get(key) ?? [],
      prunedIfDeployerRemains: (each) => pruning.prunedIfDeployerRemains(each),
    });
    // A base that several clusters use gives the same report for each of them.
    for (const each of reportCluster(prediction, cluster, isUncaptured)) {
      const { object, message } = each.report;
      raised.set([object?.source.file, object?.id, message].join('\n'), each);
    }
    for (const { id, effect } of prediction.eventually) {
      const object = effect === 'kept' ? undefined : cluster.graph.index.get(id);
      if (!object) continue;
      // An object that is not pruned can still be deleted with its Namespace.
      leftBehind.delete(object);
      if (comparison.oldRunsOf(object).some(hasUnrenderedChart)) uninstalled.add(object);
    }
  }
  for (const { object } of candidates) leftBehind.delete(object);
  return { raised: [...raised.values()], candidates, uninstalled: [...uninstalled], leftBehind };
}

function hasUnrenderedChart({ followedPaths }: DeployerRun): boolean {
  return followedPaths.some(({ build }) => build.charts.some(({ rendered }) => !rendered));
}

/** The object's own cluster and, if it is a deployer, those that it and the deployers below it apply to. */
function clustersReachedBy(
  object: Resource,
  childRuns: ReadonlyMap<DeployerRun | undefined, readonly DeployerRun[]>,
  comparison: Comparison,
): Set<string> {
  const runs = new Set(comparison.oldRunsOf(object));
  for (const run of runs) for (const child of childRuns.get(run) ?? []) runs.add(child);
  const targets = [comparison.oldCopyOf(object)?.target ?? [], [...runs].map((run) => targetOf(run, comparison))];
  return new Set(targets.flat().map(simulatedClusterKey));
}

function reportCluster(simulated: Prediction, { inferred }: ClusterManifests, isWanted: EffectFilter): Raised[] {
  const deleted = simulated.eventually.filter(({ effect }) => effect !== 'kept' && effect !== 'refused');
  const deletedIds = new Set(deleted.map(({ id }) => id));
  const losesNamespace = ({ object }: InferredClaim): boolean => deletedIds.has(`Namespace/${object.namespace}`);
  const isInDoubt = ({ id }: Effect): boolean => {
    const claim = inferred.get(id);
    // A volume that was created in advance is retained by default, and nothing here shows its policy.
    if (claim?.request.isPreBound) return true;
    return claim?.deleted === 'unknown' && !losesNamespace(claim);
  };
  const describe = (effect: Effect): Effect => {
    const claim = inferred.get(effect.id);
    if (!claim || !effect.loss) return effect;
    const reason =
      claim.deleted !== 'yes' && losesNamespace(claim) ? ` (with Namespace ${claim.object.namespace})` : '';
    return { ...effect, lost: claim.description + reason };
  };
  const doubts = deleted.flatMap((effect): PossibleLoss[] => {
    const remedy = 'Pass --cluster with a capture, which shows what is deleted with it.';
    if (typeOf(parseId(effect.id)) === CRD)
      return [{ id: effect.id, because: 'every object of its kind is deleted with it', remedy }];
    const claim = effect.loss && isInDoubt(effect) ? inferred.get(effect.id) : undefined;
    return claim && effect.via !== null
      ? [{ id: effect.via, because: `${claim.description} may be deleted with it`, remedy }]
      : [];
  });
  const prediction: Prediction = {
    ...simulated,
    eventually: simulated.eventually.map(describe),
    atWorst: simulated.atWorst.map(describe),
    // A finalizer that is written into a manifest says nothing about data.
    unknown: [...simulated.unknown.filter(({ finalizer }) => finalizer === undefined), ...doubts],
  };
  const isLoss: EffectFilter = (effect, cause) =>
    effect.loss !== undefined && !isInDoubt(effect) && isWanted(effect, cause);
  const losses = reportLosses(prediction, isLoss);
  const reported = new Set(losses.map(({ report }) => report.object));
  const unknown = reportUnknown(prediction, isWanted).filter(({ report }) => !reported.has(report.object));
  return [...losses, ...unknown].map((each) => {
    const guessed = each.report.related?.flatMap(({ id }) => inferred.get(id) ?? []) ?? [];
    const related = each.report.related?.map((object) => inferred.get(object.id)?.requestedBy ?? object);
    const isGuess = guessed.some(({ requestedBy }) => requestedBy.type !== 'StatefulSet.apps');
    const note = isGuess
      ? ' This is inferred from those fields; the objects that are created from them are not in the input.'
      : '';
    return { ...each, report: { ...each.report, related, message: each.report.message + note } };
  });
}

/** Lets through the effects that the capture, if there is one, has no answer for. */
function createCaptureFilter(comparison: Comparison, live: Prediction | undefined): EffectFilter {
  if (!live) return () => true;
  const { captured } = comparison;
  const { index } = live.graph;
  const liveEffects = new Map([...live.effects, ...live.atWorst, ...live.eventually].map((each) => [each.id, each]));
  return (effect, cause) => {
    const copy = comparison.oldCopyOf(cause.object) ?? (cause.via && comparison.oldCopyOf(cause.via));
    if (copy && !captured.clusterOf(copy)) return true;
    const lost = parseId(effect.id);
    const claimsCaptured = index.collected(CLAIM, lost.namespace) !== undefined;
    // A capture shows a release's claims, but not what its next upgrade does with them.
    if (copy?.object !== cause.object)
      return !claimsCaptured || index.inNamespace(lost.namespace).some(({ type }) => type === CLAIM);
    const liveCause = captured.liveOf(copy);
    if (!liveCause && index.collected(cause.object.type, cause.object.namespace) !== undefined) return false;
    if (liveCause && (liveEffects.get(liveCause.id)?.effect ?? 'kept') === 'kept') return false;
    const known = liveEffects.get(effect.id === cause.object.id ? (liveCause?.id ?? '') : effect.id);
    if (known?.effect === 'kept') return false;
    // An operator's volumes show in a capture only if it has the claims.
    if (effect.loss === 'volume' && typeOf(lost) !== CLAIM && lost.namespace !== '') return !claimsCaptured;
    return !known && !index.get(effect.id) && index.collected(typeOf(lost), lost.namespace) === undefined;
  };
}
