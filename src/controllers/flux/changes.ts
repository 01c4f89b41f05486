import type { ChangeHooks } from '../../graph/change-hooks.js';
import { deliveryOf } from './changes/delivery.js';
import { helmReleaseConsequences } from './changes/helm-release.js';
import { forcingOf, pruningOf, stakeOf } from './changes/pruning.js';
import { HELM_RELEASE } from './names.js';

export const changes: ChangeHooks = {
  delivery: deliveryOf,
  pruning: pruningOf,
  forcing: forcingOf,
  consequences: (edit, merge) => (edit.after.type === HELM_RELEASE ? helmReleaseConsequences(edit, merge) : []),
  stake: stakeOf,
  isNoise: (_, [, , key]) => key === 'reconcile.fluxcd.io/requestedAt',
};
