import type { Condition } from '../model/conditions.js';
import { getRecord, getString, type Path } from '../model/json.js';
import { memoized } from '../model/lazy.js';
import { proof, type Proof } from '../model/evidence.js';
import type { Remedy } from '../model/remedy.js';
import { DAY, parseTime } from '../model/time.js';
import type { Index } from './object-index.js';
import type { Resource } from './resource.js';

export type HealthStatus = 'healthy' | 'progressing' | 'degraded' | 'unknown';

/** What an object's own status says. The objects that it owns are judged separately. */
export interface Health {
  readonly status: HealthStatus;
  /** A few words: `ImagePullBackOff`, `1 of 3 replicas ready`. */
  readonly reason: string;
  /** A controller's own text. It may hold a secret, so it is shown only through `Graph.quote`. */
  readonly message?: string;
  readonly since?: string;
  /** `since` is worked out from a count of restarts, because nothing records the time. */
  readonly sinceEstimated?: boolean;
  readonly proof?: Proof;
  /** The failure is its own and keeps it from working. It is not just reporting that an object it owns has failed. */
  readonly own?: boolean;
  /** A failure that is over, such as an evicted Pod. */
  readonly past?: boolean;
  /** A run that failed more than a day ago. It is only a warning, and is listed after what is failing now. */
  readonly old?: boolean;
  /** The object still does most of its work, so the failure is a warning and not an error. */
  readonly partial?: boolean;
  /** It is read from a minor field or condition, so a plainer statement elsewhere in the status outranks it. */
  readonly tentative?: boolean;
  /** It may be under way for any length of time, as a running Job is. */
  readonly longRunning?: boolean;
  /** The objects that it is waiting for, when not just any child. */
  readonly waitsFor?: readonly Resource[];
  /** Other objects whose state explains this one, such as the NotReady Node that a Pod cannot be scheduled on. */
  readonly causedBy?: readonly Resource[];
  /** Objects with the same text here fail for one reason, such as an image that cannot be pulled. */
  readonly sharedCause?: string;
  /** Workloads run on it or through it, as with a Node or a webhook, so its failure is listed before theirs. */
  readonly platform?: boolean;
  /** The object has a status, but in a form that nothing here can read. */
  readonly unread?: boolean;
  /** What to do about it, when there is something more exact to say than the rule's general advice. */
  readonly remedy?: Remedy;
}

export function health(
  status: HealthStatus,
  reason: string,
  object: Resource,
  path: Path,
  more?: Partial<Health>,
): Health {
  return { status, reason, proof: proof(object, path, `says ${reason}`), ...more };
}

export function healthFrom(status: HealthStatus, object: Resource, condition: Condition): Health {
  const { type, reason, message, since, path, stale } = condition;
  const summary = `${type}${condition.status === undefined ? '' : `=${condition.status}`}`;
  if (stale && status === 'healthy') {
    return health('progressing', `${summary} is stale: it describes an older generation`, object, path);
  }
  // A reason should be one word, but some controllers put a whole sentence there.
  if (reason !== undefined && reason.length > 80)
    return health(status, summary, object, path, { message: message ?? reason, since });
  return health(status, reason && status !== 'healthy' ? `${summary} (${reason})` : summary, object, path, {
    message,
    since,
  });
}

/** Grades the failure of a run, such as a Job or a backup, by how long ago it ended. */
export function gradeFailedRun(failure: Health, ended: string | undefined, index: Index): Health {
  const old = (index.ageOf(parseTime(ended)) ?? 0) > DAY;
  return { ...failure, since: failure.since ?? ended, ...(old && { old, partial: true }) };
}

/** For a kind whose controller always adds a finalizer and a status. */
export function neverReconciled(object: Resource): Health | undefined {
  const untouched =
    object.live && object.finalizers.length === 0 && Object.keys(getRecord(object.body, 'status')).length === 0;
  return untouched ? health('progressing', 'never reconciled', object, ['status']) : undefined;
}

/**
 * Whether the statuses were taken out of the input, as some backup tools do. The API server gives each Pod, Namespace
 * and Deployment a status, so the absence of all of them says nothing about any controller.
 */
export const lacksStatuses = memoized(
  (index: Index): boolean =>
    ['Pod', 'Namespace', 'Deployment.apps'].some((type) => index.ofType(type).some(isReadFromServer)) &&
    index.objects.every(({ body }) => Object.keys(getRecord(body, 'status')).length === 0),
);

function isReadFromServer({ live, body }: Resource): boolean {
  return live && getString(body, 'metadata', 'resourceVersion') !== undefined;
}
