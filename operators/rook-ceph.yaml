# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: rook-ceph
title: Rook
source:
  - { url: https://github.com/rook/rook, version: d0c3b9ce6 }
notes:
  - Rook does not delete a pool, a filesystem or an object store that is in use. A capture shows that only once the deletion has begun.
images: [rook/ceph]
managers: [rook]
resources:
  - match: "*.ceph.rook.io"
    pauses: { label: do_not_reconcile, equals: "true" }
  - match: CephCluster.ceph.rook.io
    health:
      - { field: status.ceph.health, equals: HEALTH_ERR, means: degraded }
    finalizer: cephcluster.ceph.rook.io
    waitsFor: { kind: [CephBlockPool.ceph.rook.io, CephFilesystem.ceph.rook.io, CephObjectStore.ceph.rook.io] }
    hangsWhen: &blocked
      - condition: DeletionIsBlocked
      - condition: PoolDeletionIsBlocked
    destroys:
      kind: volume
      what: the data on the disks
      when: { field: spec.cleanupPolicy.confirmation, equals: yes-really-destroy-data }
      unless: { field: spec.external.enable, equals: true }
      remedy: To keep the data on the disks, first remove spec.cleanupPolicy.confirmation.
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
      unless:
        - { field: spec.preserveFilesystemOnDelete, equals: true }
        - { field: spec.preservePoolsOnDelete, equals: true }
  - match: CephObjectStore.ceph.rook.io
    finalizer: cephobjectstore.ceph.rook.io
    hangsWhen: *blocked
    destroys:
      kind: volume
      what: the pools of the Ceph object store
      idField: metadata.name
      unless: { field: spec.preservePoolsOnDelete, equals: true }
  # The monitors' Secret and ConfigMap are released only when their CephCluster has been deleted.
  - match: [Secret, ConfigMap]
    when: { finalizer: ceph.rook.io/disaster-protection }
    finalizer: ceph.rook.io/disaster-protection
    waitsFor: { kind: CephCluster.ceph.rook.io }
