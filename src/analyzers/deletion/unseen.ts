// What the deletion of an object means when it, or what it created, is not in the input.
import type { DeletionFact, Loss, UnknownLoss } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import { mayHoldData, type Inference } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';

/** The controllers' facts about an object, with what follows from not having seen it or its children. */
export function factsWithUnseen(object: Resource, graph: Graph): DeletionFact[] {
  const { inferred } = object;
  if (inferred?.unseen) return [{ is: 'unknown-loss', ...inferred.unseen, proof: inferred.proof }];
  const stated = graph.ask(object, (kind) => kind.deletion?.(object, graph));
  return [
    ...(inferred ? stated.flatMap((fact) => describeAsInferred(fact, inferred)) : stated),
    ...(stated.some(mayLose) ? [] : lossOfUncaptured(object, graph)),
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
function lossOfUncaptured(object: Resource, graph: Graph): UnknownLoss[] {
  const { absence, type, live } = object;
  if (absence?.state !== 'not-captured' || !mayHoldData(type) || graph.whySystemGenerated(object)) return [];
  // A dump of every kind lacks little but Secrets, and a release that is stored in one is known by its objects.
  if (live && graph.snapshot.coverage.everyKind) return [];
  const because = 'it is not in the input, so what is deleted with it is not known';
  const remedy = live ? `Capture ${absence.storedAs ?? type} as well.` : 'Add a capture of the cluster.';
  return [{ is: 'unknown-loss', because, remedy }];
}
