// What a repository shows of the objects and charts that a deployer's manifest applies.
import type { UnknownLoss } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { ChartRelease } from '../../manifests/delivery.js';
import { isFullyFollowed, type DeployerRun, type Repository } from '../../manifests/repository.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';

const runsByDeployer = memoized(({ runs }: Repository) => groupBy(runs, ({ deployer }) => deployer.id));

function findRun(deployer: Resource, { index: { repository } }: Graph): DeployerRun | undefined {
  const runs = (repository && runsByDeployer(repository).get(deployer.id)) ?? [];
  // Overlays can repeat an id, once for each cluster.
  return runs.find((run) => run.deployer === deployer) ?? runs[0];
}

export function chartsOf(deployer: Resource, graph: Graph): ChartRelease[] {
  return findRun(deployer, graph)?.followedPaths.flatMap(({ build }) => build.charts) ?? [];
}

/** Whether the objects of the deployer's charts are among the manifests. */
export function isRendered(deployer: Resource, graph: Graph): boolean {
  const charts = chartsOf(deployer, graph);
  return charts.length > 0 && charts.every(({ rendered }) => rendered);
}

/**
 * For the manifest of a deployer that deletes what it applied: an unknown loss if some of that is not in the input, as
 * when it comes from another repository. A chart that is not rendered does not count, because its values are judged.
 */
export function lossOfUnreadObjects(deployer: Resource, graph: Graph): UnknownLoss[] {
  if (deployer.live) return [];
  const run = findRun(deployer, graph);
  if (run && run.followedPaths.length > 0 && isFullyFollowed(run)) return [];
  return [
    {
      is: 'unknown-loss',
      because: 'it deletes everything that it applied, and the manifests do not show all of that',
      remedy: 'Add a capture of the cluster, which shows what it applied.',
    },
  ];
}
