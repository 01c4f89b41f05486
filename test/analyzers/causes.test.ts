import { expect, it } from 'vitest';
import { check } from '../../src/index.js';
import { cluster, conditions, minutesAgo, object } from '../support/objects.js';

const KS = 'Kustomization.kustomize.toolkit.fluxcd.io/shop/apps';
const [WEB, POD] = ['Deployment.apps/shop/web', 'Pod/shop/web-1'];
const inventory = { entries: [{ id: 'shop_web_apps_Deployment' }] };
const crashing = object(POD, {
  owners: [WEB],
  status: { phase: 'Running', containerStatuses: [{ state: { waiting: { reason: 'CrashLoopBackOff' } } }] },
});

it.each([
  ['HealthCheckFailed', [`error unhealthy ${POD}`], 'recreated'],
  ['BuildFailed', [`error unhealthy ${POD}`, `error unhealthy ${KS}`], 'deleted'],
])('takes %s above a crashing Pod for an echo, or for a cause of its own', async (reason, expected, effect) => {
  const { findings, effects } = await cluster([
    object(KS, { status: { inventory, ...conditions(`Ready=False/${reason}`) } }),
    object(WEB),
    crashing,
  ]);
  expect([findings(), effects(WEB)[WEB]]).toEqual([expected, effect]);
});

it('names those that need a failing source', async () => {
  const source = 'GitRepository.source.toolkit.fluxcd.io/shop/fleet';
  const { graph } = await cluster([
    object(source, { status: conditions('Ready=False/GitOperationFailed') }),
    object(KS, { spec: { sourceRef: { kind: 'GitRepository', name: 'fleet' } } }),
  ]);
  expect(check(graph).findings).toMatchObject([{ object: source, related: [KS] }]);
});

it('makes one finding of a dead node and the Pods on it', async () => {
  const status = {
    phase: 'Running',
    conditions: [{ type: 'Ready', status: 'False', lastTransitionTime: minutesAgo(30) }],
  };
  const pods = ['a', 'b'].map((name) => object(`Pod/shop/${name}`, { spec: { nodeName: 'worker' }, status }));
  expect((await cluster([object('Node/worker', { status: conditions('Ready=Unknown') }), ...pods])).findings()).toEqual(
    ['error unhealthy Node/worker'],
  );
});

it('expects nothing to be restored or finalized by a controller that is down', async () => {
  const runner = 'Deployment.apps/flux-system/kustomize-controller';
  const spec = {
    replicas: 0,
    template: { spec: { containers: [{ image: 'example.org/kustomize-controller:v1.0.0' }] } },
  };
  const { findings, effects } = await cluster([
    object(runner, { spec, status: { observedGeneration: 1 } }),
    object(KS, { finalizers: ['finalizers.fluxcd.io'], status: { inventory } }),
    object(WEB),
  ]);
  expect([findings(), effects(WEB), effects(KS)]).toEqual([
    [`error controller-down ${runner}`],
    { [WEB]: 'deleted' },
    { [KS]: 'stuck' },
  ]);
});

it.each([
  [[], ['warning owner-gone ReplicaSet.apps/shop/web-6d4f']],
  [[object(WEB)], []],
])('knows a ReplicaSet that was orphaned from one whose Deployment is there (case %#)', async (more, expected) => {
  const orphan = object('ReplicaSet.apps/shop/web-6d4f', { annotations: { 'deployment.kubernetes.io/revision': '2' } });
  expect((await cluster([orphan, ...more])).findings()).toEqual(expected);
});

it('reports an instance that no controller has touched', async () => {
  const [id, time] = ['WebApp.kro.run/shop/new', minutesAgo(30)];
  const { findings } = await cluster(
    [object(id, { creationTimestamp: time, writers: [{ manager: 'kubectl-create', time }] })],
    { coverage: 'partial' },
  );
  expect(findings()).toEqual([`warning not-progressing ${id}`]);
});
