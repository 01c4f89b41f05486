import type { ChangeHooks, Pruning } from '../../graph/change-hooks.js';
import { annotationProof } from '../../graph/evidence.js';
import type { Node } from '../../graph/node.js';
import { HOOK, RELEASE, RESOURCE_POLICY } from './releases.js';

export const changes: ChangeHooks = {
  isHook: ({ annotations }) => annotations[HOOK] !== undefined,
  pruning: (object, { now }) => (now.type === RELEASE ? droppedByUpgrade(object) : undefined),
};

/** Unlike an uninstall, an upgrade reads the live annotation, and only the exact word. */
function droppedByUpgrade(object: Node): Pruning {
  return object.annotations[RESOURCE_POLICY] === 'keep'
    ? { fate: 'kept', because: `${RESOURCE_POLICY} is keep`, proof: annotationProof(object, RESOURCE_POLICY) }
    : { fate: 'deleted', because: 'the next Helm upgrade drops it' };
}
