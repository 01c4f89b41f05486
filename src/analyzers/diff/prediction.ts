// Runs the prune candidates through the same simulation as `impact`, on a capture or on the old manifests.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { toEvidence } from '../../model/evidence.js';
import { sortedBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { impactOf, type Impact } from '../deletion/impact.js';
import type { Effect, PossibleLoss } from '../deletion/simulate.js';
import type { Comparison } from './comparison.js';
import type { Abandoned, PruneCandidate } from './prune-candidates.js';
import { prunedInRace } from './pruning.js';

export interface Prediction {
  readonly graph: Graph;
  readonly effects: readonly Effect[];
  /** What happens once every stuck deletion has finished. */
  readonly eventually: readonly Effect[];
  /** The same, if every object that may be deleted is deleted too. Empty if there is no such object. */
  readonly atWorst: readonly Effect[];
  readonly unknown: readonly PossibleLoss[];
  readonly caveats: readonly string[];
  /** By id. If there are several for one object, the worst. */
  readonly candidates: ReadonlyMap<string, PruneCandidate>;
  /** By the id of a deleted deployer, the new one that was meant to take over its objects. */
  readonly successors: ReadonlyMap<string, Resource>;
}

export interface Removals {
  readonly candidates: readonly PruneCandidate[];
  readonly abandoned: readonly Abandoned[];
  /** What happens to an abandoned object if its deployer is not deleted. */
  readonly prunedIfDeployerRemains: (abandoned: Abandoned) => PruneCandidate | undefined;
}

const BEST_TO_WORST: readonly PruneCandidate['outcome'][] = ['kept', 'maybe', 'deleted'];

export function predict(graph: Graph, removals: Removals): Prediction {
  const { abandoned } = removals;
  const candidates = new Map<string, PruneCandidate>();
  const add = (candidate: PruneCandidate): void => {
    const known = candidates.get(candidate.object.id);
    if (!known || BEST_TO_WORST.indexOf(candidate.outcome) > BEST_TO_WORST.indexOf(known.outcome))
      candidates.set(candidate.object.id, candidate);
  };
  removals.candidates.forEach(add);
  // A deployer that is already running takes an object over within moments. One that has yet to be created is too late.
  const takenOver = new Set(abandoned.flatMap(({ object, successor }) => (successor?.running ? object.id : [])));
  const simulate = ({ worst = false, unblocked = false } = {}): Impact => {
    const requests = [...candidates.values()]
      .filter(({ outcome }) => outcome === 'deleted' || (worst && outcome === 'maybe'))
      .map(({ object, via, because, proof, cascade, returns }) => ({
        node: object,
        via,
        because,
        proof,
        cascade,
        final: !returns,
      }));
    return impactOf(graph, requests, { spare: worst ? undefined : takenOver, unblocked });
  };

  let impact = simulate();
  const deleted = new Set(impact.effects.flatMap(({ id, effect }) => (effect === 'kept' ? [] : id)));
  const prunedLater = abandoned
    .filter(({ run }) => !deleted.has(run.deployer.id))
    .flatMap((each) => removals.prunedIfDeployerRemains(each) ?? []);
  prunedLater.forEach(add);
  if (prunedLater.length > 0) impact = simulate();

  const effects = new Map(impact.effects.map((effect) => [effect.id, effect]));
  const successors = new Map<string, Resource>();
  const withoutTakeover = takenOver.size > 0 ? simulate({ worst: true, unblocked: true }).effects : [];
  const atRisk = new Set(withoutTakeover.flatMap(({ id, effect }) => (effect === 'deleted' ? id : [])));
  for (const { copy, run, object, successor } of abandoned) {
    if (!successor) continue;
    if (markRecreated(effects, object, successor.deployer)) successors.set(run.deployer.id, successor.deployer);
    else if (successor.running && atRisk.has(object.id))
      add({ object, via: run.deployer, origin: copy.object, ...prunedInRace(run.deployer, successor.deployer) });
  }
  for (const candidate of candidates.values()) {
    if (candidate.outcome !== 'deleted') markKept(effects, candidate);
    else if (candidate.recreatedBy) markRecreated(effects, candidate.object, candidate.recreatedBy);
  }

  const isUnfinished = impact.deferred.length > 0 || impact.effects.some(({ effect }) => effect === 'stuck');
  const isInDoubt = [...candidates.values()].some(({ outcome }) => outcome === 'maybe');
  return {
    graph,
    effects: sortedBy(effects.values(), ({ id }) => id),
    eventually: isUnfinished ? simulate({ unblocked: true }).effects : impact.effects,
    atWorst: isInDoubt ? simulate({ worst: true, unblocked: true }).effects : [],
    unknown: impact.unknown,
    caveats: impact.caveats,
    candidates,
    successors,
  };
}

/** Returns false if the object is not deleted in the first place. */
function markRecreated(effects: Map<string, Effect>, { id }: Resource, by: Resource): boolean {
  const effect = effects.get(id);
  if (effect?.effect !== 'deleted') return false;
  const because = `${effect.because}; ${nameOf(by)} creates it again${effect.loss ? ', empty' : ''}`;
  effects.set(id, { ...effect, effect: 'recreated', because });
  return true;
}

function markKept(
  effects: Map<string, Effect>,
  { object: { id }, via, outcome, because, proof }: PruneCandidate,
): void {
  if ((effects.get(id)?.effect ?? 'kept') !== 'kept') return;
  effects.set(id, {
    id,
    effect: 'kept',
    via: via?.id ?? null,
    because: outcome === 'maybe' ? `it may still be deleted: ${because}` : because,
    evidence: proof && toEvidence(proof),
  });
}

/** An object does not break if what it needs is created again, or if the same merge points it at something else. */
export function withoutRepaired(prediction: Prediction, comparison: Comparison): Prediction {
  const effects = new Map(prediction.effects.map((effect) => [effect.id, effect]));
  const isRepaired = ({ id, via }: Effect): boolean => {
    const cause = via === null ? undefined : effects.get(via);
    if (!cause || cause.effect === 'recreated') return true;
    const live = prediction.graph.index.get(id);
    const { before, after } = (live && comparison.editOfLive(live)) ?? {};
    const needsCause = (graph: Graph, object: Resource | undefined): boolean =>
      object !== undefined && graph.dependenciesOf(object).some(({ target }) => target.id === via);
    return after !== undefined && needsCause(comparison.old.graph, before) && !needsCause(comparison.next.graph, after);
  };
  for (let size = -1; size !== effects.size;) {
    size = effects.size;
    for (const effect of effects.values()) if (effect.breaks && isRepaired(effect)) effects.delete(effect.id);
  }
  return { ...prediction, effects: [...effects.values()] };
}
