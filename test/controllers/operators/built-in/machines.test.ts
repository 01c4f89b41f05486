import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../../support/objects.js';
import { healthOf, isPaused, lostWith, lostWithManifest } from '../support.js';

const providerID = 'aws:///eu-west-1a/i-0abc';
const INSTANCE = [`the instance ${providerID}`];

describe('cluster-api and cluster-api-providers', () => {
  const CLUSTER = 'Cluster.cluster.x-k8s.io/fleet/prod';
  const MACHINE = 'Machine.cluster.x-k8s.io/fleet/worker';
  const NETWORK = 'AWSCluster.infrastructure.cluster.x-k8s.io/fleet/prod';
  const infrastructure = (kind: string, name: string) => ({ apiGroup: 'infrastructure.cluster.x-k8s.io', kind, name });
  const objects = (spec = {}, annotations = {}) => [
    object(CLUSTER, {
      finalizers: ['cluster.cluster.x-k8s.io'],
      spec: { infrastructureRef: infrastructure('AWSCluster', 'prod'), ...spec },
    }),
    object(NETWORK, { finalizers: ['awscluster.infrastructure.cluster.x-k8s.io'], annotations }),
    object(MACHINE, {
      finalizers: ['machine.cluster.x-k8s.io'],
      spec: { clusterName: 'prod', infrastructureRef: infrastructure('AWSMachine', 'worker') },
    }),
    object('AWSMachine.infrastructure.cluster.x-k8s.io/fleet/worker', {
      finalizers: ['awsmachine.infrastructure.cluster.x-k8s.io'],
      spec: { providerID },
    }),
  ];

  it('destroys the machines and the network with a Cluster', async () => {
    expect(await lostWith(CLUSTER, objects())).toEqual([
      'the network and the load balancers of AWSCluster fleet/prod',
      ...INSTANCE,
    ]);
    expect(await lostWithManifest(CLUSTER)).toEqual(['external']);
  });

  it('keeps a network that is managed elsewhere, and loses nothing with a template', async () => {
    expect(await lostWith(CLUSTER, objects({}, { 'cluster.x-k8s.io/managed-by': '' }))).toEqual(INSTANCE);
    expect(await lostWithManifest('AWSMachineTemplate.infrastructure.cluster.x-k8s.io/fleet/large')).toEqual([]);
  });

  it('deletes no Machine while its Cluster is paused', async () => {
    expect((await cluster(objects({ paused: true }))).effects(MACHINE)).toEqual({ [MACHINE]: 'stuck' });
    expect(await isPaused(CLUSTER, { spec: { paused: true } })).toBe(true);
    expect(await isPaused(CLUSTER, { spec: { paused: false } })).toBe(false);
  });
});

describe('karpenter', () => {
  const POOL = 'NodePool.karpenter.sh/batch';
  const CLAIM = 'NodeClaim.karpenter.sh/batch-1';
  const CLASS = 'EC2NodeClass.karpenter.k8s.aws/default';
  const finalizers = ['karpenter.sh/termination'];
  const objects = [
    object(POOL),
    object(CLASS, { finalizers: ['karpenter.k8s.aws/termination'] }),
    object(CLAIM, { owners: [POOL], finalizers, spec: { nodeClassRef: { name: 'default' } }, status: { providerID } }),
    object('Node/worker', { owners: [CLAIM], finalizers, spec: { providerID } }),
    object('Node/static', { spec: { providerID: 'aws:///eu-west-1a/i-0def' } }),
  ];

  it.each([POOL, CLAIM, 'Node/worker'])('terminates the instance once with %s', async (id) => {
    expect(await lostWith(id, objects)).toEqual(INSTANCE);
  });

  it('leaves the instance of a Node that it did not launch', async () => {
    expect(await lostWith('Node/static', objects)).toEqual([]);
  });

  it('keeps a node class until its NodeClaims are gone', async () => {
    expect((await cluster(objects)).effects(CLASS)).toEqual({ [CLASS]: 'stuck' });
  });
});

describe('openshift-machine-api', () => {
  const MACHINE = 'Machine.machine.openshift.io/api/worker';
  const machine = {
    finalizers: ['machine.machine.openshift.io'],
    spec: { providerID },
    status: { nodeRef: { name: 'worker' } },
  };

  it('destroys the instance and deletes the Node', async () => {
    const { effects } = await cluster([object(MACHINE, machine), object('Node/worker')]);
    expect(effects(MACHINE)).toEqual({ [MACHINE]: 'deleted external', 'Node/worker': 'deleted' });
  });

  it('loses nothing with a MachineSet that has no machines', async () => {
    expect(await lostWithManifest('MachineSet.machine.openshift.io/api/spare', { spec: { replicas: 0 } })).toEqual([]);
    expect(await lostWithManifest('MachineSet.machine.openshift.io/api/spare', { spec: { replicas: 2 } })).toEqual([
      'maybe',
    ]);
  });

  it('quotes the error of a failed Machine', async () => {
    const status = { phase: 'Failed', errorMessage: 'instance not found' };
    expect(await healthOf(MACHINE, { status })).toMatchObject({ status: 'degraded', message: 'instance not found' });
  });
});
