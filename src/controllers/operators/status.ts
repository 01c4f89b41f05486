// Turns a definition's `health`, `pauses` and `needs` into facts.
import { dependency, pause, type Dependency, type Pause } from '../../graph/facts.js';
import { healthFrom, type Health } from '../../graph/health.js';
import { proof } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import { findHolding } from './checks.js';
import { titleOf, toList, type ResourceRule } from './definition.js';
import { findFields } from './paths.js';
import { remedyToUnset } from './remedies.js';
import { selectAll } from './selectors.js';
import type { Context } from './values.js';

export function judgeHealth(rule: ResourceRule, context: Context): Health | undefined {
  const { object } = context;
  const found = object.live ? findHolding(rule.health, context) : undefined;
  if (!found) return undefined;
  const { means, messageField, remedy } = found.check;
  const health: Health = found.condition
    ? healthFrom(means, object, found.condition)
    : { status: means, reason: found.because.replace(/^its /, ''), proof: found.proof };
  const [message] = messageField === undefined ? [] : findFields(object.body, messageField);
  return { ...health, message: getString(message?.value) ?? health.message, remedy };
}

export function findPauses(rule: ResourceRule, context: Context): Pause[] {
  const { object, definition } = context;
  const found = findHolding(rule.pauses, context);
  if (!found) return [];
  const { summary = 'is paused', effect = `${titleOf(definition)} does not reconcile it.` } = found.check;
  return [
    pause({
      object,
      system: definition.name,
      state: 'active',
      summary,
      effect,
      remedy:
        found.check.remedy ??
        (found.proof ? remedyToUnset(found.proof, 'To resume it') : `It is paused because ${found.because}.`),
      proof: found.proof ?? proof(object, [], found.because),
    }),
  ];
}

export function findDependencies(rule: ResourceRule, context: Context): Dependency[] {
  return toList(rule.needs).flatMap((need) => {
    const { role, required, without } = need;
    const weight = required ? 'required' : 'used';
    const selected = selectAll(need, context);
    // A route may name one Service in many rules.
    const distinct = new Map(selected.toReversed().map((each) => [each.target, each.proof]));
    return [...distinct].map(([target, says]) =>
      dependency({ object: context.object, target, role, weight, without, proof: says }),
    );
  });
}
