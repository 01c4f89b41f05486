// Unquoted scalars as kubectl reads them. That is YAML 1.1 without base 60 and dates, which no schema of `yaml` matches.
import type { Json, JsonObject } from '../../model/json.js';

const WORDS = new Map<string, boolean | null>([
  ...'y Y yes Yes YES on On ON true True TRUE'.split(' ').map((word) => [word, true] as const),
  ...'n N no No NO off Off OFF false False FALSE'.split(' ').map((word) => [word, false] as const),
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
]);
const NUMERIC = /^[-+.\d][-+.\da-fA-FoOxX_]*$/;
const RADIX = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+)$/;
const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
const NINE = 0x39;

export function resolvePlain(source: string): Json {
  if (source.charCodeAt(0) <= NINE) return NUMERIC.test(source) ? (resolveNumber(source) ?? source) : source;
  if (source.length > 5) return source;
  const word = WORDS.get(source);
  return word === undefined ? source : word;
}

/** A key is resolved like a value and then written out again, so `on` becomes `true`. */
export function resolveKey(source: string): string {
  const value = resolvePlain(source);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function resolveNumber(source: string): number | undefined {
  const digits = source.includes('_') && !source.startsWith('.') ? source.replaceAll('_', '') : source;
  const [, sign, body] = RADIX.exec(digits) ?? [];
  if (body !== undefined) {
    const size = Number(/^0\d/.test(body) ? `0o${body}` : body);
    if (size <= 2 ** 64) return sign === '-' ? 0 - size : size;
  }
  const value = DECIMAL.test(digits) ? Number(digits) : NaN;
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** Plain assignment to `__proto__` would change the prototype instead of adding a field. */
export function setField(target: JsonObject, key: string, value: Json | undefined): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}
