import type { Rule } from '../../graph/rule.js';
import { childGone } from './child-gone.js';
import { controllerDown } from './controller-down.js';
import { drift } from './drift.js';
import { ineffectivePause } from './ineffective-pause.js';
import { invalidOwnerReference } from './invalid-owner-reference.js';
import { manualEdit } from './manual-edit.js';
import { missingDependency } from './missing-dependency.js';
import { noLongerListed } from './no-longer-listed.js';
import { notProgressing } from './not-progressing.js';
import { ownerGone } from './owner-gone.js';
import { ownershipCycle } from './ownership-cycle.js';
import { paused } from './paused.js';
import { pendingDestruction } from './pending-destruction.js';
import { replicasConflict } from './replicas-conflict.js';
import { rivalOwners } from './rival-owners.js';
import { sharedExternalResource } from './shared-external-resource.js';
import { stuckDeletion } from './stuck-deletion.js';
import { unhealthy } from './unhealthy.js';
import { unreadableInput } from './unreadable-input.js';

/** The rules that apply to every system, most harmful first. This order ranks findings of equal severity. */
export const GENERAL_RULES: readonly Rule[] = [
  unreadableInput,
  pendingDestruction,
  controllerDown,
  missingDependency,
  stuckDeletion,
  unhealthy,
  invalidOwnerReference,
  ownershipCycle,
  childGone,
  notProgressing,
  rivalOwners,
  sharedExternalResource,
  replicasConflict,
  ineffectivePause,
  paused,
  manualEdit,
  ownerGone,
  noLongerListed,
  drift,
];
