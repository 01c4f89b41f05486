import type { ChangeHooks } from '../../graph/change-hooks.js';
import { APPLICATION } from './application.js';
import { deliveryOf } from './changes/delivery.js';
import { applicationConsequences, forcingOf, isHook, pruningOf, stakeOf } from './changes/pruning.js';

export const changes: ChangeHooks = {
  delivery: deliveryOf,
  isHook,
  pruning: pruningOf,
  forcing: forcingOf,
  consequences: (edit, merge) => (edit.after.type === APPLICATION ? applicationConsequences(edit, merge) : []),
  stake: stakeOf,
};
