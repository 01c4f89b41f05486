// The changes to a failing object, its owners and its dependencies that came shortly before the failure.
import type { HistoryEntry } from '../../graph/description.js';
import { warningEventsOf } from '../../graph/events.js';
import type { Graph } from '../../graph/graph.js';
import { isPresent, type Resource } from '../../graph/resource.js';
import { isAccepted, isCreation, isDeletion } from '../../model/audit.js';
import { formatPath, type Path } from '../../model/json.js';
import { memoized, once } from '../../model/lazy.js';
import { writersOf, type HeldField, type Writer } from '../../model/managed-fields.js';
import type { Source } from '../../model/object.js';
import { compareText, unique } from '../../model/order.js';
import { formatTime, MINUTE, parseTime } from '../../model/time.js';
import { nameOf } from '../../model/words.js';
import { failuresBeneath } from '../diagnosis/causes.js';
import { showField } from '../masking/conceal.js';
import { actionOf, auditedWritesTo, changesOnlyMetadata, isFromControlPlane, senderOf } from './audit.js';
import { isByHand, requestBehind } from './audited-requests.js';
import { driftOf, overlaps } from './drift.js';
import { byId } from '../objects/find.js';
import { compareRevisions, isStillRunning, runsRevision, templateRevisionsOf, type FieldChange } from './revisions.js';
import { editsOf, isProgramsChange } from './writers.js';

/** Something that came before a failure. That is no proof that it caused the failure. */
export interface RecentChange {
  time: string;
  /** How long before the failure began. */
  secondsBefore: number;
  /** The object that changed. */
  object: string;
  /** `edit`: by a person's tool. `write`: by another program. `revision`: a new Pod template. */
  type: 'edit' | 'write' | 'revision' | 'release' | 'sync' | 'plan';
  /** The change in words, with the object's name. */
  what: string;
  /** The field manager, for an edit or a write. */
  manager?: string;
  /** Who sent the request, if an audit log says. */
  user?: string;
  /** The fields that changed, where the input shows them. */
  fields: FieldChange[];
  source: Source;
}

/** How far back a change counts as shortly before. */
const WINDOW = 120 * MINUTE;
/** Deployers record a sync or a release when it ends, which can be after its Pods have begun to fail. */
const RECORDING_DELAY = MINUTE;
/** Times are in whole seconds, and come from the clocks of different machines. */
const CLOCK_SKEW = 2000;
const MOST_CHANGES = 8;
const MOST_FIELDS = 10;

/** The details are worked out only for the changes that are kept. */
interface Candidate {
  readonly time: number;
  readonly object: Resource;
  readonly type: RecentChange['type'];
  /** The fields of the object that it changed. */
  readonly paths: () => readonly Path[];
  readonly describe: () => Pick<RecentChange, 'what' | 'manager' | 'user' | 'fields' | 'source'>;
}

/** Newest first. `since` is when the failure began, if the caller knows better than the object's health. */
export function findRecentChanges(
  graph: Graph,
  failing: Resource,
  since?: string | null,
  sinceEstimated = graph.healthOf(failing).sinceEstimated,
): RecentChange[] {
  const start =
    parseTime(since ?? graph.healthOf(failing).since) ?? warningEventsOf(failing, graph.index).at(-1)?.first;
  if (start === undefined) return [];
  const isBefore = ({ time, type }: Candidate): boolean =>
    time <= start + (type === 'edit' || type === 'write' ? CLOCK_SKEW : RECORDING_DELAY);
  // A crash loop takes longer than estimated whenever its Node is off, so it may have begun a good deal earlier.
  const window = Math.max(WINDOW, sinceEstimated ? (graph.index.ageOf(start) ?? 0) / 2 : 0);
  const isRecent = ({ time }: Candidate): boolean => time >= start - window;

  const kept = relatedTo(failing, graph).flatMap((object) => {
    const rollout = findRollout(object, failing, graph);
    // A rollout that never finished still explains a new Pod's failure, however long ago it began.
    const revision = rollout && isBefore(rollout) && (rollout.unfinished || isRecent(rollout)) ? [rollout] : [];
    // An edit made the revision if it holds one of the fields that differ, whenever it was made.
    const madeRevision = ({ type, paths }: Candidate): boolean =>
      type === 'edit' && revision.some((each) => each.paths().some((a) => paths().some((b) => overlaps(a, b))));
    const others = candidatesByObject(graph)(object).filter(isBefore);
    return withoutRepeats([...revision, ...others.filter((each) => isRecent(each) || madeRevision(each))]);
  });
  return kept
    .sort((a, b) => b.time - a.time || compareText(`${a.type} ${a.object.id}`, `${b.type} ${b.object.id}`))
    .slice(0, MOST_CHANGES)
    .map(({ time, object, type, describe }) => {
      const { what, manager, user, fields, source } = describe();
      const secondsBefore = Math.max(0, Math.round((start - time) / 1000));
      const shown = fields.slice(0, MOST_FIELDS);
      return {
        time: formatTime(time),
        secondsBefore,
        object: object.id,
        type,
        what,
        manager,
        user,
        fields: shown,
        source,
      };
    });
}

/** The changes before the failure that `findFailure` finds. Empty if nothing fails. */
export function findChangesBeforeFailure(graph: Graph, object: Resource): RecentChange[] {
  const failing = findFailure(graph, object);
  return failing ? findRecentChanges(graph, failing) : [];
}

/** The failing object at the bottom of the object's tree, or else the object itself if it is not healthy. */
export function findFailure(graph: Graph, object: Resource): Resource | undefined {
  const { status } = graph.healthOf(object);
  const isUnhealthy = status === 'degraded' || (status === 'progressing' && object.deletedAt === undefined);
  return byId(failuresBeneath(object, graph)).find(isPresent) ?? (isUnhealthy ? object : undefined);
}

/** Of one object's changes, drops the releases, syncs and plans that a later one replaced, and the writes that say less. */
function withoutRepeats(changes: readonly Candidate[]): Candidate[] {
  return changes.filter(({ type, time }) => {
    if (type === 'edit' || type === 'revision') return true;
    if (type !== 'write') return !changes.some((other) => other.type === type && other.time > time);
    return !changes.some((other) => other.type !== 'write' && Math.abs(other.time - time) <= CLOCK_SKEW);
  });
}

/** The object, its owners, and what any of them depends on. */
function relatedTo(failing: Resource, graph: Graph): Resource[] {
  const chain = [failing, ...graph.chainOf(failing).map(({ owner }) => owner)];
  const dependencies = chain
    .flatMap((object) => [...graph.dependenciesOf(object), ...graph.requiredDependenciesOf(object)])
    .map(({ target }) => target);
  return unique([...chain, ...dependencies]).filter(
    (object) => (isPresent(object) || graph.snapshot.audit) && object.live,
  );
}

/** The revision that the failing object runs, or else the workload's newest, if one came before it. */
function findRollout(
  workload: Resource,
  failing: Resource,
  graph: Graph,
): (Candidate & { unfinished: boolean }) | undefined {
  const revisions = templateRevisionsOf(workload, graph);
  const own = revisions.findIndex((revision) => runsRevision(failing, revision, graph));
  const position = own < 0 ? revisions.length - 1 : own;
  const [previous, current] = [revisions[position - 1], revisions[position]];
  if (!previous || current?.time === undefined) return undefined;
  const number = current.number === undefined ? 'a new revision' : `revision ${current.number}`;
  const fields = once(() => compareRevisions(previous, current, graph));
  return {
    time: current.time,
    object: workload,
    type: 'revision',
    unfinished: position === revisions.length - 1 && isStillRunning(previous),
    paths: () => fields().map(({ path }) => path),
    describe: () => ({
      what: `${nameOf(workload)} rolled out ${number}`,
      fields: fields().map(({ field, before, after }) => ({ field, before, after })),
      source: current.holder.source,
    }),
  };
}

/** Many failing Pods share the same owners, so each object's changes are collected once. */
const candidatesByObject = memoized((graph: Graph) =>
  memoized((object: Resource): Candidate[] => [
    ...withAuditedWrites(findWrites(object, graph), object, graph),
    ...(isPresent(object) ? graph.describe(object, 'history') : []).flatMap((entry) => fromHistory(entry, object)),
  ]),
);

function findWrites(object: Resource, graph: Graph): Candidate[] {
  const edits = editsOf(object, graph);
  return writersOf(object).flatMap((writer): Candidate[] => {
    const time = parseTime(writer.time);
    if (time === undefined || writer.subresource === 'status') return [];
    const edit = edits.find((each) => each.writer.path[2] === writer.path[2]);
    if (edit) {
      const paths = (): Path[] => edit.fields.flatMap(({ path }) => (path ? [path] : []));
      const describe = once(() => describeWrite(object, writer, describeFields(object, edit.fields, graph), graph));
      return [{ time, object, type: 'edit', paths, describe }];
    }
    if (!isProgramsChange(writer, object, graph)) return [];
    // A program holds every field that it applies, so the fields do not show which one it changed.
    return [{ time, object, type: 'write', paths: () => [], describe: () => describeWrite(object, writer, [], graph) }];
  });
}

function describeWrite(
  object: Resource,
  writer: Writer,
  fields: FieldChange[],
  graph: Graph,
): ReturnType<Candidate['describe']> {
  const { manager, path } = writer;
  const source = { file: object.source.file, line: object.locator.lineOf(path) };
  // managedFields has one time for all that a manager holds. Only an old value shows that a field was changed at all.
  const isUncertain = fields.length > 1 && fields.some(({ before }) => before === null);
  const caveat = isUncertain ? ', and holds all these fields, of which some may be older' : '';
  const client = requestBehind(writer, object, graph)?.client;
  const sender = client ? `${senderOf(client)} with ${manager}` : manager;
  return { what: `${sender} changed ${nameOf(object)}${caveat}`, manager, user: client?.user, fields, source };
}

/** Adds the requests that managedFields does not show: deletions, and all but the last change of each manager. */
function withAuditedWrites(known: Candidate[], object: Resource, graph: Graph): Candidate[] {
  const writes = auditedWritesTo(object, graph).filter((write) => {
    if (!isAccepted(write) || isCreation(write)) return false;
    if (isDeletion(write)) return !isPresent(object);
    const isKnown = known.some(({ time }) => Math.abs(write.time - time) < 1000);
    return !isKnown && !isFromControlPlane(write) && !changesOnlyMetadata(write);
  });
  const audited = writes.map((write): Candidate => {
    const { time, client, source, fields = [] } = write;
    const describe: Candidate['describe'] = () => ({
      what: `${senderOf(client)} ${actionOf(write)} ${nameOf(object)}`,
      user: client.user,
      fields: fields.map(({ path }) => ({
        field: formatPath(path),
        before: null,
        after: showField(graph, object, path),
      })),
      source,
    });
    return {
      time,
      object,
      type: isByHand(write, graph) ? 'edit' : 'write',
      paths: () => fields.map(({ path }) => path),
      describe,
    };
  });
  return [...known, ...audited];
}

/** The old values are those of the last apply, where the input records it. */
function describeFields(object: Resource, held: readonly HeldField[], graph: Graph): FieldChange[] {
  // A manager that also created the object holds many fields that its last write did not touch.
  if (held.length > MOST_FIELDS) return [];
  const drifted = driftOf(object, graph).fields;
  const specFirst = held.toSorted(
    (a, b) => Number(a.name.startsWith('metadata')) - Number(b.name.startsWith('metadata')),
  );
  return specFirst.flatMap(({ name, path }) => {
    const known = drifted.filter(({ field }) => field === name || field.startsWith(`${name}[`));
    if (known.length > 0) return known.map(({ field, applied, live }) => ({ field, before: applied, after: live }));
    return { field: name, before: null, after: path ? showField(graph, object, path) : null };
  });
}

function fromHistory({ time: written, type, what, proof }: HistoryEntry, object: Resource): Candidate[] {
  const time = parseTime(written);
  if (time === undefined || (type !== 'release' && type !== 'sync' && type !== 'plan')) return [];
  const describe: Candidate['describe'] = () => ({
    what: `${nameOf(object)}: ${what}`,
    fields: [],
    source: { file: proof.object.source.file, line: proof.object.locator.lineOf(proof.path) },
  });
  return [{ time, object, type, paths: () => [], describe }];
}
