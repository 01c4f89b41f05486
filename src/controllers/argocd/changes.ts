import type { ChangeHooks } from '../../graph/change-hooks.js';
import { APPLICATION, APPLICATION_SET } from './application.js';
import { applicationSetConsequences } from './changes/application-set.js';
import { deliveryOf } from './changes/delivery.js';
import { applicationConsequences, forcingOf, isHook, pruningOf, stakeOf } from './changes/pruning.js';

export const changes: ChangeHooks = {
  delivery: deliveryOf,
  isHook,
  pruning: pruningOf,
  forcing: forcingOf,
  consequences(edit, merge) {
    if (edit.after.type === APPLICATION_SET) return applicationSetConsequences(edit, merge);
    return edit.after.type === APPLICATION ? applicationConsequences(edit, merge) : [];
  },
  stake: stakeOf,
};
