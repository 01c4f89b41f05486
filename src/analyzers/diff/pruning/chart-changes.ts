// What a change to an unrendered chart does to the objects that are inferred from it.
import { isDeepStrictEqual } from 'node:util';
import type { Inference, Inferred } from '../../../graph/inference.js';
import type { Resource } from '../../../graph/resource.js';
import type { ChartRelease } from '../../../manifests/delivery.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import { formatPath, type JsonObject } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy } from '../../../model/order.js';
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
    const change = after ? `the values at ${place} change` : `${place} no longer asks for it`;
    return { because: `${change}, and the chart is not rendered`, isSure: false };
  }
  // A StatefulSet leaves its claims behind.
  if (deletedBy === 'nobody') return undefined;
  const items = next.followedPaths.flatMap(({ build }) => build.items);
  const hasClaims = request !== undefined && items.some(({ object }) => object.type === 'PersistentVolumeClaim');
  const mayBeTakenOver = deployers.length > 0 || hasClaims;
  return { because: `${nameOf(next.deployer)} no longer installs that release`, isSure: !mayBeTakenOver };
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
