import { isAsStrongAs } from '../../graph/facts.js';
import { isGone } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { listed, nameOf } from '../../model/words.js';

export const rivalOwners: Rule = {
  id: 'rival-owners',
  severity: 'warning',
  nextCommand: 'explain',
  summary: 'Two owners manage one object',
  description:
    "Each overwrites the other's changes, and either may delete it. Layers of one chain, such as Flux over Helm, and labels that were only copied are not rivals.",
  remedy: 'Remove the object from all but one of their sources, with pruning off for it during the move.',
  *check(graph) {
    for (const object of graph.index.objects) {
      if (!object.live || graph.ownerCandidatesOf(object).length < 2) continue;
      const owners = graph
        .ownerCandidatesOf(object)
        .filter(
          ({ standing, reconcilePolicy, droppedFromInventory, strength }) =>
            (standing === 'owner' || standing === 'rival') &&
            reconcilePolicy &&
            !droppedFromInventory &&
            isAsStrongAs(strength, 'marker'),
        )
        .flatMap(({ owner }) => (isGone(owner) ? [] : owner));
      if (owners.length < 2) continue;
      const names = listed(owners.map(nameOf).sort());
      yield {
        object,
        message: `${nameOf(object)} is claimed by both ${names}.`,
        related: owners,
        cause: `rivals ${names}`,
      };
    }
  },
};
