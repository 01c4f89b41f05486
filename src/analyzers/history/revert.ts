// Whether the owner will undo a manual edit, and when.
import { STUCK_AFTER } from '../../graph/causes.js';
import type { RankedCandidate } from '../../graph/choose-owner.js';
import type { Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { getField } from '../../model/json.js';
import type { ReconcilePolicy } from '../../model/reconcile-policy.js';
import { formatDuration, parseTime } from '../../model/time.js';
import { nameOf } from '../../model/words.js';
import { appliedTo } from './drift.js';
import type { Edit } from './writers.js';

export interface Revert {
  /** `later`: only when something prompts the owner. `maybe`: if the owner sets the field, which the input does not show. */
  reverted: 'yes' | 'later' | 'maybe' | 'no';
  why: string;
}

/** The policies that revert an edit soonest come first. */
const POLICY_ORDER: readonly ReconcilePolicy['reverts'][] = ['kubectl-fields', 'own-fields', 'next-run', 'never'];

export function revertOf({ writer, fields }: Edit, object: Resource, graph: Graph): Revert {
  const applied = appliedTo(object, graph);
  const reconciler = findReconciler(object, graph);
  if (!reconciler) {
    return applied && !graph.ownerOf(object)
      ? { reverted: 'later', why: 'It has no owner, so the edit stays until someone applies its manifest again.' }
      : { reverted: 'no', why: 'Nothing reconciles this object, so the edit stays.' };
  }
  const { owner, reconcilePolicy } = reconciler;
  const name = nameOf(owner);
  if (isGone(owner)) return { reverted: 'no', why: `${name} is gone, so nothing reverts it.` };
  if (!reconcilePolicy) return { reverted: 'maybe', why: `It is not known whether ${name} reverts edits.` };
  if (reconcilePolicy.reverts === 'never') return { reverted: 'no', why: `${name} does not revert edits.` };

  // Undefined when the input does not record what the owner applied.
  const setsField =
    (reconcilePolicy.reverts === 'kubectl-fields' && writer.manager.startsWith('kubectl')) ||
    (applied && fields.some(({ path }) => path && getField(applied.body, ...path) !== undefined));
  if (setsField === false) return { reverted: 'no', why: `${name} does not set this field, so the edit stays.` };
  const condition = setsField ? '' : ', if it sets that field';

  const pause = findPause(object, reconciler, graph);
  if (pause) {
    const afterwards = `Once it is resumed, ${graph.titleOf(reconciler.system)} reverts the edit${condition}.`;
    return {
      reverted: 'later',
      why: `Nothing reverts it while ${nameOf(pause.object)} ${pause.summary}. ${afterwards}`,
    };
  }
  const missing = graph.requiredDependenciesOf(owner).find(({ target }) => isGone(target));
  if (missing) return { reverted: 'later', why: `Nothing reverts it while the ${missing.role} of ${name} is gone.` };
  if (reconcilePolicy.reverts === 'next-run')
    return { reverted: 'later', why: `${name} reverts it only ${reconcilePolicy.when}${condition}.` };
  const age = graph.index.ageOf(parseTime(writer.time));
  if (!setsField && age !== undefined && age >= STUCK_AFTER && !owner.absence) {
    const why = `${name} has not reverted it in ${formatDuration(age)}, so it does not set this field, and the edit stays.`;
    return { reverted: 'no', why };
  }
  return { reverted: setsField ? 'yes' : 'maybe', why: `${name} reverts it ${reconcilePolicy.when}${condition}.` };
}

/** Of the owners that still apply the object, the one that reverts edits soonest. */
function findReconciler(object: Resource, graph: Graph): RankedCandidate | undefined {
  const rank = ({ reconcilePolicy }: RankedCandidate): number =>
    POLICY_ORDER.indexOf(reconcilePolicy?.reverts ?? 'never');
  return graph
    .ownerCandidatesOf(object)
    .filter(
      ({ standing, droppedFromInventory }) => (standing === 'owner' || standing === 'layer') && !droppedFromInventory,
    )
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** The owner may be paused, or the object may carry an annotation that tells the owner to skip it. */
function findPause(object: Resource, { owner, system }: RankedCandidate, graph: Graph): Pause | undefined {
  const own = graph.pauseOf(object);
  // A pause on one of the system's own kinds stops that object's controller, and not its owner.
  const isSkipped = own?.system === system && !graph.roleOf(object);
  return graph.pauseOf(owner) ?? (isSkipped ? own : undefined);
}
