// One effect per object, from a cascade that has settled.
import { toAdvice, type Advice } from '../../model/remedy.js';
import type { Evidence } from '../../model/evidence.js';
import { sortedBy } from '../../model/order.js';
import { counted, named } from '../../model/words.js';
import { deepestBlockerOf, waitsOf } from './blockers.js';
import { Simulation, type DeletionState } from './cascade.js';
import { findReturns, type Return } from './restoration.js';
import type { Request, SimulationOptions, DeletionModel } from './model.js';

export interface Effect extends Partial<Advice> {
  id: string;
  effect: 'deleted' | 'recreated' | 'stuck' | 'refused' | 'kept';
  /** The object that the effect came through. */
  via: string | null;
  because: string;
  /** The field that decided it. */
  evidence?: Evidence;
  /** Something is destroyed that cannot be brought back; `lost` names it. */
  loss?: 'external' | 'volume';
  lost?: string;
  /** It is kept, but stops working. */
  breaks?: boolean;
  /** A Pod or the like, which goes without saying. */
  minor?: boolean;
  notCaptured?: boolean;
}

export interface DeferredLoss extends Advice {
  id: string;
  loss: 'external' | 'volume';
  lost: string;
}

export interface Outcome {
  /** In order of id. */
  effects: Effect[];
  /** What is destroyed later, as soon as whatever is stuck is cleared. A deletion cannot be called off. */
  deferred: DeferredLoss[];
  /** What the capture cannot tell. */
  caveats: string[];
}

export function runCascade(
  world: DeletionModel,
  requests: readonly Request[],
  options: SimulationOptions = {},
): Simulation {
  const simulation = new Simulation(world, options);
  for (const request of sortedBy(requests, ({ id }) => id)) simulation.start(request);
  simulation.settle();
  return simulation;
}

export function simulate(world: DeletionModel, requests: readonly Request[], options: SimulationOptions = {}): Outcome {
  const simulation = runCascade(world, requests, options);
  const final = new Set(requests.flatMap(({ id, final: isFinal }) => (isFinal ? id : [])));
  let returns = findReturns(simulation, final);
  for (let known = 0; returns.size > known; returns = findReturns(simulation, final)) {
    known = returns.size;
    for (const [id, { renamed }] of returns) if (!renamed) simulation.returned.add(id);
    simulation.resume();
  }
  const effects = new Map<string, Effect>();
  for (const fate of simulation.fates.values()) {
    if (fate.alreadyTerminating && fate.state !== 'gone') continue;
    effects.set(fate.id, effectOf(fate, returns.get(fate.id), final.has(fate.id), simulation));
  }
  for (const { id, via, because, evidence } of simulation.spared.values()) {
    // Nothing is left behind by an object that does not go.
    if (!effects.has(id) && simulation.isGone(via) && !world.specOf(id).terminating)
      effects.set(id, { id, effect: 'kept', via, because, evidence });
  }
  markBroken(effects, world);
  for (const effect of effects.values()) {
    const { minor, notCaptured } = world.specOf(effect.id);
    Object.assign(effect, minor && { minor }, notCaptured && { notCaptured });
  }
  const unseen = [...effects.values()].filter(({ notCaptured }) => notCaptured).length;
  if (unseen > 0)
    simulation.caveats.add(
      `Finalizers, policies and dependents are unknown for ${counted(unseen, 'object')} named here but not captured.`,
    );
  const stuck = [...effects.values()].some(({ effect }) => effect === 'stuck');
  return {
    effects: sortedBy(effects.values(), ({ id }) => id),
    deferred: stuck ? lossesOnceCleared(world, requests, options).filter(({ id }) => !effects.get(id)?.loss) : [],
    caveats: [...simulation.caveats].sort(),
  };
}

export function lossesOnceCleared(
  world: DeletionModel,
  requests: readonly Request[],
  options: SimulationOptions = {},
): DeferredLoss[] {
  const { fates } = runCascade(world, requests, { ...options, unblocked: true });
  const losses = [...fates.values()].flatMap(({ id, loss, state, alreadyTerminating }) =>
    loss && state === 'gone' && !alreadyTerminating
      ? { id, loss: loss.kind, lost: loss.what, ...toAdvice(loss.remedy) }
      : [],
  );
  return sortedBy(losses, ({ id }) => id);
}

function effectOf(fate: DeletionState, back: Return | undefined, final: boolean, simulation: Simulation): Effect {
  const { id, because, evidence, loss, refusal } = fate;
  const base = { id, via: fate.via ?? null };
  if (refusal)
    return {
      ...base,
      effect: 'refused',
      because: refusal.because,
      evidence: refusal.evidence,
      ...toAdvice(refusal.remedy),
    };
  if (fate.state === 'terminating') return { ...base, effect: 'stuck', ...stuckBecause(fate, simulation) };
  const why = loss
    ? {
        because: loss.because,
        evidence: loss.evidence ?? evidence,
        loss: loss.kind,
        lost: loss.what,
        ...toAdvice(loss.remedy),
      }
    : { because, evidence };
  if (!back)
    return { ...base, effect: 'deleted', ...why, because: why.because + (final ? '' : whyNotRestored(id, simulation)) };
  const maker = back.by ? named(back.by.id) : 'the control plane';
  if (back.renamed)
    return { ...base, effect: 'deleted', ...why, because: `${why.because}; ${maker} makes another, under a new name` };
  // That what a recreated owner had comes back with it goes without saying.
  const when =
    back.by && simulation.isGone(back.by.id) ? '' : `; ${maker} makes it again${back.by ? ` ${back.by.because}` : ''}`;
  const emptied =
    loss ?? simulation.world.specOf(id).followers?.find((follower) => simulation.fates.get(follower.id)?.loss);
  return {
    ...base,
    effect: 'recreated',
    ...why,
    because: `${why.because}${when}${emptied ? '; it comes back EMPTY' : ''}`,
  };
}

function whyNotRestored(id: string, simulation: Simulation): string {
  const { containers = [], restorers = [] } = simulation.world.specOf(id);
  if (containers.some((container) => simulation.fates.has(container))) return '';
  for (const restorer of restorers) {
    const { idle, notCaptured } = simulation.world.specOf(restorer.id);
    if (simulation.fates.has(restorer.id)) continue;
    if (notCaptured) simulation.caveats.add(`${named(restorer.id)} was not captured, and may make ${named(id)} again.`);
    else if (restorer.restores === 'with-owner') return `; ${named(restorer.id)} restores it only ${restorer.because}`;
    else if (idle !== undefined) return `; ${named(restorer.id)} ${idle}, so nothing restores it`;
  }
  return '';
}

function stuckBecause(
  fate: DeletionState,
  simulation: Simulation,
): Pick<Effect, 'because' | 'evidence' | keyof Advice> {
  const blocker = deepestBlockerOf(fate, simulation);
  const [next] = waitsOf(fate, simulation);
  if (!blocker) return { because: `it and ${next ? named(next.id) : 'others'} wait for each other` };
  const { because, evidence, remedy, id } = blocker.block;
  if (id !== undefined && simulation.isGone(id)) {
    simulation.caveats.add(
      `It is a race: ${named(blocker.fate.id)} hangs only if ${named(id)} goes first, which is likely.`,
    );
  }
  if (blocker.fate === fate) return { because, evidence, ...toAdvice(remedy) };
  return {
    because: `it waits for ${named(blocker.fate.id)}, which ${blocker.fate.refusal ? 'cannot be deleted' : 'hangs'}`,
    evidence,
  };
}

/** What stays, but has lost something that it needs. */
function markBroken(effects: Map<string, Effect>, world: DeletionModel): void {
  const lost = [...effects.values()].filter(({ effect }) => effect === 'deleted').map(({ id }) => id);
  const failing = new Set(lost.sort());
  for (const via of failing) {
    for (const { id, because, evidence, vital } of world.specOf(via).users ?? []) {
      const known = effects.get(id);
      const secondHand = effects.get(via)?.effect === 'kept';
      if ((known && (known.effect !== 'kept' || known.breaks)) || (secondHand && !vital)) continue;
      const why = secondHand ? because.replace(/^without its (.*?),/, 'with its $1 broken,') : because;
      effects.set(id, { id, effect: 'kept', via, because: why, evidence, breaks: true });
      if (vital) failing.add(id);
    }
  }
}
