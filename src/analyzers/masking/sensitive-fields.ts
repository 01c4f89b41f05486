// Walks an object and says which of its values may be secret. `get`, drift and `redact` each decide what to put there.
import type { Graph } from '../../graph/graph.js';
import { maskerOf } from '../../graph/masking.js';
import type { Resource } from '../../graph/resource.js';
import { nameOfField, nameOfItem } from '../../graph/secrets.js';
import { holdsCredential } from '../../model/credential-names.js';
import { getString, isRecord, parseJson, type Json, type JsonObject, type Path } from '../../model/json.js';

/** `values` are those that a controller's `conceals` hook names, such as Helm values. `applied` is a copy of a manifest. */
export type Sensitivity = 'secret' | 'credential' | 'values' | 'environment' | 'config' | 'applied';

export interface Field {
  readonly value: string | number;
  readonly path: Path;
  /** Its key, or the name of the variable, header or flag that it is the value of. */
  readonly name: string;
  readonly sensitivity: Sensitivity | undefined;
  /** Whether it is in a manifest that the object holds, such as a template, and not in the object itself. */
  readonly embedded: boolean;
  /** Whether it is the default of a field in a schema. */
  readonly inSchema: boolean;
}

export type Rewrite = (field: Field) => Json;

export interface Start {
  /** Where the value is in the object, when it is not the whole body. */
  readonly path?: Path;
  readonly sensitivity?: Sensitivity;
}

interface Context {
  readonly name: string;
  readonly sensitivity: Sensitivity | undefined;
  readonly embedded: boolean;
  readonly inSchema: boolean;
}

/** These identify objects and their writers, and hold no settings. */
const IDENTITY = new Set(['name', 'namespace', 'uid', 'managedFields']);
const APPLIED_ANNOTATION = /last-applied|[/.-](applied|original)$/;
const ENVIRONMENT_KEY = /^(env|environment)$|(Env|[eE]nvVars|[eE]nvs)$/;

/**
 * A copy of `body`, which is the object's own or a version of it, with `rewrite` applied to each string and number.
 * The parts in which nothing changes are shared instead of copied.
 */
export function rewriteFields(graph: Graph, object: Resource, body: Json, rewrite: Rewrite, start: Start = {}): Json {
  const concealing = graph.hooksFor(object, 'concealed');
  const masker = maskerOf(graph);
  const path = [...(start.path ?? [])];

  function visit(value: Json, context: Context): Json {
    if (value === null || typeof value === 'boolean' || value === '') return value;
    if (Array.isArray(value)) {
      const { name, sensitivity, embedded, inSchema } = context;
      const items = value.map((item, at) =>
        visitAt(at, item, { name: nameOfItem(value, at, name), sensitivity, embedded, inSchema }),
      );
      return items.every((item, at) => item === value[at]) ? value : items;
    }
    if (isRecord(value)) return visitRecord(value, context);
    // In a schema, only a default is a value. The rest are patterns and rules, which must stay as they are.
    if (context.inSchema && path.at(-1) !== 'default') return value;
    if (typeof value === 'string' && path.at(-2) === 'annotations') return visitAnnotation(value, context);
    return visitScalar(value, context);
  }

  function visitAt(step: string | number, value: Json, context: Context): Json {
    path.push(step);
    const result = visit(value, context);
    path.pop();
    return result;
  }

  function visitRecord(record: JsonObject, context: Context): JsonObject {
    const isRoot = record === body && start.path === undefined;
    const kind = isRoot ? object.type : getString(record, 'kind');
    const isManifest = isRoot || (kind !== undefined && getString(record, 'apiVersion') !== undefined);
    const isMetadata = path.length === 1 && path[0] === 'metadata';
    let copy: JsonObject | undefined;
    for (const key in record) {
      const isType = isManifest && (key === 'apiVersion' || key === 'kind');
      if ((isMetadata && IDENTITY.has(key)) || (isType && (isRoot || context.sensitivity === 'applied'))) continue;
      const inner: Context = {
        name: nameOfField(record, key, context.name),
        sensitivity: sensitivityBelow(key, kind, context.sensitivity),
        embedded: context.embedded || (isManifest && !isRoot),
        inSchema: context.inSchema || key === 'openAPIV3Schema',
      };
      const field = record[key];
      const rewritten = visitAt(key, field ?? null, inner);
      // The spread makes a key named `__proto__` an ordinary one.
      if (rewritten !== field) (copy ??= { ...record })[key] = rewritten;
    }
    return copy ?? record;
  }

  function sensitivityBelow(key: string, kind: string | undefined, outer?: Sensitivity): Sensitivity | undefined {
    if (outer === 'secret' || key === 'stringData' || (kind === 'Secret' && key === 'data')) return 'secret';
    if (outer === 'values') return outer;
    if (kind === 'ConfigMap' && (key === 'data' || key === 'binaryData')) return 'config';
    if (ENVIRONMENT_KEY.test(key)) return 'environment';
    // An item of a list of variables also has a name, and may have a reference in place of a value.
    if (outer === 'environment' && typeof path.at(-1) === 'number' && key !== 'value') return undefined;
    // Metadata decides ownership and deletion, also in a copy of a manifest.
    if (outer === 'applied' && key === 'metadata') return undefined;
    return outer;
  }

  /** An annotation may hold a whole object as JSON, or compressed. */
  function visitAnnotation(text: string, context: Context): Json {
    const isApplied = APPLIED_ANNOTATION.test(context.name);
    const parsed = /^\s*[{[]/.test(text) ? parseJson(text) : undefined;
    if (parsed === undefined)
      return visitScalar(text, isApplied && text.length > 200 ? { ...context, sensitivity: 'values' } : context);
    const sensitivity = isApplied ? 'applied' : context.sensitivity;
    // The copy of an object itself is read as that object, so that the same fields are concealed in it.
    const isOwnCopy = isApplied && path.length === 3 && (getString(parsed, 'kind') ?? object.kind) === object.kind;
    const copy = isOwnCopy
      ? rewriteFields(graph, object, parsed, rewrite, { sensitivity })
      : visit(parsed, { ...context, sensitivity });
    return copy === parsed ? text : JSON.stringify(copy);
  }

  function visitScalar(value: string | number, context: Context): Json {
    const { name, embedded, inSchema } = context;
    let { sensitivity } = context;
    if (sensitivity !== 'secret') {
      if (concealing.some((conceals) => conceals(object, path, graph))) sensitivity = 'values';
      const isGuarded = sensitivity !== undefined && sensitivity !== 'applied' && typeof value === 'string';
      if (holdsCredential(name, String(value)) && (isGuarded || !masker.isName(String(value))))
        sensitivity = 'credential';
    }
    return rewrite({ value, path, name, sensitivity, embedded, inSchema });
  }

  return visit(body, { name: '', sensitivity: start.sensitivity, embedded: false, inSchema: false });
}

/** Whether a program in the cluster wrote the field as a sentence, in which it may have quoted any value. */
export function isMessage({ name }: Field): boolean {
  return /^(message|note|description|error|lastError)$/.test(name);
}
