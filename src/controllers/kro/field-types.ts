import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import { fieldOf } from '../../schema/fields.js';
import { getRecord, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { elementOf, listOf } from './cel-kinds.js';
import { inferType, type Scope } from './cel-types.js';
import { findNodeSchema, schemaVariable } from './known-schemas.js';
import { isOlderThan } from './versions.js';
import { resourceGraphOf, type Field, type GraphNode } from './resource-graph.js';

export interface TypedField {
  /** One for each expression. */
  readonly types: readonly JsonObject[];
  /** What the kind's schema wants in a template's field. */
  readonly wanted: JsonObject;
  readonly problems: readonly string[];
}

const typedFieldsByDefinition = memoized((index: Index) =>
  memoized((definition: Resource) => typeFields(definition, index)),
);

/** The fields that hold expressions. Empty for kro before 0.6, which does not check types. */
export function typedFields(definition: Resource, index: Index): ReadonlyMap<Field, TypedField> {
  return isOlderThan(index, '0.6') ? new Map() : typedFieldsByDefinition(index)(definition);
}

function typeFields(definition: Resource, index: Index): Map<Field, TypedField> {
  const graph = resourceGraphOf(definition, index);
  const schemaOf = memoized((node: GraphNode) => findNodeSchema(node, definition, index));
  const typed = new Map<Field, TypedField>();

  const variableType = (name: string, field: Field, node: GraphNode | undefined): JsonObject => {
    if (name === 'schema') return schemaVariable(graph);
    if (name === 'each' && node) return schemaOf(node);
    const iterator = field.place === 'template' ? node?.iterators.find((each) => each.name === name) : undefined;
    if (iterator) return getRecord(typeField(iterator.field, node).types[0], 'items');
    const target = graph.byId.get(name);
    // kro-unknown-reference reports a `readyWhen` that names its own collection.
    if (!target || (field.place === 'readyWhen' && target.collection)) return {};
    return target.collection ? listOf(schemaOf(target)) : schemaOf(target);
  };
  const typeField = (field: Field, node: GraphNode | undefined): TypedField => {
    const scope: Scope = new Map(field.variables.map((name) => [name, variableType(name, field, node)]));
    const problems: string[] = [];
    const types = field.expressions.map(({ ast }) => (ast ? inferType(ast, scope, problems) : {}));
    let wanted = node && field.place === 'template' ? schemaOf(node) : {};
    for (const step of field.path.slice(node?.manifestPath.length))
      wanted = typeof step === 'number' ? elementOf(wanted) : (fieldOf(wanted, step) ?? {});
    return { types, wanted, problems: [...new Set(problems)] };
  };

  for (const { field, node } of graph.fields)
    if (field.expressions.length > 0) typed.set(field, typeField(field, node));
  return typed;
}
