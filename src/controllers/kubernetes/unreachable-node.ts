import { causes } from '../../graph/causes.js';
import { finalizer, type DeletionFact } from '../../graph/deletion-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf } from '../../model/conditions.js';
import { proof } from '../../model/evidence.js';
import { getString } from '../../model/json.js';
import { nameOf } from '../../model/words.js';

/**
 * A running Pod is removed only when its kubelet confirms that the containers have stopped. Ready=Unknown means that the
 * kubelet has stopped reporting. Deleting the Node removes its Pods without that confirmation.
 */
export function waitForKubelet(pod: Resource, { index }: Graph): DeletionFact[] {
  const node = index.get(`Node/${getString(pod.body, 'spec', 'nodeName') ?? ''}`);
  const ready = node && conditionOf(node, 'Ready');
  const finished = ['Succeeded', 'Failed'].includes(getString(pod.body, 'status', 'phase') ?? '');
  if (!node || ready?.status !== 'Unknown' || finished) return [];
  const blocked = {
    object: node,
    because: `${nameOf(node)} is unreachable, so its kubelet cannot confirm that the containers have stopped`,
    proof: proof(node, ready.path, 'says Ready=Unknown'),
    remedy: `Bring ${nameOf(node)} back. If the machine is off for good, delete the Node, which removes its Pods.`,
    cause: causes.health(node),
  };
  return [finalizer('kubelet', { implicit: true, blocked, until: node })];
}
