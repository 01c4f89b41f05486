// Reads the things that happened from objects and from Kubernetes Events.
import type { Graph } from '../../graph/graph.js';
import { readRef } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { conditionsOf } from '../../model/conditions.js';
import { formatId } from '../../model/id.js';
import { getField, getNumber, getString, isWithin, type Path } from '../../model/json.js';
import { memoized, memoizedByValue } from '../../model/lazy.js';
import { writersOf } from '../../model/managed-fields.js';
import { formatTime, parseTime } from '../../model/time.js';
import { listed } from '../../model/words.js';
import { compareRevisions, templateRevisionsOf } from './revisions.js';
import type { TimelineCategory, TimelineEntry, TimelineEvent } from './timeline-event.js';
import { editsOf, isProgramsChange, kindOfWriter, listFields } from './writers.js';

interface Recorded {
  /** As the object writes it, or in milliseconds. */
  readonly time: string | number | undefined;
  readonly type: TimelineEvent['type'];
  readonly what: string;
  readonly category: TimelineCategory | undefined;
  readonly path: Path;
  /** The object that `path` is in, if it is another one. */
  readonly holder?: Pick<Resource, 'source' | 'locator'>;
}

/** What one object records about itself. */
export function findObjectEvents(object: Resource, graph: Graph): TimelineEntry[] {
  const recorded = [
    ...readLifecycle(object, graph),
    ...readWrites(object, graph),
    ...readConditions(object, graph),
    ...readHistory(object, graph),
    ...readRollouts(object, graph),
  ];
  const entries: TimelineEntry[] = [];
  for (const { time: written, type, what, category, path, holder = object } of recorded) {
    const time = toSecond(written);
    if (time === undefined) continue;
    const source = { file: holder.source.file, line: holder.locator.lineOf(path) };
    const burstKey =
      category && (type === 'created' || type === 'write')
        ? `${what} ${graph.ownerOf(object)?.owner.id ?? object.namespace}`
        : undefined;
    entries.push({ event: { time, object: object.id, type, what, source }, category, burstKey });
  }
  return entries;
}

/** Kubernetes writes nearly every time in this form already, and formatting a date is slow. */
const IN_SECONDS = /^[\d-]{10}T[\d:]{8}Z$/;

function toSecond(written: string | number | undefined): string | undefined {
  const time = typeof written === 'number' ? written : parseTime(written);
  if (time === undefined) return undefined;
  return typeof written === 'string' && IN_SECONDS.test(written) ? written : formatTime(time);
}

/** The same few reasons and messages come up again and again, so each is masked once. */
const quoterOf = memoized((graph: Graph) => ({
  reason: memoizedByValue((text: string) => graph.quote(text, 60)),
  message: memoizedByValue((text: string) => graph.quote(text)),
}));

function readLifecycle(object: Resource, graph: Graph): Recorded[] {
  const created = getString(object.body, 'metadata', 'creationTimestamp');
  const [creator, other] = writersOf(object).filter(
    ({ time, subresource }) => time === created && subresource !== 'status',
  );
  // An object that has an owner is created because of a change to that owner. Many without one are controllers' records.
  const isDeliberate = creator
    ? kindOfWriter(creator.manager, object, graph) === 'person'
    : graph.childCandidatesOf(object).length > 0;
  const category = isDeliberate && !graph.ownerOf(object) ? 'changes' : undefined;
  // The deletion timestamp is when the grace period ends.
  const grace = (getNumber(object.body, 'metadata', 'deletionGracePeriodSeconds') ?? 0) * 1000;
  const due = parseTime(object.deletedAt);
  return [
    {
      time: created,
      type: 'created',
      what: creator && !other ? `created by ${creator.manager}` : 'created',
      category,
      path: ['metadata', 'creationTimestamp'],
    },
    {
      time: due === undefined ? undefined : due - grace,
      type: 'deleted',
      what: 'deletion requested',
      category: graph.ownerOf(object)?.system === 'kubernetes' ? undefined : 'changes',
      path: ['metadata', 'deletionTimestamp'],
    },
  ];
}

function readWrites(object: Resource, graph: Graph): Recorded[] {
  const created = getString(object.body, 'metadata', 'creationTimestamp');
  const edits = editsOf(object, graph);
  return writersOf(object).flatMap((writer): Recorded[] => {
    const { manager, path, subresource, time } = writer;
    const edit = edits.find((each) => each.writer.path[2] === path[2]);
    if (edit)
      return [{ time, type: 'edit', what: `${manager} changed ${listFields(edit)}`, category: 'changes', path }];
    if (subresource === 'status' || time === created) return [];
    const category = isProgramsChange(writer, object, graph) ? 'changes' : undefined;
    return [{ time, type: 'write', what: `written by ${manager}`, category, path }];
  });
}

function readConditions(object: Resource, graph: Graph): Recorded[] {
  return conditionsOf(object).map(({ type, status = '', reason, since, path }) => {
    const { status: health, proof } = graph.healthOf(object);
    const isFailure = health === 'degraded' && proof?.object === object && isWithin(proof.path, path);
    const what = `${type}=${status}${reason && reason !== type ? ` (${quoterOf(graph).reason(reason)})` : ''}`;
    return { time: since, type: 'condition', what, category: isFailure ? 'warnings' : undefined, path };
  });
}

function readHistory(object: Resource, graph: Graph): Recorded[] {
  return graph.describe(object, 'history').map(({ time, type, what, warning, proof }) => ({
    time,
    type,
    what,
    category: warning ? 'warnings' : type === 'container' ? undefined : 'changes',
    path: proof.path,
    holder: proof.object,
  }));
}

function readRollouts(object: Resource, graph: Graph): Recorded[] {
  return templateRevisionsOf(object, graph).flatMap((revision, position, all): Recorded[] => {
    const previous = all[position - 1];
    if (!previous) return [];
    const fields = compareRevisions(previous, revision, graph).map(
      ({ field, before, after }) =>
        `${field.replace(/^spec\.template\.spec\./, '')}: ${before ?? 'not set'} -> ${after ?? 'removed'}`,
    );
    const name = revision.number === undefined ? 'a new revision' : `revision ${revision.number}`;
    const what = `rolled out ${name}${fields.length > 0 ? ` (${listed(fields, 2)})` : ''}`;
    return [{ time: revision.time, type: 'revision', what, category: 'changes', path: [], holder: revision.holder }];
  });
}

/** The Kubernetes Events about the objects that pass the test. */
export function findKubernetesEvents(
  graph: Graph,
  isWanted: (id: string, namespace: string) => boolean,
): TimelineEntry[] {
  // A full dump has each Event twice, once in each of its two API groups.
  const distinct = new Map(graph.index.events.toReversed().map((event) => [`${event.namespace}/${event.name}`, event]));
  const quote = quoterOf(graph);
  return [...distinct.values()].flatMap(({ body, source }): TimelineEntry[] => {
    const timeAt = (...path: Path): string | undefined => toSecond(getString(body, ...path));
    const ref = readRef(getField(body, 'involvedObject') ?? getField(body, 'regarding'), '');
    const first =
      timeAt('firstTimestamp') ??
      timeAt('deprecatedFirstTimestamp') ??
      timeAt('eventTime') ??
      timeAt('lastTimestamp') ??
      timeAt('metadata', 'creationTimestamp');
    if (!ref || first === undefined) return [];
    const object = graph.index.find(ref)?.id ?? formatId(ref);
    if (!isWanted(object, ref.namespace)) return [];

    const count =
      getNumber(body, 'series', 'count') ?? getNumber(body, 'count') ?? getNumber(body, 'deprecatedCount') ?? 1;
    const last =
      timeAt('series', 'lastObservedTime') ?? timeAt('lastTimestamp') ?? timeAt('deprecatedLastTimestamp') ?? first;
    const reason = getString(body, 'reason') ?? 'Event';
    const message = getString(body, 'message') ?? getString(body, 'note') ?? '';
    const isWarning = getString(body, 'type') === 'Warning';
    const event: TimelineEvent = {
      time: first,
      object,
      type: isWarning ? 'warning' : 'event',
      what: `${quote.reason(reason)}: ${quote.message(message)}`.trim(),
      ...(count > 1 && { count, until: last }),
      source,
    };
    const workload = graph.index.get(object);
    const top = workload && graph.chainOf(workload).findLast(({ system }) => system === 'kubernetes')?.owner;
    return [{ event, category: isWarning ? 'warnings' : undefined, burstKey: `${reason} ${top?.id ?? object}` }];
  });
}
