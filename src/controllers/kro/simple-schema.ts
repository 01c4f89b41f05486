import { admit, FREE_FORM } from '../../schema/admission.js';
import { isCredentialName } from '../../model/credential-names.js';
import { getField, formatPath, isRecord, getRecord, type Json, type JsonObject, type Path } from '../../model/json.js';
import { applyMarkers, readBoolean, splitMarkers } from './markers.js';

export interface SchemaProblem {
  /** From `spec.schema`, so it starts with `spec` or `types`. */
  readonly path: Path;
  /** Follows the field's name, and never holds a default. */
  readonly problem: string;
}

export interface SimpleSchema {
  /** The OpenAPI schema of an instance's `spec`. A field whose type is at fault gets the empty schema. */
  readonly schema: JsonObject;
  readonly problems: readonly SchemaProblem[];
}

interface Field {
  readonly schema: JsonObject;
  readonly required: boolean;
}

const ATOMS = new Map<string, JsonObject>([
  ['string', { type: 'string' }],
  ['integer', { type: 'integer' }],
  ['boolean', { type: 'boolean' }],
  ['float', { type: 'number' }],
  ['object', { type: 'object', [FREE_FORM]: true }],
]);
const MEANT = new Map(Object.entries({ int: 'integer', bool: 'boolean', number: 'float', str: 'string' }));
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
    const markers = splitMarkers(rest.join('|'));
    const schema = { ...type.schema };
    const faults = typeof markers === 'string' ? [markers] : applyMarkers(schema, markers);
    if (faults.length === 0) faults.push(...defaultProblems(schema));
    for (const fault of faults) fail(path, fault);
    const marked =
      typeof markers !== 'string' && markers.some(({ key, value }) => key === 'required' && readBoolean(value));
    return { schema, required: type.required || marked };
  }

  function readType(name: string, path: Path, depth: number): Field {
    if (depth > MAX_COLLECTION_DEPTH) return fail(path, `nests collections more than ${MAX_COLLECTION_DEPTH} deep`);
    const atom = ATOMS.get(name);
    if (atom) return { schema: atom, required: false };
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
  // It may be a value that was meant as a default.
  if (!/^[a-zA-Z][a-zA-Z0-9]*$/.test(name) || isCredentialName(field)) return 'has an unknown type';
  const meant = MEANT.get(name);
  return `has the unknown type "${name}"${meant === undefined ? '' : `: write ${meant}`}`;
}

/** The API server refuses a CRD whose default breaks its own schema. */
function defaultProblems(schema: JsonObject): string[] {
  if (schema.default === undefined || schema.default === null) return [];
  const [first] = admit(schema, schema.default).violations;
  if (!first) return [];
  return [`has a default ${first.path.length === 0 ? 'that' : `whose ${formatPath(first.path)}`} ${first.problem}`];
}
