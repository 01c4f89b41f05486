import { describe, expect, it } from 'vitest';
import { cluster, helmRecord, object } from '../../../support/objects.js';
import { healthOf, isPaused } from '../support.js';

describe('wrangler', () => {
  const ADDON = 'Addon.k3s.cattle.io/kube-system/dns';
  const CONFIG = 'ConfigMap/shop/dns';
  const marked = (gvk: string, namespace: string, name: string) =>
    object(CONFIG, {
      annotations: {
        'objectset.rio.cattle.io/owner-gvk': gvk,
        'objectset.rio.cattle.io/owner-name': name,
        'objectset.rio.cattle.io/owner-namespace': namespace,
      },
    });

  it('follows the owner annotations, also to a cluster-scoped core kind', async () => {
    expect(
      (await cluster([marked('k3s.cattle.io/v1, Kind=Addon', 'kube-system', 'dns'), object(ADDON)])).owner(CONFIG),
    ).toBe(`wrangler ${ADDON}`);
    expect((await cluster([marked('/v1, Kind=Node', '', 'a'), object('Node/a')])).owner(CONFIG)).toBe(
      'wrangler Node/a',
    );
  });

  it('names no owner for an object set that has only an id', async () => {
    expect(
      (await cluster([object(CONFIG, { annotations: { 'objectset.rio.cattle.io/id': 'x' } })])).owner(CONFIG),
    ).toBeNull();
  });

  it("uninstalls a HelmChart's release", async () => {
    const id = 'HelmChart.helm.cattle.io/kube-system/wiki';
    const chart = object(id, {
      finalizers: ['wrangler.cattle.io/on-helm-chart-remove'],
      spec: { targetNamespace: 'shop' },
    });
    const { effects } = await cluster([chart, helmRecord('shop/wiki', 1, { manifest: '' })]);
    expect(effects(id)['Release.helm.sh/shop/wiki']).toBe('deleted');
  });
});

describe('argo-rollouts', () => {
  const ROLLOUT = 'Rollout.argoproj.io/shop/web';

  it('recreates only its current ReplicaSet', async () => {
    const set = (hash: string) =>
      object(`ReplicaSet.apps/shop/${hash}`, { owners: [ROLLOUT], labels: { 'rollouts-pod-template-hash': hash } });
    const { effects } = await cluster([
      object(ROLLOUT, { status: { phase: 'Healthy', currentPodHash: 'new' } }),
      set('new'),
      set('old'),
    ]);
    expect(effects(['ReplicaSet.apps/shop/new', 'ReplicaSet.apps/shop/old'])).toEqual({
      'ReplicaSet.apps/shop/new': 'recreated',
      'ReplicaSet.apps/shop/old': 'deleted',
    });
  });

  it('quotes why a rollout failed', async () => {
    const status = { phase: 'Degraded', message: 'RolloutAborted' };
    expect(await healthOf(ROLLOUT, { status })).toMatchObject({ status: 'degraded', message: 'RolloutAborted' });
  });

  it('tells a pause from a step that waits for promotion', async () => {
    expect(await isPaused(ROLLOUT, { spec: { paused: true } })).toBe(true);
    expect((await cluster([object(ROLLOUT, { status: { phase: 'Paused' } })])).findings()).toEqual([]);
  });
});
