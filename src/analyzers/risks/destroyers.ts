// Finds the single deletions that destroy data. Simulating the deletion of every object would be slow, so only those
// from which a chain of deletions leads to a loss are tried.
import type { Loss, Reason, Removal } from '../../graph/deletion-facts.js';
import { append } from '../../model/order.js';
import { runCascade } from '../deletion/cascade.js';
import type { DeletionModel, DeletionSpec, Id } from '../deletion/model.js';

export interface Destroyers {
  /** Every object that was given or that a deletion reaches. */
  readonly ids: ReadonlySet<Id>;
  /** What is destroyed with each object that stands for some data. */
  readonly losses: ReadonlyMap<Id, Loss & Reason<Id>>;
  /** For each of those objects, the deletions that destroy the data, each with the number of objects that it takes. */
  readonly deletions: ReadonlyMap<Id, { readonly id: Id; readonly size: number }[]>;
}

export function findDestroyers(model: DeletionModel, given: Iterable<Id>): Destroyers {
  const ids = new Set(given);
  const losses = new Map<Id, Loss & Reason<Id>>();
  const deleters = new Map<Id, Id[]>();
  for (const id of ids) {
    const spec = model.specOf(id);
    const own = spec.finalizers?.find(({ loss }) => loss)?.loss ?? spec.destroys;
    if (own) losses.set(id, own);
    for (const { object, loss, because, proof } of removalsOf(spec)) {
      ids.add(object);
      append(deleters, object, id);
      if (loss) losses.set(object, { ...loss, because, proof });
    }
  }
  const candidates = new Set(losses.keys());
  for (const id of candidates) for (const deleter of deleters.get(id) ?? []) candidates.add(deleter);

  const deletions = new Map<Id, { id: Id; size: number }[]>();
  for (const id of candidates) {
    const { notCaptured, inferred } = model.specOf(id);
    if (notCaptured === true || inferred) continue;
    const { states } = runCascade(model, [{ id }], { unblocked: true, withoutWaiters: true });
    for (const state of states.values())
      if (state.loss && state.phase === 'gone') append(deletions, state.id, { id, size: states.size });
  }
  return { ids, losses, deletions };
}

function removalsOf({ finalizers = [], deletedAfter = [], dependents = [] }: DeletionSpec): Removal<Id>[] {
  return [...finalizers.flatMap(({ steps = [] }) => steps.flat()), ...deletedAfter, ...dependents];
}
