# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: rook-ceph
title: Rook
source:
  - { url: https://github.com/rook/rook, version: d0c3b9ce6 }
notes:
  - Rook does not delete a pool, a filesystem or an object store that is in use. A capture shows that only once the deletion has begun.
  - Object bucket claims have [a definition of their own](#object-bucket-claims).
images: [rook/ceph]
managers: [rook]
# These remove a gateway or a notification topic, which the manifest brings back.
finalizers: [cephnfs.ceph.rook.io, cephnvmeofgateway.ceph.rook.io, cephbuckettopic.ceph.rook.io]
resources:
  - match: "*.ceph.rook.io"
    pauses: { label: do_not_reconcile, equals: "true" }
  - match: CephCluster.ceph.rook.io
    health:
      - { field: status.ceph.health, equals: HEALTH_ERR, means: degraded }
    finalizer: cephcluster.ceph.rook.io
    waitsFor:
      - kind:
          - CephBlockPool.ceph.rook.io
          - CephBlockPoolRadosNamespace.ceph.rook.io
          - CephRBDMirror.ceph.rook.io
          - CephFilesystem.ceph.rook.io
          - CephFilesystemMirror.ceph.rook.io
          - CephFilesystemSubVolumeGroup.ceph.rook.io
          - CephObjectStore.ceph.rook.io
          - CephObjectStoreUser.ceph.rook.io
          - CephObjectZone.ceph.rook.io
          - CephObjectZoneGroup.ceph.rook.io
          - CephObjectRealm.ceph.rook.io
          - CephBucketTopic.ceph.rook.io
          - CephBucketNotification.ceph.rook.io
          - CephNFS.ceph.rook.io
          - CephClient.ceph.rook.io
      - kind: PersistentVolume
        fields: { spec.csi.volumeAttributes.clusterID: "{namespace}" }
        unless: { field: spec.cleanupPolicy.allowUninstallWithVolumes, equals: true }
        because: this Ceph cluster holds that volume
    hangsWhen: &blocked
      - condition: DeletionIsBlocked
      - condition: PoolDeletionIsBlocked
    destroys:
      kind: volume
      what: the data on the disks
      when: { field: spec.cleanupPolicy.confirmation, equals: yes-really-destroy-data }
      unless: { field: spec.external.enable, equals: true }
      remedy: To keep the data on the disks, first remove spec.cleanupPolicy.confirmation.
  # The claims of its disks have ownerReferences, so the garbage collector takes them, whatever the cleanup policy.
  - match: CephCluster.ceph.rook.io
    destroys:
      kind: volume
      what: the Ceph data on the volume claims
      through: PersistentVolumeClaim
      when: { field: "spec.storage.storageClassDeviceSets[*].name" }
      remedy: To keep the disks, first set the reclaim policy of their volumes to Retain.
  - match: CephBlockPool.ceph.rook.io
    finalizer: cephblockpool.ceph.rook.io
    hangsWhen: *blocked
    destroys: { kind: volume, what: the Ceph pool, idField: spec.name | metadata.name }
  - match: CephFilesystem.ceph.rook.io
    finalizer: cephfilesystem.ceph.rook.io
    hangsWhen: *blocked
    destroys:
      kind: volume
      what: the Ceph filesystem
      idField: metadata.name
      # preservePoolsOnDelete is meant to imply this, but the code that deletes keeps only the pools.
      unless: { field: spec.preserveFilesystemOnDelete, equals: true }
  - match: CephObjectStore.ceph.rook.io
    finalizer: cephobjectstore.ceph.rook.io
    hangsWhen: *blocked
    destroys:
      kind: volume
      what: the pools of the Ceph object store
      idField: metadata.name
      unless: { field: spec.preservePoolsOnDelete, equals: true }
  - match: CephObjectZone.ceph.rook.io
    finalizer: cephobjectzone.ceph.rook.io
    hangsWhen: *blocked
    destroys:
      kind: volume
      what: the pools of the Ceph object zone
      idField: metadata.name
      # For a zone, the default is to preserve them.
      when: { field: spec.preservePoolsOnDelete, equals: false }
      unless: { field: spec.preservePoolsOnDelete, equals: true }
  # Ceph removes one of these only if it is empty, unless the annotation has Rook empty it.
  - match: [CephFilesystemSubVolumeGroup.ceph.rook.io, CephBlockPoolRadosNamespace.ceph.rook.io]
    finalizer: [cephfilesystemsubvolumegroup.ceph.rook.io, cephblockpoolradosnamespace.ceph.rook.io]
    destroys:
      kind: volume
      what: the volumes and snapshots
      when: &forced { annotation: rook.io/force-deletion, equals: ["true", "True", "TRUE"] }
      remedy: &unforce To keep them, first remove the annotation rook.io/force-deletion.
  - match: CephObjectStoreAccount.ceph.rook.io
    finalizer: cephobjectstoreaccount.ceph.rook.io
    destroys: { what: the buckets, when: *forced, remedy: *unforce }
  # The monitors' Secret and ConfigMap are released only when their CephCluster has been deleted.
  - match: [Secret, ConfigMap]
    when: { finalizer: ceph.rook.io/disaster-protection }
    finalizer: ceph.rook.io/disaster-protection
    waitsFor: { kind: CephCluster.ceph.rook.io }
