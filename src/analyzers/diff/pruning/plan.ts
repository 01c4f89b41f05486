// Turns a merge into the deletions that it asks for.
import type { Resource } from '../../../graph/resource.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import { memoized } from '../../../model/lazy.js';
import { nameOf } from '../../../model/words.js';
import { isSameDeployer } from '../../cluster/captured.js';
import { Usage, usageOf, type PlacedObject } from '../../cluster/placed-objects.js';
import { isAppliedBy } from '../changes.js';
import type { Comparison } from '../comparison.js';
import { translatePath } from '../side.js';
import { pruneUndeployed } from './assumed-deployer.js';
import { findChartChanges } from './chart-changes.js';
import { filterPrune } from './filters.js';
import { findReplacedHooks } from './hooks.js';
import { findRemovedCharts } from './removed-charts.js';
import type { Abandoned, PruneContext, PrunePlan, PruneRequest } from './request.js';

/** `fromUpdates` are the deletions that changed objects cause. */
export function planPrunes(context: PruneContext, fromUpdates: readonly PruneRequest[]): PrunePlan {
  const { comparison, builds } = context;
  const requests: (PruneRequest | undefined)[] = [];
  const abandoned: Abandoned[] = [];
  for (const { before: copy, after } of comparison.differences) {
    if (!copy || copy.object.live || after?.object.live || copy.placement?.implied) continue;
    const cluster = comparison.clusters.clusterOf(copy);
    const subject = { object: copy.object, origin: copy.object, cluster };
    const live = comparison.captured.liveOf(copy);
    const overlay = copy.placement?.overlay;
    if (!after && usageOf(copy) === Usage.undeployed && !(overlay && builds.breaksOverlay(overlay))) {
      const pruning = pruneUndeployed(copy, live, comparison);
      requests.push(pruning && { ...subject, ...pruning });
    }
    const successor = after?.runs[0]?.deployer;
    // Only a capture can show that a deployer which nothing lists is running after all.
    const runs = copy.runs.filter((run) => !run.dormant || findLiveDeployer(live, run, comparison));
    for (const run of runs.filter(({ deployer }) => !isAppliedBy(after, deployer))) {
      const next = comparison.runAfterMerge(run);
      if (next) {
        // What an ApplicationSet generates has no manifest of its own, so the finding is on the set.
        const source = copy.placement?.by?.followedPath;
        const isGenerated = source?.sourcePath.inline === true && source.build.charts.length === 0;
        requests.push(prune(context, copy.object, run, isGenerated ? next.deployer : copy.object, successor));
      } else if (run.implied && !findLiveDeployer(live, run, comparison)) {
        const because =
          'the folder of its cluster is emptied, and the deployer that was bootstrapped there may prune it';
        if (!successor) requests.push({ ...subject, via: undefined, outcome: 'maybe', because });
      } else {
        abandoned.push({
          copy,
          cluster,
          run,
          successor: successor && { deployer: successor, running: runningDeployers(comparison).has(successor.id) },
          prunedIfDeployerRemains: () =>
            hasLeftPath(copy, run, comparison) ? prune(context, copy.object, run, copy.object, successor) : undefined,
        });
      }
    }
  }
  const pruned = [...requests.filter((request) => request !== undefined), ...fromUpdates];
  const deleted = new Set(pruned.flatMap(({ object, outcome }) => (outcome === 'deleted' ? object : [])));
  const fromCharts = findChartChanges(comparison, deleted, (object, run, origin) =>
    prune(context, object, run, origin),
  );
  return {
    requests: [...pruned, ...fromCharts, ...findRemovedCharts(comparison), ...findReplacedHooks(context)],
    abandoned,
  };
}

/** What the deployer does with a manifest or an inferred object that has left it. A safe move gives no request. */
function prune(
  context: PruneContext,
  object: Resource,
  run: DeployerRun,
  origin: Resource,
  successor?: Resource,
): PruneRequest | undefined {
  const { comparison } = context;
  const { clusters, captured, old } = comparison;
  const copy = clusters.copyOf(object);
  const cluster = copy ? clusters.clusterOf(copy) : clusters.destinationOf(run);
  const live = copy && captured.liveOf(copy);
  const manager = findLiveDeployer(live, run, comparison);
  const deployer = clusters.copyOf(run.deployer);
  const now = manager ?? (deployer && captured.liveOf(deployer)) ?? run.deployer;
  const rival = copy && live && !manager && now.live ? findRival(copy, live, comparison) : undefined;
  if (rival) return { object, cluster, via: now, origin, outcome: 'kept', because: `${nameOf(rival)} manages it` };
  const pruning = filterPrune({
    ...context,
    object: manager && live ? live : object,
    isRendered: object.renderedFrom !== undefined,
    run,
    next: comparison.runAfterMerge(run),
    now,
    graph: now.live && captured.graph ? captured.graph : old.graph,
    successor,
  });
  if (successor && pruning.outcome === 'kept' && !context.builds.changeOf(run).breaks) return undefined;
  const recreatedBy = pruning.beforeSuccessor ? successor : undefined;
  return { ...pruning, object, cluster, via: now, origin, recreatedBy };
}

/** The run's deployer, if the capture shows that it manages the live object. */
function findLiveDeployer(
  live: Resource | undefined,
  run: DeployerRun,
  { captured }: Comparison,
): Resource | undefined {
  const candidates = (live && captured.graph?.ownerCandidatesOf(live)) ?? [];
  return candidates.find(({ owner }) => isSameDeployer(owner, run.deployer))?.owner;
}

/**
 * The other owner that has the live object. One that the old side declares, but not for this object, shows only that
 * the capture is out of date.
 */
function findRival({ runs }: PlacedObject, live: Resource, { captured, old }: Comparison): Resource | undefined {
  const owner = captured.graph?.ownerOf(live)?.owner;
  if (!owner || runs.some(({ deployer }) => isSameDeployer(owner, deployer))) return owner;
  return old.graph.index.get(owner.id) ? undefined : owner;
}

/** A deployer that outlives its manifest goes on applying the same path, and prunes what has left that path. */
function hasLeftPath({ file, writtenId }: PlacedObject, run: DeployerRun, comparison: Comparison): boolean {
  const { old, next } = comparison;
  const stillBuilds = run.followedPaths.every(
    ({ sourcePath, folder }) => !sourcePath.inline && next.repository?.tree.hasFolder(translatePath(folder, old, next)),
  );
  return stillBuilds && !stillWritten(comparison).has(`${file}\n${writtenId}`);
}

const stillWritten = memoized(
  ({ next: { copies, unapplied } }: Comparison) =>
    new Set([...copies, ...unapplied].map(({ file, writtenId }) => `${file}\n${writtenId}`)),
);

const runningDeployers = memoized(
  ({ folderDeployers }: Comparison) => new Set(folderDeployers.map(({ deployer }) => deployer.id)),
);
