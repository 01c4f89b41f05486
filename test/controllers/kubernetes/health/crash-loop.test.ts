import { expect, it } from 'vitest';
import { check } from '../../../../src/index.js';
import { cluster, minutesAgo, object } from '../../../support/objects.js';
import { condition, warningAbout } from '../../../support/workloads.js';

const POD = 'Pod/shop/api';
const DAY = 24 * 60;

/** Its last run ended, and the Pod stopped being Ready, two minutes before the capture. */
function looping(created: number, restartCount: number, { backOff = '5m0s', run = 0 } = {}) {
  const container = {
    name: 'api',
    restartCount,
    state: { waiting: { reason: 'CrashLoopBackOff', message: `back-off ${backOff} restarting failed container=api` } },
    lastState: { terminated: { exitCode: 1, startedAt: minutesAgo(2 + run), finishedAt: minutesAgo(2) } },
  };
  const status = { phase: 'Running', conditions: [condition('Ready=False', 2)], containerStatuses: [container] };
  return object(POD, { creationTimestamp: minutesAgo(created), status });
}

const backOff = (first: number) => warningAbout(POD, 'BackOff', 'Back-off restarting failed container', [first, 1]);

it.each([
  ["the Pod's start, when its restarts fill its life", [looping(3 * DAY, 800), backOff(50)], 3 * DAY, undefined],
  ['the first back-off Event, in an older Pod', [looping(90 * DAY, 800), backOff(50)], 50, undefined],
  // 10, 20, 40, 80 and 160 seconds, and then 12 times 5 minutes.
  ['an estimate from the restarts, without Events', [looping(90 * DAY, 17)], 2 + 310 / 60 + 60, true],
  ['only the restarts of a back-off that is still growing', [looping(90 * DAY, 800, { backOff: '20s' })], 2.5, true],
  ['the last exit, after a long run', [looping(90 * DAY, 5, { run: DAY })], 2, undefined],
])('takes for the start of a crash loop %s', async (_, objects, minutes, sinceEstimated) => {
  const { graph, node } = await cluster(objects);
  expect(graph.healthOf(node(POD))).toMatchObject({ since: minutesAgo(minutes) });
  expect(graph.healthOf(node(POD)).sinceEstimated).toBe(sinceEstimated);
});

it('quotes the liveness probe, and not the later Events that follow from it', async () => {
  const liveness = warningAbout(POD, 'Unhealthy', 'Liveness probe failed: statuscode: 503', [50, 6]);
  const readiness = warningAbout(POD, 'Unready', 'Readiness probe failed: connection refused', [50, 3]);
  const { graph } = await cluster([looping(DAY, 20), backOff(50), liveness, readiness]);
  expect(check(graph).findings[0].message).toMatch(
    /Its latest warning is Unhealthy: Liveness probe failed: statuscode: 503\.$/,
  );
});
