import { expect, it } from 'vitest';
import { timelineOf } from '../../../../src/analyzers/history/timeline.js';
import { cluster, conditions, minutesAgo, object } from '../../../support/objects.js';
import { warningAbout } from '../../../support/workloads.js';

const HPA = 'HorizontalPodAutoscaler.autoscaling/shop/api';
const BUDGET = 'PodDisruptionBudget.policy/shop/api';
const CSR = 'CertificateSigningRequest.certificates.k8s.io/node-a';
const CLAIM = 'PersistentVolumeClaim/shop/data';
const ATTACHMENT = 'VolumeAttachment.storage.k8s.io/csi-1';
const CRON_JOB = 'CronJob.batch/shop/report';
const INGRESS = 'Ingress.networking.k8s.io/shop/api';

const v1Conditions = JSON.stringify(conditions('AbleToScale=False/FailedGetScale').conditions);
const contentFailure = (message: string) => ({
  conditions: [{ type: 'NamespaceDeletionContentFailure', status: 'True', message }],
});

it.each([
  [HPA, 'has no metrics', { status: conditions('ScalingActive=False/FailedGetResourceMetric') }, 'warning unhealthy'],
  [
    HPA,
    'fails in autoscaling/v1',
    { annotations: { 'autoscaling.alpha.kubernetes.io/conditions': v1Conditions } },
    'warning unhealthy',
  ],
  [HPA, 'has a target at zero', { status: conditions('ScalingActive=False/ScalingDisabled') }, undefined],
  [
    HPA,
    'is at its minimum',
    { status: conditions('ScalingActive=True', 'ScalingLimited=True/TooFewReplicas') },
    undefined,
  ],
  [
    BUDGET,
    'demands more Pods than exist',
    { status: { expectedPods: 2, currentHealthy: 2, desiredHealthy: 3 } },
    'warning unhealthy',
  ],
  [
    BUDGET,
    'only allows no disruption',
    {
      status: {
        expectedPods: 1,
        currentHealthy: 1,
        desiredHealthy: 1,
        ...conditions('DisruptionAllowed=False/InsufficientPods'),
      },
    },
    undefined,
  ],
  [CSR, 'was never approved', { status: {} }, 'warning not-progressing'],
  [CSR, 'was denied', { status: conditions('Denied=True') }, 'note unhealthy'],
  [CSR, 'was approved', { status: conditions('Approved=True') }, undefined],
  [
    CLAIM,
    'cannot be resized',
    { status: { phase: 'Bound', ...conditions('ControllerResizeError=True') } },
    'warning unhealthy',
  ],
  [CLAIM, 'may be waiting for its first Pod', { status: { phase: 'Pending' } }, undefined],
  [ATTACHMENT, 'cannot attach', { status: { attached: false, attachError: { message: 'in use' } } }, 'error unhealthy'],
  [ATTACHMENT, 'is attached', { status: { attached: true } }, undefined],
  ['Node/a', 'is short of disk', { status: conditions('Ready=True', 'DiskPressure=True') }, 'warning unhealthy'],
  ['Node/a', 'is not', { status: conditions('Ready=True', 'DiskPressure=False') }, undefined],
  [
    'FlowSchema.flowcontrol.apiserver.k8s.io/a',
    'dangles',
    { status: conditions('Dangling=True') },
    'warning unhealthy',
  ],
  [
    'Namespace/shop',
    'is refused a deletion',
    { status: contentFailure('1 remaining: denied by a policy') },
    'error unhealthy',
  ],
  [
    'Namespace/shop',
    'only waits for Pods',
    { status: contentFailure('1 remaining: unexpected items still remain in namespace') },
    undefined,
  ],
  [INGRESS, 'has a controller that publishes no address', { status: { loadBalancer: {} } }, undefined],
])('%s that %s', async (id, _, fields, expected) => {
  const { findings } = await cluster([object(id, { creationTimestamp: minutesAgo(600), ...fields })]);
  expect(findings()).toEqual(expected === undefined ? [] : [`${expected} ${id}`]);
});

it.each([
  [CLAIM, { phase: 'Pending' }, 'ProvisioningFailed', 'warning not-progressing'],
  ['Job.batch/shop/migrate', { startTime: minutesAgo(30) }, 'FailedCreate', 'warning not-progressing'],
  [CRON_JOB, { lastScheduleTime: minutesAgo(90) }, 'FailedCreate', 'error unhealthy'],
  [INGRESS, { loadBalancer: {} }, 'FailedDeployModel', 'warning not-progressing'],
])('reports %s, whose trouble shows only in a recent Event', async (id, status, reason, expected) => {
  const withEvent = async (times: [number, number]) =>
    (await cluster([object(id, { status }), warningAbout(id, reason, 'refused', times)])).findings();
  expect(await withEvent([30, 1])).toEqual([`${expected} ${id}`]);
  expect(await withEvent([300, 200])).toEqual([]);
});

it("puts containers' exits in the timeline, apart from init containers that succeeded", async () => {
  const terminated = (exitCode: number, reason: string, minutes: number) => ({
    terminated: { exitCode, reason, finishedAt: minutesAgo(minutes) },
  });
  const status = {
    phase: 'Running',
    initContainerStatuses: [{ name: 'setup', state: terminated(0, 'Completed', 50) }],
    containerStatuses: [{ name: 'api', restartCount: 2, lastState: terminated(137, 'OOMKilled', 3) }],
  };
  const { graph } = await cluster([object('Pod/shop/api', { status })]);
  expect(timelineOf(graph).happenings).toMatchObject([
    { time: minutesAgo(3), type: 'container', what: expect.stringMatching(/api .*137.*OOMKilled.*2 times/) },
  ]);
});
