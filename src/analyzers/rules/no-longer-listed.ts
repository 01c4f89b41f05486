import { causes } from '../../graph/causes.js';
import { isAsStrongAs } from '../../graph/facts.js';
import type { Rule } from '../../graph/rule.js';
import { nameOf } from '../../model/words.js';

export const noLongerListed: Rule = {
  id: 'no-longer-listed',
  severity: 'warning',
  about: 'absence',
  nextCommand: 'impact',
  summary: 'An object is still in the cluster, but its owner no longer manages it',
  description:
    "It has the owner's label or annotation and is not in the owner's inventory, as when it is removed from Git while pruning is off. Nothing updates or removes it. If no field manager confirms that the owner wrote it, this is only a note.",
  remedy: 'Delete it, or put it back in the source.',
  *check(graph) {
    for (const object of graph.index.objects) {
      const candidate = graph.ownerOf(object);
      if (!candidate?.droppedFromInventory || candidate.strength === 'hint' || object.deletedAt !== undefined) continue;
      yield {
        object,
        path: candidate.proofs.find((proof) => proof.object === object)?.path,
        severity: isAsStrongAs(candidate.strength, 'confirmed') ? undefined : 'note',
        message: `${nameOf(object)} was left behind by ${nameOf(candidate.owner)}: ${candidate.droppedFromInventory}.`,
        // A controller's rule can know better why the object is not in the source.
        cause: causes.unlisted(object),
        symptom: true,
      };
    }
  },
};
