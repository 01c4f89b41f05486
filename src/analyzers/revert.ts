// Whether the owner will undo a manual edit, and when.
import type { RankedClaim } from '../graph/choose-owner.js';
import { PATIENCE } from '../graph/deletion-facts.js';
import type { Upkeep } from '../graph/facts.js';
import type { Graph } from '../graph/graph.js';
import { isGone, type Node } from '../graph/node.js';
import { at } from '../model/json.js';
import { formatDuration, parseTime } from '../model/time.js';
import { nameOf } from '../model/words.js';

import { appliedTo } from './drift.js';
import type { Edit } from './writers.js';

export interface Revert {
  /** `later`: only when something prompts the owner. `maybe`: if the owner sets the field, which the input does not show. */
  reverted: 'yes' | 'later' | 'maybe' | 'no';
  why: string;
}

const EAGERNESS: readonly Upkeep['reverts'][] = ['kubectl-fields', 'own-fields', 'next-run', 'never'];

export function revertOf({ writer, fields }: Edit, node: Node, graph: Graph): Revert {
  const eagerness = ({ upkeep }: RankedClaim): number => EAGERNESS.indexOf(upkeep?.reverts ?? 'never');
  const [keeper] = graph
    .claimsOn(node)
    .filter(({ standing, lapsed }) => (standing === 'owner' || standing === 'layer') && !lapsed)
    .sort((a, b) => eagerness(a) - eagerness(b));
  if (!keeper) return { reverted: 'no', why: 'Nothing keeps this object as it was.' };
  const { owner, upkeep } = keeper;
  const name = nameOf(owner);
  if (isGone(owner)) return { reverted: 'no', why: `${name} is gone, so nothing reverts it.` };
  if (!upkeep) return { reverted: 'maybe', why: `It is not known whether ${name} reverts edits.` };
  if (upkeep.reverts === 'never') return { reverted: 'no', why: `${name} does not revert edits.` };
  const erases = upkeep.reverts === 'kubectl-fields' && writer.manager.startsWith('kubectl');
  const applied = appliedTo(node, graph);
  const sets = erases || (applied && fields.some(({ path }) => path && at(applied.body, ...path) !== undefined));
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
  const lost = graph.vitalNeedsOf(owner).find(({ target }) => isGone(target));
  if (lost) return { reverted: 'later', why: `Nothing reverts it while ${name} lacks its ${lost.role}.` };
  if (upkeep.reverts === 'next-run')
    return { reverted: 'later', why: `${name} reverts it only ${upkeep.when}${condition}.` };
  const age = graph.index.ageOf(parseTime(writer.time));
  if (!sets && age !== undefined && age >= PATIENCE && !owner.absence) {
    return {
      reverted: 'no',
      why: `${name} forces the fields that it sets. This has lasted ${formatDuration(age)}, so it is not one of them, and stays.`,
    };
  }
  return { reverted: sets ? 'yes' : 'maybe', why: `${name} reverts it ${upkeep.when}${condition}.` };
}
