import { expect, it } from 'vitest';
import { check } from '../../../src/index.js';
import { cluster, conditions, object } from '../../support/objects.js';
import { crashingPod } from '../../support/workloads.js';

const KUSTOMIZATION = 'Kustomization.kustomize.toolkit.fluxcd.io/shop/apps';
const [WEB, POD] = ['Deployment.apps/shop/web', 'Pod/shop/web-1'];
const inventory = { entries: [{ id: 'shop_web_apps_Deployment' }] };

it.each([
  ['HealthCheckFailed', [`error unhealthy ${POD}`], 'recreated'],
  ['BuildFailed', [`error unhealthy ${POD}`, `error unhealthy ${KUSTOMIZATION}`], 'deleted'],
])('reports the owner of a crashing Pod only if %s is a failure of its own', async (reason, expected, effect) => {
  const { findings, effects } = await cluster([
    object(KUSTOMIZATION, { status: { inventory, ...conditions(`Ready=False/${reason}`) } }),
    object(WEB),
    crashingPod(POD, { owners: [WEB] }),
  ]);
  expect(findings()).toEqual(expected);
  expect(effects(WEB)[WEB]).toBe(effect);
});

it('names the objects that need a failing source', async () => {
  const source = 'GitRepository.source.toolkit.fluxcd.io/shop/fleet';
  const { graph } = await cluster([
    object(source, { status: conditions('Ready=False/GitOperationFailed') }),
    object(KUSTOMIZATION, { spec: { sourceRef: { kind: 'GitRepository', name: 'fleet' } } }),
  ]);
  expect(check(graph).findings).toMatchObject([{ object: source, related: [KUSTOMIZATION] }]);
});

it.each([
  ['the same way', 'QuotaExceeded', 1],
  ['different ways', 'InvalidImage', 2],
])('groups the children of any operator that fail in %s', async (_, reason, count) => {
  const pool = 'Pool.example.org/shop/a';
  const member = (name: string, why: string) =>
    object(`Member.example.org/shop/${name}`, { owners: [pool], status: conditions(`Ready=False/${why}`) });
  const { findings } = await cluster([object(pool), member('a', 'QuotaExceeded'), member('b', reason)]);
  expect(findings()).toHaveLength(count);
});
