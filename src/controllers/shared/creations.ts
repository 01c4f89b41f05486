// What any deployer or custom resource creates, unless its own controller says otherwise.
import type { KindSupport } from '../../graph/controller.js';
import { isCustomKind } from '../../graph/dispatch.js';
import type { Graph } from '../../graph/graph.js';
import { inferObject, type Inferred } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';
import type { ChartRelease } from '../../manifests/delivery.js';
import type { FileTree } from '../../manifests/file-tree.js';
import { findChartRequests, valuesShowAllStorage } from '../../manifests/helm/storage.js';
import { isFullyFollowed, type DeployerRun } from '../../manifests/repository.js';
import { proof } from '../../model/evidence.js';
import { formatPath } from '../../model/json.js';
import { matchesName, type NamePattern } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { findRun } from './deployer-builds.js';
import { claimsOfSpec, inferClaim } from './requested-claims.js';

/** `stateless` are the names of the charts that a user has declared to hold no data. */
export function generalCreations(stateless: readonly NamePattern[]): KindSupport {
  const creates = (object: Resource, graph: Graph): Inferred[] => {
    const { repository } = graph.index;
    const run = object.live ? undefined : findRun(object, graph);
    // The inventory of a live deployer names what it created, whether or not that was captured.
    if (object.live && graph.childCandidatesOf(object).some(({ strength }) => strength === 'inventory')) return [];
    if (!run || !repository) return claimsOfSpec(object, graph);
    const charts = run.followedPaths.flatMap(({ build }) => build.charts).filter(({ rendered }) => !rendered);
    return [
      ...charts.flatMap((chart) => inferChartClaims(run, chart, repository.tree)),
      ...charts.flatMap((chart) =>
        matchesName(stateless, chart.name) || valuesShowAllStorage(chart) ? [] : inferChartContents(run, chart),
      ),
      ...(run.followedPaths.length > 0 && isFullyFollowed(run) ? [] : [inferUnreadObjects(run)]),
    ];
  };
  return { match: (kind) => isCustomKind(kind) || kind.type === 'StatefulSet.apps', creates };
}

function namespaceOf({ delivery, deployer }: DeployerRun, chart: ChartRelease): string {
  return chart.namespace ?? delivery.namespace ?? deployer.namespace;
}

function inferChartClaims(run: DeployerRun, chart: ChartRelease, tree: FileTree): Inferred[] {
  const namespace = namespaceOf(run, chart);
  return findChartRequests(chart, tree).map((request) => {
    const place = formatPath(request.path);
    return inferClaim(`release ${chart.releaseName}: ${place}`, namespace, request, {
      creator: run.deployer,
      run,
      chart,
      description: `the volume that Helm release ${namespace}/${chart.releaseName} asks for at ${place}`,
      proof: proof(run.deployer, ['spec'], 'asks for storage'),
      deletedBy: request.onUninstall === 'deleted' ? 'deployer' : 'nobody',
    });
  });
}

/** Values show only what they override. The defaults of a chart may ask for a volume too. */
function inferChartContents(run: DeployerRun, chart: ChartRelease): Inferred {
  const namespace = namespaceOf(run, chart);
  return inferObject(`release ${chart.releaseName}`, namespace, {
    creator: run.deployer,
    run,
    chart,
    description: `the objects of Helm release ${namespace}/${chart.releaseName}`,
    proof: proof(run.deployer, ['spec'], `installs the chart ${chart.name}`),
    deletedBy: 'deployer',
    unseen: {
      because: `the chart ${chart.name} is not rendered`,
      remedy: `Render the chart with --render, or add a capture of the cluster. If it holds no data, add this line to .ownergraph.yaml: stateless: [${JSON.stringify(chart.name)}]`,
    },
  });
}

/** What a deployer applies from another repository, or from a part of its build that could not be followed. */
function inferUnreadObjects(run: DeployerRun): Inferred {
  const { deployer, delivery } = run;
  return inferObject(`${deployer.kind} ${deployer.namespace} ${deployer.name}`, delivery.namespace ?? '', {
    creator: deployer,
    run,
    description: `the objects of ${nameOf(deployer)}`,
    proof: delivery.sourcePaths[0]?.proof ?? proof(deployer, ['spec'], 'names what it applies'),
    deletedBy: 'deployer',
    unseen: {
      because: 'the manifests do not show all that it applies',
      remedy: 'Add a capture of the cluster, which shows what it applied.',
    },
  });
}
