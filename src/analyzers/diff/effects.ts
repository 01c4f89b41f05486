// Follows the departures into the capture, with the same simulation as `impact`.
import { toEvidence } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { sortedBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { impactOf, type Impact } from '../deletion/impact.js';
import type { Effect } from '../deletion/simulate.js';
import type { Comparison } from './comparison.js';
import type { PruneCandidate, PruneCandidates } from './prune-candidates.js';
import { race } from './pruning.js';

export interface Followed {
  readonly effects: Effect[];
  readonly caveats: readonly string[];
  /** Live departures by id, the sure and the doubtful. */
  readonly departures: ReadonlyMap<string, PruneCandidate>;
  /** What happens once every hanging deletion has finished. */
  readonly eventually: readonly Effect[];
  /** The same, if every doubt turns out badly. */
  readonly atWorst: readonly Effect[];
  /** For a deleted deployer, the new one that was meant to take its objects. */
  readonly heirs: ReadonlyMap<string, string>;
}

const FATES: readonly PruneCandidate['fate'][] = ['kept', 'maybe', 'deleted'];

export function follow(
  cluster: Graph,
  comparison: Comparison,
  leaving: PruneCandidates,
  more: readonly PruneCandidate[],
): Followed {
  const departures = new Map<string, PruneCandidate>();
  const add = (departure: PruneCandidate): void => {
    const known = departures.get(departure.node.id);
    const isWorse = !known || FATES.indexOf(departure.fate) > FATES.indexOf(known.fate);
    if (departure.node.live && isWorse) departures.set(departure.node.id, departure);
  };
  [...leaving.all, ...more].forEach(add);
  // A deployer that is at work already takes an object over within moments. One that is yet to be made is too late.
  const spare = new Set(leaving.stranded.flatMap(({ live, newOwner }) => (newOwner?.established ? live.id : [])));
  const simulate = (worst: boolean, unblocked: boolean): Impact => {
    const chosen = [...departures.values()].filter(({ fate }) => fate === 'deleted' || (worst && fate === 'maybe'));
    const requests = chosen.map(({ node, via, because, proof, cascade, returns }) => ({
      node,
      via,
      because,
      proof,
      cascade,
      final: !returns,
    }));
    return impactOf(cluster, requests, { spare: worst ? undefined : spare, unblocked });
  };

  let impact = simulate(false, false);
  const going = new Set(impact.effects.flatMap(({ id, effect }) => (effect === 'kept' ? [] : id)));
  const survivors = leaving.stranded.filter(({ run }) => !going.has(run.deployer.id));
  const late = survivors.flatMap((each) => leaving.afterSurvivalOf(each));
  late.forEach(add);
  if (late.length > 0) impact = simulate(false, false);

  const effects = new Map(impact.effects.map((effect) => [effect.id, effect]));
  const heirs = new Map<string, string>();
  const isDeletedBy = new Map((spare.size > 0 ? simulate(true, true).effects : []).map((each) => [each.id, each]));
  for (const { copy, run, live, newOwner } of leaving.stranded) {
    const effect = effects.get(live.id);
    if (!newOwner) continue;
    if (effect?.effect === 'deleted') {
      const because = `${effect.because}; ${nameOf(newOwner.deployer)} makes it again${effect.loss ? ', empty' : ''}`;
      effects.set(live.id, { ...effect, effect: 'recreated', because });
      heirs.set(run.deployer.id, nameOf(newOwner.deployer));
    } else if (newOwner.established && isDeletedBy.get(live.id)?.effect === 'deleted') {
      add({ node: live, via: run.deployer, origin: copy.node, ...race(run.deployer, newOwner.deployer) });
    }
  }
  for (const { node, via, fate, because, proof } of departures.values()) {
    if (fate === 'deleted' || (effects.get(node.id)?.effect ?? 'kept') !== 'kept') continue;
    const said = fate === 'maybe' ? `it may yet go: ${because}` : because;
    const kept = { id: node.id, effect: 'kept', via: via?.id ?? null, because: said } as const;
    effects.set(node.id, { ...kept, evidence: proof && toEvidence(proof) });
  }
  dropMended(effects, cluster, comparison);

  const hangs = impact.effects.some(({ effect }) => effect === 'stuck');
  const doubts = [...departures.values()].some(({ fate }) => fate === 'maybe');
  return {
    effects: sortedBy(effects.values(), ({ id }) => id),
    caveats: impact.caveats,
    departures,
    eventually: hangs ? simulate(false, true).effects : impact.effects,
    atWorst: doubts ? simulate(true, true).effects : [],
    heirs,
  };
}

/** An object does not break if what it needs comes back, or if the same merge points it elsewhere. */
function dropMended(effects: Map<string, Effect>, cluster: Graph, comparison: Comparison): void {
  const { graph } = comparison.next;
  const isMended = ({ id, via }: Effect): boolean => {
    const cause = via === null ? undefined : effects.get(via);
    if (!cause || cause.effect === 'recreated') return true;
    const live = cluster.index.get(id);
    const { before, after } = (live && comparison.editOfLive(live)) ?? {};
    const needs = (side: Graph, node: typeof after): boolean =>
      node !== undefined && side.needsOf(node).some(({ target }) => target.id === via);
    return after !== undefined && needs(comparison.old.graph, before) && !needs(graph, after);
  };
  for (let size = -1; size !== effects.size;) {
    size = effects.size;
    for (const effect of effects.values()) if (effect.breaks && isMended(effect)) effects.delete(effect.id);
  }
}
