// When a container's crash loop began. The Pod's Ready condition cannot say, because it gets a new time at each restart.
import type { ContainerExit, ContainerStatus } from '../../../graph/containers.js';
import { warningEventsOf } from '../../../graph/events.js';
import type { Health } from '../../../graph/health.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { getField, getList, getString } from '../../../model/json.js';
import { formatTime, MINUTE, parseDuration, parseTime } from '../../../model/time.js';

// The kubelet waits 10 seconds before a restart, and twice as long each time, up to 5 minutes.
// https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/#container-restarts
const FIRST_BACK_OFF = 10_000;
const LONGEST_BACK_OFF = 5 * MINUTE;
const DOUBLINGS = 5;
/** The kubelet forgets a container's back-off once it has run for this long. */
export const BACK_OFF_RESET = 10 * MINUTE;

/** A loop that fills this share of the Pod's life has been there from the start. The rest is time that the Node was off. */
const WHOLE_LIFE = 2 / 3;
/** An Event that was last seen longer than this before the last exit belongs to an earlier loop. */
const EVENT_GAP = 60 * MINUTE;

export function runTimeOf({ startedAt, finishedAt }: ContainerExit): number | undefined {
  const [start, end] = [parseTime(startedAt), parseTime(finishedAt)];
  return start === undefined || end === undefined ? undefined : end - start;
}

type Start = Pick<Health, 'since' | 'sinceEstimated'>;

/**
 * The first of these that applies: the Pod's start, if its restarts fill its life; the first Event of the loop; or an
 * estimate from the number of restarts. A Pod that has been unready for longer than that has failed for as long.
 */
export function findLoopStart(pod: Resource, container: ContainerStatus, index: Index): Start {
  const exit = container.exit ?? container.previousExit;
  const lastExit = parseTime(exit?.finishedAt);
  const run = (exit && runTimeOf(exit)) ?? 0;
  const started = parseTime(
    getString(pod.body, 'status', 'startTime') ?? getString(pod.body, 'metadata', 'creationTimestamp'),
  );
  const firstEvent = warningEventsOf(pod, index)
    .filter((event) => (event.container ?? container.name) === container.name)
    .filter(({ reason, message }) => reason === 'BackOff' || /^(Liveness|Startup) probe/.test(message))
    .filter(({ last }) => last >= (lastExit ?? last) - EVENT_GAP)
    .reduce<number | undefined>((earliest, { first }) => Math.min(earliest ?? first, first), undefined);

  const length = lengthOfLoop(container, run);
  const life = started === undefined || lastExit === undefined ? undefined : lastExit - started;
  // One long run says nothing about the runs before it, unless runs of that length add up to the Pod's age.
  const fillsLife =
    life !== undefined && length >= life * WHOLE_LIFE && (run <= BACK_OFF_RESET || length <= life * 1.5);
  const recorded = fillsLife ? started : firstEvent;
  const estimate = lastExit === undefined ? undefined : lastExit - (run > BACK_OFF_RESET ? 0 : length);

  const time = recorded ?? estimate;
  const unready = conditionOf(pod, 'Ready', 'False')?.since;
  // With a readiness probe, a run that fails never makes the Pod ready, so the condition keeps the time of the first.
  const spec = getList(pod.body, 'spec', 'containers').find((each) => getString(each, 'name') === container.name);
  const keepsTime = recorded === undefined && getField(spec, 'readinessProbe') !== undefined;
  const latest = keepsTime ? (parseTime(exit?.startedAt) ?? time) : time;
  if (time === undefined || (parseTime(unready) ?? Infinity) <= (latest ?? time)) return { since: unready };
  return { since: formatTime(time), sinceEstimated: recorded === undefined || undefined };
}

/** How long the restarts took, if every run was as long as the last. */
function lengthOfLoop({ restarts, waiting }: ContainerStatus, run: number): number {
  if (run > BACK_OFF_RESET) return (restarts + 1) * run;
  // A back-off that is still growing shows how many of the restarts belong to this loop.
  const backOff = parseDuration(/^back-off (\w+) restarting/i.exec(waiting?.message ?? '')?.[1] ?? '');
  const isGrowing = backOff !== undefined && backOff >= FIRST_BACK_OFF && backOff < LONGEST_BACK_OFF;
  const count = isGrowing ? Math.min(restarts, Math.log2(backOff / FIRST_BACK_OFF) + 1) : restarts;
  const doubled = Math.min(count, DOUBLINGS);
  return (count + 1) * run + FIRST_BACK_OFF * (2 ** doubled - 1) + (count - doubled) * LONGEST_BACK_OFF;
}
