// What a merge deletes: plan the prunes, simulate them in each cluster, and report what follows.
import type { Resource } from '../../graph/resource.js';
import { groupBy, sortedBy } from '../../model/order.js';
import type { Raised } from '../check/raised.js';
import { withClusters } from '../cluster/names.js';
import type { Effect } from '../deletion/simulate.js';
import { findingsOf } from './findings.js';
import { liveEffectsOf, predict } from './prediction.js';
import { planPrunes } from './pruning/plan.js';
import type { PruneContext, PrunePlan, PruneRequest } from './pruning/request.js';

export interface Deletions {
  readonly plan: PrunePlan;
  readonly raised: Raised[];
  /** What happens to live objects, in order of id. */
  readonly effects: Effect[];
  /** Without a capture, the removed manifests whose deployer leaves the object in the cluster, each with the reason. */
  readonly leftBehind: ReadonlyMap<Resource, string>;
  readonly caveats: string[];
}

/** `fromUpdates` are the deletions that changed objects cause. */
export function predictDeletions(context: PruneContext, fromUpdates: readonly PruneRequest[]): Deletions {
  const plan = planPrunes(context, fromUpdates);
  const predictions = predict(plan, context.comparison);
  const captured = predictions.filter(({ cluster }) => cluster.capture);
  const leftBehind = new Map<Resource, string>();
  for (const { requests, eventually } of predictions.filter(({ cluster }) => !cluster.capture)) {
    // An object that is not pruned can still be deleted with its Namespace.
    const deleted = new Set(eventually.flatMap(({ id, effect }) => (effect === 'kept' ? [] : id)));
    for (const [id, { object, outcome, via, because }] of requests)
      if (outcome === 'kept' && via && !deleted.has(id)) leftBehind.set(object, because);
  }
  // Several folders can match one capture, and a base that several clusters use gives the same report in each.
  const effects = new Map(captured.flatMap(liveEffectsOf).map((effect) => [effect.id, effect]));
  const reports = predictions.flatMap((prediction) =>
    findingsOf(prediction).map((raised) => ({ raised, cluster: prediction.cluster.name })),
  );
  const alike = groupBy(reports, ({ raised: { report } }) =>
    [report.object?.source.file, report.object?.id, report.message].join(),
  );
  return {
    plan,
    raised: [...alike.values()].flatMap((group) => {
      const clusters = group.flatMap(({ cluster }) => cluster ?? []);
      return group.slice(0, 1).map(({ raised }) => withClusters(raised, context.comparison.old.graph, clusters));
    }),
    effects: sortedBy(effects.values(), ({ id }) => id),
    leftBehind,
    caveats: captured.flatMap(({ caveats }) => caveats),
  };
}
