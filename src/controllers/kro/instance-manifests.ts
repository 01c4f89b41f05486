// Instances that are yet to be applied, and what kro would make of each.
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { admit, resourceSchema, type Admission } from '../../schema/admission.js';
import { getField, getRecord, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { evaluateField, type Values } from './cel-values.js';
import { definitionFor, definitionsByType, dependenciesOf, resourceGraphOf } from './resource-graph.js';
import type { GraphNode, ResourceGraph } from './resource-graph.js';

export interface InstanceManifest extends Admission {
  readonly object: Resource;
  readonly definition: Resource;
  readonly graph: ResourceGraph;
}

/** A node that the instance reaches, since all that the node depends on is included. */
export interface Reached {
  readonly node: GraphNode;
  readonly values: Values;
  /** The values for each object that it surely makes, its iterators among them. */
  readonly members: readonly Values[];
  /** How many objects that is, if the instance decides it. */
  readonly size: number | undefined;
  readonly included: boolean;
}

export const MOST_MEMBERS = 1000;

const schemaOf = memoized(({ simpleSchema }: ResourceGraph) =>
  resourceSchema({ properties: { spec: simpleSchema.schema } }),
);

export const instanceManifests = memoized((index: Index): InstanceManifest[] =>
  [...definitionsByType(index).keys()].flatMap((type) =>
    index.ofType(type ?? '').flatMap((object) => {
      const definition = object.live ? undefined : definitionFor(type, object, index);
      if (!definition) return [];
      const graph = resourceGraphOf(definition, index);
      return { object, definition, graph, ...admit(schemaOf(graph), object.body) };
    }),
  ),
);

/** Nothing is reached when the instance or its schema is at fault. */
export const reachedNodes = memoized(({ object, graph, value, violations }: InstanceManifest): Reached[] => {
  if (violations.length > 0 || graph.simpleSchema.problems.length > 0) return [];
  const metadata = { ...getRecord(value, 'metadata'), name: object.name, namespace: object.namespace || undefined };
  const values: Values = new Map([['schema', { metadata, spec: getField(value, 'spec') }]]);
  const reached = new Map<GraphNode, Reached>();
  for (let before = -1; reached.size > before;) {
    before = reached.size;
    for (const node of graph.nodes) {
      if (reached.has(node) || !dependenciesOf(node, graph).every(({ target }) => reached.get(target)?.included))
        continue;
      reached.set(node, reach(node, values));
    }
  }
  return [...reached.values()];
});

function reach(node: GraphNode, values: Values): Reached {
  const conditions = node.fields.filter(({ place }) => place === 'includeWhen');
  const included = conditions.every((field) => evaluateField(field, values).value === true);
  let members = included ? [values] : [];
  let size: number | undefined = members.length;
  for (const { name, field } of node.iterators) {
    const { value } = evaluateField(field, values);
    const items: Json[] = Array.isArray(value) ? value : [];
    size = size !== undefined && Array.isArray(value) ? size * items.length : undefined;
    if (size === undefined || size > MOST_MEMBERS) members = [];
    members = members.flatMap((member) => items.map((item) => new Map([...member, [name, item]])));
  }
  return { node, values, members, size, included };
}
