// What the deletion of an object means when it, or what it created, is not in the input.
import type { DeletionFact, Loss, UnknownLoss } from '../../graph/deletion-facts.js';
import { isCustomKind } from '../../graph/dispatch.js';
import type { Graph } from '../../graph/graph.js';
import { mayHoldData, type Inference } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';
import { memoized } from '../../model/lazy.js';
import { groupBy, unique } from '../../model/order.js';
import { UNREADABLE } from '../../model/redaction.js';
import { listed, nameOf } from '../../model/words.js';

/** The controllers' facts about an object, with what follows from not having seen it or its children. */
export function factsWithUnseen(object: Resource, graph: Graph): DeletionFact[] {
  const { inferred } = object;
  if (inferred?.unseen) return [{ is: 'unknown-loss', ...inferred.unseen, proof: inferred.proof }];
  const stated = graph.ask(object, 'deletion', (hook) => hook(object, graph));
  return [
    ...(inferred ? stated.flatMap((fact) => describeAsInferred(fact, inferred)) : stated),
    ...(stated.some(mayLose) ? [] : [...lossOfUncaptured(object, graph), ...lossThroughUncaptured(object, graph)]),
    ...lossOfUncapturedChildren(object, stated, graph),
    ...lossOfUnreadable(object, stated, graph),
    ...graph.childCandidatesOf(object).flatMap(({ child }) => factsOfInferredChild(child, graph)),
  ];
}

function mayLose(fact: DeletionFact): boolean {
  return fact.is === 'destroys' || fact.is === 'unknown-loss' || (fact.is === 'finalizer' && fact.loss !== undefined);
}

/** An inferred object has no real name, so a loss is named by what asks for the object. */
function describeAsInferred(fact: DeletionFact, { description, proof, request }: Inference): DeletionFact[] {
  const rename = <T extends Loss>(loss: T): T => ({
    ...loss,
    what: request ? description : `${loss.kind === 'volume' ? 'the data' : 'the external resource'} of ${description}`,
    remedy: request ? loss.remedy : 'Back it up first, or change its template so that it is kept.',
    proof,
  });
  if (fact.is === 'destroys') return [rename(fact)];
  if (fact.is === 'finalizer') return [{ ...fact, loss: fact.loss && rename(fact.loss) }];
  return fact.is === 'caveat' ? [] : [fact];
}

function factsOfInferredChild(child: Resource, graph: Graph): DeletionFact[] {
  if (!child.inferred) return [];
  const { creator, deletedBy, description, proof } = child.inferred;
  if (deletedBy === 'controller')
    return [{ is: 'deleted-after', object: child, because: `it goes with its ${creator.kind}`, proof }];
  const reachesLoss = (object: Resource): boolean =>
    factsWithUnseen(object, graph).some(mayLose) ||
    graph
      .childrenOf(object)
      .some((each) => each.inferred?.deletedBy !== 'nobody' && each.inferred && reachesLoss(each));
  if (deletedBy !== 'unknown' || !reachesLoss(child)) return [];
  const remedy = 'Add a capture of the cluster, which shows what is deleted with it.';
  return [{ is: 'unknown-loss', because: `${description} may be deleted with it`, proof, remedy }];
}

/** An object that is known only from an inventory shows neither its policies nor what it owns. */
function mayHideData(object: Resource, graph: Graph): boolean {
  const { absence, type, live } = object;
  // A dump of every kind lacks little but Secrets, and a release that is stored in one is known by its objects.
  if (absence?.state !== 'not-captured' || (live && graph.snapshot.coverage.everyKind)) return false;
  return mayHoldData(type) && graph.whySystemGenerated(object) === undefined;
}

function lossOfUncaptured(object: Resource, graph: Graph): UnknownLoss[] {
  if (!mayHideData(object, graph)) return [];
  const because = 'it is not in the input, so what is deleted with it is not known';
  return [{ is: 'unknown-loss', because, remedy: adviseCapturing([object]) }];
}

/** Only a child's own ownerReferences show whether the garbage collector takes it, unless a controller says so. */
function lossOfUncapturedChildren(object: Resource, stated: readonly DeletionFact[], graph: Graph): UnknownLoss[] {
  const uncaptured = object.live ? graph.childrenOf(object).filter((child) => mayHideData(child, graph)) : [];
  if (uncaptured.length === 0) return [];
  const decided = new Set(
    stated.flatMap((fact) => {
      if (fact.is === 'finalizer') return fact.steps?.flat().map((removal) => removal.object) ?? [];
      return fact.is === 'kept' || fact.is === 'deleted-after' ? fact.object : [];
    }),
  );
  const children = uncaptured.filter((child) => !decided.has(child));
  const because = `it owns ${listed(children.map(nameOf))}, which the input does not hold`;
  return children.length === 0 ? [] : [{ is: 'unknown-loss', because, remedy: adviseCapturing(children) }];
}

/** By namespace, the objects that were not captured, and that take data with them by its ownerReferences. */
const uncapturedOwners = memoized((graph: Graph) => {
  const owners = graph.index.objects
    .filter(({ type, live }) => live && mayHoldData(type))
    .flatMap((object) => graph.ownerCandidatesOf(object))
    .flatMap(({ owner, collected }) => (collected && mayHideData(owner, graph) ? owner : []));
  return groupBy(unique(owners), ({ namespace }) => namespace);
});

/**
 * An operator's resource often owns its data through another object, such as a StatefulSet or a MachineSet. If that
 * one was not captured, nothing shows whose it is.
 */
function lossThroughUncaptured(object: Resource, graph: Graph): UnknownLoss[] {
  if (!object.live || object.absence || object.derived || !isCustomKind(object)) return [];
  if (graph.snapshot.coverage.everyKind) return [];
  const between = (uncapturedOwners(graph).get(object.namespace) ?? []).find(
    (owner) =>
      (owner.group === object.group ? owner.type !== object.type : owner.type === 'StatefulSet.apps') &&
      graph.ownerCandidatesOf(owner).length === 0 &&
      !graph.chainOf(object).some((above) => above.owner.type === owner.type),
  );
  if (!between) return [];
  const because = `it may own ${nameOf(between)}, which was not captured and owns data`;
  return [{ is: 'unknown-loss', because, remedy: adviseCapturing([between]) }];
}

/** A Namespace takes the objects in it whatever its own fields say. */
function hidesData({ annotations, type }: Resource): boolean {
  return UNREADABLE in annotations && mayHoldData(type) && type !== 'Namespace';
}

const unreadableByNamespace = memoized(({ index }: Graph) =>
  groupBy(index.objects.filter(hidesData), ({ namespace }) => namespace),
);

/**
 * Of an object that is encrypted in an etcd snapshot, neither the policies nor the owners are known. So a loss cannot
 * be ruled out if it is deleted, if it is thought to be kept, or if something that may own it is deleted.
 */
function lossOfUnreadable(object: Resource, stated: readonly DeletionFact[], graph: Graph): UnknownLoss[] {
  const unreadable = unreadableByNamespace(graph);
  if (unreadable.size === 0) return [];
  const mayOwn = ({ type, group }: Resource): boolean =>
    isCustomKind(object)
      ? group === object.group || type === 'PersistentVolumeClaim' || type === 'StatefulSet.apps'
      : object.type === 'StatefulSet.apps' && type === 'PersistentVolumeClaim';
  const hidden =
    [object, ...stated.flatMap((fact) => (fact.is === 'kept' ? fact.object : []))].find(hidesData) ??
    unreadable.get(object.namespace)?.find(mayOwn);
  if (!hidden) return [];
  const why = hidden.annotations[UNREADABLE] ?? '';
  const because =
    hidden === object
      ? `${why}, so what is deleted with it is not known`
      : `${nameOf(hidden)} may be deleted with it, and cannot be read: ${why}`;
  return [{ is: 'unknown-loss', because, remedy: `Capture ${hidden.type} with kubectl, which decrypts it.` }];
}

function adviseCapturing(objects: readonly Resource[]): string {
  const types = unique(objects.map(({ absence, type }) => absence?.storedAs ?? type));
  return objects.every(({ live }) => live) ? `Capture ${listed(types)} as well.` : 'Add a capture of the cluster.';
}
