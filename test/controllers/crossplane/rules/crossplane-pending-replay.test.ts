import { expect, it } from 'vitest';
import { cluster, object } from '../../../support/objects.js';

const USAGE = 'ClusterUsage.protection.crossplane.io/keep';
const NAMESPACE = 'Namespace/orders';
const ATTEMPTED = { 'usage.crossplane.io/deletion-attempt-with-policy': 'Background' };

const protectedNamespace = (replayDeletion, annotations) =>
  cluster([
    object(NAMESPACE, { labels: { 'crossplane.io/in-use': 'true' }, annotations }),
    object(USAGE, {
      finalizers: ['usage.apiextensions.crossplane.io'],
      spec: { of: { apiVersion: 'v1', kind: 'Namespace', resourceRef: { name: 'orders' } }, replayDeletion },
    }),
  ]);

it('reports a refused deletion that deleting the Usage would replay', async () => {
  const { findings, effects } = await protectedNamespace(true, ATTEMPTED);
  expect(findings()).toEqual([`warning crossplane-pending-replay ${NAMESPACE}`]);
  expect(effects(USAGE)).toEqual({ [USAGE]: 'deleted', [NAMESPACE]: 'deleted' });
});

it.each([
  ['a Usage that replays nothing', false, ATTEMPTED],
  ['an object that nobody tried to delete', true, {}],
])('passes %s', async (_, replayDeletion, annotations) => {
  const { findings, effects } = await protectedNamespace(replayDeletion, annotations);
  expect(findings()).toEqual([]);
  expect(effects(USAGE)).toEqual({ [USAGE]: 'deleted' });
});
