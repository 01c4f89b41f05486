// What happens to an object whose manifest is removed, or leaves its deployer.
import type { Pruning } from '../../graph/change-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { buildsNothing, type DeployerRun } from '../../manifests/repository.js';
import type { Path } from '../../model/json.js';
import { memoized, once } from '../../model/lazy.js';
import { nameOf } from '../../model/words.js';
import type { Builds } from './builds.js';
import { isSameDeployer } from './captured.js';
import { isAppliedBy } from './changes.js';
import type { Comparison } from './comparison.js';
import { askPruning, NOT_PRUNED, prunedInRace, prunedOnceResumed } from './pruning.js';
import { translatePath, Usage, usageOf, type PlacedObject } from './side.js';
import { pruneUndeployed } from './undeployed.js';

/** One object that the merge may delete. */
export interface PruneCandidate extends Pruning {
  /** The live object or the old manifest, whichever is simulated. */
  readonly object: Resource;
  readonly via: Resource | undefined;
  /** The manifest whose change causes it, and the field. */
  readonly origin: Resource;
  readonly path?: Path;
  /** A manifest still asks for it, so it is created again. */
  readonly returns?: boolean;
  /** The deployer that creates it again, when that is a new one. */
  readonly recreatedBy?: Resource;
  /** What messages call the object, if it has no real name. */
  readonly label?: string;
}

/** An object whose deployer is no longer in the repository. The simulation decides whether that deployer is deleted. */
export interface Abandoned {
  readonly copy: PlacedObject;
  readonly run: DeployerRun;
  readonly object: Resource;
  /** The deployer that applies it after the merge, and whether that one is already running. */
  readonly successor: { readonly deployer: Resource; readonly running: boolean } | undefined;
}

export interface PruneContext {
  readonly comparison: Comparison;
  readonly builds: Builds;
  /** For each deployer of the new side, the manifests whose update will be refused. */
  readonly refused: ReadonlyMap<DeployerRun, readonly Resource[]>;
}

const runningDeployers = memoized(
  ({ folderDeployers }: Comparison) => new Set(folderDeployers.map(({ deployer }) => deployer.id)),
);

export class PruneCandidates {
  readonly all: PruneCandidate[] = [];
  readonly abandoned: Abandoned[] = [];

  private readonly stillWritten = once(() => {
    const { copies, unapplied } = this.context.comparison.next;
    return new Set([...copies, ...unapplied].map(({ file, writtenId }) => `${file}\n${writtenId}`));
  });

  /** With `capture`, the candidates are the live objects in it. Without, they are the old side's manifests. */
  constructor(
    private readonly context: PruneContext,
    private readonly capture?: Graph,
  ) {
    const { differences, captured } = context.comparison;
    for (const { before, after } of differences) {
      if (!before || before.object.live || after?.object.live || before.placement?.implied) continue;
      const object = capture ? captured.liveOf(before) : before.object;
      if (!object) continue;
      if (!after && usageOf(before) === Usage.undeployed) this.addUndeployed(before, object);
      for (const run of before.runs) {
        // Only a capture can show that a deployer which nothing lists is running after all.
        if (!isAppliedBy(after, run.deployer) && (capture ?? !run.dormant)) this.add(before, after, run, object);
      }
    }
  }

  /** A deployer that outlives its manifest goes on applying the same path, and prunes what has left that path. */
  prunedIfDeployerRemains({ copy, run, object, successor }: Abandoned): PruneCandidate | undefined {
    const { old, next } = this.context.comparison;
    const stillBuilds = run.followedPaths.every(
      ({ sourcePath, folder }) =>
        !sourcePath.inline && next.repository?.tree.hasFolder(translatePath(folder, old, next)),
    );
    if (!stillBuilds || this.stillWritten().has(`${copy.file}\n${copy.writtenId}`)) return undefined;
    return this.prune(copy.object, run, object, successor?.deployer);
  }

  /** What the deployer does with `object` once `origin` has left it. Returns undefined for a safe move to a successor. */
  prune(origin: Resource, run: DeployerRun, object: Resource, successor?: Resource): PruneCandidate | undefined {
    const { comparison, refused } = this.context;
    const next = comparison.runAfterMerge(run);
    const graph = this.capture ?? comparison.old.graph;
    const now = this.capture
      ? graph.ownerCandidatesOf(object).find(({ owner }) => isSameDeployer(owner, run.deployer))?.owner
      : run.deployer;
    const subject = { object, via: now, origin };
    if (!now) {
      const outcome = graph.index.get(run.deployer.id) || graph.ownerOf(object) ? 'kept' : 'maybe';
      return { ...subject, outcome, because: `nothing in the capture shows that ${nameOf(run.deployer)} manages it` };
    }
    if (next && next.targetCluster.remote !== run.targetCluster.remote)
      return {
        ...subject,
        outcome: 'kept',
        because: `${nameOf(now)} now applies to another cluster, and leaves it behind`,
      };
    const deployer = {
      now,
      before: run.deployer,
      after: next?.deployer,
      emptied: next !== undefined && buildsNothing(next),
      refused: next && refused.get(next),
      successor: successor && { deployer: successor, graph: comparison.next.graph },
    };
    const pruning = askPruning(object, deployer, graph);
    if (!pruning) return { ...subject, ...NOT_PRUNED };
    if (pruning.outcome === 'kept') return successor ? undefined : { ...subject, ...pruning };
    const obstacle = this.findObstacle(object, now, run, graph);
    if (!successor || obstacle?.outcome === 'kept') return { ...subject, ...pruning, ...obstacle };
    if (pruning.beforeSuccessor) return { ...subject, ...pruning, ...obstacle, recreatedBy: successor };
    return { ...subject, ...pruning, ...prunedInRace(now, successor, pruning.proof) };
  }

  private add(copy: PlacedObject, after: PlacedObject | undefined, run: DeployerRun, object: Resource): void {
    const { comparison } = this.context;
    const successor = after?.runs[0]?.deployer;
    const next = comparison.runAfterMerge(run);
    if (next) {
      // What an ApplicationSet generates has no manifest of its own, so the finding is on the set.
      const source = copy.placement?.by?.followedPath;
      const isGenerated = source?.sourcePath.inline === true && source.build.charts.length === 0;
      const candidate = this.prune(isGenerated ? next.deployer : copy.object, run, object, successor);
      if (candidate) this.all.push(candidate);
    } else if (run.implied && !this.capture) {
      const because = 'the folder of its cluster is emptied, and the deployer that was bootstrapped there may prune it';
      if (!successor) this.all.push({ object, via: undefined, origin: copy.object, outcome: 'maybe', because });
    } else {
      const running = successor !== undefined && runningDeployers(comparison).has(successor.id);
      this.abandoned.push({ copy, run, object, successor: successor && { deployer: successor, running } });
    }
  }

  /** What keeps a deployer that would prune from doing so, or from doing so for sure. */
  private findObstacle(object: Resource, now: Resource, run: DeployerRun, graph: Graph): Pruning | undefined {
    const { comparison, builds } = this.context;
    const next = comparison.runAfterMerge(run);
    const { breaks, unseen, chart } = builds.changeOf(run);
    if (breaks) return { outcome: 'kept', because: `the build of ${nameOf(now)} fails`, proof: undefined };
    if (chart?.is === 'ignored') return { outcome: 'kept', because: chart.because, proof: chart.proof };
    // A merge can lift a pause that the manifests set, but not one that was set by hand.
    const byHand = comparison.old.graph.pauseOf(run.deployer) && next ? undefined : graph.pauseOf(now);
    const pause = byHand ?? (next && comparison.next.graph.pauseOf(next.deployer));
    if (pause) return prunedOnceResumed(pause);
    // A chart names its claims after its release, so it is unlikely to take over one that was written by hand.
    if (!unseen || (unseen.chart && object.type === 'PersistentVolumeClaim')) return undefined;
    return { outcome: 'maybe', because: `${nameOf(now)} prunes it unless it still builds it, and ${unseen.what}` };
  }

  private addUndeployed(copy: PlacedObject, object: Resource): void {
    const { comparison, builds } = this.context;
    const overlay = copy.placement?.overlay;
    if (overlay && builds.breaksOverlay(overlay)) return;
    const pruning = pruneUndeployed(copy, this.capture && object, comparison);
    if (pruning) this.all.push({ ...pruning, object, origin: copy.object });
  }
}
