// What a deletion that did not finish is waiting for.
import type { Obstacle } from '../../graph/deletion-facts.js';
import type { DeletionState, FinalizerRun, Simulation } from './cascade.js';
import type { Id } from './model.js';

/** The end of a chain of waiting deletions: `object` is held up by `obstacle`, and not by another deletion. */
export interface Blocker {
  readonly object: DeletionState;
  readonly obstacle: Obstacle<Id>;
  readonly run: FinalizerRun | undefined;
}

/** The other unfinished deletions that this one waits for. */
export function waitsOf({ runs }: DeletionState, simulation: Simulation): DeletionState[] {
  return runs
    .filter(({ done }) => !done)
    .flatMap((run) => (run.obstacle ? (run.obstacle.object ?? []) : simulation.awaitedBy(run)))
    .flatMap((id) => simulation.states.get(id) ?? [])
    .filter(({ phase }) => phase !== 'gone');
}

export function ownBlockersOf(object: DeletionState, { states }: Simulation): Blocker[] {
  if (object.refusal) return [{ object, obstacle: object.refusal, run: undefined }];
  return object.runs.flatMap((run) => {
    const { obstacle, done, finalizer } = run;
    if (!obstacle || done) return [];
    const waitsForDeletion =
      obstacle !== finalizer.blocked && states.get(obstacle.object ?? '')?.phase === 'terminating';
    return waitsForDeletion ? [] : { object, obstacle, run };
  });
}

const deepest = new WeakMap<DeletionState, Blocker | undefined>();

/** Returns undefined for deletions that only wait for each other. */
export function deepestBlockerOf(start: DeletionState, simulation: Simulation): Blocker | undefined {
  const path = new Set<DeletionState>();
  let found: Blocker | undefined;
  let object: DeletionState | undefined = start;
  while (object) {
    path.add(object);
    found = deepest.get(object) ?? ownBlockersOf(object, simulation)[0];
    object = found ? undefined : waitsOf(object, simulation).find((next) => !path.has(next));
  }
  for (const each of path) deepest.set(each, found);
  return found;
}
