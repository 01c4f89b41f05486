// What a repository shows of the objects and charts that a deployer's manifest applies.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { ChartRelease } from '../../manifests/delivery.js';
import type { DeployerRun, Repository } from '../../manifests/repository.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';

const runsByDeployer = memoized(({ runs }: Repository) => groupBy(runs, ({ deployer }) => deployer.id));

export function findRun(deployer: Resource, { index: { repository } }: Graph): DeployerRun | undefined {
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
