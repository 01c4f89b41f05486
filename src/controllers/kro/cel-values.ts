// Evaluates the expressions in a definition with the values that are known offline.
import { EvaluationError, TypeError as CelTypeError } from '@marcbachmann/cel-js';
import { isRecord, parseJson, type Json, type JsonObject } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { isRedacted } from '../../model/redaction.js';
import { isPlaceholder } from '../../schema/fields.js';
import { withTimeout } from '../../schema/timeout.js';
import { selectorOf, type Cel } from './cel-syntax.js';
import type { Expression, Field } from './resource-graph.js';

/** If neither field is set, the value cannot be worked out offline. */
export interface Evaluation {
  readonly value?: Json;
  /** The field of the instance whose absence makes the expression fail with "no such key". */
  readonly missing?: string;
}

/** The value of each variable: `schema`, the other nodes and the iterators. */
export type Values = ReadonlyMap<string, Json>;

const UNKNOWN: Evaluation = {};
/** Stands for a value that a deployer will substitute, or that was redacted. CEL has no such type, so any use of it fails. */
const UNSUBSTITUTED = Symbol('unsubstituted');
const MAY_RUN_LONG = /\b(all|exists|exists_one|map|filter|matches|bind)\s*\(/;

export function evaluateField({ expressions, texts, standalone, value }: Field, values: Values): Evaluation {
  if (isRedacted(value)) return UNKNOWN;
  if (expressions.length === 0) return { value };
  const parts = expressions.map((expression) =>
    MAY_RUN_LONG.test(expression.source)
      ? (withTimeout(() => evaluate(expression, values)) ?? UNKNOWN)
      : evaluate(expression, values),
  );
  if (standalone) return parts[0] ?? UNKNOWN;
  const strings = parts.map((part) => part.value).filter((part) => typeof part === 'string');
  if (strings.length < parts.length) return parts.find(({ missing }) => missing !== undefined) ?? UNKNOWN;
  return { value: texts.map((text, position) => text + (strings[position] ?? '')).join('') };
}

function evaluate({ source, program, variables }: Expression, values: Values): Evaluation {
  if (!program) return UNKNOWN;
  const known = [...variables].filter((name) => values.has(name));
  try {
    return { value: fromCel(program(Object.fromEntries(known.map((name) => [name, toCel(values.get(name))])))) };
  } catch (error) {
    if (error instanceof CelTypeError) return UNKNOWN;
    if (!(error instanceof EvaluationError)) throw error;
    // kro evaluates a bound value only if it is used, and an operand that is unknown here may decide `&&` or `||`.
    const mayNotFail = source.includes('cel.bind') || (known.length < variables.size && /&&|\|\|/.test(source));
    return error.code === 'no_such_key' && error.node && !mayNotFail ? { missing: nameSpecField(error.node) } : UNKNOWN;
  }
}

/** Only `spec` is exactly as the manifest has it, because the API server and deployers add to the metadata. */
function nameSpecField(node: Cel): string | undefined {
  const selector = selectorOf(node.op === '[]' ? node.args[0] : node);
  // Kubernetes escapes some field names with double underscores.
  if (selector === undefined || !/^schema\.spec\b/.test(selector) || selector.includes('__')) return undefined;
  return node.op === '[]' ? `${selector} at the key that is asked for` : selector;
}

function toCel(value: Json | undefined): unknown {
  if (isPlaceholder(value) || isRedacted(value)) return UNSUBSTITUTED;
  if (typeof value === 'number' && Number.isInteger(value)) return BigInt(value);
  if (Array.isArray(value)) return value.map(toCel);
  return isRecord(value) ? toCelMap(value) : value;
}

const toCelMap = memoized((fields: JsonObject): Map<string, unknown> => {
  const map = new Map<string, unknown>();
  for (const key in fields) if (fields[key] !== undefined) map.set(key, toCel(fields[key]));
  return map;
});

function fromCel(result: unknown): Json | undefined {
  if (typeof result === 'string' || typeof result === 'boolean') return result;
  const text = JSON.stringify(result, (_, each: unknown) => {
    if (each instanceof Map) return Object.fromEntries(each) as unknown;
    if (typeof each === 'bigint') return Number(each);
    // Values such as optionals and durations are left unknown, because kro converts them to JSON in its own way.
    const isPlain = typeof each !== 'object' || each === null || Array.isArray(each) || each.constructor === Object;
    return each === UNSUBSTITUTED || !isPlain ? '${unknown}' : each;
  });
  const value = parseJson(text);
  return isPlaceholder(value) ? undefined : value;
}
