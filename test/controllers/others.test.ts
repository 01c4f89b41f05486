import { expect, it } from 'vitest';
import { cluster, conditions, minutesAgo, object, reference } from '../support/objects.js';

const WEB = 'Deployment.apps/shop/web';
const CSV = 'ClusterServiceVersion.operators.coreos.com/shop/etcd.v1';
const VERSION = 'ClusterVersion.config.openshift.io/version';
const FLUX = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };

it.each([
  [
    'a Modelplane reference',
    { owners: ['ModelReplica.modelplane.ai/shop/r1'] },
    'modelplane ModelReplica.modelplane.ai/shop/r1 gone',
  ],
  [
    'a Modelplane label',
    { labels: { 'modelplane.ai/serving': 'r1' } },
    'modelplane ModelReplica.modelplane.ai/?/r1 not-captured',
  ],
  ['a Modelplane placement label', { labels: { 'modelplane.ai/pool': 'gpu' } }, null],
  ["OLM's plain reference", { owners: [reference(CSV, { controller: false })] }, `olm ${CSV}`],
  [
    "OLM's labels",
    { labels: { 'olm.owner': 'etcd.v1', 'olm.owner.kind': 'ClusterServiceVersion', 'olm.owner.namespace': 'shop' } },
    `olm ${CSV}`,
  ],
  ['olm.managed alone', { labels: { 'olm.managed': 'true' } }, null],
  ['a reference to the ClusterVersion', { owners: [VERSION] }, `cvo ${VERSION}`],
  [
    'a payload annotation',
    { annotations: { 'include.release.openshift.io/self-managed-high-availability': 'true' } },
    `cvo ${VERSION}`,
  ],
])('reads %s', async (_, marks, expected) => {
  expect((await cluster([object(WEB, marks), object(CSV), object(VERSION)])).owner(WEB)).toBe(expected);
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

it.each([
  [
    'ClusterOperator.config.openshift.io/dns',
    { status: conditions('Available=True', 'Degraded=False', 'Progressing=False') },
    false,
    'healthy',
  ],
  [
    'ClusterOperator.config.openshift.io/dns',
    { status: conditions('Available=True', 'Degraded=True') },
    false,
    'degraded',
  ],
  ['DNS.operator.openshift.io/default', { spec: { managementState: 'Unmanaged' } }, true, 'unknown'],
  ['CronJob.batch/shop/report', { spec: { suspend: true } }, true, 'unknown'],
  [
    WEB,
    {
      generation: 3,
      status: { observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1 },
    },
    false,
    'progressing',
  ],
  [WEB, { status: conditions('Progressing=False/ProgressDeadlineExceeded') }, false, 'degraded'],
])('judges the pause and health of %s (case %#)', async (id, fields, paused, health) => {
  expect((await cluster([object(id, fields)])).explain(id)).toMatchObject({ paused, health });
});

it('pauses an object that the ClusterVersion overrides', async () => {
  const overrides = [{ group: 'apps', kind: 'Deployment', namespace: 'shop', name: 'web', unmanaged: true }];
  expect(
    (await cluster([object(VERSION, { spec: { overrides } }), object(WEB, { owners: [VERSION] })])).explain(WEB).paused,
  ).toBe(true);
});

it.each([
  [{ tool: 'rollout', app: 'shop' }, 'deployer Site.acme.io/shop/shop'],
  [{ tool: 'other', app: 'shop' }, null],
  [{ tool: 'rollout' }, null],
  [
    { tool: 'rollout', app: 'shop', ...FLUX },
    'flux Kustomization.kustomize.toolkit.fluxcd.io/flux-system/apps not-captured',
  ],
])('matches a custom owner against %j', async (labels, expected) => {
  const owners = [
    { name: 'deployer', kind: 'Site.acme.io', labels: [{ key: 'tool', value: 'rollout' }, { key: 'app' }] },
  ];
  expect((await cluster([object(WEB, { labels }), object('Site.acme.io/shop/shop')], { owners })).owner(WEB)).toBe(
    expected,
  );
});

it.each([
  [minutesAgo(5), 'note'],
  [minutesAgo(90), 'error'],
])('judges a failed Job whose CronJob last succeeded at %s as a %s', async (lastSuccessfulTime, severity) => {
  const [cron, job] = ['CronJob.batch/shop/report', 'Job.batch/shop/report-1'];
  const status = { conditions: [{ type: 'Failed', status: 'True', lastTransitionTime: minutesAgo(60) }] };
  const { findings } = await cluster([
    object(cron, { status: { lastSuccessfulTime } }),
    object(job, { owners: [cron], status }),
  ]);
  expect(findings()).toEqual([`${severity} unhealthy ${job}`]);
});
