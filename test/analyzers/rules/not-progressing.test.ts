import { expect, it } from 'vitest';
import { check } from '../../../src/index.js';
import { cluster, minutesAgo, object } from '../../support/objects.js';
import { condition, warningAbout } from '../../support/workloads.js';

const SET = 'StatefulSet.apps/shop/ledger';
const NINE_DAYS = 9 * 24 * 60;

const statefulSet = (status: object, more: object = {}) =>
  object(SET, { creationTimestamp: minutesAgo(NINE_DAYS), spec: { replicas: 3 }, status, ...more });

it('dates a StatefulSet that has no Pod by its Warning Event, and quotes that', async () => {
  const event = warningAbout(SET, 'FailedCreate', 'exceeded quota', [600, 1]);
  const { graph } = await cluster([statefulSet({ replicas: 0 }), event]);
  expect(check(graph).findings).toMatchObject([
    {
      rule: 'not-progressing',
      object: SET,
      since: minutesAgo(600),
      message: expect.stringMatching(/10h.*exceeded quota/),
    },
  ]);
});

it('goes by the age when nothing has a time, and claims no start', async () => {
  const { graph } = await cluster([statefulSet({ replicas: 0 })]);
  expect(check(graph).findings).toMatchObject([
    { object: SET, since: undefined, message: expect.stringContaining('9d') },
  ]);
});

it.each([
  ['was created a minute ago', [statefulSet({ replicas: 0 }, { creationTimestamp: minutesAgo(1) })]],
  ['was edited a minute ago', [statefulSet({ replicas: 0 }, { writers: [{ manager: 'helm', time: minutesAgo(1) }] })]],
  ['has a change that its controller has not seen yet', [statefulSet({ observedGeneration: 4 }, { generation: 5 })]],
  [
    'has a new revision',
    [
      statefulSet({ replicas: 0 }),
      object('ControllerRevision.apps/shop/ledger-2', { owners: [SET], creationTimestamp: minutesAgo(1) }),
    ],
  ],
  ['may only be restarting one Pod', [statefulSet({ replicas: 3, readyReplicas: 2 })]],
])('passes a workload that %s', async (_, objects) => {
  expect((await cluster(objects)).findings()).toEqual([]);
});

it('makes one finding of a claim that is not provisioned and the Pod that waits for it', async () => {
  const claim = 'PersistentVolumeClaim/shop/data';
  const { graph } = await cluster([
    object(claim, { status: { phase: 'Pending' } }),
    warningAbout(claim, 'ProvisioningFailed', 'no capacity'),
    object('Pod/shop/db', {
      spec: { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] },
      status: { phase: 'Pending', conditions: [condition('Ready=False', 30)] },
    }),
  ]);
  expect(check(graph).findings).toMatchObject([{ object: claim, related: ['Pod/shop/db'] }]);
});

it('reports an instance that no controller has touched', async () => {
  const [id, time] = ['WebApp.kro.run/shop/new', minutesAgo(30)];
  const instance = object(id, { creationTimestamp: time, writers: [{ manager: 'kubectl-create', time }] });
  expect((await cluster([instance], { coverage: 'partial' })).findings()).toEqual([`warning not-progressing ${id}`]);
});
