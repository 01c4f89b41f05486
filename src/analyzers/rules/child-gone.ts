import { causes } from '../../graph/causes.js';
import type { RankedCandidate } from '../../graph/choose-owner.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, isPresent } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { groupBy } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';

/** These finish, and are then cleaned up. */
const PASSING = new Set(['Job.batch', 'Pod']);

export const childGone: Rule = {
  id: 'child-gone',
  severity: 'warning',
  summary: 'An object that its owner lists is gone, and will not come back by itself',
  description:
    'The owner still looks healthy, but acts only when it is next run, or is paused. An object that a running owner is about to restore is not reported.',
  remedy: 'Run the owner again, by an upgrade or a sync, or remove the object from its source.',
  *check(graph) {
    const lost = [...graph.claimed].filter(
      (node) => isGone(node) && !PASSING.has(node.type) && !graph.index.get(node.id),
    );
    const claims = lost.flatMap((node) => {
      const claim = graph.ownerOf(node);
      return claim && isMissed(claim, graph) && !graph.claimsOn(node).some((each) => restores(each, graph))
        ? claim
        : [];
    });
    for (const [object, own] of groupBy(claims, ({ owner }) => owner)) {
      const related = own.map(({ child }) => child);
      const pauses = [object, ...graph.chainOf(object).map(({ owner }) => owner)].filter((each) => graph.pauseOf(each));
      const when = pauses[0] ? `not while ${nameOf(pauses[0])} is paused` : (own[0]?.reconcilePolicy?.when ?? '');
      const verb = related.length > 1 ? 'are' : 'is';
      const message = `${listed(related.map(nameOf))} ${verb} gone. ${nameOf(object)} restores what it lists, but ${pauses[0] ? '' : 'only '}${when}.`;
      yield { object, message, related, cause: related.map(causes.absence), key: '' };
    }
  },
};

function isMissed(
  { owner, strength, reconcilePolicy, droppedFromInventory: lapsed }: RankedCandidate,
  graph: Graph,
): boolean {
  const settled =
    graph.pauseOf(owner) !== undefined ||
    graph.healthOf(owner).status === 'healthy' ||
    reconcilePolicy?.restores === 'with-owner';
  const listedForGood =
    strength === 'inventory' && !lapsed && reconcilePolicy !== undefined && reconcilePolicy.restores !== 'never';
  return (
    listedForGood &&
    settled &&
    isPresent(owner) &&
    owner.deletedAt === undefined &&
    graph.healthOf(owner).status !== 'degraded'
  );
}

function restores({ owner, reconcilePolicy }: RankedCandidate, graph: Graph): boolean {
  return (
    reconcilePolicy !== undefined &&
    reconcilePolicy.restores !== 'with-owner' &&
    reconcilePolicy.restores !== 'never' &&
    !isGone(owner) &&
    !graph.pauseOf(owner)
  );
}
