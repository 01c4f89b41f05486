import { isAsStrongAs } from '../../graph/facts.js';
import type { Rule } from '../../graph/rule.js';
import { nameOf } from '../../model/words.js';

export const noLongerListed: Rule = {
  id: 'no-longer-listed',
  severity: 'warning',
  summary: 'An object still runs, but its owner has dropped it',
  description:
    "It bears the owner's marker and is not in the owner's inventory, as when it leaves Git while pruning is off. Nothing updates or removes it. Without a field manager to confirm the marker, this is only a note.",
  remedy: 'Delete it, or put it back in the source.',
  *check(graph) {
    for (const object of graph.index.objects) {
      const claim = graph.ownerOf(object);
      if (!claim?.droppedFromInventory || claim.strength === 'hint' || object.deletedAt !== undefined) continue;
      yield {
        object,
        path: claim.proofs.find((proof) => proof.object === object)?.path,
        severity: isAsStrongAs(claim.strength, 'confirmed') ? undefined : 'note',
        message: `${nameOf(object)} was left behind by ${nameOf(claim.owner)}: ${claim.droppedFromInventory}.`,
      };
    }
  },
};
