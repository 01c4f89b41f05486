import { expect, it } from 'vitest';
import { check } from '../../src/index.js';
import { cluster, conditions, object } from '../support/objects.js';
import { condition } from '../support/workloads.js';

const SUBSCRIPTION = 'Subscription.operators.coreos.com/tools/widgets';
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
