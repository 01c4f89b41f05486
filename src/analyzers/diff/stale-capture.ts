// Where the capture and the old manifests disagree about an object, either may be true at the time of the merge, so
// the less safe one counts.
import { catchUp } from '../cluster/caught-up.js';
import type { Raised } from '../check/raised.js';
import { Builds } from './builds.js';
import { Comparison } from './comparison.js';
import { Consequences } from './consequences.js';
import { predictDeletions, type Deletions } from './deletions.js';
import { mergeDestroysData, mergeRisksData, uncheckedDeletion } from './rules.js';

const LOSS_RULES = [mergeDestroysData, mergeRisksData, uncheckedDeletion];
const NOTE = 'The capture would rule this out, but it differs from the old manifests, and may be older than they are.';

/** The losses that `deletions` lacks, and that appear once the capture has caught up with the old manifests. */
export function reportLossesOnceCaughtUp(
  { old, next, captured }: Comparison,
  deletions: Deletions,
  exists: (path: string) => boolean,
): Raised[] {
  if (!captured.graph || old.live || deletions.plan.requests.length === 0) return [];
  const manifests = new Map(
    old.copies.flatMap((copy) => {
      const live = captured.liveOf(copy);
      return live ? [[live, copy.object] as const] : [];
    }),
  );
  const capture = catchUp(captured.graph, manifests);
  if (!capture) return [];
  const comparison = new Comparison(old.graph, next.graph, capture);
  const builds = new Builds(comparison, exists);
  const { refused, requests } = new Consequences(comparison, builds);
  const isLoss = ({ rule }: Raised): boolean => LOSS_RULES.includes(rule);
  const reported = new Set(deletions.raised.filter(isLoss).map(({ report }) => report.object?.id));
  return predictDeletions({ comparison, builds, refused }, requests)
    .raised.filter((each) => isLoss(each) && !reported.has(each.report.object?.id))
    .map((each) => ({ ...each, report: { ...each.report, message: `${each.report.message} ${NOTE}` } }));
}
