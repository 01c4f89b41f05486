import type { DeployerSupport } from '../../graph/controller.js';
import type { Pruning } from '../../graph/change-facts.js';
import { annotationProof } from '../../model/evidence.js';
import type { Resource } from '../../graph/resource.js';
import { HOOK, RELEASE, RESOURCE_POLICY } from '../shared/helm-releases.js';

export const deployer: DeployerSupport = {
  isHook: ({ annotations }) => annotations[HOOK] !== undefined,
  pruning: (object, { now }) => (now.type === RELEASE ? droppedByUpgrade(object) : undefined),
};

/** Unlike an uninstall, an upgrade reads the live annotation, and only the exact word. */
function droppedByUpgrade(object: Resource): Pruning {
  return object.annotations[RESOURCE_POLICY] === 'keep'
    ? { fate: 'kept', because: `${RESOURCE_POLICY} is keep`, proof: annotationProof(object, RESOURCE_POLICY) }
    : { fate: 'deleted', because: 'the next Helm upgrade drops it' };
}
