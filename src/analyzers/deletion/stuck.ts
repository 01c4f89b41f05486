// Why the objects that a capture shows as Terminating are not going away.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Evidence } from '../../model/evidence.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { stepsIn, stepsOf, type Remedy } from '../../model/remedy.js';
import { listed, named, nameOf } from '../../model/words.js';
import { deepestBlockerOf, ownBlockersOf, waitsOf, type Blocker } from './blockers.js';
import { runCascade, type DeletionState, type Simulation } from './cascade.js';
import { deletionModelOf, type GraphDeletionModel } from './graph-model.js';
import { lossesIn } from './simulate.js';

export interface StuckDeletion {
  /** The object at the end of the chain of waiting deletions. */
  readonly object: Resource;
  readonly because: string;
  readonly evidence?: Evidence;
  /** The object at fault, when that is another one. */
  readonly culprit?: Resource;
  readonly cause: string | undefined;
  /** The deletions that wait for this one, nearest first. */
  readonly waiters: readonly Resource[];
  /** The safe way out, and what removing the finalizer would leave behind. */
  readonly remedy: Remedy;
  /** What is destroyed as soon as the deletion goes on. */
  readonly losses: readonly string[];
}

const CIRCULAR = {
  because: 'it is one of several deletions that wait for each other',
  remedy: 'Remove the finalizer from the one whose clean-up matters least.',
  cause: 'circular deletion',
  losses: [],
};

export const stuckDeletionsIn = memoized((graph: Graph): StuckDeletion[] => {
  const terminating = graph.index.objects.filter(({ deletedAt }) => deletedAt !== undefined);
  if (terminating.length === 0) return [];
  const model = deletionModelOf(graph);
  const simulation = runCascade(
    model,
    terminating.map((object) => ({ id: model.idOf(object) })),
  );
  const unfinished = [...simulation.states.values()].filter(({ phase }) => phase !== 'gone');
  const waiters = new Map<DeletionState, DeletionState[]>();
  for (const object of unfinished) for (const awaited of waitsOf(object, simulation)) append(waiters, awaited, object);
  return unfinished.flatMap((object) => {
    const [blocker] = ownBlockersOf(object, simulation);
    const resource = model.objectOf(object.id);
    if (!resource || (!blocker && deepestBlockerOf(object, simulation))) return [];
    const above = new Set([object]);
    for (const next of above) for (const waiter of waiters.get(next) ?? []) above.add(waiter);
    const waiting = [...above].slice(1).flatMap(({ id }) => model.objectOf(id) ?? []);
    // Nobody has asked to delete these yet. `impact` reports what would hang if someone did.
    if (resource.deletedAt === undefined && !waiting.some(({ deletedAt }) => deletedAt !== undefined)) return [];
    return { object: resource, waiters: waiting, ...(blocker ? describe(blocker, model, simulation) : CIRCULAR) };
  });
});

function describe(
  { object, obstacle, run }: Blocker,
  model: GraphDeletionModel,
  simulation: Simulation,
): Omit<StuckDeletion, 'object' | 'waiters'> {
  // Following the waiters too would simulate a whole Terminating Namespace again for each object in it.
  const options = { unblocked: true, withoutWaiters: true };
  const losses = object.refusal ? [] : lossesIn(runCascade(model, [{ id: object.id }], options));
  const { steps = [], loss, implicit } = run?.finalizer ?? {};
  const children = steps.flat().flatMap(({ object }) => (simulation.isGone(object) ? [] : named(object)));
  const orphans = implicit ? [] : [...children, ...(loss ? [loss.what] : [])];
  const keeping = { text: `To keep ${losses.length > 1 ? 'them' : 'it'}, do this before anything else.` };
  return {
    because: obstacle.because,
    evidence: obstacle.proof,
    culprit: obstacle.object === undefined ? undefined : model.objectOf(obstacle.object),
    cause: obstacle.cause,
    remedy: [
      ...(losses.length > 0 ? [keeping, ...stepsIn(losses), { text: 'Then let the deletion go on.' }] : []),
      ...stepsOf(obstacle.remedy),
      ...(orphans.length > 0
        ? [{ text: `Removing the finalizer by hand instead would orphan ${listed(orphans)}.` }]
        : []),
    ],
    losses: losses.map(({ lost }) => lost),
  };
}

/** The sentence that says what hangs, and why. */
export function describeStuck({ object, because, waiters }: StuckDeletion): string {
  const verb = object.deletedAt === undefined ? 'cannot be deleted' : 'is stuck in Terminating';
  const held = waiters.length > 0 ? ` That holds up ${listed(waiters.map(nameOf))}.` : '';
  return `${nameOf(object)} ${verb}: ${because}.${held}`;
}
