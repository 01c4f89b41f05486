import { expect, it } from 'vitest';
import { cluster, minutesAgo, object } from '../../support/objects.js';

const [WEB, SET] = ['Deployment.apps/shop/web', 'ReplicaSet.apps/shop/web-6d4f'];
const orphan = object(SET, { annotations: { 'deployment.kubernetes.io/revision': '2' } });

it('reports a ReplicaSet that was orphaned, although it has no ownerReference left', async () => {
  expect((await cluster([orphan])).findings()).toEqual([`warning owner-gone ${SET}`]);
});

it.each([
  ['is there', [orphan, object(WEB)], 'complete'],
  ['was only not captured', [object(SET, { owners: [WEB] })], 'partial'],
  [
    'has just been deleted, with the ReplicaSet following',
    [object(SET, { owners: [WEB], deletionTimestamp: minutesAgo(0) })],
    'complete',
  ],
] as const)('passes a ReplicaSet whose Deployment %s', async (_, objects, coverage) => {
  expect((await cluster([...objects], { coverage })).findings()).toEqual([]);
});
