// A deployer that applies a change also runs its hooks again, and first deletes the ones from its last run.
import type { Resource } from '../../../graph/resource.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import { onlyChartOf } from '../builds.js';
import type { PruneContext, PruneRequest } from './request.js';

export function findReplacedHooks(context: PruneContext): PruneRequest[] {
  const { comparison, builds } = context;
  const capture = comparison.captured.graph;
  if (!capture) return [];
  const changed = findChangedManifests(context);
  return (comparison.old.repository?.runs ?? []).flatMap((run) => {
    const next = comparison.runAfterMerge(run);
    const isUpgraded = next && onlyChartOf(run)?.version !== onlyChartOf(next)?.version;
    const origin = next && (changed.get(run) ?? changed.get(next) ?? (isUpgraded ? next.deployer : undefined));
    const copy = origin && comparison.clusters.copyOf(run.deployer);
    const live = copy && comparison.captured.liveOf(copy);
    if (!next || !origin || !live || capture.pauseOf(live)) return [];
    const { breaks, chart } = builds.changeOf(run);
    if (breaks || chart) return [];
    const cluster = comparison.clusters.clusterOf(copy);
    // A hook that the new side no longer builds is left as it is. An unrendered chart is assumed to keep its hooks.
    const isRunAgain = ({ id }: Resource): boolean =>
      onlyChartOf(next)?.rendered === false || comparison.copiesAfterMerge(id).some(({ runs }) => runs.includes(next));
    return capture
      .ask(live, 'deletion', (hook) => hook(live, capture))
      .flatMap((fact): PruneRequest[] => {
        if (fact.is !== 'hook' || fact.on !== 'update' || !isRunAgain(fact.object)) return [];
        const { object, because, proof, cascade } = fact;
        return [{ object, cluster, via: live, origin, outcome: 'deleted', because, proof, cascade, recreatedBy: live }];
      });
  });
}

/** For each deployer of either side, one of its manifests that changes. A change to a hook alone starts no sync. */
function findChangedManifests({ comparison }: PruneContext): Map<DeployerRun, Resource> {
  const changed = new Map<DeployerRun, Resource>();
  for (const { before, after } of comparison.differences) {
    for (const copy of [before, after]) {
      if (!copy || comparison.next.graph.isHook(copy.object)) continue;
      for (const run of copy.runs) if (!changed.has(run)) changed.set(run, copy.object);
    }
  }
  return changed;
}
