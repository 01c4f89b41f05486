// What a deletion that did not finish is waiting for.
import type { DeletionState, FinalizerRun, Simulation } from './cascade.js';
import type { Block } from './model.js';

/** The end of a chain of waits: `fate` is held up by `block`, and by no other deletion. */
export interface Blocker {
  readonly fate: DeletionState;
  readonly block: Block;
  readonly run: FinalizerRun | undefined;
}

/** The other unfinished deletions that this one waits for. */
export function waitsOf(fate: DeletionState, simulation: Simulation): DeletionState[] {
  return fate.runs
    .filter(({ done }) => !done)
    .flatMap((run) => (run.block ? [run.block.id] : simulation.awaitedBy(run).map(({ id }) => id)))
    .flatMap((id) => (id === undefined ? undefined : simulation.fates.get(id)) ?? [])
    .filter(({ state }) => state !== 'gone');
}

export function ownBlockersOf(fate: DeletionState, simulation: Simulation): Blocker[] {
  if (fate.refusal) return [{ fate, block: fate.refusal, run: undefined }];
  return fate.runs.flatMap((run) => {
    const { block } = run;
    const passedOn =
      block?.id !== undefined && simulation.fates.get(block.id)?.state === 'terminating' && block !== run.work.blocked;
    return block && !run.done && !passedOn ? { fate, block, run } : [];
  });
}

const deepest = new WeakMap<DeletionState, Blocker | undefined>();

/** Nothing comes of deletions that only wait for each other. */
export function deepestBlockerOf(start: DeletionState, simulation: Simulation): Blocker | undefined {
  const path = new Set<DeletionState>();
  let found: Blocker | undefined;
  for (
    let fate: DeletionState | undefined = start;
    fate && !found;
    fate = waitsOf(fate, simulation).find((next) => !path.has(next))
  ) {
    path.add(fate);
    found = deepest.get(fate) ?? ownBlockersOf(fate, simulation)[0];
  }
  for (const fate of path) deepest.set(fate, found);
  return found;
}
