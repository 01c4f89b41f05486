// The `x-kubernetes-validations` of a field.
import { isRecord, getList, getRecord, getString, type Json, type JsonObject } from '../model/json.js';
import { memoized, once } from '../model/lazy.js';
import * as celPackage from '@marcbachmann/cel-js';
import { shortened } from '../model/words.js';
import { attempt, withTimeout } from './timeout.js';
import { fieldOf, isPlaceholder } from './admission.js';

export const celEnvironment = once(
  () =>
    new celPackage.Environment({
      unlistedVariablesAreDyn: true,
      homogeneousAggregateLiterals: false,
      enableOptionalTypes: true,
      limits: { maxAstNodes: 2000 },
    }),
);

const programOf = memoized((entry: JsonObject) => celEnvironment().parse(getString(entry, 'rule') ?? ''));

/** A rule that needs the old object, an escaped name or a function of Kubernetes' own is left to the server. */
export function brokenRules(node: JsonObject, value: Json): string[] {
  return getList(node, 'x-kubernetes-validations').flatMap((entry) => {
    const rule = getString(entry, 'rule');
    if (rule === undefined || /oldSelf|__/.test(rule)) return [];
    const run = (): unknown => programOf(getRecord(entry))({ self: celValue(node, value) });
    const mayLoop = /\b(all|exists|exists_one|map|filter|matches|bind)\s*\(/.test(rule);
    if ((mayLoop ? withTimeout(run) : attempt(run)) !== false) return [];
    return [`breaks a validation rule: ${shortened(getString(entry, 'message') ?? rule)}`];
  });
}

function celValue(node: JsonObject, value: Json | undefined): unknown {
  if (isPlaceholder(value) || /^(date|duration|byte)/.test(getString(node, 'format') ?? ''))
    throw new TypeError('not plain');
  if (typeof value === 'number') return node.type !== 'number' && Number.isInteger(value) ? BigInt(value) : value;
  if (Array.isArray(value)) return value.map((item) => celValue(getRecord(node, 'items'), item));
  if (!isRecord(value)) return value;
  return new Map(Object.entries(value).map(([key, field]) => [key, celValue(fieldOf(node, key) ?? {}, field)]));
}
