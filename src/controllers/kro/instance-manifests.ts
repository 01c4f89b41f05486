// Manifests of instances, and which nodes kro would evaluate for each.
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { admit, resourceSchema, type Admission, type Violation } from '../../schema/admission.js';
import { versionOf } from '../../model/id.js';
import { getField, getRecord, getString, type Json } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { evaluateField, type Values } from './cel-values.js';
import { MAX_COLLECTION_SIZE } from './names.js';
import { definitionsByType, definitionsFor, dependenciesOf, resourceGraphOf, SCHEMA } from './resource-graph.js';
import type { GraphNode, ResourceGraph } from './resource-graph.js';

export interface InstanceManifest extends Admission {
  readonly object: Resource;
  readonly definition: Resource;
  readonly graph: ResourceGraph;
}

/** A node that kro evaluates for the instance, because every node that it depends on is included. */
export interface Reached {
  readonly node: GraphNode;
  readonly values: Values;
  /** The variables, iterators included, for each object that the node certainly makes. */
  readonly members: readonly Values[];
  /** How many objects the node makes, if that depends only on the instance. */
  readonly size: number | undefined;
  readonly included: boolean;
}

const schemaOf = memoized(({ simpleSchema }: ResourceGraph) =>
  resourceSchema({ properties: { spec: simpleSchema.schema } }),
);

export const instanceManifests = memoized((index: Index): InstanceManifest[] =>
  [...definitionsByType(index).keys()].flatMap((type) =>
    index.ofType(type ?? '').flatMap((object) => findInstanceManifest(object, index) ?? []),
  ),
);

/** A repository may hold several definitions of one kind. The instance is read with the one that it fits best. */
export function findInstanceManifest(object: Resource, index: Index): InstanceManifest | undefined {
  const candidates = (object.live ? [] : definitionsFor(object.type, object, index)).map((definition) => {
    const graph = resourceGraphOf(definition, index);
    const { value, violations } = admit(schemaOf(graph), object.body);
    return { object, definition, graph, value, violations: checkVersion(object, definition) ?? violations };
  });
  return candidates.toSorted((a, b) => a.violations.length - b.violations.length)[0];
}

function checkVersion(instance: Resource, definition: Resource): Violation[] | undefined {
  const version = getString(definition.body, ...SCHEMA, 'apiVersion') ?? '';
  if (!/^v\w+$/.test(version) || version === versionOf(instance.apiVersion)) return undefined;
  return [{ path: ['apiVersion'], type: 'invalid', problem: `must have the version ${version}` }];
}

/** Empty if the instance or its schema is invalid, because kro then evaluates nothing. */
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
      reached.set(node, evaluateNode(node, values));
    }
  }
  return [...reached.values()];
});

function evaluateNode(node: GraphNode, values: Values): Reached {
  const conditions = node.fields.filter(({ place }) => place === 'includeWhen');
  const included = conditions.every((field) => evaluateField(field, values).value === true);
  let members = included ? [values] : [];
  let size: number | undefined = members.length;
  for (const { name, field } of node.iterators) {
    const { value } = evaluateField(field, values);
    const items: Json[] = Array.isArray(value) ? value : [];
    size = size !== undefined && Array.isArray(value) ? size * items.length : undefined;
    if (size === undefined || size > MAX_COLLECTION_SIZE) members = [];
    members = members.flatMap((member) => items.map((item) => new Map([...member, [name, item]])));
  }
  return { node, values, members, size, included };
}
