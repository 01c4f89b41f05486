import type { Rule } from '../../../graph/rule.js';
import { nameOf } from '../../../model/words.js';
import { listInstances } from '../definitions.js';
import { collectionsOf } from '../members.js';

export const kroCollectionIncomplete: Rule = {
  id: 'kro-collection-incomplete',
  severity: 'warning',
  summary: 'A kro collection has fewer members than its labels say',
  description:
    'Each member of a forEach node records the size of the collection. Fewer members were found, although their kind was captured.',
  remedy:
    'Check that the instance is not suspended, and read its ResourcesReady condition for the member that could not be applied.',
  *check(graph) {
    for (const instance of listInstances(graph.index)) {
      if (instance.deletedAt !== undefined) continue;
      for (const { node, size, members, collected } of collectionsOf(instance, graph)) {
        if (!collected || members.length >= size) continue;
        const message = `${nameOf(instance)} has ${members.length} of the ${size} members of its collection ${node}.`;
        yield { object: instance, message, key: node };
      }
    }
  },
};
