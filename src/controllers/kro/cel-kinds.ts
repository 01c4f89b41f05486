// CEL's types, written as OpenAPI schemas. The empty schema stands for an unknown type, which is accepted everywhere.
import { TYPE_NAMES } from '../../schema/admission.js';
import { isRecord, getRecord, getString, type JsonObject } from '../../model/json.js';

export const UNKNOWN_TYPE: JsonObject = {};
/** A field of a free-form object. Any operator accepts it, but kro refuses it as a condition or a `forEach` list. */
export const DYNAMIC: JsonObject = { type: 'dyn' };
export const STRING: JsonObject = { type: 'string' };
export const INTEGER: JsonObject = { type: 'integer' };
export const NUMBER: JsonObject = { type: 'number' };
export const BOOLEAN: JsonObject = { type: 'boolean' };

const NAMES: Readonly<Record<string, string | undefined>> = {
  ...TYPE_NAMES,
  object: 'an object',
  map: 'a map',
  optional: 'an optional value',
  null: 'null',
  bytes: 'bytes',
};

export function listOf(items: JsonObject): JsonObject {
  return { type: 'array', items };
}

export function optionalOf(items: JsonObject): JsonObject {
  return { type: 'optional', items };
}

export function unwrapped(type: JsonObject): JsonObject {
  return type.type === 'optional' ? getRecord(type, 'items') : type;
}

export function elementOf(type: JsonObject): JsonObject {
  return type === DYNAMIC ? DYNAMIC : getRecord(type, type.type === 'array' ? 'items' : 'additionalProperties');
}

/** A key of `NAMES`. An `object` has fixed fields, and unlike a `map` cannot be indexed or counted. */
export function kindOf(type: JsonObject): string | undefined {
  const format = getString(type, 'format') ?? '';
  if (type['x-kubernetes-int-or-string'] === true || /^(date|duration)/.test(format)) return undefined;
  if (format === 'byte') return 'bytes';
  if (type.type === 'object' && type.additionalProperties !== undefined)
    return isRecord(type.additionalProperties) ? 'map' : undefined;
  const kind = getString(type, 'type') ?? '';
  return Object.hasOwn(NAMES, kind) ? kind : undefined;
}

export function nameOfType(type: JsonObject): string {
  return NAMES[kindOf(type) ?? ''] ?? 'a value of no fixed type';
}

/** Whether the type is known and is none of these space-separated kinds. */
export function isKnownAndNot(type: JsonObject, kinds: string): boolean {
  const kind = kindOf(type);
  return kind !== undefined && !kinds.split(' ').includes(kind);
}

export function isScalar(type: JsonObject): boolean {
  return ['string', 'integer', 'number', 'boolean', 'bytes'].includes(kindOf(type) ?? '');
}

/** Whether no operator accepts these two types together. Null can be compared only with objects and optional values. */
export function areIncompatible(a: JsonObject, b: JsonObject): boolean {
  const [one, other] = [kindOf(a), kindOf(b)];
  if (one === undefined || other === undefined) return false;
  if (one === 'null' || other === 'null') return isKnownAndNot(one === 'null' ? b : a, 'null object optional');
  return one === 'array' && other === 'array' ? areIncompatible(elementOf(a), elementOf(b)) : one !== other;
}
