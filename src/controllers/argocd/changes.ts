import type { ChangeHooks } from '../../graph/change-hooks.js';
import { deliveryOf } from './changes/delivery.js';

export const changes: ChangeHooks = {
  delivery: deliveryOf,
  isHook: ({ annotations }) => annotations['argocd.argoproj.io/hook'] !== undefined,
};
