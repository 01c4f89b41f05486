import type { HistoryEntry } from '../graph/controller.js';
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import { readRef } from '../graph/object-index.js';
import { conditionsOf } from '../model/conditions.js';
import { formatId } from '../model/id.js';
import { getField, getNumber, getString, type Path } from '../model/json.js';
import { writersOf } from '../model/managed-fields.js';
import type { Source } from '../model/object.js';
import { sortedBy } from '../model/order.js';
import { formatTime, parseTime } from '../model/time.js';
import { listed } from '../model/words.js';
import { editsOf } from './writers.js';

export interface TimelineEvent {
  time: string;
  object: string;
  type: 'created' | 'write' | 'edit' | 'condition' | 'event' | 'warning' | 'deleted' | HistoryEntry['type'];
  what: string;
  /** How often it happened, when repeats are folded; `time` is then the first, and `until` the last. */
  count?: number;
  until?: string;
  source: Source;
}

export interface TimelineOptions {
  /** In milliseconds since 1970. */
  readonly since?: number;
  readonly until?: number;
  readonly namespace?: string;
  readonly hidePlumbing?: boolean;
}

export interface Timeline {
  happenings: TimelineEvent[];
}

/** Within one second, causes come before what they cause. */
const ORDER: readonly TimelineEvent['type'][] = [
  'created',
  'edit',
  'write',
  'deleted',
  'release',
  'sync',
  'plan',
  'external',
  'event',
  'warning',
  'condition',
];

/** What happened to the node and its tree, or to everything. */
export function timelineOf(graph: Graph, node?: Resource, options: TimelineOptions = {}): Timeline {
  const { since = -Infinity, until = Infinity, namespace, hidePlumbing } = options;
  const nodes = (node ? membersOfTree(node, graph) : graph.index.objects).filter(
    (each) =>
      each === node ||
      (!(hidePlumbing && graph.whySystemGenerated(each)) &&
        (node !== undefined || (namespace ?? each.namespace) === each.namespace)),
  );
  const ids = new Set(nodes.map(({ id }) => id));
  const events = distinctEvents(graph).filter(({ object, about }) =>
    node ? ids.has(object) : (namespace ?? about) === about,
  );
  const all = [...nodes.flatMap((each) => happeningsOf(each, graph)), ...events.map(({ happening }) => happening())];
  const within = all.filter(
    ({ time, until: last = time }) => (parseTime(last) ?? 0) >= since && (parseTime(time) ?? Infinity) <= until,
  );
  return {
    happenings: fold(
      sortedBy(
        within,
        ({ time, type, object, what }) => `${time} ${ORDER.indexOf(type).toString(16)} ${object} ${what}`,
      ),
    ),
  };
}

function membersOfTree(node: Resource, graph: Graph): Resource[] {
  const found = new Set([
    node,
    ...graph.ask(node, (kind) => kind.outline?.(node, graph)).flatMap(({ objects = [] }) => objects),
  ]);
  for (const member of found) for (const child of graph.childrenOf(member)) found.add(child);
  return [...found];
}

/** What one object records of itself. */
function happeningsOf(node: Resource, graph: Graph): TimelineEvent[] {
  const found: TimelineEvent[] = [];
  const add = (
    when: string | undefined,
    type: TimelineEvent['type'],
    what: string,
    path: Path,
    holder: Pick<Resource, 'source' | 'locator'> = node,
    earlier = 0,
  ): void => {
    const time = parseTime(when);
    if (time !== undefined)
      found.push({
        time: formatTime(time - earlier),
        object: node.id,
        type,
        what,
        source: { file: holder.source.file, line: holder.locator.lineOf(path) },
      });
  };
  const birth = getString(node.body, 'metadata', 'creationTimestamp');
  const writers = writersOf(node).filter(({ subresource }) => subresource !== 'status');
  const [creator, other] = writers.filter(({ time }) => time === birth);
  add(birth, 'created', creator && !other ? `created by ${creator.manager}` : 'created', [
    'metadata',
    'creationTimestamp',
  ]);
  const edits = editsOf(node, graph);
  for (const { manager, time, path } of writers) {
    const edit = edits.find(({ writer }) => writer.path[2] === path[2]);
    if (edit)
      add(
        time,
        'edit',
        `${manager} changed ${listed(
          edit.fields.map(({ name }) => name),
          2,
        )}`,
        path,
      );
    else if (time !== birth) add(time, 'write', `written by ${manager}`, path);
  }
  for (const { type, status = '', reason, since, path } of conditionsOf(node)) {
    add(
      since,
      'condition',
      `${type}=${status}${reason && reason !== type ? ` (${graph.quote(reason, 60)})` : ''}`,
      path,
    );
  }
  for (const { time, type, what, proof } of graph.ask(node, (kind) => kind.history?.(node, graph)))
    add(time, type, what, proof.path, proof.object);
  // The stamp is when the grace period ends.
  const grace = (getNumber(node.body, 'metadata', 'deletionGracePeriodSeconds') ?? 0) * 1000;
  add(node.deletedAt, 'deleted', 'deletion asked for', ['metadata', 'deletionTimestamp'], node, grace);
  return found;
}

/** A full dump has each Event twice, once per API group. */
function distinctEvents(graph: Graph): { object: string; about: string; happening: () => TimelineEvent }[] {
  const events = new Map(graph.index.events.toReversed().map((event) => [`${event.namespace}/${event.name}`, event]));
  return [...events.values()].flatMap(({ body, source }) => {
    const ref = readRef(getField(body, 'involvedObject') ?? getField(body, 'regarding'), '');
    const timeOf = (...keys: string[]): number | undefined =>
      keys.map((key) => parseTime(getString(body, ...key.split('.')))).find(Boolean);
    const first = timeOf(
      'firstTimestamp',
      'deprecatedFirstTimestamp',
      'eventTime',
      'lastTimestamp',
      'metadata.creationTimestamp',
    );
    if (!ref || first === undefined) return [];
    const object = graph.index.find(ref)?.id ?? formatId(ref);
    const happening = (): TimelineEvent => {
      const times =
        getNumber(body, 'series', 'count') ?? getNumber(body, 'count') ?? getNumber(body, 'deprecatedCount') ?? 1;
      const last = timeOf('series.lastObservedTime', 'lastTimestamp', 'deprecatedLastTimestamp') ?? first;
      const what = graph.quote(
        `${getString(body, 'reason') ?? 'Event'}: ${getString(body, 'message') ?? getString(body, 'note') ?? ''}`,
      );
      const type = getString(body, 'type') === 'Warning' ? 'warning' : 'event';
      return {
        time: formatTime(first),
        object,
        type,
        what,
        ...(times > 1 && { count: times, until: formatTime(last) }),
        source,
      };
    };
    return { object, about: ref.namespace, happening };
  });
}

function fold(sorted: readonly TimelineEvent[]): TimelineEvent[] {
  const folded: TimelineEvent[] = [];
  const known = new Map<string, TimelineEvent>();
  for (const next of sorted) {
    // The conditions that changed together are one happening.
    const together = next.type === 'condition';
    const key = `${next.object} ${next.type} ${together ? next.time : next.what}`;
    const first = known.get(key);
    if (!first) known.set(key, next);
    if (!first) folded.push(next);
    else if (together) first.what += `, ${next.what}`;
    else
      Object.assign(first, {
        count: (first.count ?? 1) + (next.count ?? 1),
        until: [first.until ?? '', next.until ?? next.time].sort()[1],
      });
  }
  return folded;
}
