// What kro wants for one live instance, under one definition and one spec.
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { refTo } from '../../../graph/object-index.js';
import { admit } from '../../../schema/admission.js';
import { getField, getRecord, getString, type Json, type JsonObject } from '../../../model/json.js';
import { withValue } from '../../../manifests/edit.js';
import { overlaid } from '../../shared/applying.js';
import type { Values } from '../cel-values.js';
import { MOST_MEMBERS } from '../instance-manifests.js';
import { dependenciesOf, type GraphNode, type ResourceGraph } from '../resource-graph.js';
import { valueOf } from './values.js';

export interface Member {
  /** Its template, less the fields that could not be worked out. */
  readonly body: JsonObject;
  readonly live: Resource | undefined;
}

/** Undefined stands for "not known". */
export interface Wanted {
  readonly node: GraphNode;
  readonly included: boolean | undefined;
  /** The node whose condition leaves this one out. */
  readonly excludedBy?: GraphNode;
  readonly members: readonly Member[] | undefined;
}

export function render(
  graph: ResourceGraph,
  instance: Resource,
  spec: JsonObject,
  cluster: Graph,
): Map<string, Wanted> {
  const schema = { metadata: getRecord(instance.body, 'metadata'), spec: admit(graph.simpleSchema.schema, spec).value };
  const values = new Map<string, Json>([['schema', schema]]);
  const wanted = new Map<string, Wanted>();
  const needs = new Map(graph.nodes.map((node) => [node, dependenciesOf(node, graph).map(({ target }) => target.id)]));
  for (let before = -1; wanted.size > before;) {
    before = wanted.size;
    for (const [node, ids] of needs) {
      const needed = ids.flatMap((id) => wanted.get(id) ?? []);
      if (wanted.has(node.id) || needed.length < ids.length) continue;
      const next = want(node, needed, values, instance, cluster);
      wanted.set(node.id, next);
      const bodies = next.members?.map(({ body, live }) => overlaid(live?.body ?? {}, {}, body));
      const value = node.collection ? bodies : bodies?.[0];
      if (value && !(node.external && node.collection)) values.set(node.id, value);
    }
  }
  return wanted;
}

function want(node: GraphNode, needed: readonly Wanted[], values: Values, instance: Resource, cluster: Graph): Wanted {
  const conditions = node.fields.filter(({ place }) => place === 'includeWhen').map((field) => valueOf(field, values));
  const excludedBy = conditions.includes(false) ? node : needed.find((each) => each.excludedBy)?.excludedBy;
  if (excludedBy) return { node, included: false, excludedBy, members: [] };
  const known = conditions.every((each) => each === true) && needed.every(({ included }) => included);
  const members = scopesOf(node, values)?.map((scope) => memberOf(node, scope, instance, cluster));
  return {
    node,
    included: known ? true : undefined,
    members: members?.every((member) => member !== undefined) ? members : undefined,
  };
}

function scopesOf(node: GraphNode, values: Values): Values[] | undefined {
  let scopes = [values];
  for (const { name, field } of node.iterators) {
    const items = valueOf(field, values);
    if (!Array.isArray(items) || scopes.length * items.length > MOST_MEMBERS) return undefined;
    scopes = scopes.flatMap((scope) => items.map((item) => new Map([...scope, [name, item]])));
  }
  return scopes;
}

function memberOf(node: GraphNode, values: Values, instance: Resource, { index }: Graph): Member | undefined {
  let body: Json | undefined = node.manifest;
  for (const field of node.fields) {
    if (field.place !== 'template' || field.expressions.length === 0) continue;
    const path = field.path.slice(node.manifestPath.length);
    // Taking an item out of a list would move the others.
    body = withValue(body, path, valueOf(field, values) ?? (typeof path.at(-1) === 'number' ? null : undefined));
  }
  const name = getString(body, 'metadata', 'name');
  const placed = getField(node.manifest, 'metadata', 'namespace') !== undefined;
  const namespace = placed ? getString(body, 'metadata', 'namespace') : instance.namespace;
  if (node.type === undefined || name === undefined || namespace === undefined) return undefined;
  return { body: getRecord(body), live: index.find(refTo(node.type, namespace, name)) };
}
