import type { Rule } from '../../../graph/rule.js';
import { dependenciesOf, graphsToCheck, type Field, type GraphNode, type ResourceGraph } from '../resource-graph.js';

export const kroDependencyCycle: Rule = {
  id: 'kro-dependency-cycle',
  severity: 'error',
  summary: 'Nodes of a graph depend on each other',
  description:
    'kro creates a node after those that its template, `forEach` and `includeWhen` name. With a cycle, or a node that names itself, there is no order and the definition turns Inactive.',
  remedy: 'Break the cycle: derive the shared value from `schema` in place of reading it from the other node.',
  *check({ index }) {
    for (const [object, graph] of graphsToCheck(index)) {
      for (const { ids, field } of cyclesOf(graph)) {
        const [first = ''] = ids;
        const message =
          ids.length === 1 ? `node ${first} refers to itself` : `nodes form a cycle: ${[...ids, first].join(' → ')}`;
        yield { object, path: field.path, key: ids.join(' '), message };
      }
    }
  },
};

/** One for each edge that leads back into the path of a depth-first walk. */
function* cyclesOf(graph: ResourceGraph): Iterable<{ ids: string[]; field: Field }> {
  const seen = new Set<GraphNode>();
  const enter = (node: GraphNode): { node: GraphNode; edges: [GraphNode, Field][] } => {
    seen.add(node);
    const backwards = dependenciesOf(node, graph).toReversed();
    return { node, edges: [...new Map(backwards.map(({ target, field }) => [target, field]))] };
  };
  for (const start of graph.nodes) {
    const trail = seen.has(start) ? [] : [enter(start)];
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const [target, field] = top.edges.pop() ?? [];
      if (!target || !field) trail.pop();
      else if (!seen.has(target)) trail.push(enter(target));
      else {
        const back = trail.findIndex(({ node }) => node === target);
        if (back >= 0) yield { ids: trail.slice(back).map(({ node }) => node.id), field };
      }
    }
  }
}
