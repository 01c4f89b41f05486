import { expect, it } from 'vitest';
import { check } from '../../../../src/index.js';
import { cluster, conditions, minutesAgo, object } from '../../../support/objects.js';

const DAY = 24 * 60;
const SET = 'ReplicaSet.apps/shop/api';

/** A Ready Pod. The times are in minutes before the capture. */
function pod(
  name: string,
  restartCount: number,
  times: { created: number; started: number; exited: number; reason?: string },
) {
  const terminated = {
    exitCode: 137,
    reason: times.reason ?? 'OOMKilled',
    startedAt: minutesAgo(times.started),
    finishedAt: minutesAgo(times.exited),
  };
  return object(`Pod/shop/${name}`, {
    owners: [SET],
    creationTimestamp: minutesAgo(times.created),
    status: {
      phase: 'Running',
      ...conditions('Ready=True'),
      containerStatuses: [{ name: 'api', restartCount, lastState: { terminated } }],
    },
  });
}

it('reports the replicas that keep running out of memory as one finding', async () => {
  const times = { created: 9 * DAY, started: 11, exited: 3 };
  const { graph } = await cluster([object(SET), pod('a', 212, times), pod('b', 90, times)]);
  expect(check(graph).findings).toMatchObject([
    {
      rule: 'container-restarts',
      severity: 'warning',
      object: 'Pod/shop/a',
      related: [SET, 'Pod/shop/b'],
      message: expect.stringMatching(/212 times.*OOMKilled/),
      remedy: expect.stringContaining('kubectl logs pod/a -n shop -c api --previous'),
    },
  ]);
});

it('reports a slow leak that kills the container every few hours', async () => {
  const { findings } = await cluster([object(SET), pod('a', 30, { created: 5 * DAY, started: 280, exited: 40 })]);
  expect(findings()).toEqual(['warning container-restarts Pod/shop/a']);
});

it.each([
  ['a single restart', 1, { created: 60, started: 11, exited: 3 }],
  ['restarts that ended yesterday', 212, { created: 9 * DAY, started: DAY + 5, exited: DAY }],
  ['a few restarts in a year', 4, { created: 365 * DAY, started: 90 * DAY, exited: 3 }],
  ['four restarts in four days', 4, { created: 3.9 * DAY, started: 520, exited: 47, reason: 'Error' }],
  ['a few crashes at start-up, after which it settled', 4, { created: 45, started: 41, exited: 40 }],
])('passes %s', async (_, restarts, times) => {
  expect((await cluster([object(SET), pod('a', restarts, times)])).findings()).toEqual([]);
});
