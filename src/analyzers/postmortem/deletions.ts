// Finds the objects that went. A capture from afterwards decides. Where it is silent the audit log does, and where
// that is silent too, the simulation of the deletions that are known.
import { claimRefOf } from '../../controllers/kubernetes/volume-binding.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { isAccepted, isDeletion, parseTargetKey, type AuditWrite } from '../../model/audit.js';
import { formatId, parseId, typeOf, type Ref } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { CRD } from '../../model/kind-table.js';
import { MINUTE } from '../../model/time.js';
import { runCascade } from '../deletion/cascade.js';
import { deletionModelOf } from '../deletion/graph-model.js';
import { isFromControlPlane, isFromGarbageCollector, refOfTarget } from '../history/audit.js';
import { isSameObject, SECOND, VOLUME, type Deletion, type Inputs } from './records.js';
import { dependentsOf, lifeOf, readRequests, selects, splitIntoLives, type Life, type Requests } from './requests.js';

const NO_REQUESTS: Requests = { writes: [], repeats: [], dismissed: [] };
/** A dump is made one kind after another, so an object in it may have been deleted shortly before its newest time. */
const DUMP_DURATION = 10 * MINUTE;
/** The namespace controller waits five seconds before it starts. */
const REACTION_TIME = 10 * SECOND;

export class DeletionFinder {
  private readonly found: Deletion[] = [];
  /** The ids of the objects from before that went. */
  private readonly ids = new Set<string>();
  /** The types that the log has a deletion of, which shows that its policy records them. */
  private readonly loggedTypes = new Set<string>();
  private recordsControllers = false;
  private readonly collections = new Map<string, AuditWrite[]>();
  /** The objects from before about which no later capture says anything. */
  readonly unverified = new Set<Resource>();

  /** `folds` is offered each deletion that only the log shows, and says whether it has counted it as routine. */
  constructor(
    private readonly inputs: Inputs,
    private readonly folds: (deletion: Deletion) => boolean,
  ) {}

  find(): Deletion[] {
    const { before, after, log, kinds } = this.inputs;
    for (const key of log?.targets() ?? []) this.readLog(refOfTarget(parseTargetKey(key), kinds));
    for (const object of before?.index.objects ?? []) if (object.live && !object.derived) this.compare(object);
    if (before) this.predict(before);
    if (after) this.readTraces(after);
    return this.found;
  }

  private add(deletion: Deletion): void {
    this.found.push(deletion);
    if (deletion.object) this.ids.add(deletion.id);
  }

  /** Adds the objects of this name that the capture from before does not hold. */
  private readLog(ref: Ref): void {
    const { before, after } = this.inputs;
    const id = formatId(ref);
    const [earlier, later] = [before?.index.get(id), after?.index.get(id)];
    const writes = this.inputs.writesTo(ref);
    for (const write of writes.filter((each) => isDeletion(each) && isAccepted(each))) {
      if (write.verb !== 'deletecollection') this.loggedTypes.add(typeOf(ref));
      this.recordsControllers ||= isFromGarbageCollector(write);
    }
    if (ref.name === '') return;
    const lives = splitIntoLives(writes, [earlier, later]);
    const [captured, current] = [lifeOf(earlier, lives), lifeOf(later, lives)];
    for (const life of lives) {
      if (life === captured || !life.writes.some(isAccepted)) continue;
      if (current && life.start >= current.start && (life !== current || later?.deletedAt === undefined)) continue;
      const requests = this.requestsIn(life, ref, undefined);
      if (!requests.request || requests.request.time < (before?.index.time() ?? 0)) continue;
      const state = life === current ? 'terminating' : life.end === Infinity ? 'deleted' : 'recreated';
      const deletion: Deletion = { id, ref, state, basis: 'audit-log', ...requests };
      if (!this.folds(deletion)) this.add(deletion);
    }
  }

  private compare(object: Resource): void {
    const { id } = object;
    const later = this.inputs.after?.index.get(id);
    const isThere = later !== undefined && isSameObject(object, later);
    if (isThere && later.deletedAt === undefined && object.uid !== undefined) return;
    const lives = splitIntoLives(this.inputs.writesTo(object), [object, later]);
    const life = this.lifeAtCapture(object, lives);
    const requests = life ? this.requestsIn(life, object, object) : NO_REQUESTS;
    const isReplaced = life !== undefined && life.end < Infinity && requests.request !== undefined;
    const add = (state: Deletion['state'], basis: Deletion['basis']): void => {
      this.add({ id, ref: object, object, state, basis, ...requests });
    };
    if (isThere) {
      if (later.deletedAt !== undefined) add('terminating', 'capture');
      else if (isReplaced) add('recreated', 'audit-log');
    } else if (later) add('recreated', 'capture');
    else if (this.inputs.isShownGone(object)) add('deleted', 'capture');
    else if (isReplaced) add('recreated', 'audit-log');
    else if (requests.request && this.tookEffect(requests.request, object)) add('deleted', 'audit-log');
    else this.unverified.add(object);
  }

  /** An encrypted Secret has no creation time, but it existed when the capture was made. */
  private lifeAtCapture(object: Resource, lives: readonly Life[]): Life | undefined {
    const time = this.inputs.before?.index.time();
    if (object.uid !== undefined || time === undefined) return lifeOf(object, lives);
    return lives.findLast(({ start }) => start < time + SECOND);
  }

  private requestsIn({ start, end, writes }: Life, ref: Ref, object: Resource | undefined): Requests {
    const key = `${typeOf(ref)}/${ref.namespace}`;
    let collections = this.collections.get(key);
    if (!collections) {
      collections = this.inputs.writesTo({ ...ref, name: '' }).filter(({ verb }) => verb === 'deletecollection');
      this.collections.set(key, collections);
    }
    const from = Math.max(start, object ? start : (writes[0]?.time ?? start));
    const selecting = collections.filter(
      (write) => write.time >= from && write.time < end && selects(write, ref, object),
    );
    const all = selecting.length === 0 ? writes : [...writes, ...selecting].sort((a, b) => a.time - b.time);
    return readRequests(all, object, this.inputs);
  }

  /** With no later capture, a dry run at the level Metadata shows only in that no controller reacted to it. */
  private tookEffect(request: AuditWrite, object: Resource): boolean {
    const { before, log } = this.inputs;
    const isOld = request.time < (before?.index.time() ?? 0) - DUMP_DURATION;
    if (isOld && object.deletedAt === undefined) return false;
    if (isFromControlPlane(request) || !this.recordsControllers) return true;
    if ((log?.last ?? 0) - request.time < REACTION_TIME) return true;
    // An object that a finalizer holds keeps its dependents, so their silence proves nothing.
    if (request.removedUid === undefined && object.type !== 'Namespace') return true;
    const dependents = dependentsOf(this.inputs.specOf(object)).map(parseId);
    const reacts = (write: AuditWrite): boolean =>
      write.time > request.time && (isFromGarbageCollector(write) || write.verb === 'deletecollection');
    return (
      dependents.length === 0 ||
      dependents.some((ref) => [ref, { ...ref, name: '' }].some((each) => this.inputs.writesTo(each).some(reacts)))
    );
  }

  private predict(before: Graph): void {
    const requests = this.found.flatMap(({ id, object, request }) =>
      object ? { id, cascade: request?.propagationPolicy === 'Orphan' ? ('orphan' as const) : undefined } : [],
    );
    const { states } = runCascade(deletionModelOf(before), requests, { withoutWaiters: true });
    for (const { id, via, phase } of states.values()) {
      const object = before.index.get(id);
      if (via === undefined || !this.ids.has(via) || !object || phase === 'refused') continue;
      if (object.derived) this.ids.add(id);
      // A deleted CRD's objects leave no event. Others would be in the log, if it has such deletions at all.
      const wouldBeLogged = this.loggedTypes.has(object.type) && this.recordsControllers && !via.startsWith(`${CRD}/`);
      if (wouldBeLogged || !this.unverified.delete(object)) continue;
      const state = phase === 'gone' ? 'deleted' : 'terminating';
      this.add({ id, ref: object, object, state, basis: 'prediction', ...NO_REQUESTS });
    }
    // The log shows that a deletion began. Whether it ended depends on the finalizers.
    for (const [position, deletion] of this.found.entries()) {
      const { id, object, basis, state, writes, request } = deletion;
      const isHeld = object && states.get(id)?.phase === 'terminating' && writes.at(-1) === request;
      if (isHeld && basis === 'audit-log' && state === 'deleted' && request?.removedUid === undefined)
        this.found[position] = { ...deletion, state: 'terminating' };
    }
  }

  /** A Released volume shows that its claim went, and a Terminating object that someone deleted it. */
  private readTraces({ index }: Graph): void {
    const known = new Set(this.found.map(({ id }) => id));
    for (const object of index.objects) {
      const earlier = this.inputs.before?.index.get(object.id);
      const isReleased = object.type === VOLUME && isUnclaimed(object) && !(earlier && isUnclaimed(earlier));
      const ref = isReleased ? claimRefOf(object) : object;
      const id = formatId(ref);
      if (known.has(id) || ref.name === '' || (!isReleased && object.deletedAt === undefined)) continue;
      known.add(id);
      const state = isReleased ? (index.get(id) ? 'recreated' : 'deleted') : 'terminating';
      this.add({ id, ref, state, basis: 'capture', ...NO_REQUESTS });
    }
  }
}

/** A volume is Failed when its claim is gone and it could not be deleted or recycled. */
export function isUnclaimed({ body }: Resource): boolean {
  return /^(?:Released|Failed)$/.test(getString(body, 'status', 'phase') ?? '');
}
