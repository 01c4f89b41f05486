import { expect, it } from 'vitest';
import { check } from '../../../../src/index.js';
import { cluster, minutesAgo, object } from '../../../support/objects.js';

const [VOLUME, CLAIM] = ['PersistentVolume/pv-1', 'PersistentVolumeClaim/shop/data'];

const volume = (phase: string, policy: string, minutes: number) =>
  object(VOLUME, {
    spec: { persistentVolumeReclaimPolicy: policy, claimRef: { namespace: 'shop', name: 'data' } },
    status: { phase, lastPhaseTransitionTime: minutesAgo(minutes) },
  });

it('reports a retained volume, and says that the new claim does not use it', async () => {
  const { graph } = await cluster([volume('Released', 'Retain', 1), object(CLAIM)]);
  expect(check(graph).findings).toMatchObject([
    {
      rule: 'released-volume',
      object: VOLUME,
      related: [CLAIM],
      since: minutesAgo(1),
      message: expect.stringContaining('does not use it'),
    },
  ]);
});

it('reports a volume that its provisioner should have deleted long ago', async () => {
  expect((await cluster([volume('Released', 'Delete', 60)])).findings()).toEqual([`warning released-volume ${VOLUME}`]);
});

it.each([
  ['that is about to be deleted', volume('Released', 'Delete', 1)],
  ['that is bound', volume('Bound', 'Retain', 60)],
  ['that was never used', volume('Available', 'Retain', 60)],
])('passes a volume %s', async (_, given) => {
  expect((await cluster([given])).findings()).toEqual([]);
});
