// What an API server would say to a custom resource: it drops nulls, fills in defaults, and then validates.
import { getField, getBoolean, formatPath, isRecord, getRecord, getString, getStrings } from '../model/json.js';
import type { Json, JsonObject, Path } from '../model/json.js';
import { memoized } from '../model/lazy.js';
import { listed } from '../model/words.js';
import type { KubeObject } from '../model/object.js';
import { brokenRules } from './cel-rules.js';
import { brokenConstraints } from './constraints.js';
import { fieldOf, isPlaceholder } from './fields.js';

export interface Violation {
  readonly path: Path;
  readonly type: 'unknown' | 'missing' | 'invalid';
  /** A clause that follows the field's name. It never holds the value, which may be a secret. */
  readonly problem: string;
}

export interface Admission {
  /** The value as it would be stored. */
  readonly value: Json;
  readonly violations: readonly Violation[];
}

export const FREE_FORM = 'x-kubernetes-preserve-unknown-fields';

/** Defaults that nest inside one another can expand to any size, so validation stops after this many fields. */
const MOST_FIELDS = 200_000;

const defaultsOf = memoized((schema: JsonObject) =>
  Object.entries(getRecord(schema, 'properties')).flatMap(([key, field]) => {
    const preset = getField(field, 'default');
    return preset === undefined || preset === null ? [] : { key, field: getRecord(field), preset };
  }),
);

/** Validates a value against a structural OpenAPI schema, and fills in its defaults. */
export function admit(schema: JsonObject, root: Json, base: Path = []): Admission {
  const violations: Violation[] = [];
  let budget = MOST_FIELDS;

  function visit(schema: JsonObject, given: Json, path: Path): Json {
    budget -= 1;
    if (budget < 0 || isPlaceholder(given) || (given === null && schema.nullable === true)) return given;
    const wanted = wrongType(schema, given);
    if (wanted !== undefined) {
      violations.push({ path, type: 'invalid', problem: `must be ${wanted}, not ${typeName(given)}` });
      return given;
    }
    const before = violations.length;
    let value = given;
    if (isRecord(given)) value = visitFields(schema, given, path);
    else if (Array.isArray(given)) value = visitItems(schema, given, path);
    const problems = brokenConstraints(schema, value, path);
    // The server runs no CEL rule on a value of the wrong shape.
    if (problems.length === 0 && violations.length === before) problems.push(...brokenRules(schema, value));
    for (const problem of problems) violations.push({ path, type: 'invalid', problem });
    return value;
  }

  function visitFields(schema: JsonObject, given: JsonObject, path: Path): JsonObject {
    const kept = new Map<string, Json>();
    for (const [key, value = null] of Object.entries(given)) {
      const field = fieldOf(schema, key);
      if (value === null && field?.nullable !== true) continue;
      if (field) kept.set(key, visit(field, value, [...path, key]));
      else if (isOpen(schema, key)) kept.set(key, value);
      else violations.push({ path: [...path, key], type: 'unknown', problem: 'is not a known field' });
    }
    for (const { key, field, preset } of defaultsOf(schema)) {
      if (kept.has(key)) continue;
      // A default that is not valid is a fault of the definition, and not of the object.
      const before = violations.length;
      kept.set(key, visit(field, preset, [...path, key]));
      violations.length = before;
    }
    for (const key of getStrings(schema, 'required')) {
      if (!kept.has(key)) violations.push({ path: [...path, key], type: 'missing', problem: 'is required' });
    }
    return Object.fromEntries(kept);
  }

  function visitItems(schema: JsonObject, given: Json[], path: Path): Json[] {
    const items = given.map((item, position) => visit(getRecord(schema, 'items'), item, [...path, position]));
    const listType = getString(schema, 'x-kubernetes-list-type');
    if (listType !== 'set' && listType !== 'map') return items;
    const keys = listType === 'map' ? getStrings(schema, 'x-kubernetes-list-map-keys') : [];
    const problem = keys.length > 0 ? `repeats the ${listed(keys)} of an earlier item` : 'repeats an earlier item';
    const seen = new Set<string>();
    for (const [position, item] of items.entries()) {
      const parts = keys.length > 0 ? keys.map((key) => getField(item, key)) : [item];
      if (parts.includes(undefined)) continue;
      if (seen.has(JSON.stringify(parts))) violations.push({ path: [...path, position], type: 'invalid', problem });
      seen.add(JSON.stringify(parts));
    }
    return items;
  }

  const value = visit(schema, root, base);
  return { value, violations: budget < 0 ? [] : violations };
}

/** The schema of a whole object, given that of its own fields. A server ignores the status that a manifest holds. */
export const resourceSchema = memoized((schema: JsonObject): JsonObject => {
  const name = getRecord(schema, 'properties', 'metadata', 'properties', 'name');
  const metadata = { type: 'object', properties: { name }, [FREE_FORM]: true };
  const standardFields = { apiVersion: {}, kind: {}, metadata, status: {}, sops: {} };
  const required = getStrings(schema, 'required').filter((key) => key !== 'status');
  return { ...schema, type: 'object', required, properties: { ...getRecord(schema, 'properties'), ...standardFields } };
});

/** A violation in the form that a rule reports. */
export interface ViolationReport {
  readonly object: KubeObject;
  readonly path: Path;
  readonly cause: string;
  readonly message: string;
}

/** Two definitions may describe one object, so reports on one field share a cause. */
export function reportViolation(object: KubeObject, { path, problem }: Violation, suffix = ''): ViolationReport {
  const field = formatPath(path);
  const cause = `schema ${object.source.file}:${object.source.line} ${object.id} ${field}`;
  return { object, path, cause, message: `${field || 'the object'} ${problem}${suffix}` };
}

/** Whether an object may have this field though its schema does not list it. */
export function isOpen(schema: JsonObject, key: string): boolean {
  if (schema.type !== 'object' || schema[FREE_FORM] === true || schema.additionalProperties === true) return true;
  return schema['x-kubernetes-embedded-resource'] === true && ['apiVersion', 'kind', 'metadata'].includes(key);
}

/**
 * Expands a shorthand into a schema. The shorthand is a type name, `any`, `a|b` for an enum, `[item]` for a list, or a
 * map of fields. In a map, `name!` is a required field, `*` describes every value, and `...` allows other fields too.
 * `{ $: schema }` is a schema that is used as it is.
 */
export function shape(brief: Json | undefined): JsonObject {
  if (Array.isArray(brief)) return { type: 'array', items: shape(brief[0]) };
  if (typeof brief === 'string' && brief.includes('|')) return { type: 'string', enum: brief.split('|') };
  if (!isRecord(brief)) return brief === 'any' ? {} : { type: brief };
  if (isRecord(brief.$)) return brief.$;
  if (brief['*'] !== undefined) return { type: 'object', additionalProperties: shape(brief['*']) };
  const keys = Object.keys(brief).filter((key) => key !== '...');
  return {
    type: 'object',
    properties: Object.fromEntries(keys.map((key) => [key.replace(/!$/, ''), shape(brief[key])])),
    required: keys.filter((key) => key.endsWith('!')).map((key) => key.slice(0, -1)),
    [FREE_FORM]: '...' in brief,
  };
}

export const TYPE_NAMES: Readonly<Record<string, string | undefined>> = {
  string: 'a string',
  integer: 'an integer',
  number: 'a number',
  boolean: 'a boolean',
  array: 'a list',
  object: 'a map',
};

function jsonType(value: Json): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

export function typeName(value: Json): string {
  return TYPE_NAMES[jsonType(value)] ?? 'null';
}

function wrongType(schema: JsonObject, value: Json): string | undefined {
  const actual = jsonType(value);
  if (getBoolean(schema, 'x-kubernetes-int-or-string'))
    return actual === 'integer' || actual === 'string' ? undefined : 'an integer or a string';
  const wanted = getString(schema, 'type') ?? actual;
  if (wanted === actual || (wanted === 'number' && actual === 'integer')) return undefined;
  return Object.hasOwn(TYPE_NAMES, wanted) ? TYPE_NAMES[wanted] : undefined;
}
