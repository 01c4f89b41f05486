import { expect, it } from 'vitest';
import { check } from '../../../../src/index.js';
import { cluster, conditions, minutesAgo, object } from '../../../support/objects.js';
import { condition, crashingPod } from '../../../support/workloads.js';

const NODE = 'Node/worker';
const unreachable = object(NODE, { status: conditions('Ready=Unknown/NodeStatusUnknown') });
const spare = object('Node/spare', { status: conditions('Ready=True') });
const podOnNode = (name: string, more: object = {}) =>
  object(`Pod/shop/${name}`, {
    spec: { nodeName: 'worker' },
    status: { phase: 'Running', conditions: [condition('Ready=False', 30)] },
    ...more,
  });
const unschedulable = (message: string) =>
  object('Pod/shop/new', {
    status: { phase: 'Pending', conditions: [condition('PodScheduled=False/Unschedulable', 9, message)] },
  });

it('makes one finding of a Node and the Pods on it, terminating ones included', async () => {
  const { graph } = await cluster([unreachable, podOnNode('a'), podOnNode('b', { deletionTimestamp: minutesAgo(20) })]);
  expect(check(graph).findings).toMatchObject([
    { rule: 'unhealthy', object: NODE, related: ['Pod/shop/a', 'Pod/shop/b'] },
  ]);
});

it('lists a Node above failures that have nothing to do with it', async () => {
  const owned = crashingPod('Pod/shop/a', { owners: ['ReplicaSet.apps/shop/a'] });
  const { findings } = await cluster([owned, object('ReplicaSet.apps/shop/a'), unreachable]);
  expect(findings()).toEqual([`error unhealthy ${NODE}`, 'error unhealthy Pod/shop/a']);
});

it('blames the Node, and not its static Pod', async () => {
  const { findings } = await cluster([unreachable, crashingPod('Pod/kube-system/etcd', { owners: [NODE] })]);
  expect(findings()).toEqual([`error unhealthy ${NODE}`]);
});

it.each([
  ['1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }', []],
  ["2 node(s) didn't match Pod's node affinity/selector", ['error unhealthy Pod/shop/new']],
])('joins an unschedulable Pod to the Node only if the scheduler does: %s', async (message, others) => {
  const { findings } = await cluster([unreachable, spare, unschedulable(message)]);
  expect(findings()).toEqual([`error unhealthy ${NODE}`, ...others]);
});

it('predicts that a Pod on an unreachable Node hangs, unless the Node is deleted', async () => {
  const { effects } = await cluster([unreachable, podOnNode('a')]);
  expect(effects('Pod/shop/a')).toEqual({ 'Pod/shop/a': 'stuck' });
  expect(effects(NODE)).toEqual({ [NODE]: 'deleted', 'Pod/shop/a': 'deleted' });
});
