import { getField, isRecord, type Json, type JsonObject } from '../model/json.js';

/** Whether a tool will replace the value before it is applied: `${VAR}`, `$(VAR)`, `{{ x }}`, SOPS or a vault path. */
export function isPlaceholder(value: Json | undefined): boolean {
  return typeof value === 'string' && /\$[{(]|\{\{|^ENC\[|<path:/.test(value);
}

/** The schema of one field of an object or a map. */
export function fieldOf(schema: JsonObject, key: string): JsonObject | undefined {
  const field = getField(schema, 'properties', key) ?? schema.additionalProperties;
  return isRecord(field) ? field : undefined;
}
