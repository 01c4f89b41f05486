// Which of the deleted objects an owner makes again.
import { parseId } from '../../model/id.js';
import { append } from '../../model/order.js';
import type { Simulation } from './cascade.js';
import type { Restorer } from './model.js';

export interface Return {
  readonly by: Restorer | undefined;
  /** What comes back has another name, so the object itself does not. */
  readonly renamed: boolean;
}

export function findReturns(simulation: Simulation, final: ReadonlySet<string>): Map<string, Return> {
  const { world, fates } = simulation;
  const returns = new Map<string, Return>();
  const stands = (id: string): boolean =>
    (fates.get(id)?.state ?? 'refused') === 'refused' && !world.specOf(id).terminating;
  const exists = (id: string): boolean => stands(id) || returns.get(id)?.renamed === false;
  const works = (id: string): boolean =>
    (world.specOf(id).needs ?? []).every((need) => !simulation.isGone(need) || returns.has(need));

  const judge = (id: string): Return | undefined => {
    const { containers = [], restorers = [], returns: always } = world.specOf(id);
    if (!containers.every(exists)) return undefined;
    if (always !== undefined) return { by: undefined, renamed: false };
    const found = restorers.flatMap((by): Return[] => {
      const owner = world.specOf(by.id);
      const remade = returns.get(by.id);
      const active =
        remade !== undefined ||
        ((stands(by.id) || (by.duringDeletion === true && !fates.has(by.id))) &&
          !owner.notCaptured &&
          owner.idle === undefined &&
          by.restores !== 'with-owner');
      if (!active || !works(by.id)) return [];
      const namedAfterOwner = remade?.renamed === true && parseId(id).name.startsWith(parseId(by.id).name);
      return [
        {
          by,
          renamed:
            by.restores === 'replacement' ||
            namedAfterOwner ||
            (remade !== undefined && by.restores === 'while-owner-lives'),
        },
      ];
    });
    return found.find(({ renamed }) => !renamed) ?? found[0];
  };

  const pending = [...fates.keys()].filter((id) => simulation.isGone(id) && !final.has(id));
  const dependents = new Map<string, string[]>();
  for (const id of pending) {
    const { containers = [], restorers = [] } = world.specOf(id);
    const owners = restorers.map((each) => each.id);
    for (const other of [...containers, ...owners, ...owners.flatMap((owner) => world.specOf(owner).needs ?? [])])
      append(dependents, other, id);
  }
  for (const id of pending) {
    const found = returns.has(id) ? undefined : judge(id);
    if (!found) continue;
    returns.set(id, found);
    for (const dependent of dependents.get(id) ?? []) pending.push(dependent);
  }
  return returns;
}
