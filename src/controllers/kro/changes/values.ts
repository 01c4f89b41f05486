import { celEnvironment } from '../../../schema/cel-rules.js';
import { withTimeout } from '../../../schema/timeout.js';
import { isRecord, parseJson, type Json } from '../../../model/json.js';
import { evaluateField, type Values } from '../cel-values.js';
import type { Field } from '../resource-graph.js';

/** Undefined when it cannot be worked out offline. The interpreter is asked only for macros and functions. */
export function valueOf(field: Field, values: Values): Json | undefined {
  const { value, missing } = evaluateField(field, values);
  if (value !== undefined || missing !== undefined || !field.variables.every((name) => values.has(name))) return value;
  const parts = field.sources.map((source) => interpret(source, field.variables, values));
  if (field.standalone) return parts[0];
  const words = parts.filter((part) => typeof part === 'string');
  return words.length < parts.length ? undefined : field.texts.map((text, at) => text + (words[at] ?? '')).join('');
}

function interpret(source: string, names: readonly string[], values: Values): Json | undefined {
  const context = Object.fromEntries(names.map((name) => [name, toCel(values.get(name))]));
  const task = (): string =>
    JSON.stringify(celEnvironment().parse(source)(context), (_, each: unknown) => {
      if (each instanceof Map) return Object.fromEntries(each) as unknown;
      return typeof each === 'bigint' ? Number(each) : each;
    });
  return parseJson(withTimeout(task));
}

function toCel(value: Json | undefined): unknown {
  if (typeof value === 'number' && Number.isInteger(value)) return BigInt(value);
  if (Array.isArray(value)) return value.map(toCel);
  if (!isRecord(value)) return value;
  return new Map(Object.entries(value).flatMap(([key, each]) => (each === undefined ? [] : [[key, toCel(each)]])));
}
