// Reads a list of conditions of any kind of object, by the polarity of each type and the words of each reason.
import { health, healthFrom, type Health } from '../../../graph/health.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionsAt, type Condition } from '../../../model/conditions.js';
import { getField, getString, type Path } from '../../../model/json.js';
import { meaningOf, polarityOf, statesError } from './vocabulary.js';

/** Conditions that sum up the whole object, in the order in which they are trusted. */
const SUMMARIES = ['ready', 'available', 'healthy', 'succeeded', 'programmed'];

/** For these, False is the controller's verdict and not a stage on the way, unless the reason says that it waits. */
const VERDICTS =
  /(Synced|Synchronized|Valid|Accepted|Admitted|Programmed|ResolvedRefs|Healthy|Succeeded|Success|Successful)$/;

/** These speak of the object as a whole, so they count even while it is Ready, which may be left from an earlier pass. */
const WHOLE_OBJECT =
  /^(Ready|Healthy|Synced|Reconciled|ReconcileSuccess|Valid|Accepted|Admitted|Programmed|ResolvedRefs)$/;

const FINISHED = /^(Complete|Completed|Finished)$/;

export function readConditions(object: Resource, path: Path): Health | undefined {
  const conditions = latestOfEachType(conditionsAt(object, path));
  const [summary] = SUMMARIES.flatMap((name) => conditions.filter(({ type }) => type.toLowerCase() === name));
  const working = summary?.status === 'True';

  const failures = conditions.filter((each) => isFailure(each, working, object) && !isOutdated(each, conditions));
  // A condition such as `FetchFailed` is nearer to the cause than the `Ready` that follows from it.
  const failure =
    failures.find(({ status, message }) => status === 'True' && message) ??
    failures.find(({ message }) => message) ??
    failures[0];
  if (failure)
    return { ...healthFrom('degraded', object, failure), partial: working && !failures.some(isAboutWholeObject) };

  const reconciling = conditions.find(({ type, status }) => type === 'Reconciling' && status === 'True');
  if (reconciling) return healthFrom('progressing', object, reconciling);
  if (summary) return readSummary(summary, object);

  const waiting = conditions.find((each) => isUnmet(each) && !isOutdated(each, conditions));
  if (waiting) return { ...healthFrom('progressing', object, waiting), tentative: true };
  const good = conditions.find(({ type, status }) => status === 'True' && polarityOf(type) === 'good');
  const fine = good ?? conditions.find(({ type, status }) => type === 'Degraded' && status === 'False');
  // A condition that is not understood, and is not True, may be the one that matters.
  const doubtful = conditions.some(({ type, status }) => status !== 'True' && !polarityOf(type) && !meaningOf(type));
  return fine && !doubtful ? { ...healthFrom('healthy', object, fine), tentative: true } : undefined;
}

function isAboutWholeObject({ type }: Condition): boolean {
  return WHOLE_OBJECT.test(type) || type === 'Progressing' || polarityOf(type) === 'error';
}

function readSummary(summary: Condition, object: Resource): Health {
  const { type, status, reason = '', path } = summary;
  if (status === 'True') return healthFrom('healthy', object, summary);
  if (isOffOnPurpose(summary)) return health('unknown', `not running on purpose (${reason})`, object, path);
  // A run, such as a pipeline, says Succeeded=Unknown for as long as it takes.
  return { ...healthFrom('progressing', object, summary), longRunning: type === 'Succeeded' && reason === 'Running' };
}

/** The conditions that no later one has replaced. */
export function currentConditionsOf(conditions: readonly Condition[]): Condition[] {
  const latest = latestOfEachType(conditions);
  return latest.filter((each) => !isOutdated(each, latest));
}

/** Some operators append to the list instead of updating it. */
function latestOfEachType(conditions: readonly Condition[]): Condition[] {
  const latest = new Map<string, Condition>();
  for (const condition of conditions) {
    const known = latest.get(condition.type);
    if ((condition.since ?? '') >= (known?.since ?? '')) latest.set(condition.type, condition);
  }
  return [...latest.values()];
}

function isFailure(condition: Condition, working: boolean, object: Resource): boolean {
  const { type, status, reason, message, path } = condition;
  // Knative and Cluster API grade their conditions.
  const severity = getString(getField(object.body, ...path), 'severity');
  if (severity === 'Info') return false;
  const polarity = polarityOf(type);
  if (status === 'True') {
    if (polarity === 'error' || (FINISHED.test(type) && statesError(reason))) return true;
    if (polarity === 'problem') return !working || meaningOf(reason) === 'failure' || statesError(message);
    return polarity === 'not-ready' && !working && meaningOf(reason) === 'failure';
  }
  if (status !== 'False') return polarity === 'good' && statesError(status);
  if (polarity !== undefined && polarity !== 'good') return false;
  if (severity === 'Error') return true;
  if (type === 'Progressing') return meaningOf(reason) === 'failure';
  // `Upgradeable` and `Migratable` say what could be done with the object, not how it is.
  if (polarity === undefined) return !type.endsWith('able') && statesError(reason);
  if (working && !WHOLE_OBJECT.test(type)) return statesError(reason);
  const meaning = meaningOf(reason);
  if (meaning === 'failure' || (reason === undefined && statesError(message))) return true;
  const underWay = meaning === 'waiting' && !/^Not|[a-z]Not[A-Z]/.test(reason ?? '');
  return VERDICTS.test(type) && meaning !== 'idle' && !underWay;
}

export function isUnmet(condition: Condition): boolean {
  const { type, status, message = '' } = condition;
  // An optional feature that nobody has set up is not waiting for anything.
  if (isOffOnPurpose(condition) || /\b(is empty|not configured)\b/.test(message)) return false;
  return polarityOf(type) === (status === 'True' ? 'not-ready' : 'good');
}

function isOffOnPurpose({ reason = '' }: Condition): boolean {
  return meaningOf(reason) === 'idle' || /Completed$/.test(reason);
}

/** Whether a failure was left in the list by an operator that has since reported success. */
function isOutdated(condition: Condition, all: readonly Condition[]): boolean {
  const { type, status, since, stale } = condition;
  const successes = all.filter(
    (other) => other.status === 'True' && /^(ready|succeeded|success|successful|complete|completed)$/i.test(other.type),
  );
  if (stale && successes.some((success) => !success.stale)) return true;
  // An object can become Ready and stay Degraded.
  if (status !== 'True' || since === undefined || type.endsWith('Degraded')) return false;
  return successes.some((success) => (success.since ?? '') > since);
}
