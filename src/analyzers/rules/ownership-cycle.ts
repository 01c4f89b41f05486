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
    const ownerOf = (node: Resource): Resource | undefined =>
      graph.claimsOn(node).find(({ collected, standing }) => collected && (standing === 'owner' || standing === 'self'))
        ?.owner;
    // Each object is visited once, and remembers the start of the walk that reached it.
    const walked = new Map<Resource, Resource>();
    for (const start of graph.index.objects) {
      const path: Resource[] = [];
      let node: Resource | undefined = start;
      for (; node && !walked.has(node); node = ownerOf(node)) {
        walked.set(node, start);
        path.push(node);
      }
      if (!node || walked.get(node) !== start || path.length === 0) continue;
      const [object, ...related] = sortedBy(path.slice(path.indexOf(node)), ({ id }) => id);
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
