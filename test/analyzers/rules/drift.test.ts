import { expect, it } from 'vitest';
import { cluster, object } from '../../support/objects.js';

const [OWNER, CHILD] = ['Shop.example.org/a/shop', 'Cache.example.org/a/cache'];
const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': '{"spec":{"size":3}}' };
const findingsFor = async (fields: object) =>
  (await cluster([object(OWNER), object(CHILD, { owners: [OWNER], annotations, ...fields })])).findings();

it('reports an owned object that differs from what was applied', async () => {
  expect(await findingsFor({ spec: { size: 1 } })).toEqual([`note drift ${CHILD}`]);
});

it.each([
  ['the API server only added a default', { spec: { size: 3, policy: 'Always' } }],
  ['managedFields name the writer', { spec: { size: 1 }, writers: ['kube-controller-manager'] }],
  ['it has no owner', { spec: { size: 1 }, owners: [] }],
])('is silent when %s', async (_, fields) => {
  expect(await findingsFor(fields)).toEqual([]);
});
