import { describe, expect, it } from 'vitest';
import { mayLoseData } from '../../../src/analyzers/deletion/simulate.js';
import { check } from '../../../src/index.js';
import { impactText } from '../../../src/reporters/effects.js';
import { PLAIN } from '../../../src/reporters/text.js';
import { cluster, minutesAgo, object } from '../../support/objects.js';

const QUEUE = 'Queue.mq.example.org/shop/orders';
const FINALIZER = 'mq.example.org/cleanup';
const queue = (fields = {}) => object(QUEUE, { finalizers: [FINALIZER], ...fields });
const namespace = object('Namespace/shop');

describe('a finalizer that nobody has described', () => {
  it('leads the answer, fails the guard, and shows the line of config', async () => {
    const impact = (await cluster([namespace, queue()])).impact('Namespace/shop');
    expect(impact.unknown).toMatchObject([
      { id: QUEUE, finalizer: FINALIZER, evidence: { field: 'metadata.finalizers[0]' } },
    ]);
    expect(mayLoseData(impact)).toBe(true);
    const text = impactText(impact, { ...PLAIN, width: 200 }).join('\n');
    expect(text).toMatch(/^A LOSS CANNOT BE RULED OUT: this deletion runs the finalizer mq.example.org\/cleanup/);
    expect(text).toContain(`harmlessFinalizers: ["${FINALIZER}"]`);
  });

  it('passes the guard once the config declares it harmless', async () => {
    const { impact } = await cluster([queue()], { harmlessFinalizers: [FINALIZER] });
    expect(mayLoseData(impact(QUEUE))).toBe(false);
  });

  it('does not matter on an object that stays', async () => {
    const { impact } = await cluster([queue(), object('ConfigMap/shop/settings')]);
    expect(mayLoseData(impact('ConfigMap/shop/settings'))).toBe(false);
  });

  it('is expected to finish, whatever the workloads are called', async () => {
    expect((await cluster([queue()])).effects(QUEUE)).toEqual({ [QUEUE]: 'deleted' });
  });

  it('is expected to hang when another object has waited on it for long with no error', async () => {
    const other = (status) =>
      object('Queue.mq.example.org/shop/old', { finalizers: [FINALIZER], deletionTimestamp: minutesAgo(60), status });
    expect((await cluster([queue(), other({})])).effects(QUEUE)).toEqual({ [QUEUE]: 'stuck' });
    const working = {
      conditions: [{ type: 'Ready', status: 'False', message: 'cannot delete: the queue has consumers' }],
    };
    expect((await cluster([queue(), other(working)])).effects(QUEUE)).toEqual({ [QUEUE]: 'deleted' });
  });
});

describe('the controller that RBAC shows', () => {
  const OPERATOR = 'Deployment.apps/shop/broker';
  const operator = (resources, readyReplicas = 1) => [
    object(OPERATOR, {
      spec: { template: { spec: { serviceAccountName: 'broker' } } },
      status: { observedGeneration: 1, readyReplicas },
    }),
    object('ClusterRole.rbac.authorization.k8s.io/broker', {
      rules: [{ apiGroups: ['mq.example.org'], resources, verbs: ['update'] }],
    }),
    object('ClusterRoleBinding.rbac.authorization.k8s.io/broker', {
      roleRef: { kind: 'ClusterRole', name: 'broker' },
      subjects: [{ kind: 'ServiceAccount', namespace: 'shop', name: 'broker' }],
    }),
  ];

  it('leaves the object stuck when the same deletion removes it', async () => {
    const { effects } = await cluster([namespace, queue(), ...operator(['queues/status'])]);
    expect(effects('Namespace/shop')).toMatchObject({ [QUEUE]: 'stuck', [OPERATOR]: 'deleted' });
  });

  it('leaves the object stuck when it is down', async () => {
    expect((await cluster([queue(), ...operator(['queues/finalizers'], 0)])).effects(QUEUE)).toEqual({
      [QUEUE]: 'stuck',
    });
  });

  it('is not a workload that may merely edit the kind', async () => {
    expect((await cluster([queue(), ...operator(['queues', '*'], 0)])).effects(QUEUE)).toEqual({ [QUEUE]: 'deleted' });
  });

  it('is not said to need starting while it runs', async () => {
    const { graph } = await cluster([queue({ deletionTimestamp: minutesAgo(60) }), ...operator(['queues/status'])]);
    expect(check(graph).findings.find(({ rule }) => rule === 'stuck-deletion').remedy).toBe(
      'Read the log of Deployment shop/broker, which is running but has not finished.',
    );
  });
});

describe("a stuck deletion quotes its controller's error", () => {
  const deletionTimestamp = minutesAgo(60);
  const message = 'the broker refused: 3 consumers are attached';
  const event = object('Event/shop/orders.1', {
    type: 'Warning',
    reason: 'DeleteFailed',
    message,
    lastTimestamp: minutesAgo(1),
    involvedObject: { apiVersion: 'mq.example.org/v1', kind: 'Queue', namespace: 'shop', name: 'orders' },
  });
  const failing = (type, status) => ({ conditions: [{ type, status, message }] });

  it.each([
    ['its condition', [queue({ deletionTimestamp, status: failing('Synced', 'False') })]],
    ['a Warning Event', [queue({ deletionTimestamp }), event]],
    [
      "its Namespace's condition",
      [
        queue({ deletionTimestamp }),
        object('Namespace/shop', { deletionTimestamp, status: failing('NamespaceDeletionContentFailure', 'True') }),
      ],
    ],
  ])('from %s, and does not advise removing the finalizer', async (_, objects) => {
    const [blocker] = (await cluster(objects)).explain(QUEUE).deletion.blockers;
    expect(blocker.message).toContain(message);
    expect(blocker.remedy).not.toMatch(/remove the finalizer|start/i);
  });

  it('sooner than after five minutes, if the error began with the deletion', async () => {
    const failingSince = (minutes) => ({
      conditions: [{ type: 'DeletionFailed', status: 'True', message, lastTransitionTime: minutesAgo(minutes) }],
    });
    const findings = async (status) =>
      (await cluster([queue({ deletionTimestamp: minutesAgo(2), status })])).findings();
    expect(await findings(failingSince(2))).toEqual([`error stuck-deletion ${QUEUE}`]);
    expect(await findings(failingSince(90))).not.toContain(`error stuck-deletion ${QUEUE}`);
  });

  it('but not a condition that denies an error', async () => {
    const status = { conditions: [{ type: 'ReconcileError', status: 'False', message: 'no error' }] };
    const [blocker] = (await cluster([queue({ deletionTimestamp, status })])).explain(QUEUE).deletion.blockers;
    expect(blocker.message).toContain(`nothing has removed the finalizer ${FINALIZER}`);
  });
});
