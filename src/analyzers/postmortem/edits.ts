// Finds the edit behind a deletion that no other deletion explains: a scale-down, a rollout, a change to an operator's
// resource, or a new reclaim policy.
import { KUBERNETES } from '../../graph/controller.js';
import type { Graph } from '../../graph/graph.js';
import { readRef } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { isAccepted, isCreation, isDeletion, type AuditWrite } from '../../model/audit.js';
import { getField } from '../../model/json.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { memoized, once } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { MINUTE } from '../../model/time.js';
import { changesOnlyMetadata, isFromController, isFromControlPlane } from '../history/audit.js';
import { isFromGarbageCollector, isFromSystem } from '../history/audit.js';
import { CLAIM, SECOND, VOLUME, type Deletion, type Inputs } from './records.js';

/** A Deployment's default progress deadline. A rollout deletes old Pods for about that long. */
const WINDOW = 10 * MINUTE;
/** A StatefulSet removes its Pods one by one, each after the grace period of the one before. */
const SAME_WAVE = MINUTE;
/** These delete Pods and Jobs for reasons of their own, whatever their owners ask for. */
const INDEPENDENT =
  /^system:node:|(?:node-controller|pod-garbage-collector|kube-scheduler|ttl-after-finished-controller)$/;

export function findEdits(deletions: readonly Deletion[], inputs: Inputs): void {
  const { before } = inputs;
  const editsOf = memoized((owner: Resource) => inputs.writesTo(owner).filter(isEdit));
  const statefulSetWrites = once(() => {
    const keys = inputs.log?.targets().filter((key) => key.startsWith('apps/statefulsets/')) ?? [];
    return groupBy(
      keys.flatMap((key) => inputs.log?.writesTo(key).filter(isAccepted) ?? []),
      ({ target }) => target.namespace,
    );
  });
  const waves = new Map<Resource | undefined, { edit: AuditWrite; time: number }>();
  const reactions = deletions.flatMap((deletion) => {
    const { request } = deletion;
    const isReaction = request && isFromController(request, inputs.graph) && !INDEPENDENT.test(request.client.user);
    return isReaction ? { deletion, request, time: firstReactionTo(deletion, request) } : [];
  });
  for (const { deletion, request, time } of reactions.sort((a, b) => a.time - b.time)) {
    const { object } = deletion;
    if (deletion.ref.kind === VOLUME) blamePolicyChange(deletion, request);
    if (!deletion.link) deletion.edit ??= findOwnerEdit(deletion, request);
    if (deletion.link || deletion.edit) continue;
    if (!object || !before) {
      if (deletion.ref.kind === CLAIM && time < request.time)
        deletion.edit = findScaleDown(deletion, time, statefulSetWrites());
      continue;
    }
    const edit = findEdit(object, { ...request, time }, before, editsOf);
    if (!edit) continue;
    // Something unseen may be edited while the controller is still at work, and must not get the blame for the rest.
    const owner =
      before.chainOf(object).findLast(({ system }) => system === KUBERNETES)?.owner ?? before.ownerOf(object)?.owner;
    const wave = waves.get(owner);
    const isUnseen = edit.fields === undefined && edit.subresource !== 'scale';
    deletion.edit = wave && isUnseen && time - wave.time < SAME_WAVE ? wave.edit : edit;
    waves.set(owner, { edit: deletion.edit, time });
  }
}

/** Of Kubernetes' own writes, only an autoscaler's changes what an object asks for. */
function isEdit(write: AuditWrite): boolean {
  if (!isAccepted(write) || isDeletion(write) || isCreation(write) || changesOnlyMetadata(write)) return false;
  return !isFromControlPlane(write) || write.subresource === 'scale';
}

/** Before the garbage collector takes a scaled-down claim, the StatefulSet's controller gives it to the Pod. */
function firstReactionTo({ writes }: Deletion, request: AuditWrite): number {
  const earlier = writes.findLast(({ time }) => time < request.time && time > request.time - WINDOW);
  return isFromGarbageCollector(request) && earlier && isFromControlPlane(earlier) ? earlier.time : request.time;
}

/** The garbage collector deletes an object as soon as someone gives it an owner that does not exist. */
function findOwnerEdit({ writes }: Deletion, request: AuditWrite): AuditWrite | undefined {
  const last = writes.findLast(({ time }) => time < request.time);
  if (!last || !isFromGarbageCollector(request) || isFromControlPlane(last) || isDeletion(last) || isCreation(last))
    return undefined;
  const mayNameOwner = last.fields?.some(({ path }) => path[1] === 'ownerReferences') ?? !changesOnlyMetadata(last);
  return mayNameOwner && request.time - last.time < SECOND ? last : undefined;
}

/** For a claim that no capture holds: the one StatefulSet that was edited just before its controller gave the claim up. */
function findScaleDown(
  { ref, request }: Deletion,
  time: number,
  writes: ReadonlyMap<string, AuditWrite[]>,
): AuditWrite | undefined {
  const nearby = writes.get(ref.namespace) ?? [];
  const [only, other] = nearby.filter((write) => isEdit(write) && write.time <= time && time - write.time < SECOND);
  // An edit of the retention policy also changes the claim's owner, and then it is a later deletion that takes it.
  const isDeletedSince = (write: AuditWrite): boolean =>
    isDeletion(write) &&
    write.target.name === only?.target.name &&
    write.time > time &&
    write.time < (request?.time ?? 0);
  return other || nearby.some(isDeletedSince) ? undefined : only;
}

/** Climbs from the object through its owners for as long as each write is a controller's answer to an earlier one. */
function findEdit(
  object: Resource,
  request: AuditWrite,
  graph: Graph,
  editsOf: (owner: Resource) => AuditWrite[],
): AuditWrite | undefined {
  let cause = request;
  for (const { owner, system } of graph.chainOf(object)) {
    const { time, client } = cause;
    const controller = graph.controllerOf(system);
    // Which program reconciles an unknown operator's resource cannot be told, so any may.
    const isUnknownOperator = !isBuiltInGroup(owner.group) && (system === KUBERNETES || !controller?.managers?.length);
    if (!isFromController(cause, graph)) break;
    if (!isUnknownOperator && !(controller && isFromSystem(cause, controller))) continue;
    const latest = (sources: readonly Resource[], window: number): AuditWrite | undefined =>
      sources
        .flatMap((source) => editsOf(source).filter((edit) => isOutsiders(edit, source)))
        .filter((edit) => edit.time <= time && edit.time > time - window)
        .sort((a, b) => b.time - a.time)[0];
    // A system's writes to its own definitions and deployers are bookkeeping, which the level Metadata does not show.
    const isOutsiders = (edit: AuditWrite, source: Resource): boolean =>
      edit.client.user !== client.user &&
      (!controller || (source === owner && !controller.deployer) || !isFromSystem(edit, controller));
    const definitions = isBuiltInGroup(owner.group)
      ? []
      : graph.dependenciesOf(owner).flatMap(({ target, weight }) => (weight === 'required' ? target : []));
    cause = latest([owner, ...definitions], WINDOW) ?? cause;
    if (cause.subresource === 'scale' && isFromControlPlane(cause))
      cause = latest(autoscalersOf(owner, graph), SAME_WAVE) ?? cause;
  }
  return cause === request ? undefined : cause;
}

function autoscalersOf({ kind, namespace, name }: Resource, { index }: Graph): Resource[] {
  return index.ofType('HorizontalPodAutoscaler.autoscaling').filter((autoscaler) => {
    const target = readRef(getField(autoscaler.body, 'spec', 'scaleTargetRef'), autoscaler.namespace);
    return target?.kind === kind && target.namespace === namespace && target.name === name;
  });
}

/** The last edit that may have set a volume's reclaim policy. */
export function findPolicyChange({ writes, request }: Deletion): AuditWrite | undefined {
  return writes.findLast(
    (write) =>
      isEdit(write) &&
      write.time < (request?.time ?? Infinity) &&
      write.client.user !== request?.client.user &&
      (write.fields?.some(({ path }) => path[1] === 'persistentVolumeReclaimPolicy') ??
        !write.client.user.startsWith('system:')),
  );
}

/** A volume that is already Released is destroyed by the edit of its policy, and not by the deletion of its claim. */
function blamePolicyChange(volume: Deletion, request: AuditWrite): void {
  const edit = findPolicyChange(volume);
  const claim = volume.link?.parent;
  const releasedAt = claim?.writes.at(-1)?.time ?? (claim ? request.time : -Infinity);
  if (!edit || edit.time < releasedAt || request.time - edit.time > WINDOW) return;
  volume.link = undefined;
  volume.edit = edit;
}
