// What a change to an unrendered chart does to the objects that are inferred from it.
import { isDeepStrictEqual } from 'node:util';
import type { Inference, Inferred } from '../../../graph/inference.js';
import type { Resource } from '../../../graph/resource.js';
import type { ChartRelease } from '../../../manifests/delivery.js';
import { pathOf, type FileTree } from '../../../manifests/file-tree.js';
import { readChartFile } from '../../../manifests/helm/chart.js';
import { findChartRequests, valuesShowAllStorage } from '../../../manifests/helm/storage.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import { formatPath, getField, getList, getString, type JsonObject, type Path } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy } from '../../../model/order.js';
import type { StorageRequest } from '../../../model/storage-requests.js';
import { nameOf } from '../../../model/words.js';
import { createdBy } from '../../cluster/cluster-model.js';
import type { Comparison } from '../comparison.js';
import type { PruneRequest } from './request.js';

/** Covers deployers that stay. The simulation takes the objects of those in `deleted` along with them. */
export function findChartChanges(
  comparison: Comparison,
  deleted: ReadonlySet<Resource>,
  prune: (object: Inferred, run: DeployerRun, origin: Resource) => PruneRequest | undefined,
): PruneRequest[] {
  return (comparison.old.repository?.runs ?? []).flatMap((run) => {
    const next = run.dormant || deleted.has(run.deployer) ? undefined : comparison.runAfterMerge(run);
    if (!next) return [];
    const remaining = new Map(createdBy(comparison.next.graph)(next.deployer).map((each) => [each.id, each.inferred]));
    return createdBy(comparison.old.graph)(run.deployer).flatMap((object): PruneRequest[] => {
      const change = describeChange(object.inferred, remaining.get(object.id), next, comparison);
      const request = change && prune(object, run, next.deployer);
      if (!request || request.outcome === 'kept') return [];
      const label = object.inferred.request ? 'that volume claim' : undefined;
      return [{ ...request, outcome: change.isSure ? request.outcome : 'maybe', because: change.because, label }];
    });
  });
}

function describeChange(
  { chart, request, deletedBy }: Inference,
  after: Inference | undefined,
  next: DeployerRun,
  comparison: Comparison,
): { because: string; isSure: boolean } | undefined {
  if (!chart || request?.onUninstall === 'kept') return undefined;
  const deployers = deployersByRelease(comparison).get(releaseKey(chart)) ?? [];
  if (after ?? deployers.some(({ run }) => run === next)) {
    if (!request || isDeepStrictEqual(claimSettings(request), claimSettings(after?.request))) return undefined;
    const place = formatPath(request.path);
    if (after) return { because: `the values at ${place} change, and the chart is not rendered`, isSure: false };
    const nextChart = deployers.find(({ run }) => run === next)?.chart;
    const isSure = deletedBy === 'deployer' && nextChart && isGivenUp(request, chart, nextChart, comparison);
    return isSure
      ? { because: `${place} no longer asks for it`, isSure }
      : { because: `${place} no longer asks for it, and the chart is not rendered`, isSure: false };
  }
  // A StatefulSet leaves its claims behind.
  if (deletedBy === 'nobody') return undefined;
  const items = next.followedPaths.flatMap(({ build }) => build.items);
  const hasClaims = request !== undefined && items.some(({ object }) => object.type === 'PersistentVolumeClaim');
  const mayBeTakenOver = deployers.length > 0 || hasClaims;
  return { because: `${nameOf(next.deployer)} no longer installs that release`, isSure: !mayBeTakenOver };
}

/**
 * Values that merely stop mentioning a volume leave it to the chart's default, and a claim that is declared in a new
 * place may be the same one. The loss is sure only if the release gains no claim, and something rules this one out.
 */
function isGivenUp(request: StorageRequest, was: ChartRelease, is: ChartRelease, { old, next }: Comparison): boolean {
  const [oldTree, nextTree] = [old.repository?.tree, next.repository?.tree];
  if (!oldTree || !nextTree || was.name !== is.name || !is.valuesKnown || is.rendered) return false;
  const known = new Set(findChartRequests(was, oldTree).map(({ path }) => formatPath(path)));
  if (findChartRequests(is, nextTree).some(({ path }) => !known.has(formatPath(path)))) return false;
  const hasPart = ({ folder }: ChartRelease, tree: FileTree): boolean =>
    folder !== undefined &&
    (tree.hasFile(pathOf(folder, ...request.path.map(String))) ||
      getList(readChartFile(folder, 'Chart.yaml', tree), 'dependencies').some(
        (each) => (getString(each, 'alias') ?? getString(each, 'name')) === request.path[0],
      ));
  const mayHaveMoved = request.path[0] === 'templates' && JSON.stringify(is.values).includes('"PersistentVolumeClaim"');
  return (
    isSwitchedOffAt(is.values, request.path) ||
    (valuesShowAllStorage(is) && getField(is.values, ...request.path) === undefined) ||
    (hasPart(was, oldTree) && !hasPart(is, nextTree) && !mayHaveMoved)
  );
}

function isSwitchedOffAt(values: JsonObject, path: Path): boolean {
  return path.some((_, depth) => getField(values, ...path.slice(0, depth + 1), 'enabled') === false);
}

/** Where a volume is mounted has no bearing on its claim. */
function claimSettings(request: Inference['request']): JsonObject | undefined {
  return (
    request && Object.fromEntries(Object.entries(request.settings).filter(([key]) => !/mount|^subPath$/i.test(key)))
  );
}

function releaseKey({ namespace, releaseName }: ChartRelease): string {
  return `${namespace ?? ''}/${releaseName}`;
}

const deployersByRelease = memoized(({ next }: Comparison) => {
  const releases = (next.repository?.runs ?? []).flatMap((run) =>
    run.followedPaths.flatMap(({ build }) => build.charts.map((chart) => ({ run, chart }))),
  );
  return groupBy(releases, ({ chart }) => releaseKey(chart));
});
