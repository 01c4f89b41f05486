import type { ChangeHooks } from '../../graph/change-hooks.js';
import { overlaysOf } from '../kustomize/overlays.js';

export const changes: ChangeHooks = { overlays: overlaysOf };
