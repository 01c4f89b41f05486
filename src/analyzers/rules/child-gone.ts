import { causes } from '../../graph/causes.js';
import type { RankedCandidate } from '../../graph/choose-owner.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, isPresent } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { groupBy } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';

/** Objects of these kinds are cleaned up when they finish, so their absence is normal. */
const SHORT_LIVED = new Set(['Job.batch', 'Pod']);

export const childGone: Rule = {
  id: 'child-gone',
  severity: 'warning',
  about: 'absence',
  nextCommand: 'tree',
  summary: 'An object that its owner lists is gone, and will not come back by itself',
  description:
    'The owner still looks healthy, but it acts only when it is next run, or it is paused. An object that a running owner is about to restore is not reported.',
  remedy: 'Run the owner again, by an upgrade or a sync, or remove the object from its source.',
  *check(graph) {
    const links = graph.claimed
      .filter((child) => isGone(child) && !SHORT_LIVED.has(child.type) && !graph.index.get(child.id))
      .flatMap((child) => graph.ownerOf(child) ?? [])
      .filter(
        (link) =>
          isStillWanted(link, graph) && !graph.ownerCandidatesOf(link.child).some((each) => restores(each, graph)),
      );
    for (const [object, missing] of groupBy(links, ({ owner }) => owner)) {
      const related = missing.map(({ child }) => child);
      const paused = [object, ...graph.chainOf(object).map(({ owner }) => owner)].find((each) => graph.pauseOf(each));
      const when = paused ? `not while ${nameOf(paused)} is paused` : `only ${missing[0]?.reconcilePolicy?.when ?? ''}`;
      const message = `${listed(related.map(nameOf))} ${related.length > 1 ? 'are' : 'is'} gone. ${nameOf(object)} restores the objects that it lists, but ${when}.`;
      yield { object, message, related, cause: related.map(causes.absence), key: '' };
    }
  },
};

/** Whether the owner lists the child for good. An owner that is still at work, or failing, may not have made it yet. */
function isStillWanted(
  { owner, strength, reconcilePolicy, droppedFromInventory }: RankedCandidate,
  graph: Graph,
): boolean {
  if (strength !== 'inventory' || droppedFromInventory || (reconcilePolicy?.restores ?? 'never') === 'never')
    return false;
  const { status } = graph.healthOf(owner);
  if (!isPresent(owner) || owner.deletedAt !== undefined || status === 'degraded') return false;
  return status === 'healthy' || graph.pauseOf(owner) !== undefined || reconcilePolicy?.restores === 'with-owner';
}

/** Whether this owner brings the child back without anyone doing anything. */
function restores({ owner, reconcilePolicy }: RankedCandidate, graph: Graph): boolean {
  const policy = reconcilePolicy?.restores ?? 'never';
  return policy !== 'never' && policy !== 'with-owner' && !isGone(owner) && !graph.pauseOf(owner);
}
