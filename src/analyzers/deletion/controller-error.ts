// The error that a controller reported about an object that it could not delete.
import { warningEventsOf } from '../../graph/events.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { conditionsOf, type Condition } from '../../model/conditions.js';
import { proof, type Proof } from '../../model/evidence.js';
import { parseTime } from '../../model/time.js';

export interface ControllerError {
  /** Where it was reported and what it says, masked: `its condition Ready says "..."`. */
  readonly quoted: string;
  readonly proof: Proof | undefined;
  /** The object's own condition has changed since the deletion began, so the error is about the deletion. */
  readonly sinceDeletion?: boolean;
}

const FAILURE = /error|fail|denied|forbidden|refused|cannot|could not|unable|timed? ?out|violation|not ?empty|in ?use/i;

/** Looks in the object's own status, then in its Warning Events, then in its Namespace's conditions. */
export function controllerErrorOf(object: Resource, graph: Graph): ControllerError | undefined {
  // An error from before the deletion is about something else, so one from after it is preferred.
  const since = parseTime(object.deletedAt) ?? 0;
  const failing = conditionsOf(object).filter(reportsFailure);
  const recent = failing.find((condition) => (parseTime(condition.since) ?? since) >= since);
  if (recent) return { ...fromCondition('its', object, recent, graph), sinceDeletion: recent.since !== undefined };
  const [event] = warningEventsOf(object, graph.index);
  if (event?.message && event.last >= since)
    return { quoted: `its Event ${event.reason} says "${graph.quote(event.message)}"`, proof: event.proof };
  const [older] = failing;
  if (older) return fromCondition('its', object, older, graph);
  const health = graph.healthOf(object);
  if (health.message) return { quoted: `its status says "${graph.quote(health.message)}"`, proof: health.proof };
  const namespace = graph.index.get(`Namespace/${object.namespace}`);
  const reported = namespace && conditionsOf(namespace).find(isContentFailure);
  return reported && fromCondition("its Namespace's", namespace, reported, graph);
}

/** Conditions of either polarity can hold the error, so this goes by their words and leaves out those that deny one. */
function reportsFailure({ type, status, reason = '', message }: Condition): boolean {
  if (message === undefined) return false;
  if (FAILURE.test(type)) return status === 'True';
  return FAILURE.test(`${reason} ${message}`) && !/^No[A-Z]/.test(reason);
}

function isContentFailure({ type, status }: Condition): boolean {
  return type === 'NamespaceDeletionContentFailure' && status === 'True';
}

function fromCondition(
  whose: string,
  object: Resource,
  { type, message = '', path }: Condition,
  graph: Graph,
): ControllerError {
  return {
    quoted: `${whose} condition ${type} says "${graph.quote(message)}"`,
    proof: proof(object, path, 'holds the error'),
  };
}
