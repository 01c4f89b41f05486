import { describe, expect, it } from 'vitest';
import { cluster, helmRecord, object } from '../../support/objects.js';
import { inventory, KS, kustomization, labels, source, WEB } from './support.js';

const OWN_SWITCH = { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' };
const OPERATOR_SWITCH = { 'fluxcd.controlplane.io/prune': 'disabled' };

describe('a Kustomization', () => {
  it.each([
    [{}, {}, 'deleted'],
    [{ prune: false }, {}, 'kept'],
    [{ prune: false, deletionPolicy: 'Delete' }, {}, 'deleted'],
    [{ deletionPolicy: 'Orphan' }, {}, 'kept'],
    [{ suspend: true }, {}, 'kept'],
    [{ serviceAccountName: 'gone' }, {}, 'kept'],
    [{}, OWN_SWITCH, 'kept'],
    [{}, OPERATOR_SWITCH, 'deleted'],
  ])('with %j leaves an object with %j %s', async (spec, annotations, effect) => {
    const { effects } = await cluster([source(), kustomization(spec), object(WEB, { labels, annotations })]);
    expect(effects(KS)).toEqual({ [KS]: 'deleted', [WEB]: effect });
  });

  it.each([
    ['1.8.4', 'deleted', 'the version here is 1.8.4'],
    ['1.8.5', 'kept', 'ssa is Ignore'],
    [undefined, 'deleted', 'the version here is unknown'],
  ])('under kustomize-controller %s leaves an object with ssa: Ignore %s', async (flux, effect, reason) => {
    const ignored = object(WEB, { labels, annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'Ignore' } });
    const { impact } = await cluster([source(), kustomization(), ignored], { versions: { flux } });
    const web = impact(KS).effects.find(({ id }) => id === WEB);
    expect(web).toMatchObject({ effect, because: expect.stringContaining(reason) });
  });
});

describe('a Kustomization with a kubeconfig', () => {
  const deleting = async (spec: object, ...ids: string[]) => {
    const remote = kustomization({ kubeConfig: { secretRef: { name: 'edge' } }, ...spec }, inventory(...ids));
    return (await cluster([source(), remote, object('Secret/flux-system/edge')])).impact(KS);
  };

  it('may lose data if its inventory has a volume claim', async () => {
    const { unknown } = await deleting({}, 'shop_data__PersistentVolumeClaim', 'shop_web_apps_Deployment');
    expect(unknown).toMatchObject([{ because: expect.stringContaining('PersistentVolumeClaim shop/data') }]);
  });

  it('only lists an inventory that holds no data', async () => {
    const { unknown, caveats } = await deleting({}, 'shop_web_apps_Deployment');
    expect(unknown).toEqual([]);
    expect(caveats).toContainEqual(expect.stringContaining('Deployment shop/web'));
  });

  it('loses nothing if it does not prune', async () => {
    expect((await deleting({ prune: false }, 'shop_data__PersistentVolumeClaim')).unknown).toEqual([]);
  });
});

it.each([
  [OWN_SWITCH, 'deleted'],
  [OPERATOR_SWITCH, 'kept'],
])('a ResourceSet leaves an object with %j %s', async (annotations, effect) => {
  const set = 'ResourceSet.fluxcd.controlplane.io/shop/web';
  const prefix = 'resourceset.fluxcd.controlplane.io';
  const { effects } = await cluster([
    object(set, { finalizers: ['fluxcd.controlplane.io/finalizer'], status: inventory('shop_web_apps_Deployment') }),
    object(WEB, { labels: { [`${prefix}/name`]: 'web', [`${prefix}/namespace`]: 'shop' }, annotations }),
  ]);
  expect(effects(set)[WEB]).toBe(effect);
});

it('a FluxInstance deletes its Kustomization without letting it prune', async () => {
  const instance = 'FluxInstance.fluxcd.controlplane.io/flux-system/flux';
  const root = kustomization();
  Object.assign(root.metadata, {
    labels: { 'fluxcd.controlplane.io/name': 'flux', 'fluxcd.controlplane.io/namespace': 'flux-system' },
  });
  const { effects } = await cluster([
    object(instance, {
      finalizers: ['fluxcd.controlplane.io/finalizer'],
      status: inventory('flux-system_apps_kustomize.toolkit.fluxcd.io_Kustomization'),
    }),
    source(),
    root,
    object(WEB, { labels }),
  ]);
  const outcome = effects(instance);
  expect(outcome[KS]).toBe('deleted');
  expect(outcome[WEB] ?? 'kept').toBe('kept');
});

describe('a HelmRelease', () => {
  const HELM_RELEASE = 'HelmRelease.helm.toolkit.fluxcd.io/shop/web';
  const REPLICA_SET = 'ReplicaSet.apps/shop/web-1';
  const helmRelease = (spec: object) =>
    object(HELM_RELEASE, {
      finalizers: ['finalizers.fluxcd.io'],
      spec,
      status: { history: [{ name: 'web', namespace: 'shop' }] },
    });

  it.each([
    [{}, 'deleted', 'deleted'],
    [{ uninstall: { deletionPropagation: 'orphan' } }, 'deleted', 'kept'],
  ])('with %j leaves a Deployment %s and its ReplicaSet %s', async (spec, deployment, replicaSet) => {
    const { effects } = await cluster([
      helmRelease(spec),
      helmRecord('shop/web', 1, { manifest: 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}' }),
      object(WEB),
      object(REPLICA_SET, { owners: [WEB] }),
    ]);
    expect(effects(HELM_RELEASE)).toMatchObject({ [WEB]: deployment, [REPLICA_SET]: replicaSet });
  });

  it.each([
    [{}, 1],
    [{ uninstall: { disableHooks: true } }, 0],
  ])('with %j and a chart that has a delete hook, has %d unknown losses', async (spec, count) => {
    const hooks = [{ manifest: 'apiVersion: batch/v1\nkind: Job\nmetadata: {name: wipe}', events: ['pre-delete'] }];
    const { impact } = await cluster([helmRelease(spec), helmRecord('shop/web', 1, { hooks })]);
    expect(impact(HELM_RELEASE).unknown).toHaveLength(count);
  });

  it.each([
    ['Secret/shop/edge', 1],
    ['Secret/shop/other', 0],
  ])('with a kubeconfig and no inventory, beside %s, has %d unknown losses', async (secret, count) => {
    const { impact } = await cluster([helmRelease({ kubeConfig: { secretRef: { name: 'edge' } } }), object(secret)]);
    expect(impact(HELM_RELEASE).unknown).toHaveLength(count);
  });
});
