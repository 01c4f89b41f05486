import type { ChangeHooks } from '../../graph/change-hooks.js';
import { APPLICATION, APPLICATION_SET } from './application.js';
import { deliveryOf } from './changes/delivery.js';
import { applicationConsequences, forcingOf, isHook, pruningOf } from './changes/pruning.js';

export const changes: ChangeHooks = {
  delivery: deliveryOf,
  isHook,
  pruning: pruningOf,
  forcing: forcingOf,
  consequences: (edit, merge) => (edit.after.type === APPLICATION ? applicationConsequences(edit, merge) : []),
  stake: ({ type }) => (type === APPLICATION_SET ? 'its Applications and what they deployed' : undefined),
};
