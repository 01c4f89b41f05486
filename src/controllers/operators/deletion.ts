// Turns what a definition says about deletion into facts for the simulation.
import {
  finalizer,
  keeps,
  type DeletionFact,
  type Loss,
  type Reason,
  type Removal,
} from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { finalizerProof } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';
import { matchesPattern } from '../../model/pattern.js';
import { RELEASE } from '../shared/helm-releases.js';
import { asksOnlyForRetainedVolumes } from '../shared/storage-classes.js';
import { applies, decide, findHolding } from './checks.js';
import { titleOf, toList, type LossRule, type ResourceRule } from './definition.js';
import { findHolds, findNeeds } from './holds.js';
import { findFields } from './paths.js';
import { remedyToSet } from './remedies.js';
import { fits, select, selectAll } from './selectors.js';
import { expand, type Context } from './values.js';

/** `controllers` are the workloads that carry the deletion out. */
export function describeDeletion(
  rule: ResourceRule,
  context: Context,
  controllers: readonly Resource[],
  graph: Graph,
): DeletionFact[] {
  const { object } = context;
  const names = findFinalizers(rule, context);
  if (rule.finalizer !== undefined && names.length === 0) return [];

  const { steps, kept } = findRemovals(rule, context);
  const holder = selectAll(rule.destroys?.unlessGone, context)[0]?.target;
  const loss =
    holder && isGone(holder) ? undefined : rule.destroys && findLoss(rule.destroys, steps.flat(), context, graph);
  // Two objects that are deleted together race, so only an owner is sure to be gone first.
  const until = graph.ownerCandidatesOf(object).find(({ owner, collected }) => collected && owner === holder)?.owner;
  const isUncertain = rule.destroys !== undefined && isLossUncertain(rule.destroys, object);
  const facts: DeletionFact[] = [...kept, ...findRetained(rule.destroys, context)];
  if (loss && isUncertain) {
    const because = `${titleOf(context.definition)} may destroy ${loss.what}`;
    facts.push({ is: 'unknown-loss', because, proof: loss.proof, remedy: loss.remedy, finalizer: names[0] });
  }
  const certainLoss = isUncertain ? undefined : loss;

  if (names.length === 0) {
    for (const removal of steps.flat()) facts.push({ is: 'deleted-after', ...removal, needs: controllers });
    if (certainLoss) facts.push({ is: 'destroys', ...certainLoss });
  }
  for (const name of names) {
    const run = finalizer(name, {
      needs: [...controllers, ...findNeeds(rule, context)],
      ...findHolds(rule, name, context, graph),
      steps,
      waits: rule.waits,
    });
    const proof = object.finalizers.includes(name) ? finalizerProof(object, name) : undefined;
    // With `until`, the part that destroys is stated apart, because the controller must still remove the finalizer.
    if (until) facts.push(run);
    facts.push({ ...run, until, loss: certainLoss && { proof, ...certainLoss } });
  }
  return facts;
}

export function isLossUncertain({ uncertain }: LossRule, { live }: Resource): boolean {
  return uncertain === 'always' || (uncertain === 'manifest' && !live);
}

/**
 * Whether the rule says when the object's volume claims are destroyed, or why they are kept. A rule that is silent
 * about them leaves in force the general rule that a resource which asks for storage holds data.
 */
export function speaksForClaims({ destroys, deletes }: ResourceRule, context: Context): boolean {
  const claim = 'PersistentVolumeClaim';
  return (
    destroys?.through === claim ||
    (destroys?.kind === 'volume' && findHolding(destroys.unless, context) !== undefined) ||
    toList(deletes).some((selector) => toList(selector.kind).includes(claim) && !decide(selector, context).holds)
  );
}

function findFinalizers(rule: ResourceRule, context: Context): string[] {
  const { object } = context;
  const patterns = toList(rule.finalizer).flatMap((template) => expand(template, context) ?? []);
  const carried = object.finalizers.filter((name) => patterns.some((pattern) => matchesPattern(pattern, name)));
  // A manifest, or an object that was not captured, does not show the finalizer that its controller adds.
  return carried.length > 0 || (object.live && isPresent(object)) ? carried : patterns.slice(0, 1);
}

function findRemovals(rule: ResourceRule, context: Context): { steps: Removal[][]; kept: DeletionFact[] } {
  const { object, definition } = context;
  const steps: Removal[][] = [];
  const kept: DeletionFact[] = [];
  for (const selector of toList(rule.deletes)) {
    // Manifests need not hold all that an operator deletes, but they never hold a Helm release.
    const selected = select(selector, context).filter(
      ({ target }) => object.live || isPresent(target) || target.type === RELEASE,
    );
    if (selected.length === 0) continue;
    const decision = decide(selector, context);
    const action = `${titleOf(definition)} deletes it with its ${object.kind}`;
    const because = decision.because === '' ? action : `${action}, as ${decision.because}`;
    if (decision.holds)
      steps.push(selected.map(({ target, proof }) => ({ object: target, cascade: selector.cascade, because, proof })));
    else kept.push(...selected.map(({ target }) => keeps(target, decision.because, decision.proof)));
  }
  return { steps, kept };
}

/** Data that is held by other objects, such as volume claims, is retained or not by those. */
function findRetained(rule: LossRule | undefined, context: Context): DeletionFact[] {
  if (!rule || rule.through !== undefined) return [];
  const { holds, because, proof } = decide(rule, context);
  return holds ? [] : [{ is: 'retains', kind: rule.kind ?? 'external', what: nameLoss(rule, context), because, proof }];
}

function findLoss(
  rule: LossRule,
  removals: readonly Removal[],
  context: Context,
  graph: Graph,
): (Loss & Reason) | undefined {
  const { object, definition } = context;
  if (rule.through !== undefined && areHoldersKnown(rule.through, removals, object, graph)) return undefined;
  if (rule.through === 'PersistentVolumeClaim' && asksOnlyForRetainedVolumes(object, graph.index)) return undefined;
  const decision = decide(rule, context);
  if (!decision.holds) return undefined;
  const action = `${titleOf(definition)} destroys it when the ${object.kind} is deleted`;
  return {
    kind: rule.kind ?? 'external',
    what: nameLoss(rule, context),
    because: decision.because === '' ? action : `${action}, as ${decision.because}`,
    ...(decision.proof && { proof: decision.proof }),
    remedy:
      rule.remedy ??
      remedyToSet(toList(rule.unless), 'To keep it', context) ??
      'Back it up first, if it is still needed.',
  };
}

/** By its own id if the object shows one, and else by the object's name. */
export function nameLoss({ kind, what, idField }: LossRule, context: Context): string {
  const noun = what === undefined ? undefined : expand(what, context);
  const id = idField === undefined ? undefined : getString(findFields(context.object.body, idField)[0]?.value);
  if (id !== undefined) return noun === undefined ? id : `${noun} ${id}`;
  // Text with a placeholder already says which one is meant.
  if (noun !== undefined && noun !== what) return noun;
  return `${noun ?? (kind === 'volume' ? 'the data' : 'the external resource')} of ${nameOf(context.object)}`;
}

/** Whether the input shows the objects that hold the data, or shows that there are none. */
function areHoldersKnown(kind: string, removals: readonly Removal[], object: Resource, graph: Graph): boolean {
  if (!object.live || !isPresent(object)) return false;
  if (graph.index.collected(kind, object.namespace) !== undefined) return true;
  return [...removals.map(({ object }) => object), ...graph.descendantsOf(object)].some(
    ({ type, inferred }) => type === kind && !inferred,
  );
}

/** What the object owns without an ownerReference stays, unless one of the rules for its kind deletes it. */
export function findLeftBehind(rules: readonly ResourceRule[], context: Context, graph: Graph): DeletionFact[] {
  const { object, definition } = context;
  const deleted = rules.flatMap((rule) => (applies(rule, context) ? toList(rule.deletes) : []));
  const because = `it has no ownerReference, and ${titleOf(definition)} is not known to delete it`;
  return graph
    .childCandidatesOf(object)
    .filter(({ system, collected, standing }) => system === definition.name && !collected && standing === 'owner')
    .filter(({ child }) => !deleted.some((selector) => fits(child, selector, context)))
    .map(({ child, proofs }) => keeps(child, because, proofs[0]));
}
