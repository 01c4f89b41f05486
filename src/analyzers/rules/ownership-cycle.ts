import type { Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { sortedBy } from '../../model/order.js';
import { listed, nameOf } from '../../model/words.js';

export const ownershipCycle: Rule = {
  id: 'ownership-cycle',
  severity: 'warning',
  summary: 'Objects own each other',
  description:
    'No object in the cycle has a real owner, and deleting one deletes them all. A deployer that manages itself, even through another, is a root and not a cycle.',
  remedy: "Remove the ownerReference that names one of the object's own dependents.",
  *check(graph) {
    const ownerOf = (object: Resource): Resource | undefined =>
      graph
        .ownerCandidatesOf(object)
        .find(({ collected, standing }) => collected && (standing === 'owner' || standing === 'self'))?.owner;
    // Each object is visited once, and remembers the start of the walk that reached it.
    const walked = new Map<Resource, Resource>();
    for (const start of graph.index.objects) {
      if (graph.childCandidatesOf(start).length === 0) continue;
      const path: Resource[] = [];
      let current: Resource | undefined = start;
      for (; current && !walked.has(current); current = ownerOf(current)) {
        walked.set(current, start);
        path.push(current);
      }
      if (!current || walked.get(current) !== start || path.length === 0) continue;
      const [object, ...related] = sortedBy(path.slice(path.indexOf(current)), ({ id }) => id);
      if (!object) continue;
      const through = related.length > 0 ? `, through ${listed(related.map(nameOf))}` : '';
      yield {
        object,
        path: ['metadata', 'ownerReferences'],
        message: `${nameOf(object)} owns itself${through}.`,
        related,
      };
    }
  },
};
