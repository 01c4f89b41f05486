// The health of volumes, their claims and their attachments.
import { recentWarningOf } from '../../../graph/events.js';
import type { Graph } from '../../../graph/graph.js';
import { health, healthFrom, type Health } from '../../../graph/health.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionsOf } from '../../../model/conditions.js';
import { getBoolean, getString } from '../../../model/json.js';

export function volumeHealth(volume: Resource): Health | undefined {
  const phase = getString(volume.body, 'status', 'phase');
  if (phase === undefined) return undefined;
  const status = phase === 'Pending' ? 'progressing' : phase === 'Lost' || phase === 'Failed' ? 'degraded' : 'healthy';
  return health(status, phase, volume, ['status', 'phase'], {
    message: getString(volume.body, 'status', 'message'),
    since: getString(volume.body, 'status', 'lastPhaseTransitionTime'),
  });
}

export function volumeClaimHealth(claim: Resource, graph: Graph): Health | undefined {
  // Such as ControllerResizeError, NodeResizeError and ModifyVolumeError.
  const error = conditionsOf(claim).find(({ type, status }) => status === 'True' && type.endsWith('Error'));
  if (error) return { ...healthFrom('degraded', claim, error), partial: true };
  const found = volumeHealth(claim);
  return found?.status === 'progressing' ? { ...found, longRunning: mayWaitForPod(claim, graph) } : found;
}

/** With `WaitForFirstConsumer`, a claim is Pending until a Pod uses it, which is no fault. */
function mayWaitForPod(claim: Resource, { index }: Graph): boolean {
  if (claim.annotations['volume.kubernetes.io/selected-node'] || recentWarningOf(claim, index)) return false;
  const storageClass = index.get(
    `StorageClass.storage.k8s.io/${getString(claim.body, 'spec', 'storageClassName') ?? ''}`,
  );
  return getString(storageClass?.body, 'volumeBindingMode') !== 'Immediate';
}

export function volumeAttachmentHealth(attachment: Resource): Health {
  for (const field of ['attachError', 'detachError']) {
    const message = getString(attachment.body, 'status', field, 'message');
    if (message !== undefined) return health('degraded', field, attachment, ['status', field], { message });
  }
  const attached = getBoolean(attachment.body, 'status', 'attached') === true;
  return health(attached ? 'healthy' : 'progressing', attached ? 'attached' : 'not attached', attachment, ['status']);
}
