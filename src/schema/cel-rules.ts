// The `x-kubernetes-validations` of a field.
import { isRecord, getList, getRecord, getString, type Json, type JsonObject } from '../model/json.js';
import { memoized, once } from '../model/lazy.js';
import * as celPackage from '@marcbachmann/cel-js';
import { shortened } from '../model/words.js';
import { compileGoRegexp } from './go-regexp.js';
import { withTimeout } from './timeout.js';
import { fieldOf, isPlaceholder } from './fields.js';

export const celEnvironment = once(
  () =>
    new celPackage.Environment({
      unlistedVariablesAreDyn: true,
      homogeneousAggregateLiterals: false,
      enableOptionalTypes: true,
      limits: { maxAstNodes: 2000 },
    }),
);

/** The library's own `matches` uses JavaScript's regular expressions, so rules call this one in its place. */
const ruleEnvironment = once(() =>
  celEnvironment()
    .clone()
    .registerFunction('string.matchesInGo(string): bool', (value: string, pattern: string) => {
      const expression = compileGoRegexp(pattern);
      if (!expression) throw new celPackage.EvaluationError('The pattern is not a regular expression.');
      return expression.test(value);
    }),
);

const programOf = memoized((entry: JsonObject) =>
  ruleEnvironment().parse((getString(entry, 'rule') ?? '').replace(/\.\s*matches\s*\(/g, '.matchesInGo(')),
);

/** A rule that needs the old object, an escaped name or a function that only Kubernetes has is left to the server. */
export function brokenRules(schema: JsonObject, value: Json): string[] {
  const entries = getList(schema, 'x-kubernetes-validations');
  if (entries.length === 0 || !canEvaluate(schema, value)) return [];
  return entries.flatMap((entry) => {
    const rule = getString(entry, 'rule');
    if (rule === undefined || /oldSelf|__/.test(rule)) return [];
    const run = (): unknown => evaluate(getRecord(entry), celValue(schema, value));
    const mayLoop = /\b(all|exists|exists_one|map|filter|bind)\s*\(/.test(rule);
    if ((mayLoop ? withTimeout(run) : run()) !== false) return [];
    return [`breaks a validation rule: ${shortened(getString(entry, 'message') ?? rule)}`];
  });
}

/** Returns undefined if the CEL library cannot parse or evaluate the rule. */
function evaluate(entry: JsonObject, value: unknown): unknown {
  try {
    return programOf(entry)({ self: value });
  } catch (error) {
    const expected = [celPackage.ParseError, celPackage.EvaluationError, celPackage.TypeError];
    if (expected.some((kind) => error instanceof kind)) return undefined;
    throw error;
  }
}

/** A placeholder has no value yet, and the server turns dates, durations and bytes into CEL types of their own. */
function canEvaluate(schema: JsonObject, value: Json | undefined): boolean {
  if (isPlaceholder(value) || /^(date|duration|byte)/.test(getString(schema, 'format') ?? '')) return false;
  if (Array.isArray(value)) return value.every((item) => canEvaluate(getRecord(schema, 'items'), item));
  return Object.entries(getRecord(value)).every(([key, field]) => canEvaluate(fieldOf(schema, key) ?? {}, field));
}

function celValue(schema: JsonObject, value: Json | undefined): unknown {
  if (typeof value === 'number') return schema.type !== 'number' && Number.isInteger(value) ? BigInt(value) : value;
  if (Array.isArray(value)) return value.map((item) => celValue(getRecord(schema, 'items'), item));
  if (!isRecord(value)) return value;
  return new Map(Object.entries(value).map(([key, field]) => [key, celValue(fieldOf(schema, key) ?? {}, field)]));
}
