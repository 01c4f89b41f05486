import { describe, expect, it } from 'vitest';
import { cluster, object } from '../../../support/objects.js';
import { lostWith, lostWithManifest } from '../support.js';

describe('longhorn', () => {
  const VOLUME = 'Volume.longhorn.io/longhorn/pv-1';
  const CLAIM = 'PersistentVolumeClaim/shop/data';
  const finalizers = ['longhorn.io'];
  const objects = (more = {}) => [
    object(VOLUME, {
      finalizers,
      status: { kubernetesStatus: { namespace: 'shop', pvcName: 'data', pvName: 'pv-1', ...more } },
    }),
    object('PersistentVolume/pv-1', { spec: { persistentVolumeReclaimPolicy: 'Retain' } }),
    object(CLAIM, { spec: { volumeName: 'pv-1' } }),
  ];

  it('destroys the data and deletes the claim, although the reclaim policy is Retain', async () => {
    expect(await lostWith(VOLUME, objects())).toEqual(['the data of volume claim shop/data']);
    expect((await cluster(objects())).effects(VOLUME)[CLAIM]).toBe('deleted');
  });

  it('leaves a claim that no longer uses the volume', async () => {
    expect((await cluster(objects({ lastPVCRefAt: '2026-01-01T00:00:00Z' }))).effects(VOLUME)[CLAIM]).toBe('kept');
  });

  it.each([
    [3, []],
    [1, ['the only replica of Longhorn volume pv-1']],
  ])('with %i replicas, deleting one loses %j', async (numberOfReplicas, lost) => {
    const id = 'Replica.longhorn.io/longhorn/r-1';
    const replica = object(id, { finalizers, spec: { volumeName: 'pv-1' } });
    expect(await lostWith(id, [replica, object(VOLUME, { spec: { numberOfReplicas } })])).toEqual(lost);
  });
});

describe('rook-ceph', () => {
  const CLUSTER = 'CephCluster.ceph.rook.io/rook/ceph';
  const FILESYSTEM = 'CephFilesystem.ceph.rook.io/rook/shared';
  const ceph = (spec = {}) => object(CLUSTER, { finalizers: ['cephcluster.ceph.rook.io'], spec });

  it('destroys a filesystem unless it is preserved', async () => {
    expect(await lostWithManifest(FILESYSTEM)).toEqual(['volume']);
    expect(await lostWithManifest(FILESYSTEM, { spec: { preserveFilesystemOnDelete: true } })).toEqual([]);
  });

  it('loses nothing with an NFS gateway', async () => {
    const NFS = 'CephNFS.ceph.rook.io/rook/nfs';
    expect(await lostWith(NFS, [object(NFS, { finalizers: ['cephnfs.ceph.rook.io'] })])).toEqual([]);
  });

  it('wipes the disks only when that is confirmed', async () => {
    expect(
      await lostWith(CLUSTER, [ceph({ cleanupPolicy: { confirmation: 'yes-really-destroy-data' } })]),
    ).toHaveLength(1);
    expect(await lostWith(CLUSTER, [ceph()])).toEqual([]);
  });

  it('keeps a cluster while its own namespace has a filesystem', async () => {
    const elsewhere = object('CephFilesystem.ceph.rook.io/other/shared');
    expect((await cluster([ceph(), object(FILESYSTEM)])).effects(CLUSTER)).toEqual({ [CLUSTER]: 'stuck' });
    expect((await cluster([ceph(), elsewhere])).effects(CLUSTER)).toEqual({ [CLUSTER]: 'deleted' });
  });
});

describe('csi-snapshots', () => {
  const SNAPSHOT = 'VolumeSnapshot.snapshot.storage.k8s.io/shop/nightly';
  const CONTENT = 'VolumeSnapshotContent.snapshot.storage.k8s.io/content-1';
  const snapshot = object(SNAPSHOT, {
    finalizers: ['snapshot.storage.kubernetes.io/volumesnapshot-bound-protection'],
    status: { boundVolumeSnapshotContentName: 'content-1' },
  });

  it.each([
    ['Delete', 'deleted volume'],
    ['Retain', 'kept'],
  ])('with the policy %s, the content is %s', async (deletionPolicy, effect) => {
    const finalizers = ['snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection'];
    const { effects } = await cluster([snapshot, object(CONTENT, { finalizers, spec: { deletionPolicy } })]);
    expect(effects(SNAPSHOT)).toEqual({ [SNAPSHOT]: 'deleted', [CONTENT]: effect });
  });

  it('assumes the worst of a content that was not captured', async () => {
    expect((await cluster([snapshot], { coverage: 'partial' })).effects(SNAPSHOT)[CONTENT]).toBe('deleted volume');
  });
});
