// Runs the planned prunes through the same simulation as `impact`, once on the model of each cluster that they reach.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { toEvidence } from '../../model/evidence.js';
import { append, groupBy, sortedBy, unique } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import type { Cluster, ClusterModel } from '../cluster/clusters.js';
import { deletionFactsOf } from '../deletion/finalizers.js';
import { impactIn, type Impact } from '../deletion/impact.js';
import type { Effect, PossibleLoss } from '../deletion/simulate.js';
import type { Comparison } from './comparison.js';
import { prunedInRace } from './pruning/filters.js';
import type { PrunePlan, PruneRequest } from './pruning/request.js';

/** What the merge does in one cluster. */
export interface Prediction {
  readonly cluster: Cluster;
  readonly graph: Graph;
  readonly effects: readonly Effect[];
  /** What happens once every stuck deletion has finished. */
  readonly eventually: readonly Effect[];
  /** The same, if every object that may be deleted is deleted too. Empty if there is no such object. */
  readonly atWorst: readonly Effect[];
  readonly unknown: readonly PossibleLoss[];
  readonly caveats: readonly string[];
  /** By the id of their object in the graph. If there are several for one object, the worst. */
  readonly requests: ReadonlyMap<string, PruneRequest>;
  /** By the id of a deleted deployer, the new one that was meant to take over its objects. */
  readonly successors: ReadonlyMap<string, Resource>;
}

const BEST_TO_WORST: readonly PruneRequest['outcome'][] = ['kept', 'maybe', 'deleted'];

export function predict(plan: PrunePlan, comparison: Comparison): Prediction[] {
  const { clusters } = comparison;
  const requests = new Map<Cluster, PruneRequest[]>();
  for (const request of plan.requests) {
    // Without a capture, a live object is from the old side, and there is no cluster to follow it into.
    if (request.object.live && !request.cluster.capture) continue;
    const reached = request.outcome === 'kept' ? [] : clusters.reachedBy(request.object);
    for (const cluster of unique([request.cluster, ...reached])) append(requests, cluster, request);
  }
  const abandoned = groupBy(plan.abandoned, ({ cluster }) => cluster);
  return unique([...requests.keys(), ...abandoned.keys()]).map((cluster) => {
    const own = { requests: requests.get(cluster) ?? [], abandoned: abandoned.get(cluster) ?? [] };
    const included = own.requests.flatMap(({ object, outcome }) => (outcome === 'kept' ? [] : object));
    return predictIn(cluster, clusters.modelOf(cluster, included), own, comparison);
  });
}

function predictIn(cluster: Cluster, model: ClusterModel, plan: PrunePlan, comparison: Comparison): Prediction {
  const { graph } = model;
  const idOf = (manifest: Resource): string => model.objectFor(manifest).id;
  const requests = new Map<string, PruneRequest>();
  const add = (planned: PruneRequest): void => {
    for (const request of expand({ ...planned, object: model.objectFor(planned.object) }, graph)) {
      const known = requests.get(request.object.id);
      if (!known || BEST_TO_WORST.indexOf(request.outcome) > BEST_TO_WORST.indexOf(known.outcome))
        requests.set(request.object.id, request);
    }
  };
  plan.requests.forEach(add);
  // A deployer that is already running takes an object over within moments. One that has yet to be created is too late.
  const takenOver = new Set(
    plan.abandoned.flatMap(({ copy, successor }) => (successor?.running ? idOf(copy.object) : [])),
  );
  const removed = new Set(plan.abandoned.flatMap(({ copy, successor }) => (successor ? [] : idOf(copy.object))));
  for (const [id, { object, origin }] of requests) if (object === model.objectFor(origin)) removed.add(id);
  const simulate = ({ worst = false, unblocked = false } = {}): Impact => {
    const deletions = [...requests.values()]
      .filter(({ outcome }) => outcome === 'deleted' || (worst && outcome === 'maybe'))
      .map((request) => ({ ...request, node: request.object, final: !request.returns }));
    const final = new Set([...removed].filter((id) => !requests.get(id)?.returns));
    return impactIn(graph, deletions, { spare: worst ? undefined : takenOver, unblocked, final });
  };

  let impact = simulate();
  const deleted = new Set(impact.effects.flatMap(({ id, effect }) => (effect === 'kept' ? [] : id)));
  const prunedLater = plan.abandoned
    .filter(({ run }) => !deleted.has(idOf(run.deployer)))
    .flatMap((each) => each.prunedIfDeployerRemains() ?? []);
  prunedLater.forEach(add);
  if (prunedLater.length > 0) impact = simulate();

  const effects = new Map(impact.effects.map((effect) => [effect.id, effect]));
  const successors = new Map<string, Resource>();
  const withoutTakeover = takenOver.size > 0 ? simulate({ worst: true, unblocked: true }).effects : [];
  const atRisk = new Set(withoutTakeover.flatMap(({ id, effect }) => (effect === 'deleted' ? id : [])));
  for (const { copy, run, successor } of plan.abandoned) {
    if (!successor) continue;
    const { object } = copy;
    if (markRecreated(effects, idOf(object), successor.deployer)) successors.set(run.deployer.id, successor.deployer);
    else if (successor.running && atRisk.has(idOf(object)))
      add({ object, cluster, via: run.deployer, origin: object, ...prunedInRace(run.deployer, successor.deployer) });
  }
  for (const [id, request] of requests) {
    if (request.outcome !== 'deleted') markKept(effects, request);
    else if (request.recreatedBy) markRecreated(effects, id, request.recreatedBy);
  }
  dropRepaired(effects, graph, comparison);

  const isUnfinished = impact.later.length > 0 || impact.effects.some(({ effect }) => effect === 'stuck');
  const isInDoubt = [...requests.values()].some(({ outcome }) => outcome === 'maybe');
  const worst = isInDoubt ? simulate({ worst: true, unblocked: true }) : undefined;
  return {
    cluster,
    graph,
    effects: sortedBy(effects.values(), ({ id }) => id),
    eventually: isUnfinished ? simulate({ unblocked: true }).effects : impact.effects,
    atWorst: worst?.effects ?? [],
    // A capture can put a deletion in doubt, as a pause does, and must not thereby hide what could be lost with it.
    unknown: [...impact.unknown, ...((cluster.capture && worst?.unknown) ?? [])],
    caveats: impact.caveats,
    requests,
    successors,
  };
}

/** An uninstall deletes the release that the deployer would delete, or the chart's objects if no release is known. */
function expand(request: PruneRequest, graph: Graph): PruneRequest[] {
  const { object: via, uninstalls } = request;
  if (!uninstalls) return [request];
  return deletionFactsOf(via, graph)
    .flatMap((fact) => (fact.is === 'finalizer' ? (fact.steps?.flat() ?? []) : []))
    .filter(({ object }) => !object.live || object.derived)
    .map(({ object }) => ({ ...request, object, via, returns: object.live, label: `the release of ${nameOf(via)}` }));
}

/** Returns false if the object is not deleted in the first place. */
function markRecreated(effects: Map<string, Effect>, id: string, by: Resource): boolean {
  const effect = effects.get(id);
  if (effect?.effect !== 'deleted') return false;
  const because = `${effect.because}; ${nameOf(by)} creates it again${effect.loss ? ', empty' : ''}`;
  effects.set(id, { ...effect, effect: 'recreated', because });
  return true;
}

function markKept(effects: Map<string, Effect>, { object: { id }, via, outcome, because, proof }: PruneRequest): void {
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
function dropRepaired(effects: Map<string, Effect>, graph: Graph, comparison: Comparison): void {
  const isRepaired = ({ id, via }: Effect): boolean => {
    const cause = via === null ? undefined : effects.get(via);
    if (!cause || cause.effect === 'recreated') return true;
    const live = graph.index.get(id);
    const { before, after } = (live && comparison.editOfLive(live)) ?? {};
    const needsCause = (side: Graph, object: Resource | undefined): boolean =>
      object !== undefined && side.dependenciesOf(object).some(({ target }) => target.id === via);
    return after !== undefined && needsCause(comparison.old.graph, before) && !needsCause(comparison.next.graph, after);
  };
  for (let size = -1; size !== effects.size;) {
    size = effects.size;
    for (const effect of effects.values()) if (effect.breaks && isRepaired(effect)) effects.delete(effect.id);
  }
}

/** The effects on what the capture holds or names. Any other object is listed only if data is lost with it. */
export function liveEffectsOf({ cluster: { capture }, graph, effects }: Prediction): Effect[] {
  if (!capture) return [];
  return effects.flatMap((effect) => {
    const object = graph.index.get(effect.id);
    if (object?.live ?? effect.notCaptured ?? capture.index.get(effect.id)) return effect;
    const isInInventory =
      object && graph.ownerCandidatesOf(object).some(({ proofs }) => proofs.some((each) => each.object.live));
    const mayBeLive = isInInventory && !object.inferred && !capture.index.collected(object.type, object.namespace);
    return (effect.loss ?? mayBeLive) ? { ...effect, notCaptured: true } : [];
  });
}
