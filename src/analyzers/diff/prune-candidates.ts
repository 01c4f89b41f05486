// What becomes of an object whose manifest is removed, or leaves its deployer.
import type { Pruning } from '../../graph/change-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { DeployerRun } from '../../manifests/follow.js';
import type { Path } from '../../model/json.js';
import { once } from '../../model/lazy.js';
import { nameOf } from '../../model/words.js';
import type { Builds } from './builds.js';
import { isSameDeployer } from './captured.js';
import { keepsDeployer } from './changes.js';
import type { Comparison } from './comparison.js';
import { onceResumed, pruningBy, race, UNMANAGED } from './pruning.js';
import { levelOf, moved, type Copy } from './side.js';
import { fateWithoutDeployer } from './undeployed.js';

/** One object that the merge may take away. */
export interface PruneCandidate extends Pruning {
  /** The live object, or the manifest if it was not captured. */
  readonly node: Resource;
  readonly via: Resource | undefined;
  /** The manifest whose change causes it, and the field. */
  readonly origin: Resource;
  readonly path?: Path;
  /** A manifest still asks for it, so it is made again. */
  readonly returns?: boolean;
}

/** An object whose deployer has left the repository. Whether that deployer is deleted is for the simulation to say. */
export interface Stranded {
  readonly copy: Copy;
  readonly run: DeployerRun;
  readonly live: Resource;
  /** The deployer that takes it on, and whether that one is at work already. */
  readonly newOwner: { readonly deployer: Resource; readonly established: boolean } | undefined;
}

export class PruneCandidates {
  readonly all: PruneCandidate[] = [];
  readonly stranded: Stranded[] = [];

  private readonly written = once(() => {
    const { copies, dormant } = this.comparison.next;
    return new Set([...copies, ...dormant].map(({ file, written }) => `${file}\n${written}`));
  });

  constructor(
    private readonly comparison: Comparison,
    private readonly builds: Builds,
  ) {
    for (const { before, after } of comparison.differences) {
      if (!before || before.node.live || after?.node.live) continue;
      const live = comparison.captured.liveOf(before);
      const { type, namespace } = before.node;
      if (!live && comparison.captured.clusterOf(before)?.index.collected(type, namespace) !== undefined) continue;
      if (!after && levelOf(before) === 1) this.leaveUndeployed(before, live);
      for (const run of before.runs) if (!keepsDeployer(after, run.deployer)) this.leave(before, after, run, live);
    }
  }

  /** A deployer that outlives its manifest goes on applying the same path, and prunes what has left it. */
  afterSurvivalOf({ copy, run, live, newOwner }: Stranded): PruneCandidate[] {
    const { old, next } = this.comparison;
    const builds = run.feeds.every(({ folder }) => next.repository?.tree.hasFolder(moved(folder, old, next)));
    if (!builds || this.written().has(`${copy.file}\n${copy.written}`)) return [];
    return [this.pruned(copy, run, undefined, live, newOwner?.deployer) ?? []].flat();
  }

  private leave(copy: Copy, after: Copy | undefined, run: DeployerRun, live: Resource | undefined): void {
    const next = this.comparison.successorOf(run);
    const newOwner = after?.runs[0]?.deployer;
    const departure = next && this.pruned(copy, run, next, live, newOwner);
    if (departure) this.all.push(departure);
    if (!next && live) {
      const established = this.comparison.followed.some(({ deployer }) => deployer.id === newOwner?.id);
      this.stranded.push({ copy, run, live, newOwner: newOwner && { deployer: newOwner, established } });
    }
  }

  /** Nothing comes of a clean move. */
  private pruned(
    copy: Copy,
    run: DeployerRun,
    next: DeployerRun | undefined,
    live: Resource | undefined,
    newOwner?: Resource,
  ): PruneCandidate | undefined {
    const { old, captured } = this.comparison;
    const graph = (live && captured.graph) ?? old.graph;
    const node = live ?? copy.node;
    const now = live
      ? graph.claimsOn(live).find(({ owner }) => isSameDeployer(owner, run.deployer))?.owner
      : run.deployer;
    const shared = { node, via: now, origin: copy.node };
    if (!now) {
      const fate = graph.index.get(run.deployer.id) || graph.ownerOf(node) ? 'kept' : 'maybe';
      return { ...shared, fate, because: `nothing in the capture shows that ${nameOf(run.deployer)} manages it` };
    }
    if (next && next.site.remote !== run.site.remote) {
      return { ...shared, fate: 'kept', because: `${nameOf(now)} turns to another cluster, and leaves it behind` };
    }
    const emptied = next?.feeds.every(({ build }) => build.items.length === 0) ?? false;
    const pruning = pruningBy(node, { now, before: run.deployer, after: next?.deployer, emptied }, graph);
    if (!pruning) return { ...shared, ...UNMANAGED };
    if (pruning.fate === 'kept') return newOwner ? undefined : { ...shared, ...pruning };
    return {
      ...shared,
      ...pruning,
      ...this.hindrance(now, run, next, graph),
      ...(newOwner && race(now, newOwner, pruning.proof)),
    };
  }

  private hindrance(
    now: Resource,
    run: DeployerRun,
    next: DeployerRun | undefined,
    graph: Graph,
  ): Partial<Pruning> | undefined {
    const { broken, unseen } = next ? this.builds.changeOf(run, next) : { broken: undefined, unseen: undefined };
    if (broken) return { fate: 'kept', because: `the build of ${nameOf(now)} fails`, proof: undefined };
    // A pause that the manifests did not set is not lifted by them.
    const byHand = this.comparison.old.graph.pauseOf(run.deployer) && next ? undefined : graph.pauseOf(now);
    const pause = byHand ?? (next && this.comparison.next.graph.pauseOf(next.deployer));
    if (pause) return onceResumed(pause);
    return unseen === undefined ? undefined : { fate: 'maybe', because: `${nameOf(now)} may still make it: ${unseen}` };
  }

  private leaveUndeployed(copy: Copy, live: Resource | undefined): void {
    const overlay = copy.placement?.overlay;
    const fate = overlay && this.builds.breaks(overlay) ? undefined : fateWithoutDeployer(copy, live, this.comparison);
    if (fate) this.all.push({ ...fate, node: live ?? copy.node, origin: copy.node });
  }
}
