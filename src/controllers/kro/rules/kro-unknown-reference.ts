import type { Index } from '../../../graph/object-index.js';
import type { Rule } from '../../../graph/rule.js';
import { getField, formatPath } from '../../../model/json.js';
import { isOlderThan } from '../versions.js';
import { graphsToCheck, type Field, type GraphNode, type ResourceGraph } from '../resource-graph.js';

export const kroUnknownReference: Rule = {
  id: 'kro-unknown-reference',
  severity: 'error',
  summary: 'An expression uses a name that is not in scope',
  description:
    "An expression can use `schema`, the nodes and its own node's iterators. `readyWhen` can use only its own node, or `each` in a collection. Any other name turns the definition Inactive.",
  remedy: 'Correct the name. To pass `${VAR}` on to a shell, write `${"${VAR}"}`.',
  *check(input) {
    const { index } = input;
    for (const [object, graph] of graphsToCheck(index)) {
      // A deployer may fill in `${name}` from a Secret, or from a ConfigMap that is not in the input.
      const substituted =
        !object.live && getField(input.ownerOf(object)?.owner.body, 'spec', 'postBuild') !== undefined;
      for (const { field, node } of graph.fields) {
        for (const name of field.variables) {
          const why = explainNotInScope(name, field, node, graph, index);
          if (why === undefined) continue;
          const what = field.secret ? 'something' : `"${name}"`;
          const place = formatPath(field.path);
          const severity = substituted && field.sources.includes(name) ? 'warning' : 'error';
          yield {
            object,
            path: field.path,
            severity,
            key: `${node?.id ?? 'status'} ${what}`,
            message: `${place} names ${what}, ${why}`,
          };
        }
      }
    }
  },
};

function explainNotInScope(
  name: string,
  { place }: Field,
  node: GraphNode | undefined,
  graph: ResourceGraph,
  index: Index,
): string | undefined {
  if (place === 'readyWhen' && node) {
    if (node.iterators.length > 0) return name === 'each' ? undefined : 'but readyWhen in a collection sees only each';
    return name === node.id || (name === 'each' && node.collection)
      ? undefined
      : `but readyWhen sees only its own node, ${node.id}`;
  }
  if (node?.iterators.some((iterator) => iterator.name === name))
    return place === 'template' ? undefined : `an iterator, which only the template sees`;
  if (name === 'schema')
    return !node && isOlderThan(index, '0.9.3') ? 'which status sees only from kro 0.9.3' : undefined;
  if (graph.byId.has(name))
    return place === 'includeWhen' && isOlderThan(index, '0.9')
      ? 'a node, which includeWhen sees only from kro 0.9'
      : undefined;
  if (name === 'runtime') return place === 'conditions' ? undefined : 'which only status.conditions sees';
  return 'which is not schema, a node or an iterator';
}
