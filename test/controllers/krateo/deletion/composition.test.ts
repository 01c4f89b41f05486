import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../../support/objects.js';
import { controller, definition, RELEASE, release, STORE, store, workload } from '../objects.js';

describe('a Composition that the upgrade policy keeps on an old version', () => {
  const outdated = (upgradePolicy) =>
    definition({
      version: 'v1-1-0',
      spec: { upgradePolicy, chart: { version: '1.1.0' } },
      status: { managed: { versionInfo: [{ version: 'v1-0-0', chart: { version: '1.0.0' } }] } },
    });

  it.each([
    ['Manual', 'healthy'],
    ['Paused', 'healthy'],
    ['Automatic', 'degraded'],
  ])('with the policy %s is %s', async (policy, health) => {
    const { graph, node } = await cluster([outdated(policy), controller('2.13.4'), store()]);
    expect(graph.healthOf(node(STORE)).status).toBe(health);
  });

  it('leaves its release for the new version', async () => {
    const { effects } = await cluster([outdated('Manual'), controller('2.13.4'), store(), release()]);
    expect(effects(STORE)).toEqual({ [STORE]: 'deleted', [RELEASE]: 'kept' });
  });

  it('is taken to uninstall its release, with a caveat, if the version of its controller is unknown', async () => {
    const { effects, impact } = await cluster([outdated('Manual'), controller('latest'), store(), release()]);
    expect(effects(STORE)[RELEASE]).toBe('deleted');
    expect(impact(STORE).caveats.join()).toContain('is not known, so it is taken to uninstall');
  });
});

it.each([
  [1, 'deleted'],
  [0, 'kept'],
])('with %i Pods of chart-inspector, the generated RBAC is %s', async (ready, effect) => {
  const role = 'ClusterRole.rbac.authorization.k8s.io/orders';
  const inspector = workload(
    'Deployment.apps/krateo-system/inspector',
    'ghcr.io/krateoplatformops/chart-inspector',
    ready,
  );
  const { effects } = await cluster([
    definition(),
    store(),
    release(),
    inspector,
    object(role, { writers: ['controller'] }),
  ]);
  expect(effects(STORE)[RELEASE]).toBe('deleted');
  expect(effects(STORE)[role]).toBe(effect);
});

it.each([
  [{}, 'stuck'],
  [{ 'krateo.io/deletion-policy': 'orphan' }, 'deleted'],
])('with its definition gone and its controller running, a Composition with %j is %s', async (annotations, effect) => {
  const { effects } = await cluster([controller(), store({ annotations }), release()]);
  expect(effects(STORE)[STORE]).toBe(effect);
});
