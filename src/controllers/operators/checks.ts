// Evaluates the checks of a definition, and explains each result.
import type { Reason } from '../../graph/deletion-facts.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { conditionOf, type Condition } from '../../model/conditions.js';
import { finalizerProof, proof } from '../../model/evidence.js';
import { matchesPattern } from '../../model/pattern.js';
import { toList, type Check, type Conditional, type OneOrMany, type Scalar, type Selector } from './definition.js';
import { findMatching } from './matching.js';
import { expand, readSetting, readValues, type Context, type Value } from './values.js';

export interface Outcome extends Reason {
  readonly holds: boolean;
  /** The value that decided it. */
  readonly text?: string;
  readonly condition?: Condition;
}

export function evaluate(check: Check, context: Context): Outcome {
  if (check.all) return evaluateAll(check.all, context);
  if (check.condition !== undefined) return evaluateCondition(check.condition, check.status, context);
  if (check.finalizer !== undefined) return evaluateFinalizer(check.finalizer, context);
  const values = valuesOf(check, context);
  const findAmong = (expected: OneOrMany<Scalar>): Value | undefined =>
    values.find(({ text }) => text !== undefined && isAmong(text, expected, context));
  const expected = check.notEquals ?? check.equals;
  const match = expected === undefined ? values[0] : findAmong(expected);
  const holds = (match !== undefined) === (check.notEquals === undefined);
  const { setting, field, annotation, label, flag, env } = check;
  const because = `${setting ?? field ?? annotation ?? label ?? flag ?? env ?? ''} is not set`;
  return { because, ...(match ?? values[0]), holds };
}

function valuesOf(check: Check, context: Context): readonly Value[] {
  const { setting, count } = check;
  if (setting !== undefined) return toList(readSetting(setting, context));
  if (!count) return readValues(check, context);
  const matching = applies(count, context) ? findMatching(count, context) : [];
  const { length } = matching.filter(({ target }) => isPresent(target) && meetsWhere(target, count, context));
  return [{ text: String(length), because: `the input has ${length} of the objects that it counts` }];
}

function isAmong(text: string, expected: OneOrMany<Scalar>, context: Context): boolean {
  return toList(expected).some((each) => {
    const pattern = expand(String(each), context);
    return pattern !== undefined && matchesPattern(pattern, text);
  });
}

/** The last check explains a list that holds, so put the most telling one there. */
function evaluateAll(checks: readonly Check[], context: Context): Outcome {
  let outcome: Outcome = { holds: true, because: '' };
  for (const check of checks) {
    outcome = evaluate(check, context);
    if (!outcome.holds) break;
  }
  return outcome;
}

function evaluateCondition(type: string, status: Check['status'] = 'True', { object }: Context): Outcome {
  const condition = conditionOf(object, type);
  if (!condition) return { holds: false, because: `it has no ${type} condition` };
  const actual = condition.status ?? 'Unknown';
  // YAML reads an unquoted True as a boolean.
  const holds = toList(status).some((each) => String(each).toLowerCase() === actual.toLowerCase());
  const says = `says ${type}=${actual}`;
  return { holds, because: `its status ${says}`, proof: proof(object, condition.path, says), condition };
}

function evaluateFinalizer(pattern: string, context: Context): Outcome {
  const { object } = context;
  const name = object.finalizers.find((each) => isAmong(each, pattern, context));
  if (name === undefined) return { holds: false, because: `it does not have the finalizer ${pattern}` };
  return { holds: true, because: `it has the finalizer ${name}`, proof: finalizerProof(object, name) };
}

/** The first of the checks that holds. */
export function findHolding<T extends Check>(
  checks: OneOrMany<T> | undefined,
  context: Context,
): (Outcome & { check: T }) | undefined {
  for (const check of toList(checks)) {
    const outcome = evaluate(check, context);
    if (outcome.holds) return { check, ...outcome };
  }
  return undefined;
}

/** Whether something applies, and the check that decided it. `because` is empty if no check did. */
export function decide({ when, unless }: Conditional, context: Context): Outcome {
  const exception = findHolding(unless, context);
  return exception ? { ...exception, holds: false } : evaluateAll(toList(when), context);
}

/** An entry that matches every kind is asked about every object, and `when` usually rules it out at the first check. */
export function applies({ when, unless }: Conditional, context: Context): boolean {
  if (when === undefined && unless === undefined) return true;
  const checks = toList(when);
  if (lacksLabel(checks[0], context.object)) return false;
  return checks.every((check) => evaluate(check, context).holds) && !findHolding(unless, context);
}

function lacksLabel(check: Check | undefined, { labels }: Resource): boolean {
  const isPlain = check?.label !== undefined && check.in === undefined && check.notEquals === undefined;
  return isPlain && !/[{*]/.test(check.label) && labels[check.label] === undefined;
}

export function meetsWhere(target: Resource, { where }: Selector, context: Context): boolean {
  return where === undefined || applies({ when: where }, { ...context, object: target });
}
