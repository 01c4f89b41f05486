import { expect, it } from 'vitest';
import { backupsOf } from '../../../src/analyzers/backups/volume-backups.js';
import { cluster, minutesAgo, object } from '../../support/objects.js';

const [CLAIM, VOLUME] = ['PersistentVolumeClaim/shop/data', 'PersistentVolume/pv-1'];
const bound = [
  object(CLAIM, { creationTimestamp: minutesAgo(600), labels: { app: 'db' }, spec: { volumeName: 'pv-1' } }),
  object(VOLUME, { spec: { claimRef: { namespace: 'shop', name: 'data' }, csi: { volumeHandle: 'vol-1' } } }),
];
const snapshot = (name, minutes, status = {}, claim = 'data') =>
  object(`VolumeSnapshot.snapshot.storage.k8s.io/shop/${name}`, {
    creationTimestamp: minutesAgo(minutes),
    spec: { source: { persistentVolumeClaimName: claim } },
    status: { readyToUse: true, ...status },
  });
const content = (name, volumeHandle) =>
  object(`VolumeSnapshotContent.snapshot.storage.k8s.io/${name}`, {
    creationTimestamp: minutesAgo(200),
    spec: { source: { volumeHandle } },
    status: { readyToUse: true, snapshotHandle: `snap-${name}` },
  });
const backup = (name, spec = {}, status = {}) =>
  object(`Backup.velero.io/velero/${name}`, {
    spec,
    status: { phase: 'Completed', startTimestamp: minutesAgo(60), volumeSnapshotsCompleted: 1, ...status },
  });

async function namesOf(objects: object[], id = VOLUME) {
  const { graph, node } = await cluster([...bound, ...objects]);
  return backupsOf(node(id), graph).map((each) => `${each.id.split('/').at(-1)}${each.confirmed ? '' : '?'}`);
}

it.each([CLAIM, VOLUME])('lists the copies of %s, newest first, and a snapshot only once', async (id) => {
  const objects = [snapshot('noon', 30, { boundVolumeSnapshotContentName: 'a' }), content('a', 'vol-1')];
  expect(await namesOf([...objects, content('left', 'vol-1'), backup('daily')], id)).toEqual([
    'noon',
    'daily?',
    'left',
  ]);
});

it('leaves out snapshots that are unfinished, of another claim, or of an earlier claim of that name', async () => {
  const ofAnotherDisk = [snapshot('moved', 30, { boundVolumeSnapshotContentName: 'b' }), content('b', 'vol-2')];
  const others = [
    snapshot('failed', 30, { readyToUse: false }),
    snapshot('logs', 30, {}, 'logs'),
    snapshot('old', 700),
  ];
  expect(await namesOf([...ofAnotherDisk, ...others])).toEqual([]);
});

it.each([
  ['of another namespace', { includedNamespaces: ['blog'] }, {}],
  ['that excludes the namespace', { excludedNamespaces: ['sh*'] }, {}],
  ['of other kinds', { includedResources: ['secrets'] }, {}],
  ['of other labels', { labelSelector: { matchLabels: { app: 'web' } } }, {}],
  ['of manifests only', {}, { volumeSnapshotsCompleted: 0 }],
  ['that failed', {}, { phase: 'Failed' }],
  ['that has expired', {}, { expiration: minutesAgo(1) }],
  ['from before the claim', {}, { startTimestamp: minutesAgo(700) }],
])('leaves out a Velero backup %s', async (_, spec, status) => {
  expect(await namesOf([backup('daily', spec, status)])).toEqual([]);
});

it("confirms a Velero backup by the record of the claim's copy", async () => {
  const labels = { 'velero.io/backup-name': 'daily', 'velero.io/pvc-uid': CLAIM };
  const copy = object('PodVolumeBackup.velero.io/velero/daily-1', { labels, status: { phase: 'Completed' } });
  expect(await namesOf([backup('daily', {}, { volumeSnapshotsCompleted: 0 }), copy])).toEqual(['daily']);
});

it('finds the copies of a volume that is gone in a later capture, and not those of its successor', async () => {
  const before = await cluster(bound);
  const successor = object(CLAIM, { uid: 'new', creationTimestamp: minutesAgo(20) });
  const after = await cluster([successor, snapshot('full', 30), snapshot('empty', 10)]);
  expect(backupsOf(before.node(VOLUME), before.graph, after.graph).map(({ id }) => id)).toEqual([
    'VolumeSnapshot.snapshot.storage.k8s.io/shop/full',
  ]);
});
