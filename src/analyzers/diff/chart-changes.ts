// What a change to an unrendered chart may do to the volume claims that its values ask for.
import { isDeepStrictEqual } from 'node:util';
import type { ChartRelease } from '../../manifests/delivery.js';
import type { DeployerRun } from '../../manifests/repository.js';
import { formatPath, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { chartClaimsOf } from './cluster-manifests.js';
import type { Comparison } from './comparison.js';
import { inferChartClaims, type ChartClaim } from './inferred-claims.js';
import type { PruneCandidate, PruneCandidates } from './prune-candidates.js';

export interface ChartCandidate extends PruneCandidate {
  readonly run: DeployerRun;
}

/** Covers deployers that stay. When a deployer is deleted, the simulation takes its claims along. */
export function findChartCandidates(comparison: Comparison, pruning: PruneCandidates): ChartCandidate[] {
  const tree = comparison.next.repository?.tree;
  return (comparison.old.repository?.runs ?? []).flatMap((run) => {
    const next = run.dormant ? undefined : comparison.runAfterMerge(run);
    const claims = chartClaimsOf(comparison)(run).filter(({ request }) => request.onUninstall !== 'kept');
    if (!next || !tree || claims.length === 0) return [];
    const remaining = new Map(inferChartClaims(next, tree).map((claim) => [claim.object.id, claim]));
    return claims.flatMap((claim): ChartCandidate[] => {
      const change = describeChange(claim, remaining.get(claim.object.id), next, comparison);
      const pruned = change && pruning.prune(next.deployer, run, claim.object);
      if (!pruned || pruned.outcome === 'kept') return [];
      const outcome = change.uninstalls ? pruned.outcome : 'maybe';
      return [{ ...pruned, run, outcome, because: change.because, label: 'that volume claim' }];
    });
  });
}

function describeChange(
  { chart, request, deleted }: ChartClaim,
  after: ChartClaim | undefined,
  next: DeployerRun,
  comparison: Comparison,
): { because: string; uninstalls: boolean } | undefined {
  const place = formatPath(request.path);
  if (after) {
    if (isDeepStrictEqual(claimSettings(request.settings), claimSettings(after.request.settings))) return undefined;
    return { because: `the values at ${place} change, and the chart is not rendered`, uninstalls: false };
  }
  const deployers = deployersByRelease(comparison).get(releaseKey(chart)) ?? [];
  if (deployers.some(({ run }) => run === next))
    return { because: `${place} no longer asks for it, and the chart is not rendered`, uninstalls: false };
  // A StatefulSet leaves its claims behind.
  if (deleted === 'no') return undefined;
  const items = next.followedPaths.flatMap(({ build }) => build.items);
  const mayBeTakenOver = deployers.length > 0 || items.some(({ object }) => object.type === 'PersistentVolumeClaim');
  return { because: `${nameOf(next.deployer)} no longer installs that release`, uninstalls: !mayBeTakenOver };
}

/** Where a volume is mounted has no bearing on its claim. */
function claimSettings(settings: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !/mount|^subPath$/i.test(key)));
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
