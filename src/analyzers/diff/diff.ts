import type { Graph } from '../../graph/graph.js';
import type { Severity } from '../../graph/rule.js';
import { unique } from '../../model/order.js';
import { hasPath } from '../../model/snapshot.js';
import type { Finding } from '../check/findings.js';
import type { Raised } from '../check/raised.js';
import { applyPolicy, type Policy, type Verdict } from '../check/policy.js';
import type { Effect } from '../deletion/simulate.js';
import { brokenBuild } from '../rules/broken-build.js';
import { acceptOnly, listLossIds, withLossesAccepted } from './accepted-losses.js';
import { Builds } from './builds.js';
import { listCaveats } from './caveats.js';
import { toChange, type Change } from './changes.js';
import { compareFindings } from './check-changes.js';
import { Comparison } from './comparison.js';
import { Consequences } from './consequences.js';
import { predictDeletions } from './deletions.js';
import { reportDestroyedData } from './destroyed-data.js';
import { findHealthChanges, type HealthChange } from './health-changes.js';
import { findHighlights, type Highlight } from './highlights.js';
import { listNeededCharts, type NeededChart } from './needed-charts.js';
import { reportLossesOnceCaughtUp } from './stale-capture.js';
import { reportUndoneEdits } from './undone-edits.js';
import type { Unread } from './unread/entry.js';
import { findUnreadChanges } from './unread/index.js';
import { listUnseenDeletions, reportRisks, toUnread, verdictOf, withoutStatelessRisks } from './verdict.js';
import type { Checkout, MergeVerdict, PolicyChange } from './verdict.js';

export interface DiffOptions {
  /** A capture of the cluster that the merge will be applied to. */
  readonly cluster?: Graph;
  readonly policy?: Policy;
  /** Whether a deployer's folder exists on the new side. The default is what the loader saw, which is usually right. */
  readonly exists?: (path: string) => boolean;
  /** Waives the findings about lost data. */
  readonly acceptLoss?: boolean;
  /** Waives only the losses that an earlier answer had under these `lossIds`. */
  readonly acceptOnly?: readonly string[];
  /** The least severity that makes the verdict `blocked`. The default is `error`. */
  readonly failOn?: Severity;
  /** The names of charts that hold no data, in which `*` stands for any text. */
  readonly stateless?: readonly string[];
  /** Given by `diffRevision`. */
  readonly checkout?: Checkout;
  /** Adds the findings in `introduced` to `findings`, so that they count toward the verdict. */
  readonly check?: boolean;
  /** Adds the old and new value of each changed field, masked. */
  readonly values?: boolean;
}

export interface Diff extends Verdict {
  verdict: MergeVerdict;
  /** `captures` if both sides are live objects, so that the change has already happened. */
  compared: 'manifests' | 'captures';
  /** In order of id. */
  changes: Change[];
  /** What happens to live objects. Empty without a capture. */
  effects: Effect[];
  /** The findings of `check` that only the new side has. With `--check`, they are in `findings` as well. */
  introduced: Finding[];
  /** The findings of `check` that only the old side has. */
  resolved: Finding[];
  /** Between two captures, the objects whose health changed. */
  health: HealthChange[];
  /** The new pauses, the workloads that are scaled to zero, and the changed values that matter most, masked. */
  highlights: Highlight[];
  /** The changed files that could not be followed. Any other was followed, or is read by no deployer. */
  unread: Unread[];
  /** The remote charts that have to be in `--charts` for the changed releases to be rendered. */
  neededCharts: NeededChart[];
  /** With `--base`, what the merge changes in the config, the operator definitions and the baseline. */
  policyChanges: PolicyChange[];
  /** An id for each known or possible loss, which `--accept-only` takes. */
  lossIds: string[];
  /** What could not be seen. */
  caveats: string[];
}

/** Compares two trees of manifests or two captures, and says what applying the change would cause. */
export function diff(before: Graph, after: Graph, options: DiffOptions = {}): Diff {
  const { cluster, exists = (path: string): boolean => hasPath(after.snapshot, path) } = options;
  const policy = options.acceptLoss ? withLossesAccepted(options.policy ?? {}) : (options.policy ?? {});
  const comparison = new Comparison(before, after, cluster);
  const { differences, old, next } = comparison;
  const builds = new Builds(comparison, exists);
  const consequences = new Consequences(comparison, builds);
  const deletions = predictDeletions({ comparison, builds, refused: consequences.refused }, consequences.requests);
  const checked = compareFindings(comparison, policy);
  const { checkout, stateless = [] } = options;
  const unread = withoutStatelessRisks(findUnreadChanges(comparison, checkout?.unseenPaths ?? []), stateless);
  const raised: Raised[] = [
    ...deletions.raised,
    ...reportLossesOnceCaughtUp(comparison, deletions, exists),
    ...(old.live && next.live ? reportDestroyedData(before, after) : []),
    ...checked.blocking,
    ...builds.report().map((report) => ({ rule: brokenBuild, report, graph: after })),
    ...consequences.raised,
    ...reportUndoneEdits(comparison),
    ...(options.check ? checked.introduced : checked.warnings),
  ];
  const judged = applyPolicy([...raised, ...reportRisks(unread, raised, next)], policy);
  const remaining = acceptOnly(judged, options.acceptOnly ?? []);
  return {
    verdict: verdictOf(remaining, options.failOn),
    compared: old.live && next.live ? 'captures' : 'manifests',
    changes: differences.flatMap((each) =>
      toChange(each, old, next, {
        plan: consequences.plans.get(each),
        leftBehind: each.before && deletions.leftBehind.get(each.before.object),
        values: options.values,
      }),
    ),
    effects: deletions.effects,
    ...remaining,
    introduced: applyPolicy(checked.introduced, policy).findings,
    resolved: applyPolicy(checked.resolved, { ...policy, baseline: undefined }).findings,
    health: findHealthChanges(comparison),
    highlights: findHighlights(comparison),
    unread: toUnread([...unread, ...listUnseenDeletions(raised, old, next)]),
    neededCharts: listNeededCharts(comparison),
    policyChanges: [...(checkout?.policyChanges ?? [])],
    lossIds: listLossIds(judged),
    caveats: unique([
      ...(checkout?.caveats ?? []),
      ...listCaveats(comparison, deletions.plan),
      ...consequences.caveats.sort(),
      ...deletions.caveats,
    ]),
  };
}
