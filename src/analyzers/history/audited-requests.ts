// What an audit log adds to the history of an object: who sent each request.
import type { Section } from '../../graph/description.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { formatAuditTime, isAccepted, isCreation, isDeletion, parseTargetKey } from '../../model/audit.js';
import type { AuditWrite } from '../../model/audit.js';
import { formatId, typeOf, type Ref } from '../../model/id.js';
import { getString } from '../../model/json.js';
import { matchesName, type Writer } from '../../model/managed-fields.js';
import type { Source } from '../../model/object.js';
import { memoized } from '../../model/lazy.js';
import { groupBy, sortedBy } from '../../model/order.js';
import { formatTime, parseTime } from '../../model/time.js';
import { actionOf, auditedWritesTo, describeFields, isFromController, isFromControlPlane } from './audit.js';
import { programOf, refOfTarget, senderOf, SHORT_LIVED_TYPES } from './audit.js';
import type { TimelineEntry } from './timeline-event.js';
import { findKubernetesEvents } from './timeline-sources.js';

export interface AuditedRequest {
  time: string;
  user: string;
  /** Whom the user acted as. */
  impersonated?: string;
  /** Such as `changed spec.replicas to 1, with kubectl`. */
  what: string;
  auditID: string;
  source: Source;
}

const MOST_REQUESTS = 10;

/** Kubernetes' own writes are many and say little, but its deletions tell how an object went. */
function isTelling(write: AuditWrite): boolean {
  return !isFromControlPlane(write) || (isAccepted(write) && (isDeletion(write) || write.subresource === 'scale'));
}

function describeRequest(write: AuditWrite, outcome = ''): string {
  const program = isFromControlPlane(write) ? '' : programOf(write);
  const unapplied = write.dryRun ? ' (a dry run)' : isAccepted(write) ? outcome : ` (refused with ${write.code})`;
  const action = unapplied === '' ? actionOf(write) : `asked to ${isDeletion(write) ? 'delete' : write.verb}`;
  const fields = describeFields(write);
  const what =
    write.verb === 'deletecollection'
      ? 'all of them'
      : write.subresource === 'scale' && fields
        ? fields.replace('spec.replicas', 'it')
        : (fields ?? 'it');
  return `${action} ${what}${program && ` with ${program}`}${unapplied}`;
}

/** The telling writes to a name, each in words. A delete that the object outlived was a dry run, whatever the log says. */
function describeWrites(ref: Ref, graph: Graph): { write: AuditWrite; what: string; isApplied: boolean }[] {
  const writes = auditedWritesTo(ref, graph);
  if (writes.length === 0) return [];
  const object = graph.index.find(ref);
  const created = parseTime(getString(object?.body, 'metadata', 'creationTimestamp'));
  const accepted = writes.filter(isAccepted);
  const successors = new Map(accepted.map((write, position) => [write, accepted[position + 1]]));
  return writes.filter(isTelling).map((write) => {
    const next = successors.get(write);
    const wasOutlived =
      (write.removedUid !== undefined &&
        next !== undefined &&
        !isCreation(next) &&
        (next.removedUid ?? write.removedUid) === write.removedUid) ||
      (isDeletion(write) &&
        object?.deletedAt === undefined &&
        (created ?? Infinity) + 1000 < write.time &&
        write.time < (graph.index.time() ?? 0));
    const what = describeRequest(write, wasOutlived ? ' (a dry run, since it was still there afterwards)' : '');
    return { write, what, isApplied: isAccepted(write) && !wasOutlived };
  });
}

/** The newest requests for the object's name, oldest first. */
export function auditedRequestsOf(object: Resource, graph: Graph): AuditedRequest[] {
  return describeWrites(object, graph)
    .slice(-MOST_REQUESTS)
    .map(({ write: { time, client, auditID, source }, what }) => ({
      time: formatAuditTime(time),
      user: client.user,
      impersonated: client.impersonated,
      what,
      auditID,
      source,
    }));
}

/** The request that an entry of managedFields records. The entry's time is rounded down to the second. */
export function requestBehind(
  { manager, time, subresource = '' }: Writer,
  object: Resource,
  graph: Graph,
): AuditWrite | undefined {
  const second = parseTime(time);
  return auditedWritesTo(object, graph).findLast(
    (write) =>
      isAccepted(write) &&
      !isDeletion(write) &&
      write.subresource === subresource &&
      (write.fieldManager ?? programOf(write)) === manager &&
      (second === undefined || Math.abs(write.time - second) < 1000),
  );
}

/** Whether a person sent the request, with a tool such as kubectl. */
export function isByHand(write: AuditWrite, graph: Graph): boolean {
  return !isFromController(write, graph) && graph.controllers.some(({ tools }) => matchesName(tools, programOf(write)));
}

/** The requests for the objects that pass the test. `hidesChurn` leaves out Kubernetes' own for Pods and the like that are gone. */
export function findAuditEvents(graph: Graph, isWanted: (ref: Ref) => boolean, hidesChurn: boolean): TimelineEntry[] {
  const { snapshot, index } = graph;
  return (snapshot.audit?.targets() ?? []).flatMap((key) => {
    const ref = refOfTarget(parseTargetKey(key), index.kinds);
    if (!isWanted(ref)) return [];
    const isChurn = hidesChurn && SHORT_LIVED_TYPES.has(typeOf(ref)) && !index.find(ref);
    const object = formatId({ ...ref, name: ref.name || '*' });
    return describeWrites(ref, graph).flatMap(({ write, what, isApplied }): TimelineEntry[] => {
      // The namespace controller asks for every kind, whether or not there is any.
      if ((ref.name === '' || isChurn) && isFromControlPlane(write)) return [];
      const isProgram = isFromController(write, graph);
      const type = !isApplied
        ? 'event'
        : isDeletion(write)
          ? 'deleted'
          : isCreation(write)
            ? 'created'
            : isByHand(write, graph)
              ? 'edit'
              : 'write';
      const { time, client, source } = write;
      const event = {
        time: formatTime(time),
        object,
        type,
        what: `${senderOf(client)} ${what}`,
        user: client.user,
        source,
      } as const;
      const isChange = isApplied && (!isProgram || (type === 'deleted' && !isFromControlPlane(write)));
      return [{ event, category: isChange ? 'changes' : undefined, instant: time }];
    });
  });
}

const eventsOfAbsentObjects = memoized((graph: Graph) =>
  groupBy(
    findKubernetesEvents(graph, (id) => graph.index.get(id) === undefined),
    ({ event }) => event.object,
  ),
);

/** Extra tables for `explain`. For an object that is gone, they are all that is left of it. */
export function traceSectionsOf(object: Resource, graph: Graph): Section[] {
  if (!object.absence && !graph.snapshot.audit) return [];
  const requests = auditedRequestsOf(object, graph).map(({ time, what, ...client }) => [
    time.replace(/\.\d+/, ''),
    `${senderOf(client)} ${what}`,
  ]);
  const events = object.absence ? (eventsOfAbsentObjects(graph).get(object.id) ?? []) : [];
  const rows = sortedBy(events, ({ event }) => event.time).map(({ event }) => [event.time, event.what]);
  return [
    { title: 'Audit log', rows: requests },
    { title: 'Events', rows: rows.slice(-MOST_REQUESTS) },
  ].filter((section) => section.rows.length > 0);
}
