// What the capture shows before anything is deleted: owners that cannot act, and deletions that are waiting.
import type { Graph } from '../../graph/graph.js';
import { isDown } from '../../graph/installations.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { append } from '../../model/order.js';
import { nameOf } from '../../model/words.js';
import { deletionFactsOf } from './finalizers.js';

/** Why an owner recreates none of its children at present, in words that follow its name. */
export function whyNotReconciling(owner: Resource, graph: Graph): string | undefined {
  const paused = graph.pauseOf(owner);
  if (paused) return paused.summary;
  const lost = graph.requiredDependenciesOf(owner).find(({ target }) => isGone(target));
  if (lost) return `has lost its ${lost.role}`;
  const down = graph.controllerWorkloadsOf(owner)?.find(isDown);
  if (down) return `is not reconciled while ${nameOf(down)} is down`;
  const { status, own, reason } = graph.healthOf(owner);
  return status === 'degraded' && own ? `is failing (${reason})` : undefined;
}

/** For each object, the Terminating objects that cannot finish before it goes. */
export function findWaiters(graph: Graph): Map<Resource, Resource[]> {
  const waiters = new Map<Resource, Resource[]>();
  for (const waiter of graph.index.objects) {
    if (waiter.deletedAt === undefined) continue;
    const finalizers = deletionFactsOf(waiter, graph).filter((fact) => fact.is === 'finalizer');
    const awaited = finalizers.flatMap(({ holds = [], steps = [], waits }) => [
      ...holds,
      ...(waits ? steps.flat() : []),
    ]);
    const blocking = waiter.finalizers.includes('foregroundDeletion')
      ? graph.childCandidatesOf(waiter).filter(({ collected }) => collected === 'blocking')
      : [];
    for (const object of [...awaited.map((each) => each.object), ...blocking.map(({ child }) => child)])
      append(waiters, object, waiter);
  }
  return waiters;
}
