// How a live object differs from what was last applied, or from what its owner wrote.
import type { Applied } from '../../graph/controller.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { toEvidence, type Evidence } from '../../model/evidence.js';
import { getField, getRecord, getString, isWithin, type JsonObject, type Path } from '../../model/json.js';
import { once } from '../../model/lazy.js';
import { fieldsOf, hasWriters, writersOf } from '../../model/managed-fields.js';
import { holdsRedacted, UNREADABLE } from '../../model/redaction.js';
import { findDifferences, type Difference } from './compare.js';
import { concealBody, concealField, showValues } from '../masking/conceal.js';
import { editsOf, type Edit } from './writers.js';

export interface DriftedField {
  field: string;
  line: number;
  /** Null if the field was not set, or if its value is not recorded. Credentials are masked. */
  applied: string | null;
  live: string | null;
  manager: string | null;
}

export interface Drift {
  /** `unknown`: the input has no record of what was applied and no managedFields, or the record was redacted. */
  verdict: 'none' | 'drifted' | 'unknown';
  /** What the live object was compared with, if anything. */
  record: string | null;
  evidence?: Evidence;
  fields: DriftedField[];
}

export function appliedTo(object: Resource, graph: Graph): Applied | undefined {
  const applied = object.live ? graph.first(object, 'applied', (hook) => hook(object, graph)) : undefined;
  // Controllers copy annotations from one object to another, as from a Deployment to its ReplicaSets.
  return (getString(applied?.body, 'kind') ?? object.kind) === object.kind ? applied : undefined;
}

export function driftOf(object: Resource, graph: Graph): Drift {
  const applied = UNREADABLE in object.annotations ? undefined : appliedTo(object, graph);
  const edits = graph.ownerOf(object) ? editsOf(object, graph) : [];
  if (!applied && edits.length === 0)
    return { verdict: hasWriters(object) ? 'none' : 'unknown', record: null, fields: [] };
  const body = applied ? toStoredForm(getRecord(applied.body), object) : {};
  const changed = compareWithLive(body, object);
  // A record cannot tell a field that a person added from one that the API server added, but managedFields can.
  const added = edits
    .flatMap(({ fields }) => fields)
    .flatMap(({ path, name }): Difference[] => (path ? [{ name, appliedPath: path, livePath: path }] : []))
    .filter(({ livePath }) => !changed.some((each) => isWithin(livePath, each.livePath)))
    .filter(({ livePath }) => getField(applied?.body, ...livePath) === undefined);
  const concealed = once(() => concealBody(graph, object, body));
  const managerOf = indexManagers(object);
  const fields = [...changed, ...added].map(({ name, appliedPath, livePath }): DriftedField => {
    const { before, after } = showValues(getField(concealed(), ...appliedPath), concealField(graph, object, livePath));
    const line = object.locator.lineOf(livePath.at(-1) === -1 ? livePath.slice(0, -1) : livePath);
    return { field: name, line, applied: before, live: after, manager: managerOf(livePath) ?? null };
  });
  const isKnown = applied ? !holdsRedacted(body) : hasWriters(object);
  return {
    verdict: fields.length > 0 ? 'drifted' : isKnown ? 'none' : 'unknown',
    record: applied?.record ?? null,
    evidence: applied && toEvidence(applied.proof),
    fields,
  };
}

/**
 * The edits by hand that go against something. For an object with an owner, that is all of them. Without an owner,
 * only an edit of a field that the last apply set counts, because the next apply would undo it.
 */
export function overridingEditsOf(object: Resource, graph: Graph): Edit[] {
  const edits = editsOf(object, graph);
  if (edits.length === 0 || graph.ownerOf(object)) return edits;
  const applied = appliedTo(object, graph);
  if (!applied) return [];
  const body = toStoredForm(getRecord(applied.body), object);
  const changed = compareWithLive(body, object).map(({ livePath }) => livePath);
  // A manager takes a field over only by changing it, so a field whose applied value was redacted counts too.
  const wasRedacted = (path: Path): boolean => holdsRedacted(getField(body, ...path));
  return edits.flatMap(({ writer, fields }) => {
    if (writer.operation === 'Apply' || writer.manager === 'kubectl-client-side-apply') return [];
    const overriding = fields.filter(
      ({ path }) => path && (wasRedacted(path) || changed.some((each) => overlaps(each, path))),
    );
    return overriding.length > 0 ? { writer, fields: overriding } : [];
  });
}

export function overlaps(a: Path, b: Path): boolean {
  return isWithin(a, b) || isWithin(b, a);
}

/** A manager can hold a list as a whole, so the nearest field that has a manager decides. */
function indexManagers(object: Resource): (path: Path) => string | undefined {
  const managers = once(
    () =>
      new Map(
        writersOf(object).flatMap((writer) =>
          fieldsOf(object, writer).flatMap(({ path, container }) =>
            path && !container ? [[path.join('/'), writer.manager] as const] : [],
          ),
        ),
      ),
  );
  return (path) => path.map((_, cut) => managers().get(path.slice(0, path.length - cut).join('/'))).find(Boolean);
}

/** The API server stores a Secret's `stringData` in `data`. */
function toStoredForm(applied: JsonObject, object: Resource): JsonObject {
  if (object.type !== 'Secret') return applied;
  const { stringData, data, ...rest } = applied;
  // Support bundles empty their Secrets, so only one that has data can be compared.
  if (Object.values(getRecord(object.body, 'data')).every((value) => !value)) return rest;
  const encoded = Object.entries(getRecord(stringData)).map(
    ([key, value]) => [key, Buffer.from(typeof value === 'string' ? value : '').toString('base64')] as const,
  );
  return { ...rest, data: { ...getRecord(data), ...Object.fromEntries(encoded) } };
}

function compareWithLive(applied: JsonObject, object: Resource): Difference[] {
  const paths = [
    ['metadata', 'labels'],
    ['metadata', 'annotations'],
    ...Object.keys(applied).flatMap((key) => (/^(apiVersion|kind|metadata|status)$/.test(key) ? [] : [[key]])),
  ];
  return paths.flatMap((path) => findDifferences(getField(applied, ...path), getField(object.body, ...path), path));
}
