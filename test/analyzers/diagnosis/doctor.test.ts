import { expect, it } from 'vitest';
import { diagnose } from '../../../src/analyzers/diagnosis/doctor.js';
import { cluster, conditions, minutesAgo, object, writer } from '../../support/objects.js';
import { crashingPod } from '../../support/workloads.js';

const diagnosisOf = async (objects: object[]) => diagnose((await cluster(objects)).graph);

it('counts the statuses that it could not read, by kind', async () => {
  const { unreadStatuses } = await diagnosisOf([
    object('Gadget.example.org/shop/a', { status: { state: 3 } }),
    object('Widget.example.org/shop/a', { status: { users: 1 } }),
    object('Widget.example.org/shop/b', { status: { users: 2 } }),
    object('Widget.example.org/shop/read', { status: conditions('Ready=True') }),
    object('Widget.example.org/shop/empty'),
  ]);
  expect(unreadStatuses).toEqual([
    { type: 'Widget.example.org', objects: 2 },
    { type: 'Gadget.example.org', objects: 1 },
  ]);
});

it('names the API groups that have finalizers and no definition', async () => {
  const { undescribedFinalizers } = await diagnosisOf([
    object('Widget.example.org/shop/a', { finalizers: ['example.org/cleanup'] }),
    object('PersistentVolumeClaim/shop/data', { finalizers: ['kubernetes.io/pvc-protection'] }),
  ]);
  expect(undescribedFinalizers).toEqual([{ group: 'example.org', finalizers: ['example.org/cleanup'], objects: 1 }]);
});

it.each([
  ['Subscription.operators.coreos.com/tools/a', ['olm']],
  ['Secret/shop/a', []],
  ['Widget.example.org/shop/a', []],
])('counts the systems that %s belongs to', async (id, expected) => {
  expect((await diagnosisOf([object(id)])).capture.systems.map(({ system }) => system)).toEqual(expected);
});

const pausedBy = [writer('kubectl-rollout', ['spec.paused'], { time: minutesAgo(90) })];
const usesSecret = { spec: { containers: [{ envFrom: [{ secretRef: { name: 'db' } }] }] } };

it.each([
  ['a failure, by its condition', crashingPod('Pod/shop/a'), minutesAgo(30)],
  ['a missing Secret, by the failure that it causes', crashingPod('Pod/shop/a', usesSecret), minutesAgo(30)],
  [
    'a pause, by the write that set it',
    object('Deployment.apps/shop/a', { spec: { paused: true }, writers: pausedBy }),
    minutesAgo(90),
  ],
  ['a stuck deletion, by its request', object('Pod/shop/a', { deletionTimestamp: minutesAgo(45) }), minutesAgo(45)],
  ['nothing that has no time', object('Widget.example.org/shop/a', { status: { phase: 'Failed' } }), undefined],
])('dates %s', async (_, given, since) => {
  expect((await diagnosisOf([given])).causes).toMatchObject([{ since }]);
});

it('lists the edit that came before a failure', async () => {
  const writers = [writer('kubectl-edit', ['spec.replicas'], { time: minutesAgo(31) })];
  const { causes } = await diagnosisOf([
    object('Deployment.apps/shop/web', { creationTimestamp: minutesAgo(900), spec: { replicas: 1 }, writers }),
    crashingPod('Pod/shop/web-1', { owners: ['Deployment.apps/shop/web'] }),
  ]);
  expect(causes[0].changes).toMatchObject([{ manager: 'kubectl-edit', secondsBefore: 60 }]);
});
