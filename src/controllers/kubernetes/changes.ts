import type { ChangeHooks } from '../../graph/change-hooks.js';

export const changes: ChangeHooks = {};
