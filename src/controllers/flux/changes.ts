import type { ChangeHooks } from '../../graph/change-hooks.js';
import { caveat } from '../../graph/deletion-facts.js';
import { nameOf } from '../../model/words.js';
import { changesField } from '../kubernetes/changes/applying.js';
import { deliveryOf } from './changes/delivery.js';
import { helmReleaseConsequences } from './changes/helm-release.js';
import { forcingOf, pruningOf, stakeOf } from './changes/pruning.js';
import { HELM_RELEASE, RESOURCE_SET } from './names.js';

export const changes: ChangeHooks = {
  delivery: deliveryOf,
  pruning: pruningOf,
  forcing: forcingOf,
  consequences(edit, merge) {
    const { after, live } = edit;
    if (after.type === HELM_RELEASE) return helmReleaseConsequences(edit, merge);
    return after.type === RESOURCE_SET && live && changesField(edit, ['spec'])
      ? [caveat(`The templates of ${nameOf(after)} are not rendered, so what it drops is not known.`)]
      : [];
  },
  stake: stakeOf,
  isNoise: (_, [, , key]) => key === 'reconcile.fluxcd.io/requestedAt',
};
