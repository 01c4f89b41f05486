// What a deployer does with an object that has left its manifests, as a list of filters that each give a reason.
import type { DeployerChange, Pruning } from '../../../graph/change-facts.js';
import type { Pause } from '../../../graph/facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { buildsNothing, type DeployerRun } from '../../../manifests/repository.js';
import type { Proof } from '../../../model/evidence.js';
import { nameOf } from '../../../model/words.js';
import type { PruneContext } from './request.js';

export interface Prune extends PruneContext {
  /** The live object if the capture shows that this deployer manages it, and otherwise its manifest. */
  readonly object: Resource;
  /** A chart rendered its manifest. */
  readonly isRendered: boolean;
  /** The deployer before the merge, and after it. */
  readonly run: DeployerRun;
  readonly next: DeployerRun | undefined;
  /** The deployer as it is in the cluster, and the graph that holds it. */
  readonly now: Resource;
  readonly graph: Graph;
  /** The deployer that applies the object after the merge. */
  readonly successor: Resource | undefined;
}

/** Returns undefined to let the decision of the earlier filters stand. */
type PruneFilter = (prune: Prune, earlier: Pruning) => Pruning | undefined;

/**
 * The first filter that keeps the object ends the list. The deployer's policy comes early, because the later filters
 * only say what stops or delays a deployer that would prune.
 */
const FILTERS: readonly PruneFilter[] = [
  changedDestination,
  deployerPolicy,
  failedBuild,
  ignoredChartChange,
  unseenBuild,
  pausedDeployer,
  takeover,
];

export const NOT_PRUNED: Pruning = { outcome: 'kept', because: 'no deployer prunes it' };

export function filterPrune(prune: Prune): Pruning {
  let decision: Pruning = { outcome: 'deleted', because: 'its manifest is removed' };
  for (const filter of FILTERS) {
    if (decision.outcome !== 'kept') decision = { ...decision, ...filter(prune, decision) };
  }
  return decision;
}

function changedDestination({ run, next, now }: Prune): Pruning | undefined {
  if (!next || next.targetCluster.remote === run.targetCluster.remote) return undefined;
  return { outcome: 'kept', because: `${nameOf(now)} now applies to another cluster, and leaves it behind` };
}

function deployerPolicy({ object, run, next, now, graph, successor, refused, comparison }: Prune): Pruning {
  const deployer = {
    now,
    before: run.deployer,
    after: next?.deployer,
    emptied: next !== undefined && buildsNothing(next),
    refused: next && refused.get(next),
    successor: successor && { deployer: successor, graph: comparison.next.graph },
  };
  return askPruning(object, deployer, graph) ?? NOT_PRUNED;
}

function failedBuild({ builds, run, now }: Prune): Pruning | undefined {
  if (!builds.changeOf(run).breaks) return undefined;
  return { outcome: 'kept', because: `the build of ${nameOf(now)} fails`, proof: undefined };
}

function ignoredChartChange({ builds, run }: Prune): Pruning | undefined {
  const { chart } = builds.changeOf(run);
  return chart?.is === 'ignored' ? { outcome: 'kept', because: chart.because, proof: chart.proof } : undefined;
}

function unseenBuild({ builds, run, now, object, isRendered }: Prune): Pruning | undefined {
  const { unseen } = builds.changeOf(run);
  // A chart names its claims after its release, so it is unlikely to take over one that was written by hand.
  if (!unseen || (unseen.chart && object.type === 'PersistentVolumeClaim' && !isRendered)) return undefined;
  return { outcome: 'maybe', because: `${nameOf(now)} prunes it unless it still builds it, and ${unseen.what}` };
}

/** A merge can lift a pause that the manifests set, but not one that was set by hand. */
function pausedDeployer({ comparison, run, next, now, graph }: Prune): Pruning | undefined {
  const byHand = comparison.old.graph.pauseOf(run.deployer) && next ? undefined : graph.pauseOf(now);
  const pause = byHand ?? (next && comparison.next.graph.pauseOf(next.deployer));
  return pause && prunedOnceResumed(pause);
}

function takeover({ now, successor }: Prune, earlier: Pruning): Pruning | undefined {
  return successor && !earlier.beforeSuccessor ? prunedInRace(now, successor, earlier.proof) : undefined;
}

export function askPruning(object: Resource, deployer: DeployerChange, graph: Graph): Pruning | undefined {
  return graph.askDeployers((system) => system.pruning?.(object, deployer, graph));
}

export function prunedOnceResumed({ object, proof }: Pause): Pruning {
  return { outcome: 'maybe', because: `${nameOf(object)} prunes it once it is resumed`, proof };
}

/** The old deployer leaves an object alone only if the new one has already put its own labels on it. */
export function prunedInRace(old: Resource, successor: Resource, proof?: Proof): Pruning {
  const because = `${nameOf(old)} deletes it if it acts before ${nameOf(successor)} has taken it over`;
  return { outcome: 'maybe', because, proof };
}
