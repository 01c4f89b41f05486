// The finalizers that run when an object is deleted, and whether the capture shows that they cannot.
import { causes } from '../../graph/causes.js';
import {
  finalizer,
  type DeletionFact,
  type Finalizer,
  type Obstacle,
  type UnknownLoss,
} from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { isDown } from '../../graph/installations.js';
import { isGone, isPresent, type Resource } from '../../graph/resource.js';
import { finalizerProof } from '../../model/evidence.js';
import { matchesName } from '../../model/managed-fields.js';
import { nameOf } from '../../model/words.js';
import { finishByHand } from './model.js';
import { operatorWorkloadOf } from './operator-workload.js';
import { neverReleased, overdueObstacle } from './overdue.js';
import { factsWithUnseen } from './unseen.js';

export function deletionFactsOf(object: Resource, graph: Graph): DeletionFact[] {
  return factsWithUnseen(object, graph);
}

/** The object's finalizers that no controller, operator definition or config describes. */
export function undescribedFinalizers(object: Resource, graph: Graph): string[] {
  const unlisted = object.finalizers.filter((name) => !isHarmless(name, graph));
  return unlisted.length === 0 ? [] : unlisted.filter(isNotAmong(deletionFactsOf(object, graph)));
}

export function finalizersOf(
  object: Resource,
  facts: readonly DeletionFact[],
  graph: Graph,
): { finalizers: Finalizer[]; undescribed: UnknownLoss[]; caveats: string[] } {
  // A manifest or a placeholder does not show the finalizers that its controller adds.
  const assumed = !object.live || !isPresent(object);
  const described = facts
    .filter((fact) => fact.is === 'finalizer')
    .filter(({ name, implicit }) => (implicit ?? assumed) || object.finalizers.includes(name));
  // The simulation plays the garbage collector's own two finalizers itself.
  const others = object.finalizers
    .filter(isNotAmong(facts))
    .filter((name) => name !== 'foregroundDeletion' && name !== 'orphan');
  const undescribed = others.filter((name) => !isHarmless(name, graph));
  const finalizers = [
    ...described,
    ...others.map((name) => (undescribed.includes(name) ? undescribedFinalizer(name, object, graph) : finalizer(name))),
  ].map((each) => ({ ...each, blocked: each.blocked ?? missingNeed(each, object, graph) }));
  const caveats = finalizers.flatMap(({ name, needs = [] }) =>
    needs
      .filter(({ absence }) => absence?.state === 'not-captured')
      .map((need) => `${name} needs ${nameOf(need)}, which was not captured.`),
  );
  return {
    finalizers: withOverdue(finalizers, object, graph),
    undescribed: undescribed.map((name) => possibleLoss(name, object)),
    caveats: [
      ...caveats,
      ...undescribed.map((name) => `The effects above assume that the finalizer ${name} deletes no other object.`),
    ],
  };
}

function isHarmless(name: string, { controllers }: Graph): boolean {
  return controllers.some(({ finalizers }) => matchesName(finalizers, name));
}

function isNotAmong(facts: readonly DeletionFact[]): (name: string) => boolean {
  return (name) => !facts.some((fact) => fact.is === 'finalizer' && fact.name === name);
}

function undescribedFinalizer(name: string, object: Resource, graph: Graph): Finalizer {
  const workload = operatorWorkloadOf(object, graph.index);
  return workload
    ? finalizer(name, { needs: [workload] })
    : finalizer(name, { blocked: neverReleased(name, object, graph) });
}

function possibleLoss(name: string, object: Resource): UnknownLoss {
  return {
    is: 'unknown-loss',
    finalizer: name,
    because: `nothing describes what the finalizer ${name} deletes or destroys`,
    proof: finalizerProof(object, name),
    remedy: `If it destroys nothing, add this line to .ownergraph.yaml: harmlessFinalizers: [${JSON.stringify(name)}]`,
  };
}

function missingNeed({ name, needs = [] }: Finalizer, object: Resource, { index }: Graph): Obstacle | undefined {
  const gone = needs.find(isGone);
  if (gone) {
    return {
      object: gone,
      because: `${name} needs ${nameOf(gone)}, which is gone`,
      proof: finalizerProof(object, name),
      remedy: index.get(`Namespace/${gone.namespace}`)?.deletedAt
        ? finishByHand(name)
        : `Restore ${nameOf(gone)}, and the deletion finishes by itself.`,
      cause: causes.absence(gone),
    };
  }
  const down = needs.find(isDown);
  if (!down) return undefined;
  return {
    object: down,
    because: `its controller, ${nameOf(down)}, is not running`,
    proof: finalizerProof(object, name),
    remedy: `Get ${nameOf(down)} running again.`,
    cause: causes.health(down),
  };
}

/** A finalizer that has had nothing to wait for, and still has not finished after minutes, is not going to. */
function withOverdue(finalizers: Finalizer[], object: Resource, graph: Graph): Finalizer[] {
  if (object.deletedAt === undefined) return finalizers;
  const isGuarded = (object: Resource): boolean => deletionFactsOf(object, graph).some(({ is }) => is === 'guard');
  const isWaiting = ({ blocked, blockedUntil = [], holds = [], steps = [], waits }: Finalizer): boolean =>
    blocked !== undefined ||
    blockedUntil.length > 0 ||
    holds.some(({ object, whileDeleting }) => isPresent(object) && (!whileDeleting || whileDeleting.deletedAt)) ||
    (waits === true && steps.flat().some(({ object }) => object.deletedAt !== undefined || isGuarded(object)));
  const waitsForDependents =
    object.finalizers.includes('foregroundDeletion') &&
    graph.childCandidatesOf(object).some(({ collected, child }) => collected === 'blocking' && isPresent(child));
  if (waitsForDependents || finalizers.some(isWaiting)) return finalizers;
  const late = finalizers.find(({ until }) => !until);
  const blocked = overdueObstacle(object, late, graph);
  if (!blocked) return finalizers;
  return [
    { ...(late ?? finalizer('grace period', { implicit: true })), blocked },
    ...finalizers.filter((each) => each !== late),
  ];
}
