import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { ChartRelease } from '../../manifests/delivery.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';

const runsByDeployer = memoized((graph: Graph) =>
  groupBy(graph.index.repository?.runs ?? [], ({ deployer }) => deployer.id),
);

/** The charts that a deployer's manifest installs, as far as its repository shows them. */
export function chartsOf(deployer: Resource, graph: Graph): ChartRelease[] {
  const runs = runsByDeployer(graph).get(deployer.id) ?? [];
  // Overlays can repeat an id, once for each cluster.
  const run = runs.find((each) => each.deployer === deployer) ?? runs[0];
  return run?.feeds.flatMap(({ build }) => build.charts) ?? [];
}

/** Whether the objects of the deployer's charts are among the manifests. */
export function isRendered(deployer: Resource, graph: Graph): boolean {
  const charts = chartsOf(deployer, graph);
  return charts.length > 0 && charts.every(({ rendered }) => rendered);
}
