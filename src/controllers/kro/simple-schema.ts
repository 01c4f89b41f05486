import { admit, FREE_FORM } from '../../schema/admission.js';
import { isCredentialName } from '../../model/credential-names.js';
import { getField, formatPath, isRecord, getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { applyMarkers, readBoolean, splitMarkers } from './schema-markers.js';
import { SINCE } from './versions.js';

export interface SchemaProblem {
  /** From `spec.schema`, so it starts with `spec` or `types`. */
  readonly path: Path;
  /** Words that follow the field's name. They never quote a default, and baselines use them as a key. */
  readonly problem: string;
  /** The first version of kro that refuses it, if older ones do not. */
  readonly since?: string;
}

export interface SimpleSchema {
  /** The OpenAPI schema of an instance's `spec`. A field with an invalid type gets the empty schema. */
  readonly schema: JsonObject;
  readonly problems: readonly SchemaProblem[];
}

interface Field {
  readonly schema: JsonObject;
  readonly required: boolean;
}

const PRIMITIVES = new Map<string, JsonObject>([
  ['string', { type: 'string' }],
  ['integer', { type: 'integer' }],
  ['boolean', { type: 'boolean' }],
  ['float', { type: 'number' }],
  ['object', { type: 'object', [FREE_FORM]: true }],
]);
const MISSPELT_TYPES = new Map(Object.entries({ int: 'integer', bool: 'boolean', number: 'float', str: 'string' }));
const ANYTHING: Field = { schema: {}, required: false };
const MAX_COLLECTION_DEPTH = 16;
const MAX_TYPE_DEPTH = 200;

/** Reads `spec` and `types` from the `spec.schema` of a ResourceGraphDefinition. */
export function readSimpleSchema(source: Json | undefined): SimpleSchema {
  const types = getRecord(source, 'types');
  const problems: SchemaProblem[] = [];
  const resolved = new Map<string, Field>();
  const resolving: string[] = [];

  function fail(path: Path, problem: string): Field {
    problems.push({ path, problem });
    return ANYTHING;
  }

  function readStruct(fields: JsonObject, path: Path): JsonObject {
    const read = Object.entries(fields).map(([key, value]) => ({ key, ...readField(value, [...path, key]) }));
    const required = read.filter((field) => field.required).map(({ key }) => key);
    const properties = Object.fromEntries(read.map(({ key, schema }) => [key, schema]));
    if (required.length > 0) return { type: 'object', properties, required };
    const defaulted = read.some(({ schema }) => schema.default !== undefined);
    return defaulted ? { type: 'object', properties, default: {} } : { type: 'object', properties };
  }

  function readField(value: Json | undefined, path: Path): Field {
    if (isRecord(value)) return { schema: readStruct(value, path), required: false };
    if (typeof value !== 'string') return fail(path, 'must be a type in a string, or a map of fields');
    const [typeName = '', ...rest] = value.split('|');
    const type = readType(typeName.trim(), path, 0);
    if (rest.length === 0 || type.schema.type === undefined) return type;
    const parsed = splitMarkers(rest.join('|'));
    if (typeof parsed === 'string') {
      fail(path, parsed);
      return type;
    }
    const { markers, trailingProblem } = parsed;
    const schema = { ...type.schema };
    const invalid = applyMarkers(schema, markers);
    if (trailingProblem !== undefined)
      problems.push({ path, problem: trailingProblem, since: SINCE.refusesTextAfterMarkers });
    else for (const problem of invalid.length > 0 ? invalid : defaultProblems(schema)) fail(path, problem);
    const isRequired = markers.some(({ key, value }) => key === 'required' && readBoolean(value));
    return { schema, required: type.required || isRequired };
  }

  function readType(name: string, path: Path, depth: number): Field {
    if (depth > MAX_COLLECTION_DEPTH) return fail(path, `nests collections more than ${MAX_COLLECTION_DEPTH} deep`);
    const primitive = PRIMITIVES.get(name);
    if (primitive) return { schema: primitive, required: false };
    const [, collection, element = ''] = /^(\[\]|map\[string\])(.*)$/s.exec(name) ?? [];
    if (collection === undefined) return readNamedType(name, path);
    const { schema } = readType(element.trim(), path, depth + 1);
    const whole =
      collection === '[]' ? { type: 'array', items: schema } : { type: 'object', additionalProperties: schema };
    return { schema: whole, required: false };
  }

  function readNamedType(name: string, path: Path): Field {
    if (getField(types, name) === undefined) return fail(path, unknownType(name, String(path.at(-1))));
    if (resolving.includes(name)) {
      const cycle = [...resolving.slice(resolving.indexOf(name)), name];
      return fail(path, `makes a cycle of types: ${cycle.join(' → ')}`);
    }
    let field = resolved.get(name);
    if (field || resolving.length > MAX_TYPE_DEPTH) return field ?? ANYTHING;
    resolving.push(name);
    resolved.set(name, (field = readField(getField(types, name), ['types', name])));
    resolving.pop();
    return field;
  }

  for (const name of Object.keys(types)) readNamedType(name, ['types', name]);
  return { schema: readStruct(getRecord(source, 'spec'), ['spec']), problems };
}

function unknownType(name: string, field: string): string {
  if (name === '') return 'has no type';
  if (name.startsWith('map[')) return 'has a map whose keys are not strings';
  // Such a name may be a value that was intended as a default, so it is not quoted.
  if (!/^[a-zA-Z][a-zA-Z0-9]*$/.test(name) || isCredentialName(field)) return 'has an unknown type';
  const intended = MISSPELT_TYPES.get(name);
  return `has the unknown type "${name}"${intended === undefined ? '' : `: write ${intended}`}`;
}

/** The API server refuses a CRD whose default breaks its own schema. */
function defaultProblems(schema: JsonObject): string[] {
  if (schema.default === undefined || schema.default === null) return [];
  const [first] = admit(schema, schema.default).violations;
  if (!first) return [];
  return [`has a default ${first.path.length === 0 ? 'that' : `whose ${formatPath(first.path)}`} ${first.problem}`];
}
