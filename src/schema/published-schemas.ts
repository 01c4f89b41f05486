// The schemas of Kubernetes' built-in kinds and of Flux's and Argo CD's, made from the table of their published types.
import type { JsonObject } from '../model/json.js';
import { jsonFieldsOfType, typeOfKind, type TypeField } from '../model/kubernetes-types.js';

/** `datetime` is the API server's other name for `date-time`. It gives a type to expressions, and is not validated. */
const TIME = { type: 'string', format: 'datetime' };
/** A type that is not here, such as a quantity or free JSON, takes any value. */
const PLAIN_TYPES = new Map<string, JsonObject>([
  ['string', { type: 'string' }],
  ['bytes', { type: 'string', format: 'byte' }],
  ['time', TIME],
  ['microtime', TIME],
  ['duration', { type: 'string', format: 'duration' }],
  ['integer', { type: 'integer' }],
  ['boolean', { type: 'boolean' }],
  ['int-or-string', { 'x-kubernetes-int-or-string': true }],
]);

const schemas = new Map(PLAIN_TYPES);

/** Undefined if the table lacks the kind, or this version of it. */
export function publishedSchemaOf(apiVersion: string, kind: string): JsonObject | undefined {
  const type = typeOfKind(apiVersion, kind);
  return type === undefined ? undefined : schemaOfType(type);
}

export function schemaOfType(type: string): JsonObject {
  let schema = schemas.get(type);
  if (!schema) {
    const fields = jsonFieldsOfType(type);
    const properties = Object.fromEntries((fields ?? []).map((field) => [field.name, schemaOfField(field)]));
    const required = fields?.flatMap((field) => (field.required ? field.name : []));
    schema = fields?.[0]?.whole ? schemaOfField(fields[0]) : fields ? { type: 'object', properties, required } : {};
    schemas.set(type, schema);
  }
  return schema;
}

function schemaOfField({ shape, type }: TypeField): JsonObject {
  const schema = schemaOfType(type);
  if (shape === 'single') return schema;
  // Go reads a null item as the zero value of its type.
  return shape === 'list'
    ? { type: 'array', items: { ...schema, nullable: true } }
    : { type: 'object', additionalProperties: schema };
}
