// Tells the deletions of a cluster's normal work from incidents, and counts them.
import { KUBERNETES } from '../../graph/controller.js';
import { isCreation, type AuditWrite } from '../../model/audit.js';
import { typeOf } from '../../model/id.js';
import { getNumber } from '../../model/json.js';
import { compareText } from '../../model/order.js';
import { MINUTE } from '../../model/time.js';
import { isFromController, isFromControlPlane, isFromGarbageCollector, SHORT_LIVED_TYPES } from '../history/audit.js';
import type { RoutineDeletions } from './answer.js';
import type { Root } from './commands.js';
import { CLAIM, VOLUME, type Deletion, type Inputs } from './records.js';

/** What a controller makes and deletes within this time was meant to be temporary, and so are these kinds from anyone. */
const TEMPORARY_TYPES = new Set(['ConfigMap', 'Secret', 'Job.batch']);
const TEMPORARY = 10 * MINUTE;

/** For an object that only the audit log knows. Such deletions are folded at once, since a large log has millions. */
export function isChurn({ ref, request, writes: [first] }: Deletion): boolean {
  const type = typeOf(ref);
  if (SHORT_LIVED_TYPES.has(type)) return true;
  if (!request || [CLAIM, VOLUME, 'Namespace', 'StatefulSet.apps'].includes(type)) return false;
  if (type === 'Job.batch' && isFromControlPlane(request)) return true;
  if (!TEMPORARY_TYPES.has(type) && !request.client.user.startsWith('system:')) return false;
  const isOwn = first !== undefined && isCreation(first) && first.client.user === request.client.user;
  return isOwn && request.time - first.time < TEMPORARY && !isFromGarbageCollector(request);
}

export function isMinor({ ref, object }: Deletion, inputs: Inputs): boolean {
  return object ? inputs.specOf(object).minor === true : SHORT_LIVED_TYPES.has(typeOf(ref));
}

/** Whether the object is one that its owner replaces or has finished with. */
export function isRoutine({ deletion, cause }: Root, isByDeployer: boolean, inputs: Inputs): boolean {
  const { object } = deletion;
  if (!isMinor(deletion, inputs)) {
    if (object?.type !== 'Job.batch') return false;
    const isScheduled = inputs.before?.ownerOf(object)?.system === KUBERNETES;
    const expires = getNumber(object.body, 'spec', 'ttlSecondsAfterFinished') !== undefined;
    return (isScheduled || expires) && (!deletion.request || isFromControlPlane(deletion.request));
  }
  if (!cause) return true;
  // People restart Pods all the time, but seldom delete a ReplicaSet or the record of a Helm release.
  if (!deletion.edit) return deletion.ref.kind === 'Pod' || isByDeployer || isFromController(cause, inputs.graph);
  const edited = inputs.after?.index.get(inputs.targetOf(cause));
  const isBroken = edited !== undefined && inputs.after?.healthOf(edited).status === 'degraded';
  return !isBroken && !isScaleDownByHand(cause, inputs);
}

function isScaleDownByHand(edit: AuditWrite, inputs: Inputs): boolean {
  if (isFromControlPlane(edit)) return false;
  if (edit.subresource === 'scale') return true;
  if (edit.fields) return edit.fields.some(({ path }) => path.at(-1) === 'replicas');
  return inputs.hasFewerReplicas(inputs.targetOf(edit));
}

export class RoutineCounter {
  private readonly groups = new Map<string, RoutineDeletions>();

  add({ ref, request }: Deletion): void {
    // Each kubelet has a name of its own.
    const user = request?.client.user.replace(/^(system:node):.*/, '$1:*') ?? null;
    const key = `${typeOf(ref)} ${user ?? ''}`;
    const group = this.groups.get(key) ?? { type: typeOf(ref), user, count: 0 };
    group.count += 1;
    this.groups.set(key, group);
  }

  list(): RoutineDeletions[] {
    return [...this.groups].sort(([a, x], [b, y]) => y.count - x.count || compareText(a, b)).map(([, group]) => group);
  }
}
