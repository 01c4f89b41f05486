import { expect, it } from 'vitest';
import { cluster, conditions, object } from '../support/objects.js';

const WEB = 'Deployment.apps/shop/web';
const VERSION = 'ClusterVersion.config.openshift.io/version';

it.each([
  ['a reference to the ClusterVersion', { owners: [VERSION] }, `cvo ${VERSION}`],
  [
    'a payload annotation',
    { annotations: { 'include.release.openshift.io/self-managed-high-availability': 'true' } },
    `cvo ${VERSION}`,
  ],
])('reads %s', async (_, metadata, expected) => {
  expect((await cluster([object(WEB, metadata), object(VERSION)])).owner(WEB)).toBe(expected);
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
])('judges the pause and health of %s (case %#)', async (id, fields, paused, health) => {
  expect((await cluster([object(id, fields)])).explain(id)).toMatchObject({ paused, health });
});

it('pauses an object that the ClusterVersion overrides', async () => {
  const overrides = [{ group: 'apps', kind: 'Deployment', namespace: 'shop', name: 'web', unmanaged: true }];
  expect(
    (await cluster([object(VERSION, { spec: { overrides } }), object(WEB, { owners: [VERSION] })])).explain(WEB).paused,
  ).toBe(true);
});
