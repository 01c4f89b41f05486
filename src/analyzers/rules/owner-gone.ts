import { causes } from '../../graph/causes.js';
import { STRENGTHS } from '../../graph/facts.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { groupBy, sortedBy } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';

export const ownerGone: Rule = {
  id: 'owner-gone',
  severity: 'warning',
  summary: 'Objects name an owner that is gone',
  description:
    'The owner is absent although its kind was captured, so nothing updates or removes them. An owner that was only not captured is never reported.',
  remedy: 'Restore the owner to adopt them, or delete them. Run impact first: what is left behind often holds data.',
  *check(graph) {
    const claims = [...graph.claimed].flatMap((node) => graph.ownerOf(node) ?? []).filter(({ owner }) => isGone(owner));
    for (const [owner, left] of groupBy(claims, (claim) => claim.owner)) {
      // What is on its way out after its owner is no orphan.
      const remains = (node: Resource): boolean => isPresent(node) && node.deletedAt === undefined;
      const orphans = left.flatMap((claim) =>
        (claim.child.absence ? graph.childrenOf(claim.child) : [claim.child])
          .filter(remains)
          .map((node) => ({ ...claim, node })),
      );
      const sorted = sortedBy(
        orphans,
        ({ node, strength }) =>
          `${Number(graph.childrenOf(node).length === 0)} ${STRENGTHS.indexOf(strength)} ${node.id}`,
      );
      const [first] = sorted;
      if (!first) continue;
      const nodes = sorted.map(({ node }) => node);
      const collected = sorted.every((claim) => claim.collected)
        ? ' The garbage collector should remove them, unless another owner remains.'
        : '';
      yield {
        object: first.node,
        path: first.proofs.find(({ object }) => object === first.node)?.path,
        // A label alone may have been copied, or left on purpose.
        severity: sorted.every(({ strength }) => strength === 'hint') ? 'note' : undefined,
        message: `${nameOf(owner)} ${graph.index.get(owner.id) ? 'was replaced by another of that name' : 'is gone'}, and left ${listed(nodes.map(nameOf))}.${collected}`,
        related: nodes,
        cause: causes.absence(owner),
        key: owner.id,
      };
    }
  },
};
