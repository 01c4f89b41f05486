import { expect, it } from 'vitest';
import { check } from '../../src/index.js';
import { cluster, conditions, object, reference } from '../support/objects.js';
import { condition } from '../support/workloads.js';

const SUBSCRIPTION = 'Subscription.operators.coreos.com/tools/widgets';
const WEB = 'Deployment.apps/shop/web';
const CSV = 'ClusterServiceVersion.operators.coreos.com/shop/etcd.v1';
const planId = (name: string) => `InstallPlan.operators.coreos.com/tools/${name}`;

const subscription = (plan: string, ...failures: string[]) =>
  object(SUBSCRIPTION, {
    status: { state: 'AtLatestKnown', installPlanRef: { name: plan }, ...conditions(...failures) },
  });
const plan = (name: string, phase: string) =>
  object(planId(name), {
    owners: [SUBSCRIPTION],
    status: { phase, conditions: phase === 'Failed' ? [condition('Installed=False', 60, 'error creating role')] : [] },
  });

it('makes one finding of a failed InstallPlan and its Subscription', async () => {
  const { graph } = await cluster([subscription('a', 'InstallPlanFailed=True'), plan('a', 'Failed')]);
  expect(check(graph).findings).toMatchObject([
    {
      severity: 'error',
      object: planId('a'),
      related: [SUBSCRIPTION],
      message: expect.stringContaining('error creating role'),
    },
  ]);
});

it.each([
  [
    'a failed plan that a later one has replaced',
    [subscription('b'), plan('a', 'Failed'), plan('b', 'Complete')],
    [`note unhealthy ${planId('a')}`],
  ],
  ['a plan that waits for approval', [subscription('a', 'InstallPlanPending=True'), plan('a', 'RequiresApproval')], []],
  ['a plan that OLM has cleaned up', [subscription('a', 'InstallPlanMissing=True')], []],
  [
    'a package that cannot be resolved',
    [subscription('a', 'ResolutionFailed=True')],
    [`error unhealthy ${SUBSCRIPTION}`],
  ],
  ['an unhealthy catalog', [subscription('a', 'CatalogSourcesUnhealthy=True')], [`warning unhealthy ${SUBSCRIPTION}`]],
])('judges %s', async (_, objects, expected) => {
  expect((await cluster(objects)).findings()).toEqual(expected);
});

it.each([
  ["OLM's plain reference", { owners: [reference(CSV, { controller: false })] }, `olm ${CSV}`],
  [
    "OLM's labels",
    { labels: { 'olm.owner': 'etcd.v1', 'olm.owner.kind': 'ClusterServiceVersion', 'olm.owner.namespace': 'shop' } },
    `olm ${CSV}`,
  ],
  ['olm.managed alone', { labels: { 'olm.managed': 'true' } }, null],
])('reads %s', async (_, metadata, expected) => {
  expect((await cluster([object(WEB, metadata), object(CSV)])).owner(WEB)).toBe(expected);
});

it('leads from an operator to its Subscription, which leaves it installed', async () => {
  const subscription = 'Subscription.operators.coreos.com/shop/etcd';
  const { explain, effects } = await cluster([
    object(subscription, { status: { installedCSV: 'etcd.v1' } }),
    object(CSV, { status: { phase: 'Failed' } }),
    object(WEB, { owners: [reference(CSV, {})] }),
  ]);
  expect(explain(WEB).chain).toEqual([CSV, subscription]);
  expect(explain(CSV).health).toBe('degraded');
  expect(effects(subscription)).toEqual({ [subscription]: 'deleted', [CSV]: 'kept' });
});
