// Events, by the object that they are about.
import { proof, type Proof } from '../model/evidence.js';
import { getField, getNumber, getString, type JsonObject } from '../model/json.js';
import { memoized, once } from '../model/lazy.js';
import { append, compareText } from '../model/order.js';
import { MINUTE, parseTime } from '../model/time.js';
import { eventTime } from '../model/capture-time.js';
import { counted } from '../model/words.js';
import type { Graph } from './graph.js';
import { readRef, type Index } from './object-index.js';
import type { Resource } from './resource.js';

export interface ObjectEvent {
  readonly reason: string;
  /** The controller's own text. It may hold a secret, so show it only through `Graph.quote`. */
  readonly message: string;
  /** When it first and last happened, in milliseconds. */
  readonly first: number;
  readonly last: number;
  readonly count: number;
  /** The container that it is about, for an Event of the kubelet. */
  readonly container: string | undefined;
  readonly proof: Proof;
}

type EventType = 'Warning' | 'Normal';

/** The Events about an object, latest first. Those about an earlier object of the same name are left out. */
export function eventsOf(object: Resource, index: Index, type: EventType): readonly ObjectEvent[] {
  return eventsByObject(index)[type]().get(object) ?? [];
}

export function warningEventsOf(object: Resource, index: Index): readonly ObjectEvent[] {
  return eventsOf(object, index, 'Warning');
}

/** The API server keeps Events for an hour by default, and a controller that backs off retries well within that. */
const RECENT = 60 * MINUTE;

/** The latest Warning Event about an object, if it is recent enough to describe its present state. */
export function recentWarningOf(object: Resource, index: Index): ObjectEvent | undefined {
  const [latest] = warningEventsOf(object, index);
  return latest && (index.ageOf(latest.last) ?? 0) <= RECENT ? latest : undefined;
}

/** The kubelet's Events that only repeat what a container's state says. */
const REPEATS_STATE = /^(Back-off (restarting|pulling)|Error: (ImagePullBackOff|ErrImagePull)$)/;

/** The recent Warning Event that says most about why an object fails. */
export function explainingWarningOf(object: Resource, index: Index): ObjectEvent | undefined {
  const recent = warningEventsOf(object, index).filter(
    ({ last, message }) => (index.ageOf(last) ?? 0) <= RECENT && !REPEATS_STATE.test(message),
  );
  // A readiness probe fails whenever its container is down, while a liveness probe is why the kubelet kills it.
  return recent.find(({ message }) => !message.startsWith('Readiness probe')) ?? recent[0];
}

/** `Unhealthy (12 times): Liveness probe failed`. */
export function describeWarning({ reason, count, message }: ObjectEvent, graph: Graph): string {
  const times = count > 1 ? ` (${counted(count, 'time')})` : '';
  return `${reason}${times}: ${graph.quote(message, 200).replace(/:$/, '')}`;
}

/** Most Events are Normal, and few answers need those. */
const eventsByObject = memoized((index: Index) => ({
  Warning: once(() => groupEvents(index, 'Warning')),
  Normal: once(() => groupEvents(index, 'Normal')),
}));

function groupEvents(index: Index, type: EventType): Map<Resource, ObjectEvent[]> {
  const found = new Map<Resource, ObjectEvent[]>();
  for (const event of index.events) {
    const { body } = event;
    if (getString(body, 'type') !== type) continue;
    const about = getField(body, 'involvedObject') ?? getField(body, 'regarding');
    const ref = readRef(about, '');
    const last = parseTime(eventTime(body));
    if (!ref || last === undefined) continue;
    // Some controllers leave the apiVersion out of the reference, so the uid is tried first.
    const uid = getString(about, 'uid');
    const object = index.withUid(uid).find(({ name }) => name === ref.name) ?? index.find(ref);
    // The kubelet gives a Node's name in place of its uid.
    if (!object || (uid !== undefined && uid !== object.name && uid !== (object.uid ?? uid))) continue;
    const reason = getString(body, 'reason') ?? type;
    const field = getString(body, 'note') === undefined ? 'message' : 'note';
    append(found, object, {
      reason,
      message: getString(body, field) ?? '',
      first: firstTimeOf(body) ?? last,
      last,
      count: getNumber(body, 'series', 'count') ?? getNumber(body, 'count') ?? getNumber(body, 'deprecatedCount') ?? 1,
      container: /\{(.+)\}$/.exec(getString(about, 'fieldPath') ?? '')?.[1],
      proof: proof(event, [field], `reports ${reason}`),
    });
  }
  for (const events of found.values()) events.sort((a, b) => b.last - a.last || compareText(a.message, b.message));
  return found;
}

function firstTimeOf(event: JsonObject): number | undefined {
  return parseTime(
    getString(event, 'firstTimestamp') ?? getString(event, 'deprecatedFirstTimestamp') ?? getString(event, 'eventTime'),
  );
}
