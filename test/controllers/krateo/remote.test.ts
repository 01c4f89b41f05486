import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';
import { CRD, crd, DEFINITION, definition, HEALTHY } from './objects.js';

const TARGET = 'KubernetesTarget.core.krateo.io/tools/edge';
const KUBECONFIG = 'Secret/tools/edge';
const STORE = 'Store.composition.krateo.io/tools/orders';
const SETTINGS = { apiVersion: 'v1', resource: 'configmaps', name: 'settings' };
const VOLUME = { apiVersion: 'v1', resource: 'persistentvolumeclaims', name: 'data' };

const hub = (managed = [SETTINGS, VOLUME], connectionStatus = 'Healthy') => [
  definition({
    spec: { deploy: { targetRef: { name: 'edge' } } },
    finalizers: ['finalizer.managedresource.krateo.io', 'compositionmirror.krateo.io/hub-teardown'],
  }),
  crd(),
  object(STORE, { status: { ...HEALTHY, managed } }),
  object(TARGET, { spec: { kubeconfigRef: { namespace: 'tools', name: 'edge' } }, status: { connectionStatus } }),
  object(KUBECONFIG),
];

it('does not look for the objects of a remote Composition in this cluster', async () => {
  const namesake = 'ConfigMap/tools/settings';
  const { findings, owner } = await cluster([...hub(), object(namesake)]);
  expect(findings()).toEqual([]);
  expect(owner(namesake)).toBeNull();
});

it('lists what a remote Composition deletes, and cannot rule out a loss if that holds data', async () => {
  const impact = (await cluster(hub())).impact(STORE);
  expect(impact.caveats.join()).toContain('ConfigMap tools/settings');
  expect(impact.unknown).toMatchObject([
    { id: STORE, because: expect.stringContaining('PersistentVolumeClaim tools/data') },
  ]);
  expect((await cluster(hub([SETTINGS]))).impact(STORE).unknown).toEqual([]);
});

it('deletes the Compositions of a remote definition, and keeps the CRD in this cluster', async () => {
  const { effects, impact } = await cluster(hub([SETTINGS]));
  expect(effects(DEFINITION)).toEqual({ [DEFINITION]: 'deleted', [STORE]: 'deleted', [CRD]: 'kept' });
  expect(impact(DEFINITION).unknown).toMatchObject([{ id: DEFINITION }]);
});

it('hangs without the kubeconfig', async () => {
  const { effects, findings } = await cluster(hub().slice(0, -1));
  expect(effects(DEFINITION)).toEqual({ [DEFINITION]: 'stuck' });
  expect(findings()).toEqual([`error missing-dependency ${TARGET}`]);
});

it('reports a target that cannot be reached', async () => {
  expect((await cluster(hub([], 'Down'))).findings()).toEqual([`error unhealthy ${TARGET}`]);
});
