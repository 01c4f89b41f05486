// The health of an object of any kind, from the conventions that operators share. docs/health.md describes the order.
import { gradeFailedRun, health, type Health } from '../../../graph/health.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import { getNumber, getRecord, getString, isRecord } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { DAY, parseTime } from '../../../model/time.js';
import { contradict } from './bad-signs.js';
import { readConditions } from './conditions.js';
import { errorAt, flagAt, healthFromState, isStateKey, readMessage, readReplicas, statesAt } from './fields.js';
import type { State } from './fields.js';
import { readParts } from './parts.js';

const STATUS = ['status'];
const START_KEYS = ['startTime', 'startedAt', 'startTimestamp'];
const END_KEYS = ['completionTime', 'completionTimestamp', 'completedAt', 'finishedAt', 'endTime', 'stoppedAt'];

/** Undefined when the status follows no convention that is known. */
export function conventionalHealth(object: Resource, index: Index): Health | undefined {
  const found = readStatus(object);
  const ended = firstOf(object, END_KEYS);
  if (found?.status === 'degraded' && ended !== undefined) {
    const series = seriesOf(object);
    const past = series !== undefined && (latestSuccesses(index.ofType(object.type)).get(series) ?? '') > ended;
    return gradeFailedRun({ ...found, past }, ended, index);
  }
  // A run that has ended well may have needed several tries.
  if (found?.status === 'healthy' && ended === undefined) return contradict(found, object) ?? found;
  if (found?.status !== 'progressing') return found;
  // A run, such as a backup or a pipeline, may take up to a day.
  const running = index.ageOf(parseTime(firstOf(object, START_KEYS)));
  return running !== undefined && running < DAY ? { ...found, longRunning: true } : found;
}

function readStatus(object: Resource): Health | undefined {
  const conditions = readConditions(object, ['status', 'conditions']);
  if (conditions?.status === 'degraded') return conditions;
  const states = statesOf(object);
  const flag = flagAt(object, STATUS);
  const error = errorAt(object, STATUS);
  const parts = readParts(object);
  const verdict = verdictOf(object, conditions, states, flag);
  const works = verdict?.status === 'healthy';

  // While the object as a whole works, the state of one part, such as `lastBackupStatus`, is only a warning.
  const failed = states.find(({ meaning }) => meaning === 'failure') ?? states.find(isMainWarning);
  const failure =
    (failed && {
      ...healthFromState('degraded', object, failed),
      partial: failed.meaning === 'warning' || (works && !failed.main),
    }) ??
    (works && error?.tentative ? undefined : error) ??
    [flag, ...parts.attachments, ...parts.healths].find((each) => each?.status === 'degraded');
  if (failure) {
    const unmet = conditions?.status === 'progressing' ? conditions : undefined;
    return { ...failure, message: failure.message ?? unmet?.message, since: failure.since ?? unmet?.since };
  }
  const [failedPart] = parts.failures;
  if (failedPart && !works && verdict?.status !== 'unknown') return { ...failedPart, partial: true };

  const others = [...parts.attachments, ...parts.healths];
  const doubt = others.find(({ status }) => status !== 'healthy');
  return (works ? doubt : undefined) ?? verdict ?? doubt ?? others[0] ?? readMessage(object);
}

function isMainWarning({ meaning, main }: State): boolean {
  return main && meaning === 'warning';
}

/** The top-level state fields, and those one level down in a map such as `applicationState`. */
function statesOf(object: Resource): State[] {
  const status = getRecord(object.body, 'status');
  const nested = Object.keys(status)
    .filter((key) => isStateKey(key) && isRecord(status[key]))
    .sort()
    .flatMap((key) => statesAt(object, ['status', key]).filter(({ main }) => main))
    .map((state) => ({ ...state, main: false }));
  return [...statesAt(object, STATUS), ...nested];
}

/** What the object says of itself as a whole, failures aside. */
function verdictOf(
  object: Resource,
  conditions: Health | undefined,
  states: readonly State[],
  flag: Health | undefined,
): Health | undefined {
  const main = states.filter((state) => state.main);
  const idle = main.find(({ meaning }) => meaning === 'idle');
  if (conditions?.status !== 'healthy') {
    if (idle) return healthFromState('unknown', object, idle);
    if (getNumber(object.body, 'spec', 'replicas') === 0) {
      return health('healthy', 'scaled to zero', object, ['spec', 'replicas']);
    }
  }
  if (conditions && !conditions.tentative) return conditions;
  const waiting = main.find(({ meaning }) => meaning === 'waiting');
  if (waiting) return { ...healthFromState('progressing', object, waiting), since: conditions?.since };
  const replicas = readReplicas(object);
  const unmet = [flag, replicas].find((each) => each?.status === 'progressing');
  if (unmet) return conditions?.status === 'progressing' ? conditions : unmet;
  const good = main.find(({ meaning }) => meaning === 'success');
  if (good) return healthFromState('healthy', object, good);
  if (conditions?.status === 'progressing') return conditions;
  // A main state that cannot be read may well be a failure, so lesser signs of health are not enough.
  if (main.length > 0) return undefined;
  const lesser = states.filter(({ meaning }) => meaning !== undefined && meaning !== 'idle');
  const [sample] = lesser.every(({ meaning }) => meaning === 'success') ? lesser : [];
  return conditions ?? flag ?? replicas ?? (sample && healthFromState('healthy', object, sample));
}

function firstOf({ body }: Resource, keys: readonly string[]): string | undefined {
  return keys.map((key) => getString(body, 'status', key)).find(Boolean);
}

/** Runs of one schedule or pipeline share an owner, or the prefix that their names were generated from. */
function seriesOf({ namespace, body }: Resource): string | undefined {
  const series =
    getString(body, 'metadata', 'ownerReferences', 0, 'name') ?? getString(body, 'metadata', 'generateName');
  return series === undefined ? undefined : `${namespace}/${series}`;
}

/** When a run of each series last ended well. An earlier failure of that series is over. */
const latestSuccesses = memoized((runs: readonly Resource[]) => {
  const latest = new Map<string | undefined, string>();
  for (const run of runs) {
    const ended = firstOf(run, END_KEYS) ?? '';
    const series = seriesOf(run);
    if (ended > (latest.get(series) ?? '') && readStatus(run)?.status === 'healthy') latest.set(series, ended);
  }
  return latest;
});
