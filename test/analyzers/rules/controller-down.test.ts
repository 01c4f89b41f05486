import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';
import { condition } from '../../support/workloads.js';

const CONTROLLER = 'Deployment.apps/flux-system/kustomize-controller';
const KUSTOMIZATION = 'Kustomization.kustomize.toolkit.fluxcd.io/shop/apps';
const WEB = 'Deployment.apps/shop/web';

function withController(replicas: number, status: object = {}) {
  const template = { spec: { containers: [{ image: 'example.org/kustomize-controller:v1.0.0' }] } };
  const inventory = { entries: [{ id: 'shop_web_apps_Deployment' }] };
  return cluster([
    object(CONTROLLER, { spec: { replicas, template }, status: { observedGeneration: 1, ...status } }),
    object(KUSTOMIZATION, { finalizers: ['finalizers.fluxcd.io'], status: { inventory } }),
    object(WEB),
  ]);
}

it('expects nothing to be restored or finalized by a controller that is scaled to zero', async () => {
  const { findings, effects } = await withController(0);
  expect(findings()).toEqual([`error controller-down ${CONTROLLER}`]);
  expect(effects(WEB)).toEqual({ [WEB]: 'deleted' });
  expect(effects(KUSTOMIZATION)).toEqual({ [KUSTOMIZATION]: 'stuck' });
});

it.each([
  [30, [`error controller-down ${CONTROLLER}`]],
  [1, []],
])('judges a controller that has had no ready Pod for %d minutes', async (minutes, expected) => {
  const { findings } = await withController(1, { conditions: [condition('Available=False', minutes)] });
  expect(findings()).toEqual(expected);
});
