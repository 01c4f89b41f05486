import type { Applied } from '../graph/controller.js';
import { toEvidence, type Evidence } from '../model/evidence.js';
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { getField, getRecord, getString, type JsonObject } from '../model/json.js';
import { once } from '../model/lazy.js';
import { fieldsOf, writersOf } from '../model/managed-fields.js';
import { differences, type Difference } from './compare.js';
import { showValue } from './conceal.js';
import { editsOf } from './writers.js';

export interface DriftedField {
  field: string;
  line: number;
  /** Null where there is none, or where it is not recorded. A value that could be a secret is masked. */
  applied: string | null;
  live: string | null;
  manager: string | null;
}

export interface Drift {
  /** `unknown`: the input has neither a record of what was applied nor managedFields. */
  verdict: 'none' | 'drifted' | 'unknown';
  /** What the live object was compared with, if anything. */
  record: string | null;
  evidence?: Evidence;
  fields: DriftedField[];
}

export function appliedTo(node: Resource, graph: Graph): Applied | undefined {
  const applied = node.live ? graph.first(node, (kind) => kind.applied?.(node, graph)) : undefined;
  // An annotation can be a copy of another object's.
  return (getString(applied?.body, 'kind') ?? node.kind) === node.kind ? applied : undefined;
}

export function driftOf(node: Resource, graph: Graph): Drift {
  const applied = appliedTo(node, graph);
  const writers = writersOf(node);
  const held = once(
    () =>
      new Map(
        writers.flatMap((writer) =>
          fieldsOf(node, writer).map(({ path }) => [path?.join('/'), writer.manager] as const),
        ),
      ),
  );
  const changed = applied ? compareWith(getRecord(applied.body), node) : [];
  // A record cannot tell what a person added from what the server did, but managedFields can.
  const edited = (graph.ownerOf(node) ? editsOf(node, graph) : [])
    .flatMap(({ fields }) => fields)
    .filter(({ path }) => path && !changed.some((each) => path.join('/').startsWith(each.path.join('/'))))
    .filter(({ path = [] }) => getField(applied?.body, ...path) === undefined);
  const fields = [
    ...changed,
    ...edited.map(({ path = [], name }) => ({ path, name, applied: undefined, live: getField(node.body, ...path) })),
  ].map(({ path, name, applied: was, live }): DriftedField => ({
    field: name,
    line: node.locator.lineOf(path),
    applied: showValue(was, node, path, name, graph),
    live: showValue(live, node, path, name, graph),
    manager: held().get(path.join('/')) ?? null,
  }));
  const verdict = fields.length > 0 ? 'drifted' : applied || writers.length > 0 ? 'none' : 'unknown';
  return { verdict, record: applied?.record ?? null, evidence: applied && toEvidence(applied.proof), fields };
}

function compareWith(applied: JsonObject, node: Resource): Difference[] {
  const { metadata, stringData, ...rest } = applied;
  const encoded = Object.entries(getRecord(stringData)).map(
    ([key, value]) => [key, Buffer.from(typeof value === 'string' ? value : '').toString('base64')] as const,
  );
  // Bundles empty their Secrets, so only one that has data can be compared.
  const redacted = node.type === 'Secret' && Object.values(getRecord(node.body, 'data')).every((value) => !value);
  const body = { ...rest, data: redacted ? undefined : { ...getRecord(rest.data), ...Object.fromEntries(encoded) } };
  return [
    ...['labels', 'annotations'].flatMap((key) =>
      differences(getField(metadata, key), getField(node.body, 'metadata', key), ['metadata', key], `metadata.${key}`),
    ),
    ...Object.entries(body).flatMap(([key, value]) =>
      /^(apiVersion|kind|status)$/.test(key) ? [] : differences(value, getField(node.body, key), [key], key),
    ),
  ];
}
