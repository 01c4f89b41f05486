// What to say about each object, once the cascade has settled.
import type { Evidence } from '../../model/evidence.js';
import { toAdvice, type Advice } from '../../model/remedy.js';
import { named } from '../../model/words.js';
import { deepestBlockerOf, waitsOf } from './blockers.js';
import type { DeletionState, Simulation } from './cascade.js';
import type { DeletionModel, Id } from './model.js';
import type { Recreation } from './recreation.js';

export interface Effect extends Partial<Advice> {
  id: string;
  effect: 'deleted' | 'recreated' | 'stuck' | 'refused' | 'kept';
  /** The object that the effect came through. */
  via: string | null;
  because: string;
  /** The field that decided it. */
  evidence?: Evidence;
  /** Something is destroyed that cannot be brought back. */
  loss?: 'external' | 'volume';
  /** What is destroyed. */
  lost?: string;
  /** Why it is destroyed. `because` says this too, and what happens afterwards. */
  lostBecause?: string;
  /** It is kept, but stops working. */
  breaks?: boolean;
  /** It is expected to go with its owner, as a Pod is, so tables count it instead of listing it. */
  minor?: boolean;
  /** It is known only from the objects that refer to it. */
  notCaptured?: boolean;
  /** It is in no input, and a controller would create it. Its id says what asks for it, in place of a name. */
  inferred?: boolean;
  /** It is a custom resource that goes only because its CRD, XRD or package does, which counts as a loss. */
  withDefinition?: boolean;
}

export function effectOf(
  object: DeletionState,
  recreation: Recreation | undefined,
  final: boolean,
  simulation: Simulation,
): Effect {
  const { id, loss, refusal } = object;
  const via = object.via ?? null;
  if (refusal)
    return {
      id,
      via,
      effect: 'refused',
      because: refusal.because,
      evidence: refusal.proof,
      ...toAdvice(refusal.remedy),
    };
  if (object.phase === 'terminating') return { id, via, effect: 'stuck', ...whyStuck(object, simulation) };
  const afterwards = recreation
    ? describeRecreation(object, recreation, simulation)
    : final
      ? []
      : whyNotRecreated(id, simulation);
  return {
    id,
    via,
    effect: recreation && !recreation.renamed ? 'recreated' : 'deleted',
    because: [(loss ?? object).because, ...afterwards].join('; '),
    evidence: loss?.proof ?? object.proof,
    ...(loss && { loss: loss.kind, lost: loss.what, lostBecause: loss.because, ...toAdvice(loss.remedy) }),
  };
}

function describeRecreation(
  { id, loss }: DeletionState,
  { by, renamed }: Recreation,
  simulation: Simulation,
): string[] {
  const creator = by ? named(by.object) : 'the control plane';
  if (renamed) return [`${creator} creates another, under a new name`];
  const { deletedAfter = [] } = simulation.model.specOf(id);
  const emptied = loss !== undefined || deletedAfter.some(({ object }) => simulation.states.get(object)?.loss);
  // When the owner is itself recreated, the owner's line already says when.
  const withOwner = by !== undefined && simulation.isGone(by.object);
  return [
    ...(withOwner ? [] : [`${creator} recreates it${by ? ` ${by.when}` : ''}`]),
    ...(emptied ? ['it comes back EMPTY'] : []),
  ];
}

function whyNotRecreated(id: Id, { model, states, caveats }: Simulation): string[] {
  const { containers = [], recreatedBy = [] } = model.specOf(id);
  if (containers.some((container) => states.has(container))) return [];
  for (const { object, restores, when } of recreatedBy) {
    if (states.has(object)) continue;
    const { notReconciling, notCaptured } = model.specOf(object);
    if (notCaptured) caveats.add(`${named(object)} was not captured, and may recreate ${named(id)}.`);
    else if (restores === 'with-owner') return [`${named(object)} restores it only ${when}`];
    else if (notReconciling !== undefined) return [`${named(object)} ${notReconciling}, so nothing restores it`];
  }
  return [];
}

/** Whether an object that this deletion reaches was Terminating before. If it still is, nothing has happened to it. */
export function wasHanging({ id, isRequested }: DeletionState, { model }: Simulation): boolean {
  return !isRequested && model.specOf(id).terminating !== undefined;
}

function whyStuck(object: DeletionState, simulation: Simulation): Pick<Effect, 'because' | 'evidence' | keyof Advice> {
  const blocker = deepestBlockerOf(object, simulation);
  if (!blocker) {
    const [next] = waitsOf(object, simulation);
    return { because: `it and ${next ? named(next.id) : 'others'} wait for each other` };
  }
  const { because, proof, remedy, object: awaited } = blocker.obstacle;
  const blocked = named(blocker.object.id);
  if (awaited !== undefined && simulation.isGone(awaited))
    simulation.caveats.add(
      `It is a race: ${blocked} hangs only if ${named(awaited)} is deleted first, which is likely.`,
    );
  if (blocker.object === object) return { because, evidence: proof, ...toAdvice(remedy) };
  if (wasHanging(blocker.object, simulation))
    return {
      because: `it waits for ${blocked}, which already hangs: ${because}`,
      evidence: proof,
      ...toAdvice(remedy),
    };
  return {
    because: `it waits for ${blocked}, which ${blocker.object.refusal ? 'cannot be deleted' : 'hangs'}`,
    evidence: proof,
  };
}

/** Adds the objects that stay, but lose something that they depend on. */
export function markBroken(effects: Map<Id, Effect>, model: DeletionModel): void {
  const deleted = [...effects.values()].filter(({ effect }) => effect === 'deleted').map(({ id }) => id);
  const failing = new Set(deleted.sort());
  for (const via of failing) {
    const onlyBroken = effects.get(via)?.effect === 'kept';
    for (const { object: id, role, without, proof, required } of model.specOf(via).users ?? []) {
      const known = effects.get(id);
      if ((known && (known.effect !== 'kept' || known.breaks)) || (onlyBroken && !required)) continue;
      const because = `${onlyBroken ? `with its ${role} broken` : `without its ${role}`}, ${without}`;
      effects.set(id, { id, effect: 'kept', via, because, evidence: proof, breaks: true });
      if (required) failing.add(id);
    }
  }
}
