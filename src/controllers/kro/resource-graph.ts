// Parses a ResourceGraphDefinition into its nodes and their expressions.
import type { Resource } from '../../graph/resource.js';
import type { Index } from '../../graph/object-index.js';
import {
  getField,
  isRecord,
  getList,
  parseJson,
  getRecord,
  getString,
  type Json,
  type JsonObject,
  type Path,
} from '../../model/json.js';
import { memoized, once } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { candidateDefinitions } from '../../graph/same-cluster.js';
import { parseCel, usesOf, type Parsed, type Uses } from './cel-syntax.js';
import { typeDefinedBy } from './definitions.js';
import { afterSubstitution, splitInterpolation, type Interpolation } from './interpolation.js';
import { DEFINITION } from './names.js';
import { readSimpleSchema, type SimpleSchema } from './simple-schema.js';
import { typeNamedBy } from '../shared/templates.js';

export const SCHEMA: Path = ['spec', 'schema'];

export type Expression = Parsed & Uses & { readonly source: string };

/** One value that may hold expressions. */
export interface Field extends Interpolation {
  readonly place: 'template' | 'readyWhen' | 'includeWhen' | 'forEach' | 'status' | 'conditions';
  readonly path: Path;
  readonly value: Json;
  readonly expressions: readonly Expression[];
  /** The variables of all its expressions. */
  readonly variables: readonly string[];
  /** It is one expression and nothing else. */
  readonly standalone: boolean;
  /** Part of a Secret's data, so nothing of it may be quoted. */
  readonly secret: boolean;
}

export interface GraphNode {
  readonly id: string;
  readonly path: Path;
  /** The template or the external reference. */
  readonly manifest: JsonObject;
  readonly manifestPath: Path;
  readonly type: string | undefined;
  readonly external: boolean;
  /** Other nodes see it as a list. */
  readonly collection: boolean;
  readonly iterators: readonly { readonly name: string; readonly field: Field }[];
  readonly fields: readonly Field[];
}

export interface ResourceGraph {
  readonly clusterScoped: boolean;
  readonly simpleSchema: SimpleSchema;
  readonly nodes: readonly GraphNode[];
  readonly byId: ReadonlyMap<string, GraphNode>;
  readonly status: readonly Field[];
  /** Every field, with the node that it belongs to. */
  readonly fields: readonly { readonly field: Field; readonly node?: GraphNode }[];
}

const distinct = memoized<Index, Map<string, ResourceGraph>>(() => new Map());
const contentOf = memoized((body: JsonObject) => afterSubstitution(JSON.stringify({ spec: body.spec })));

export function resourceGraphOf({ body }: Resource, index: Index): ResourceGraph {
  const graph = distinct(index).get(contentOf(body)) ?? readResourceGraph(getRecord(parseJson(contentOf(body))));
  distinct(index).set(contentOf(body), graph);
  return graph;
}

/** The definitions that the rules check. One that kro has already accepted needs no checking. */
export const graphsToCheck = memoized((index: Index): (readonly [Resource, ResourceGraph])[] =>
  index
    .ofType(DEFINITION)
    .flatMap((object) => (isAccepted(object) ? [] : [[object, resourceGraphOf(object, index)] as const])),
);

export function isAccepted({ live, body }: Resource): boolean {
  const failing = getList(body, 'status', 'conditions').some((condition) => getString(condition, 'status') === 'False');
  return live && getString(body, 'status', 'state') === 'Active' && !failing;
}

export const definitionsByType = memoized((index: Index) => groupBy(index.definitions(DEFINITION), typeDefinedBy));

/** The definitions that could serve the type in the cluster that `near` is applied to. */
export function definitionsFor(type: string | undefined, near: Resource, index: Index): readonly Resource[] {
  const all = type === undefined ? undefined : definitionsByType(index).get(type);
  return all ? candidateDefinitions(near, all, index) : [];
}

export function definitionFor(type: string | undefined, near: Resource, index: Index): Resource | undefined {
  const candidates = definitionsFor(type, near, index);
  return candidates.find(isAccepted) ?? candidates[0];
}

/** `readyWhen` can read only its own node, so it adds no dependency. */
export function dependenciesOf(node: GraphNode, graph: ResourceGraph): { target: GraphNode; field: Field }[] {
  return node.fields.flatMap((field) =>
    (field.place === 'readyWhen' ? [] : field.variables).flatMap((name) => {
      const target = name === 'schema' ? undefined : graph.byId.get(name);
      return target && !node.iterators.some((iterator) => iterator.name === name) ? { target, field } : [];
    }),
  );
}

export function metadataField(node: GraphNode, key: string): Field | undefined {
  const depth = node.manifestPath.length;
  return node.fields.find(({ path }) => path.length === depth + 2 && path[depth] === 'metadata' && path.at(-1) === key);
}

function readResourceGraph(body: JsonObject): ResourceGraph {
  const resources = getList(body, 'spec', 'resources');
  const ids = new Set(
    resources.flatMap((resource) => [
      getString(resource, 'id'),
      ...getList(resource, 'forEach').flatMap((each) => Object.keys(getRecord(each))),
    ]),
  );
  const read = (place: Field['place'], path: Path, secret = false): Field[] =>
    leavesOf(getField(body, ...path), path).map(([leaf, value]) => readField(place, leaf, value, secret, ids));
  const nodes = resources.map((resource, position) => readNode(resource, ['spec', 'resources', position], read));
  const status = Object.keys(getRecord(body, ...SCHEMA, 'status')).flatMap((key) =>
    read(key === 'conditions' ? 'conditions' : 'status', [...SCHEMA, 'status', key]),
  );
  const simpleSchema = once(() => readSimpleSchema(getField(body, ...SCHEMA)));
  return {
    clusterScoped: getString(body, ...SCHEMA, 'scope') === 'Cluster',
    get simpleSchema(): SimpleSchema {
      return simpleSchema();
    },
    nodes,
    byId: new Map(nodes.toReversed().map((node) => [node.id, node])),
    status,
    fields: [
      ...nodes.flatMap((node) => node.fields.map((field) => ({ field, node }))),
      ...status.map((field) => ({ field })),
    ],
  };
}

type Read = (place: Field['place'], path: Path, secret?: boolean) => Field[];

function readNode(resource: Json, path: Path, read: Read): GraphNode {
  const external = !isRecord(getField(resource, 'template')) && isRecord(getField(resource, 'externalRef'));
  const manifestPath = [...path, external ? 'externalRef' : 'template'];
  const manifest = getRecord(resource, external ? 'externalRef' : 'template');
  const type = typeNamedBy(manifest);
  const iterators = getList(resource, 'forEach').flatMap((dimension, position) =>
    Object.keys(getRecord(dimension)).flatMap((name) =>
      read('forEach', [...path, 'forEach', position, name])
        .slice(0, 1)
        .map((field) => ({ name, field })),
    ),
  );
  const fields = [
    ...Object.keys(manifest).flatMap((key) =>
      read('template', [...manifestPath, key], type === 'Secret' && /data$/i.test(key)),
    ),
    ...iterators.map(({ field }) => field),
    ...read('includeWhen', [...path, 'includeWhen']),
    ...read('readyWhen', [...path, 'readyWhen']),
  ];
  const collection = iterators.length > 0 || (external && isRecord(getField(manifest, 'metadata', 'selector')));
  return {
    id: getString(resource, 'id') ?? '',
    path,
    manifest,
    manifestPath,
    type,
    external,
    collection,
    iterators,
    fields,
  };
}

/** Map keys are not searched for expressions. */
function leavesOf(value: Json | undefined, path: Path): (readonly [Path, Json])[] {
  if (Array.isArray(value)) return value.flatMap((item, position) => leavesOf(item, [...path, position]));
  if (isRecord(value)) return Object.entries(value).flatMap(([key, field]) => leavesOf(field, [...path, key]));
  return value === undefined ? [] : [[path, value]];
}

function readField(place: Field['place'], path: Path, value: Json, secret: boolean, ids: ReadonlySet<unknown>): Field {
  const parts = splitInterpolation(typeof value === 'string' ? value : '');
  const expressions = parts.sources.map((source) => {
    const parsed = parseCel(source);
    return { source, ...parsed, ...usesOf(parsed.ast, (name) => ids.has(name)) };
  });
  const variables = [...new Set(expressions.flatMap((expression) => [...expression.variables]))];
  const standalone = expressions.length === 1 && parts.texts.join('') === '';
  return { ...parts, place, path, value, expressions, variables, standalone, secret };
}

/** Whether all of its expressions were parsed, so that `variables` is complete. */
export function isUnderstood({ nested, expressions }: Field): boolean {
  return !nested && expressions.every(({ ast }) => ast !== undefined);
}
