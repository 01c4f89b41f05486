# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: csi-snapshots
title: CSI snapshotter
source:
  - { url: https://github.com/kubernetes-csi/external-snapshotter, version: afb2f0d85 }
seenRunning: 8.6.0, with a stand-in for the CSI driver
notes:
  - With several CSI drivers, the capture does not show which sidecar serves a snapshot, so one that is down is not detected.
  - Group snapshots are not described, so their finalizers count as unknown.
images: [snapshot-controller]
managers: [snapshot-controller, csi-snapshotter]
# These only hold an object while a snapshot is being taken or restored.
finalizers:
  - snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection
  - snapshot.storage.kubernetes.io/volumesnapshot-in-group-protection
  - snapshot.storage.kubernetes.io/pvc-as-source-protection
resources:
  - match: VolumeSnapshot.snapshot.storage.k8s.io
    health:
      - { field: status.readyToUse, equals: true, means: healthy }
      - { field: status.error, means: degraded, messageField: status.error.message }
    finalizer: snapshot.storage.kubernetes.io/volumesnapshot-bound-protection
    waitsFor:
      when: { field: status.boundVolumeSnapshotContentName }
      kind: PersistentVolumeClaim
      fields: { spec.dataSource.name: "{name}", spec.dataSource.kind: VolumeSnapshot, status.phase: Pending }
      because: it is still being restored from this snapshot
      remedy: The deletion also goes on once that claim is bound, which may need a Pod that uses it.
    waits: true
    deletes:
      kind: VolumeSnapshotContent.snapshot.storage.k8s.io
      name: "{status.boundVolumeSnapshotContentName}"
      namespace: ""
      unless:
        field: spec.deletionPolicy
        in:
          kind: VolumeSnapshotContent.snapshot.storage.k8s.io
          name: "{status.boundVolumeSnapshotContentName}"
          namespace: ""
        equals: Retain
    # A manifest is not bound yet, so its class decides.
    destroys:
      kind: volume
      what: the snapshot
      uncertain: manifest
      unless:
        - field: metadata.uid
        - field: deletionPolicy
          in:
            kind: VolumeSnapshotClass.snapshot.storage.k8s.io
            name: "{spec.volumeSnapshotClassName}"
            namespace: ""
          equals: Retain
      remedy: To keep the snapshot, first set the deletionPolicy of its VolumeSnapshotContent to Retain.
  - match: VolumeSnapshotContent.snapshot.storage.k8s.io
    images: [csi-snapshotter]
    finalizer: snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection
    hangsWhen:
      all:
        - field: spec.volumeSnapshotRef.uid
        - { annotation: snapshot.storage.kubernetes.io/volumesnapshot-being-deleted, notEquals: "*" }
      because: it is bound to VolumeSnapshot {spec.volumeSnapshotRef.namespace}/{spec.volumeSnapshotRef.name}
      remedy: It goes when VolumeSnapshot {spec.volumeSnapshotRef.namespace}/{spec.volumeSnapshotRef.name} is deleted.
      untilDeleting: { ref: spec.volumeSnapshotRef, kind: VolumeSnapshot.snapshot.storage.k8s.io }
    destroys:
      kind: volume
      what: the snapshot
      idField: status.snapshotHandle | spec.source.snapshotHandle
      unless: { field: spec.deletionPolicy, equals: Retain }
