# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: csi-snapshots
title: CSI snapshotter
source:
  - { url: https://github.com/kubernetes-csi/external-snapshotter, version: afb2f0d85 }
notes:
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
    finalizer: snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection
    destroys:
      kind: volume
      what: the snapshot
      idField: status.snapshotHandle | spec.source.snapshotHandle
      unless: { field: spec.deletionPolicy, equals: Retain }
