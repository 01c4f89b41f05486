import type { RankedCandidate } from '../../graph/choose-owner.js';
import { causes } from '../../graph/causes.js';
import { STRENGTHS } from '../../graph/facts.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { groupBy, sortedBy } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';

export const ownerGone: Rule = {
  id: 'owner-gone',
  severity: 'warning',
  about: 'absence',
  nextCommand: 'impact',
  summary: 'Objects name an owner that is gone',
  description:
    'The owner is absent although its kind was captured, so nothing updates or removes them. An owner that was only not captured is never reported.',
  remedy:
    'Restore the owner to adopt them, or delete them. Run impact first, because objects that are left behind often hold data.',
  *check(graph) {
    const links = graph.claimed
      .map((object) => graph.ownerOf(object))
      .filter((link): link is RankedCandidate => link !== undefined && isGone(link.owner));
    for (const [owner, left] of groupBy(links, (candidate) => candidate.owner)) {
      // An object that is already terminating is not left behind.
      const remains = (object: Resource): boolean => isPresent(object) && object.deletedAt === undefined;
      const orphans = left.flatMap((candidate) =>
        (candidate.child.absence ? graph.childrenOf(candidate.child) : [candidate.child])
          .filter(remains)
          .map((object) => ({ ...candidate, object })),
      );
      // The finding is about an orphan that owns others, if there is one, and then about the one with the best evidence.
      const sorted = sortedBy(
        orphans,
        ({ object, strength }) =>
          `${Number(graph.childrenOf(object).length === 0)} ${STRENGTHS.indexOf(strength)} ${object.id}`,
      );
      const [first] = sorted;
      if (!first) continue;
      const objects = sorted.map(({ object }) => object);
      const collected = sorted.every((claim) => claim.collected)
        ? ' The garbage collector should remove them, unless another owner remains.'
        : '';
      yield {
        object: first.object,
        path: first.proofs.find(({ object }) => object === first.object)?.path,
        // A label alone may have been copied, or left on purpose.
        severity: sorted.every(({ strength }) => strength === 'hint') ? 'note' : undefined,
        message: `${nameOf(owner)} ${graph.index.get(owner.id) ? 'was deleted and created again' : 'is gone'}, and left ${listed(objects.map(nameOf))} behind.${collected}`,
        related: objects,
        cause: causes.absence(owner),
        key: owner.id,
      };
    }
  },
};
