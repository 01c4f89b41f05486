import { describe, expect, it } from 'vitest';
import { cluster, conditions, object } from '../../../support/objects.js';
import { healthOf, isPaused, lostWithManifest } from '../support.js';

describe('gateway-api', () => {
  const ROUTE = 'HTTPRoute.gateway.networking.k8s.io/shop/web';
  const GATEWAY = 'Gateway.gateway.networking.k8s.io/edge/public';
  const CLASS = 'GatewayClass.gateway.networking.k8s.io/envoy';
  const objects = [
    object(CLASS, { finalizers: ['gateway-exists-finalizer.gateway.networking.k8s.io'] }),
    object(GATEWAY, { spec: { gatewayClassName: 'envoy' } }),
    object(ROUTE, {
      spec: { parentRefs: [{ name: 'public', namespace: 'edge' }], rules: [{ backendRefs: [{ name: 'web' }] }] },
    }),
    object('Service/shop/web'),
    object('Service/edge/web'),
  ];

  it.each([GATEWAY, 'Service/shop/web'])('breaks a route without %s', async (id) => {
    expect((await cluster(objects)).effects(id)).toEqual({ [id]: 'deleted', [ROUTE]: 'kept breaks' });
  });

  it("does not need a Service of its backend's name in another namespace", async () => {
    const { effects, findings } = await cluster(objects);
    expect(effects('Service/edge/web')).toEqual({ 'Service/edge/web': 'deleted' });
    expect(findings()).toEqual([]);
  });

  it('keeps a class while a Gateway in any namespace uses it', async () => {
    expect((await cluster(objects)).effects(CLASS)).toEqual({ [CLASS]: 'stuck' });
  });
});

describe('keda', () => {
  const SCALED = 'ScaledObject.keda.sh/shop/web';

  it.each([
    [{ 'autoscaling.keda.sh/paused': 'true' }, true],
    [{ 'autoscaling.keda.sh/paused-replicas': '0' }, true],
    [{ 'autoscaling.keda.sh/paused': 'false' }, false],
  ])('reads %j as paused: %s', async (annotations, paused) => {
    expect(await isPaused(SCALED, { annotations })).toBe(paused);
  });

  it('needs its target, and leaves it when it is deleted', async () => {
    const scaled = object(SCALED, { finalizers: ['finalizer.keda.sh'], spec: { scaleTargetRef: { name: 'web' } } });
    expect((await cluster([scaled])).findings()).toEqual([`error missing-dependency ${SCALED}`]);
    const { effects, unknown } = (await cluster([scaled, object('Deployment.apps/shop/web')])).impact(SCALED);
    expect(effects).toMatchObject([{ id: SCALED, effect: 'deleted' }]);
    expect(unknown).toEqual([]);
  });
});

describe('prometheus-operator', () => {
  const PROMETHEUS = 'Prometheus.monitoring.coreos.com/metrics/main';
  const SET = 'StatefulSet.apps/metrics/prometheus-main';

  it.each([
    [false, 'recreated'],
    [true, 'deleted'],
  ])('with paused %s, a deleted StatefulSet is %s', async (paused, effect) => {
    const { effects } = await cluster([
      object(PROMETHEUS, { spec: { paused } }),
      object(SET, { owners: [PROMETHEUS] }),
    ]);
    expect(effects(SET)).toEqual({ [SET]: effect });
  });

  it('keeps its volumes unless the retention policy deletes them', async () => {
    const storage = { volumeClaimTemplate: { spec: {} } };
    const persistentVolumeClaimRetentionPolicy = { whenDeleted: 'Delete' };
    expect(await lostWithManifest(PROMETHEUS, { spec: { storage } })).toEqual([]);
    expect(await lostWithManifest(PROMETHEUS, { spec: { storage, persistentVolumeClaimRetentionPolicy } })).toEqual([
      'volume',
    ]);
  });

  it('reads a failed reconciliation', async () => {
    const status = conditions('Available=True', 'Reconciled=False');
    expect(await healthOf(PROMETHEUS, { status })).toMatchObject({ status: 'degraded' });
  });
});
