// Whether the owner will undo a manual edit, and when.
import { STUCK_AFTER } from '../graph/causes.js';
import type { ReconcilePolicy } from '../model/reconcile-policy.js';
import type { RankedCandidate } from '../graph/choose-owner.js';
import type { Graph } from '../graph/graph.js';
import { isGone, type Resource } from '../graph/resource.js';
import { getField } from '../model/json.js';
import { formatDuration, parseTime } from '../model/time.js';
import { nameOf } from '../model/words.js';

import { appliedTo } from './drift.js';
import type { Edit } from './writers.js';

export interface Revert {
  /** `later`: only when something prompts the owner. `maybe`: if the owner sets the field, which the input does not show. */
  reverted: 'yes' | 'later' | 'maybe' | 'no';
  why: string;
}

const EAGERNESS: readonly ReconcilePolicy['reverts'][] = ['kubectl-fields', 'own-fields', 'next-run', 'never'];

export function revertOf({ writer, fields }: Edit, node: Resource, graph: Graph): Revert {
  const eagerness = ({ reconcilePolicy }: RankedCandidate): number =>
    EAGERNESS.indexOf(reconcilePolicy?.reverts ?? 'never');
  const [keeper] = graph
    .claimsOn(node)
    .filter(({ standing, droppedFromInventory: lapsed }) => (standing === 'owner' || standing === 'layer') && !lapsed)
    .sort((a, b) => eagerness(a) - eagerness(b));
  if (!keeper) return { reverted: 'no', why: 'Nothing keeps this object as it was.' };
  const { owner, reconcilePolicy } = keeper;
  const name = nameOf(owner);
  if (isGone(owner)) return { reverted: 'no', why: `${name} is gone, so nothing reverts it.` };
  if (!reconcilePolicy) return { reverted: 'maybe', why: `It is not known whether ${name} reverts edits.` };
  if (reconcilePolicy.reverts === 'never') return { reverted: 'no', why: `${name} does not revert edits.` };
  const erases = reconcilePolicy.reverts === 'kubectl-fields' && writer.manager.startsWith('kubectl');
  const applied = appliedTo(node, graph);
  const sets = erases || (applied && fields.some(({ path }) => path && getField(applied.body, ...path) !== undefined));
  if (sets === false) return { reverted: 'no', why: `${name} does not set this, so it stays.` };
  const condition = sets ? '' : ', if it sets the field';
  const stop =
    graph.pauseOf(owner) ??
    (graph.pauseOf(node)?.system === keeper.system
      ? graph.pausesOf(node).find(({ object }) => object === node && !graph.roleOf(node))
      : undefined);
  if (stop)
    return {
      reverted: 'later',
      why: `Nothing reverts it while ${nameOf(stop.object)} ${stop.summary}. After that, ${name === nameOf(stop.object) ? 'it is reverted' : `${name} reverts it`}${condition}.`,
    };
  const lost = graph.requiredDependenciesOf(owner).find(({ target }) => isGone(target));
  if (lost) return { reverted: 'later', why: `Nothing reverts it while ${name} lacks its ${lost.role}.` };
  if (reconcilePolicy.reverts === 'next-run')
    return { reverted: 'later', why: `${name} reverts it only ${reconcilePolicy.when}${condition}.` };
  const age = graph.index.ageOf(parseTime(writer.time));
  if (!sets && age !== undefined && age >= STUCK_AFTER && !owner.absence) {
    return {
      reverted: 'no',
      why: `${name} forces the fields that it sets. This has lasted ${formatDuration(age)}, so it is not one of them, and stays.`,
    };
  }
  return { reverted: sets ? 'yes' : 'maybe', why: `${name} reverts it ${reconcilePolicy.when}${condition}.` };
}
