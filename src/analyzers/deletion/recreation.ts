// Which of the deleted objects an owner creates again.
import { parseId } from '../../model/id.js';
import { append } from '../../model/order.js';
import type { Simulation } from './cascade.js';
import type { Id, Recreator } from './model.js';

export interface Recreation {
  /** Undefined when the control plane does it. */
  readonly by: Recreator | undefined;
  /** The new object has another name, so this one counts as deleted. */
  readonly renamed: boolean;
}

/** `final` holds the objects that nothing creates again, because their manifests are removed too. */
export function findRecreations(simulation: Simulation, final: ReadonlySet<Id>): Map<Id, Recreation> {
  const { model, states } = simulation;
  const found = new Map<Id, Recreation>();
  const exists = (id: Id): boolean => simulation.isUntouched(id) || found.get(id)?.renamed === false;
  const hasItsNeeds = (id: Id): boolean =>
    (model.specOf(id).needs ?? []).every((need) => !simulation.isGone(need) || found.has(need));
  const isReconciling = ({ object, restores, duringDeletion }: Recreator): boolean => {
    const { notCaptured, notReconciling } = model.specOf(object);
    const running = simulation.isUntouched(object) || (duringDeletion === true && !states.has(object));
    return running && !notCaptured && notReconciling === undefined && restores !== 'with-owner';
  };

  const recreationOf = (id: Id): Recreation | undefined => {
    const { containers = [], recreatedBy = [], alwaysRecreated } = model.specOf(id);
    if (!containers.every(exists)) return undefined;
    if (alwaysRecreated) return { by: undefined, renamed: false };
    const runner = simulation.replacedHooks.get(id);
    if (runner !== undefined) return { by: { object: runner, restores: 'always', when: 'as a hook' }, renamed: false };
    const { prunedBy, via = '' } = states.get(id) ?? {};
    const candidates = recreatedBy.flatMap((by) => {
      // An owner that pruned the object because an input went wants it again only if that input comes back.
      if (by.object === prunedBy && !found.has(via)) return [];
      const newOwner = found.get(by.object);
      if (!(newOwner ?? isReconciling(by)) || !hasItsNeeds(by.object)) return [];
      const namedAfterOwner = newOwner?.renamed === true && parseId(id).name.startsWith(parseId(by.object).name);
      const namedAnew = newOwner !== undefined && by.restores === 'while-owner-lives';
      return { by, renamed: by.restores === 'replacement' || namedAfterOwner || namedAnew };
    });
    return candidates.find(({ renamed }) => !renamed) ?? candidates[0];
  };

  // An object is looked at again whenever something that its recreation depends on turns out to come back.
  const pending = [...states.keys()].filter((id) => simulation.isGone(id) && !final.has(id));
  const dependents = new Map<Id, Id[]>();
  for (const id of pending) {
    const { containers = [], recreatedBy = [] } = model.specOf(id);
    const owners = recreatedBy.map(({ object }) => object);
    const { prunedBy, via } = states.get(id) ?? {};
    const inputs = prunedBy === undefined || via === undefined ? [] : [via];
    for (const other of [
      ...containers,
      ...inputs,
      ...owners,
      ...owners.flatMap((owner) => model.specOf(owner).needs ?? []),
    ])
      append(dependents, other, id);
  }
  for (const id of pending) {
    const recreation = found.has(id) ? undefined : recreationOf(id);
    if (!recreation) continue;
    found.set(id, recreation);
    for (const dependent of dependents.get(id) ?? []) pending.push(dependent);
  }
  return found;
}
