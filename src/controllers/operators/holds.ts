// Turns what a definition says may hold a deletion up, or refuse it, into obstacles.
import { causes } from '../../graph/causes.js';
import type { Finalizer, Guard, Obstacle } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { getList } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { coversKind, selectsObject } from '../shared/webhook-matching.js';
import { applies, evaluate, findHolding, type Outcome } from './checks.js';
import { titleOf, toList, type HoldRule, type OneOrMany, type ResourceRule } from './definition.js';
import { remedyToUnset } from './remedies.js';
import { selectAll } from './selectors.js';
import { expand, type Context } from './values.js';

const VALIDATING = 'ValidatingWebhookConfiguration.admissionregistration.k8s.io';

interface Hold extends Outcome {
  readonly rule: HoldRule;
  readonly untilDeleting: Resource | undefined;
}

/** What keeps the finalizer `name` from finishing. */
export function findHolds(
  rule: ResourceRule,
  name: string,
  context: Context,
  graph: Graph,
): Pick<Finalizer, 'blocked' | 'blockedUntil' | 'holds'> {
  const obstacles = findInForce(rule.hangsWhen, context).map((hold) => describeHang(hold, name, context, graph));
  return {
    blocked: obstacles.find(({ untilDeleting }) => !untilDeleting),
    blockedUntil: obstacles.filter(({ untilDeleting }) => untilDeleting),
    holds: findAwaited(rule, name, context),
  };
}

export function findRefusals(rule: ResourceRule, context: Context): Guard[] {
  const holds = applies(rule, context) ? findInForce(rule.refusedWhen, context) : [];
  if (holds.length === 0) return [];
  const { object, index } = context;
  const webhook = index
    .ofType(VALIDATING)
    .find(({ body }) =>
      getList(body, 'webhooks').some(
        (each) => coversKind(each, 'DELETE', object, index) && selectsObject(each, object, index),
      ),
    );
  // The switch stays on the object when the operator is uninstalled, and then protects nothing.
  if (!webhook && object.live && index.collected(VALIDATING, '')) return [];
  return holds.map((hold) => ({
    is: 'guard',
    object: webhook,
    because: `${titleOf(context.definition)} refuses to delete it, as ${explain(hold, context)}`,
    proof: hold.proof,
    remedy: wayOut(hold, 'To allow the deletion', context),
    untilDeleting: hold.untilDeleting,
  }));
}

/** The objects that the finalizer has to read. */
export function findNeeds({ needs }: ResourceRule, context: Context): Resource[] {
  const read = toList(needs).filter(({ toDelete }) => toDelete);
  return selectAll(read, context).map(({ target }) => target);
}

function findInForce(rules: OneOrMany<HoldRule> | undefined, context: Context): Hold[] {
  return toList(rules).flatMap((rule) => {
    const outcome = evaluate(rule, context);
    if (!outcome.holds) return [];
    const untilDeleting = selectAll(rule.untilDeleting, context)[0]?.target;
    const isLifted = untilDeleting && (isGone(untilDeleting) || untilDeleting.deletedAt !== undefined);
    return isLifted ? [] : { ...outcome, rule, untilDeleting };
  });
}

function describeHang(hold: Hold, name: string, context: Context, graph: Graph): Obstacle {
  const { object } = context;
  const { because, proof, condition, untilDeleting } = hold;
  if (condition) {
    return {
      because: `${name} cannot finish: ${condition.message === undefined ? because : graph.quote(condition.message)}`,
      proof,
      remedy:
        fillIn(hold.rule.remedy, context) ??
        'Fix the error that the controller reports. It keeps trying, and then finishes the deletion.',
      cause: causes.health(object),
      untilDeleting,
    };
  }
  // The switch may be on another object, as a Cluster's pause is for its Machines.
  const paused = proof && graph.pauseOf(proof.object) && hold.rule.because === undefined ? proof.object : undefined;
  return {
    because: `${name} cannot finish while ${explain(hold, context)}`,
    proof,
    remedy: wayOut(hold, 'To let the deletion finish', context),
    cause: paused ? causes.pause(paused) : causes.health(object),
    untilDeleting,
  };
}

function explain({ rule, because, proof }: Hold, context: Context): string {
  const reason = fillIn(rule.because, context);
  if (reason === undefined) return because;
  // A check that holds because something is not set has no field to show.
  return proof ? `${reason} (${because})` : reason;
}

function wayOut({ rule, proof }: Hold, purpose: string, context: Context): Obstacle['remedy'] {
  const text = fillIn(rule.remedy, context);
  if (text?.endsWith(':') === false) return text;
  const lead = text?.slice(0, -1) ?? purpose;
  return proof ? remedyToUnset(proof, lead) : `${lead}, change that.`;
}

function fillIn(text: string | undefined, context: Context): string | undefined {
  return text === undefined ? undefined : expand(text, context);
}

function findAwaited({ waitsFor }: ResourceRule, name: string, context: Context): Finalizer['holds'] {
  return selectAll(waitsFor, context).flatMap(({ target, proof, selector }) => {
    const whileDeleting = selectAll(selector.whileDeleting, context)[0]?.target;
    if (!isPresent(target) || (selector.whileDeleting && !whileDeleting)) return [];
    const reason = fillIn(selector.because, context);
    const remedy =
      fillIn(selector.remedy, context) ?? `Delete ${nameOf(target)} first. Run impact on it before you do.`;
    const cause = findHolding(selector.where, { ...context, object: target })?.proof;
    return {
      object: target,
      because: `${name} waits until ${nameOf(target)} is gone${reason === undefined ? '' : `, as ${reason}`}`,
      proof,
      remedy: remedy.endsWith(':') && cause ? remedyToUnset(cause, remedy.slice(0, -1)) : remedy,
      whileDeleting,
    };
  });
}
