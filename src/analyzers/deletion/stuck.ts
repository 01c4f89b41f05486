// Why the deletions that a capture shows under way are not finishing.
import { stepsIn, stepsOf, type Remedy } from '../../model/remedy.js';
import type { Evidence } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { listed, named, nameOf } from '../../model/words.js';
import { deepestBlockerOf, ownBlockersOf, waitsOf, type Blocker } from './blockers.js';
import type { DeletionState, Simulation } from './cascade.js';
import { deletionModelOf, type GraphDeletionModel } from './graph-model.js';
import { lossesOnceCleared, runCascade } from './simulate.js';

export interface StuckDeletion {
  /** The deepest object that cannot go. */
  readonly node: Resource;
  readonly because: string;
  readonly evidence: Evidence | undefined;
  /** The object at fault, when that is another one. */
  readonly culprit: Resource | undefined;
  readonly cause: string | undefined;
  /** The deletions that wait for this one, nearest first. */
  readonly waiters: readonly Resource[];
  /** The safe way out, and what the unsafe one would leave behind. */
  readonly remedy: Remedy;
  /** What is destroyed as soon as it goes on. */
  readonly losses: readonly string[];
}

export const stuckDeletionsIn = memoized((graph: Graph): StuckDeletion[] => {
  const terminating = graph.index.objects.filter(({ deletedAt }) => deletedAt !== undefined);
  if (terminating.length === 0) return [];
  const world = deletionModelOf(graph);
  const simulation = runCascade(
    world,
    terminating.map((node) => ({ id: world.idOf(node) })),
  );
  const unfinished = [...simulation.fates.values()].filter(({ state }) => state !== 'gone');
  const waiters = new Map<DeletionState, DeletionState[]>();
  for (const fate of unfinished) for (const awaited of waitsOf(fate, simulation)) append(waiters, awaited, fate);
  return unfinished.flatMap((fate) => {
    const [blocker] = ownBlockersOf(fate, simulation);
    const node = world.nodeOf(fate.id);
    const circular = !blocker && !deepestBlockerOf(fate, simulation);
    if (!node || (!blocker && !circular)) return [];
    const above = new Set([fate]);
    for (const next of above) for (const waiter of waiters.get(next) ?? []) above.add(waiter);
    const waiting = [...above].slice(1).flatMap(({ id }) => world.nodeOf(id) ?? []);
    // What would hang only later is a matter for `impact`.
    if (node.deletedAt === undefined && !waiting.some(({ deletedAt }) => deletedAt !== undefined)) return [];
    return { node, waiters: waiting, ...(blocker ? describe(blocker, world, simulation) : CIRCULAR) };
  });
});

const CIRCULAR = {
  because: 'it and the deletions that it waits for wait for each other',
  remedy: 'Remove the finalizer from the one whose clean-up matters least.',
  ...{ evidence: undefined, culprit: undefined, cause: 'circular deletion', losses: [] },
};

function describe(
  { fate, block, run }: Blocker,
  world: GraphDeletionModel,
  simulation: Simulation,
): Omit<StuckDeletion, 'node' | 'waiters'> {
  const losses = fate.refusal ? [] : lossesOnceCleared(world, [{ id: fate.id }]);
  const left = (run?.work.steps ?? [])
    .flat()
    .filter(({ id }) => !simulation.isGone(id))
    .map(({ id }) => named(id));
  const orphans = run?.work.loss ? [...left, run.work.loss.what] : left;
  const stripping =
    orphans.length > 0 && !run?.work.implicit
      ? ` Stripping the finalizer instead would orphan ${listed(orphans)}.`
      : '';
  const keep =
    losses.length > 0
      ? [{ text: `To keep ${losses.length > 1 ? 'them' : 'it'}, do this first.` }, ...stepsIn(losses)]
      : [];
  return {
    because: block.because,
    evidence: block.evidence,
    culprit: block.id === undefined ? undefined : world.nodeOf(block.id),
    cause: block.cause,
    remedy: [...keep, ...stepsOf(block.remedy), ...(stripping ? [{ text: stripping.trim() }] : [])],
    losses: losses.map(({ lost }) => lost),
  };
}

/** The sentence that says what hangs, and why. */
export function tellStuck({ node, because, waiters }: StuckDeletion): string {
  const verb = node.deletedAt === undefined ? 'cannot be deleted' : 'hangs in deletion';
  const held = waiters.length > 0 ? ` That holds up ${listed(waiters.map(nameOf))}.` : '';
  return `${nameOf(node)} ${verb}: ${because}.${held}`;
}
