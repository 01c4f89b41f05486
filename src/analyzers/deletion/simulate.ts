// Runs a deletion to its end, and gives one effect for each object that it touches.
import type { Evidence } from '../../model/evidence.js';
import { sortedBy } from '../../model/order.js';
import { toAdvice, type Advice } from '../../model/remedy.js';
import { counted } from '../../model/words.js';
import { runCascade, type Simulation } from './cascade.js';
import { findDeletedWithDefinition } from './definitions.js';
import { effectOf, markBroken, wasHanging, type Effect } from './effects.js';
import type { DeletionModel, Id, Request, SimulationOptions } from './model.js';
import { findRecreations, type Recreation } from './recreation.js';

export type { Effect } from './effects.js';

export interface DeferredLoss extends Advice {
  id: string;
  loss: 'external' | 'volume';
  lost: string;
}

/** A part of the deletion that may destroy something, in a way that the input does not show. */
export interface PossibleLoss extends Advice {
  id: string;
  /** The finalizer that would do it, if there is one. */
  finalizer?: string;
  because: string;
  evidence?: Evidence;
}

export interface Outcome {
  /** In order of id. */
  effects: Effect[];
  /** What is destroyed later, when a stuck deletion clears or a stopped controller returns. */
  deferred: DeferredLoss[];
  /** The ids of all the objects that are deleted then, and not before. In order of id. */
  later: string[];
  /** Where a loss cannot be ruled out, such as a finalizer that nobody has described. In order of id. */
  unknown: PossibleLoss[];
  /** What the input cannot tell. */
  caveats: string[];
}

export function simulate(model: DeletionModel, requests: readonly Request[], options: SimulationOptions = {}): Outcome {
  const simulation = runCascade(model, requests, options);
  const final = new Set([
    ...(options.final ?? []),
    ...requests.flatMap((request) => (request.final ? request.id : [])),
  ]);
  const effects = effectsOf(simulation, settleRecreations(simulation, final), final);
  const notCaptured = [...effects.values()].filter((effect) => effect.notCaptured).length;
  if (notCaptured > 0)
    simulation.caveats.add(
      `Finalizers, policies and dependents are unknown for ${counted(notCaptured, 'object')} named here but not captured.`,
    );
  // A deletion cannot be called off, so what it destroys once every obstacle is cleared is part of the answer.
  const unfinished = simulation.postponed || [...effects.values()].some(({ effect }) => effect === 'stuck');
  const eventually = unfinished ? runCascade(model, requests, { ...options, unblocked: true }) : simulation;
  // Several objects can stand for the same data, as a storage system's volume and its replicas do.
  const alreadyLost = new Set([...effects.values()].map(({ lost }) => lost));
  for (const id of findDeletedWithDefinition(eventually, requests, options)) {
    const effect = effects.get(id);
    if (effect && effect.effect !== 'kept') effect.withDefinition = true;
  }
  const later = [...eventually.states.values()].filter(
    ({ id, phase, alreadyTerminating }) =>
      phase === 'gone' && !alreadyTerminating && !simulation.states.has(id) && !model.specOf(id).minor,
  );
  return {
    effects: sortedBy(effects.values(), ({ id }) => id),
    deferred: unfinished
      ? lossesIn(eventually).filter(({ id, lost }) => !effects.get(id)?.loss && !alreadyLost.has(lost))
      : [],
    later: later.map(({ id }) => id).sort(),
    unknown: possibleLossesIn(eventually),
    caveats: [...simulation.caveats].sort(),
  };
}

/** Whether `--fail-on-loss` fails: something is destroyed, now or later, or that cannot be ruled out. */
export function mayLoseData({ effects, deferred, unknown }: Outcome): boolean {
  return deferred.length + unknown.length > 0 || effects.some(({ loss, withDefinition }) => loss ?? withDefinition);
}

export function lossesIn({ states }: Simulation): DeferredLoss[] {
  const losses = [...states.values()].flatMap(({ id, loss, phase, alreadyTerminating }) =>
    loss && phase === 'gone' && !alreadyTerminating
      ? { id, loss: loss.kind, lost: loss.what, ...toAdvice(loss.remedy) }
      : [],
  );
  return sortedBy(losses, ({ id }) => id);
}

function possibleLossesIn(simulation: Simulation): PossibleLoss[] {
  const deleted = [...simulation.states.values()].filter(({ phase, alreadyTerminating }) =>
    alreadyTerminating ? phase === 'gone' : phase !== 'refused',
  );
  return sortedBy(deleted, ({ id }) => id).flatMap(({ id }) =>
    (simulation.model.specOf(id).unknownLosses ?? [])
      .filter(({ finalizer }) => finalizer === undefined || !simulation.isStripped(id, finalizer))
      .map(({ finalizer, because, proof, remedy }) => ({
        id,
        finalizer,
        because,
        evidence: proof,
        ...toAdvice(remedy),
      })),
  );
}

/** A recreated object can unblock a finalizer or run its hooks, and what those delete can be recreated in turn. */
function settleRecreations(simulation: Simulation, final: ReadonlySet<Id>): Map<Id, Recreation> {
  let recreations = findRecreations(simulation, final);
  for (let known = 0; recreations.size > known; recreations = findRecreations(simulation, final)) {
    known = recreations.size;
    for (const [id, { renamed }] of recreations) {
      if (renamed || simulation.recreated.has(id)) continue;
      simulation.recreated.add(id);
      for (const { object, ...removal } of simulation.model.specOf(id).hooks ?? []) {
        simulation.replacedHooks.set(object, id);
        simulation.start({ ...removal, id: object, via: id });
      }
    }
    simulation.resume();
  }
  return recreations;
}

function effectsOf(
  simulation: Simulation,
  recreations: ReadonlyMap<Id, Recreation>,
  final: ReadonlySet<Id>,
): Map<Id, Effect> {
  const { model } = simulation;
  const effects = new Map<Id, Effect>();
  // An object that was hanging before is listed only if something else is deleted through it.
  const states = [...simulation.states.values()];
  const affected = new Set(
    states.flatMap((each) => (each.phase !== 'gone' && wasHanging(each, simulation) ? [] : each.id)),
  );
  for (const id of affected) affected.add(simulation.states.get(id)?.via ?? id);
  for (const object of simulation.states.values()) {
    if (object.phase !== 'gone' && (object.alreadyTerminating || !affected.has(object.id))) continue;
    effects.set(object.id, effectOf(object, recreations.get(object.id), final.has(object.id), simulation));
  }
  for (const { object: id, via, because, proof } of simulation.spared.values()) {
    // An object is left behind only if the one that spares it really goes.
    if (!effects.has(id) && simulation.isGone(via) && !model.specOf(id).terminating)
      effects.set(id, { id, effect: 'kept', via, because, evidence: proof });
  }
  markBroken(effects, model);
  for (const effect of effects.values()) {
    const { minor, notCaptured, inferred } = model.specOf(effect.id);
    if (inferred) effect.inferred = true;
    if (minor) effect.minor = true;
    if (notCaptured) effect.notCaptured = true;
  }
  return effects;
}
