// Works out which objects kro makes for a live instance, given a definition and a spec.
import { refTo, type Index } from '../../graph/object-index.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { withValue } from '../../manifests/edit.js';
import { getField, getRecord, getString, type Json, type JsonObject } from '../../model/json.js';
import { admit } from '../../schema/admission.js';
import { overlaid } from '../shared/applying.js';
import { evaluateField, type Values } from './cel-values.js';
import { MAX_COLLECTION_SIZE } from './names.js';
import { dependenciesOf, resourceGraphOf, type GraphNode } from './resource-graph.js';

export interface RenderedObject {
  /** The template, without the fields that could not be evaluated. */
  readonly body: JsonObject;
  /** The object in the capture, or a placeholder that says why it is absent. */
  readonly live: Resource;
}

export interface RenderedNode {
  readonly node: GraphNode;
  /** Undefined if an `includeWhen` could not be evaluated. */
  readonly included: boolean | undefined;
  /** The node whose `includeWhen` leaves this one out: itself, or one that it depends on. */
  readonly excludedBy?: GraphNode;
  /** Undefined if their names could not be evaluated. */
  readonly objects: readonly RenderedObject[] | undefined;
}

/** By node id, with dependencies first. Nodes in a dependency cycle are left out. */
export type Rendering = ReadonlyMap<string, RenderedNode>;

export function render(definition: Resource, instance: Resource, spec: JsonObject, index: Index): Rendering {
  const graph = resourceGraphOf(definition, index);
  const schema = { metadata: metadataOf(instance), spec: admit(graph.simpleSchema.schema, spec).value };
  const values = new Map<string, Json>([['schema', schema]]);
  const rendering = new Map<string, RenderedNode>();
  const needs = new Map(graph.nodes.map((node) => [node, dependenciesOf(node, graph).map(({ target }) => target.id)]));
  for (let before = -1; rendering.size > before;) {
    before = rendering.size;
    for (const [node, ids] of needs) {
      const dependencies = ids.flatMap((id) => rendering.get(id) ?? []);
      if (rendering.has(node.id) || dependencies.length < ids.length) continue;
      const rendered = renderNode(node, dependencies, values, instance, index);
      rendering.set(node.id, rendered);
      const bodies = rendered.objects?.map(({ body, live }) =>
        overlaid({ ...live.body, metadata: metadataOf(live) }, {}, body),
      );
      const value = node.collection ? bodies : bodies?.[0];
      if (value && !(node.external && node.collection)) values.set(node.id, value);
    }
  }
  return rendering;
}

/** managedFields is larger than the rest of an object, so an expression that reads it is left unknown. */
function metadataOf({ body }: Resource): JsonObject {
  return { ...getRecord(body, 'metadata'), managedFields: undefined };
}

function renderNode(
  node: GraphNode,
  dependencies: readonly RenderedNode[],
  values: Values,
  instance: Resource,
  index: Index,
): RenderedNode {
  const conditions = node.fields
    .filter(({ place }) => place === 'includeWhen')
    .map((field) => evaluateField(field, values).value);
  const excludedBy = conditions.includes(false) ? node : dependencies.find((each) => each.excludedBy)?.excludedBy;
  if (excludedBy) return { node, included: false, excludedBy, objects: [] };
  const isCertain = conditions.every((each) => each === true) && dependencies.every(({ included }) => included);
  const objects = expandIterators(node, values)?.map((scope) => renderObject(node, scope, instance, index));
  return {
    node,
    included: isCertain ? true : undefined,
    objects: objects?.every((object) => object !== undefined) ? objects : undefined,
  };
}

/** One set of variables for each member of a collection. */
function expandIterators(node: GraphNode, values: Values): Values[] | undefined {
  let scopes = [values];
  for (const { name, field } of node.iterators) {
    const items = evaluateField(field, values).value;
    if (!Array.isArray(items) || scopes.length * items.length > MAX_COLLECTION_SIZE) return undefined;
    scopes = scopes.flatMap((scope) => items.map((item) => new Map([...scope, [name, item]])));
  }
  return scopes;
}

function renderObject(node: GraphNode, values: Values, instance: Resource, index: Index): RenderedObject | undefined {
  let body: Json | undefined = node.manifest;
  for (const field of node.fields) {
    if (field.place !== 'template' || field.expressions.length === 0) continue;
    const path = field.path.slice(node.manifestPath.length);
    // An unknown list item becomes null, because removing it would move the items after it.
    const unknown = typeof path.at(-1) === 'number' ? null : undefined;
    body = withValue(body, path, evaluateField(field, values).value ?? unknown);
  }
  const name = getString(body, 'metadata', 'name');
  const setsNamespace = Boolean(getField(node.manifest, 'metadata', 'namespace'));
  const namespace = setsNamespace ? getString(body, 'metadata', 'namespace') : instance.namespace;
  if (node.type === undefined || name === undefined || namespace === undefined) return undefined;
  return { body: getRecord(body), live: index.resolve(refTo(node.type, namespace, name), instance) };
}

/** kro identifies a child by its kind and name, so this finds it even after its node was given another id. */
export function findRendered(
  child: Resource,
  rendering: Rendering,
): { rendered: RenderedNode; object: RenderedObject } | undefined {
  for (const rendered of rendering.values()) {
    const object = rendered.node.external ? undefined : rendered.objects?.find(({ live }) => live === child);
    if (object) return { rendered, object };
  }
  return undefined;
}

/** Whether the capture holds every object of the node, so that no other object can be one of them. */
export function isComplete({ objects, included }: RenderedNode): boolean {
  return included === true && objects !== undefined && objects.every(({ live }) => isPresent(live));
}
