// Picks the request that began an object's deletion, out of all that the audit log has for its name.
import type { Resource } from '../../graph/resource.js';
import { isAccepted, isCreation, isDeletion, type AuditWrite } from '../../model/audit.js';
import { parseId, type Ref } from '../../model/id.js';
import { getNumber } from '../../model/json.js';
import { parseSelector } from '../../model/selector.js';
import { parseTime } from '../../model/time.js';
import type { DeletionSpec } from '../deletion/model.js';
import { isFromController, isFromControlPlane, isFromGarbageCollector } from '../history/audit.js';
import { createdAt, SECOND, type Deletion, type Dismissal, type Inputs } from './records.js';

/** The writes to one object, from its creation until another took its name. */
export interface Life {
  /** When it was created, or -Infinity if that was before the log began. */
  readonly start: number;
  readonly end: number;
  readonly writes: AuditWrite[];
}

/** A controller that acts on stale data can repeat a deletion for about this long. */
const RACE = 2 * SECOND;

/** The log has no uid for most requests, so the objects that shared a name are told apart by their creations. */
export function splitIntoLives(writes: readonly AuditWrite[], captured: readonly (Resource | undefined)[]): Life[] {
  const logged = writes.filter((write) => isAccepted(write) && isCreation(write)).map(({ time }) => time);
  // A creationTimestamp is rounded down to the second, and a policy may leave creations out of the log.
  const unlogged = captured
    .flatMap((object) => createdAt(object) ?? [])
    .filter((created) => !logged.some((time) => time > created - RACE && time < created + SECOND))
    .map((created) => created + SECOND - 1);
  const starts = [...new Set([-Infinity, ...logged, ...unlogged])].sort((a, b) => a - b);
  const lives = starts.map((start, position): Life => ({ start, end: starts[position + 1] ?? Infinity, writes: [] }));
  let position = 0;
  for (const write of writes) {
    while (write.time >= (lives[position]?.end ?? Infinity)) position += 1;
    lives[position]?.writes.push(write);
  }
  return lives;
}

export function lifeOf(object: Resource | undefined, lives: readonly Life[]): Life | undefined {
  const created = createdAt(object);
  return object && (created === undefined ? lives[0] : lives.findLast(({ start }) => start < created + SECOND));
}

/** Whether a `deletecollection` selects the object. Without a capture of it, its labels are unknown. */
export function selects({ labelSelector, fieldSelector }: AuditWrite, ref: Ref, object: Resource | undefined): boolean {
  if (fieldSelector && fieldSelector !== `metadata.name=${ref.name}`) return false;
  return !labelSelector || (object !== undefined && parseSelector(labelSelector)?.(object.labels) === true);
}

export type Requests = Pick<Deletion, 'writes' | 'request' | 'repeats' | 'dismissed' | 'outline'>;

/** `all` are the writes of one life with the `deletecollection` requests that select it, oldest first. */
export function readRequests(all: readonly AuditWrite[], object: Resource | undefined, inputs: Inputs): Requests {
  const writes = all.filter(isAccepted);
  if (!all.some(isDeletion)) return { writes, repeats: [], dismissed: [] };
  const spec = inputs.specOf(object);
  const dismissed: Dismissal[] = all
    .filter((write) => isDeletion(write) && !isAccepted(write) && !isFromControlPlane(write))
    .map((write) => ({ write, because: whyNotAccepted(write) }));
  const candidates = writes.filter((write, position) => {
    if (!isDeletion(write)) return false;
    const isDryRun = !isFromControlPlane(write) && outlived(write, writes[position + 1], object, spec);
    if (isDryRun) dismissed.push({ write, because: 'the object was still there afterwards, so it was a dry run' });
    return !isDryRun;
  });

  // Of several requests, all but one were dry runs or came too late. Controllers react to the real one.
  const overtaken = candidates.filter((write) => isOvertaken(write, writes, object, inputs));
  const rivals = findRivals(
    candidates.filter((write) => !overtaken.includes(write)),
    writes,
    inputs,
  );
  const began = rivals.length > 1 ? findBeginning(rivals, writes, object, inputs) : Infinity;
  const request = rivals.findLast(({ time }) => time <= began) ?? rivals[0];
  return {
    writes,
    request,
    repeats: [...overtaken, ...rivals].filter((write) => write !== request && !isFromControlPlane(write)),
    dismissed,
    outline: writes.findLast(({ deleted }) => deleted)?.deleted,
  };
}

/** A kubelet or a provisioner only finishes a deletion. Another controller that asks much later may well be starting it. */
function findRivals(candidates: readonly AuditWrite[], writes: readonly AuditWrite[], { graph }: Inputs): AuditWrite[] {
  const position = candidates.findIndex((write) => isFromController(write, graph));
  const [last, next] = [candidates[position - 1], candidates[position]];
  if (!next) return [...candidates];
  if (!last) return [next];
  const isFresh =
    next.verb === 'delete' &&
    !['pods', 'persistentvolumes'].includes(next.target.resource) &&
    next.time - last.time >= RACE &&
    writes[writes.indexOf(last) + 1] === next;
  return candidates.slice(0, isFresh ? position + 1 : position);
}

/** Whether the request showed no effect until the object's Namespace or CRD was deleted, which is then the certain cause. */
function isOvertaken(
  write: AuditWrite,
  writes: readonly AuditWrite[],
  object: Resource | undefined,
  inputs: Inputs,
): boolean {
  if (isFromController(write, inputs.graph)) return false;
  const spec = inputs.specOf(object);
  const [later] = (spec.containers ?? [`Namespace/${write.target.namespace}`])
    .filter((id) => !inputs.after?.index.get(id))
    .flatMap((id) => inputs.writesTo(parseId(id)).findLast((each) => isDeletion(each) && isAccepted(each)) ?? [])
    .filter(({ time }) => time > write.time + RACE);
  if (!later) return false;
  const affected = [...dependentsOf(spec), ...(spec.deletedAfter ?? []).map((removal) => removal.object)];
  const hasFinalizer = object ? object.finalizers.length > 0 : write.target.resource === 'persistentvolumeclaims';
  if (affected.length === 0 && (write.removedUid !== undefined || !hasFinalizer)) return false;
  return ![...writes, ...affected.flatMap((id) => inputs.writesTo(parseId(id)))].some(
    (each) => each.time > write.time && each.time < later.time && isFromController(each, inputs.graph),
  );
}

function whyNotAccepted({ code, dryRun }: AuditWrite): string {
  if (dryRun) return 'it was a dry run';
  return code === 404 ? 'the object was already gone (404)' : `it was refused (${code})`;
}

/** At the level Metadata a dry run looks like a real delete, and only what happened next gives it away. */
function outlived(
  write: AuditWrite,
  next: AuditWrite | undefined,
  object: Resource | undefined,
  { finalizers = [], unknownLosses = [] }: DeletionSpec,
): boolean {
  if (!next) return false;
  if (write.removedUid !== undefined) {
    // A `deletecollection` is answered with 200 whether or not the object exists.
    if (next.verb !== 'deletecollection') return (next.removedUid ?? write.removedUid) === write.removedUid;
    return false;
  }
  if (!isDeletion(next) || next.time - write.time < RACE) return false;
  // The garbage collector does not delete what is already Terminating, and a Terminating object does not go at once.
  if (isFromGarbageCollector(next) || next.removedUid !== undefined) return true;
  const mayWait =
    object?.type === 'Pod' ||
    unknownLosses.length > 0 ||
    finalizers.some(({ blocked, holds = [], steps = [] }) => blocked !== undefined || holds.length + steps.length > 0);
  return object !== undefined && object.finalizers.length > 0 && !mayWait && next.verb === 'delete';
}

/** When the deletion is first seen to be under way. */
function findBeginning(
  rivals: readonly AuditWrite[],
  writes: readonly AuditWrite[],
  object: Resource | undefined,
  inputs: Inputs,
): number {
  const terminating = [object, object && inputs.after?.index.get(object.id)].find((each) => each?.deletedAt);
  const grace = getNumber(terminating?.body, 'metadata', 'deletionGracePeriodSeconds') ?? 0;
  const marked = parseTime(terminating?.deletedAt);
  if (marked !== undefined) return marked - grace * SECOND + SECOND;
  const below = dependentsOf(inputs.specOf(object)).flatMap((id) => {
    const ref = parseId(id);
    return [...inputs.writesTo(ref), ...inputs.writesTo({ ...ref, name: '' })].filter(isDeletion);
  });
  return [...writes, ...below]
    .filter((write) => write.time > (rivals[0]?.time ?? 0) && isFromController(write, inputs.graph))
    .reduce((first, { time }) => Math.min(first, time), Infinity);
}

/** The objects that controllers delete with this one, each by a request that the log can show. */
export function dependentsOf({ dependents = [], finalizers = [] }: DeletionSpec): string[] {
  const removals = finalizers.flatMap(({ steps = [] }) => steps.flat()).filter(({ skipsAdmission }) => !skipsAdmission);
  return [...dependents, ...removals].map(({ object }) => object);
}

/** The request by which someone let a Terminating object go without its finalizers. */
export function findFinalizerRemoval(
  { writes, request, object, state }: Deletion,
  inputs: Inputs,
): AuditWrite | undefined {
  const last = writes.findLast(({ verb }) => verb !== 'deletecollection');
  if (!last || state === 'terminating' || isDeletion(last) || isCreation(last)) return undefined;
  const wasTerminating = request ? request.time < last.time : object?.deletedAt !== undefined;
  const isByHand = !isFromController(last, inputs.graph) || /^kubectl-(?:patch|edit)$/.test(last.fieldManager ?? '');
  const mayRemove = last.fields?.some(({ path }) => path[1] === 'finalizers') ?? true;
  return wasTerminating && isByHand && mayRemove ? last : undefined;
}
