# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: longhorn
title: Longhorn
source:
  - { url: https://github.com/longhorn/longhorn-manager, version: 5ddaa369f }
notes:
  - Deleting a Volume deletes its PersistentVolume and its claim, whatever the reclaim policy.
  - Its manager is a DaemonSet, so a deletion that also removes the manager is shown to finish, although it may hang.
managers: [longhorn-manager]
resources:
  - match: Volume.longhorn.io
    health:
      - { field: status.robustness, equals: faulted, means: degraded }
      - { field: status.robustness, equals: healthy, means: healthy }
    finalizer: longhorn.io
    deletes:
      - { kind: [Engine.longhorn.io, Replica.longhorn.io], fields: { spec.volumeName: "{name}" } }
      - { kind: PersistentVolume, name: "{status.kubernetesStatus.pvName}", namespace: "" }
      - kind: PersistentVolumeClaim
        name: "{status.kubernetesStatus.pvcName}"
        namespace: "{status.kubernetesStatus.namespace}"
        # This is set once the claim no longer uses the volume.
        unless: { field: status.kubernetesStatus.lastPVCRefAt }
    destroys:
      kind: volume
      what: the data of volume claim {status.kubernetesStatus.namespace}/{status.kubernetesStatus.pvcName}
      remedy: Back the volume up to a backup target first. A reclaim policy of Retain does not protect it.
  - match: [Backup.longhorn.io, BackupVolume.longhorn.io, SystemBackup.longhorn.io, BackupBackingImage.longhorn.io]
    finalizer: longhorn.io
    destroys:
      what: the backup
      idField: status.url
      unless: { label: longhorn.io/delete-custom-resource-only }
  # These describe how a volume is served. The loss of its data is reported on the Volume.
  - match:
      - BackingImageDataSource.longhorn.io
      - BackingImageManager.longhorn.io
      # Its backups are taken out of the cluster, and stay on the target.
      - BackupTarget.longhorn.io
      - Engine.longhorn.io
      - EngineImage.longhorn.io
      - InstanceManager.longhorn.io
      - Node.longhorn.io
      - ShareManager.longhorn.io
      - VolumeAttachment.longhorn.io
    finalizer: longhorn.io
  - match: Node.longhorn.io
    unless: { annotation: longhorn.io/delete-node-from-longhorn }
    refusedWhen:
      - condition: Ready
        because: the node is still in the cluster
        remedy: &remove-node Switch its scheduling off, evict its replicas, and remove the Kubernetes Node first.
      - { field: spec.allowScheduling, equals: true, because: it accepts replicas, remedy: *remove-node }
      - count: { kind: Replica.longhorn.io, fields: { spec.nodeID: "{name}" } }
        notEquals: 0
        because: it has replicas
        remedy: *remove-node
  - match: Replica.longhorn.io
    finalizer: longhorn.io
    refusedWhen:
      all:
        - &was-healthy { field: spec.healthyAt }
        - &not-failed { field: spec.failedAt | metadata.deletionTimestamp, notEquals: "*" }
        - &not-evicted { field: spec.evictionRequested, notEquals: true }
        - count:
            kind: Replica.longhorn.io
            fields: { spec.volumeName: "{spec.volumeName}" }
            where: [*was-healthy, *not-failed, *not-evicted]
          equals: 1
      because: it is the last healthy replica of volume {spec.volumeName}
      remedy: Let Longhorn build another replica first.
      untilDeleting: { kind: Volume.longhorn.io, name: "{spec.volumeName}" }
    # The webhook protects no replica that has failed or is being evicted, even if it is the only copy.
    destroys:
      kind: volume
      what: the only replica of Longhorn volume {spec.volumeName}
      when:
        - { field: spec.numberOfReplicas, in: { kind: Volume.longhorn.io, name: "{spec.volumeName}" }, equals: 1 }
        - { count: { kind: Replica.longhorn.io, fields: { spec.volumeName: "{spec.volumeName}" } }, equals: 1 }
  # No webhook is asked when a CRD takes its objects with it.
  - match: CustomResourceDefinition.apiextensions.k8s.io
    when: { field: metadata.name, equals: replicas.longhorn.io }
    destroys: { kind: volume, what: every Longhorn replica }
  - match: BackingImage.longhorn.io
    finalizer: longhorn.io
    refusedWhen:
      count: { kind: Replica.longhorn.io, fields: { spec.backingImage: "{name}" } }
      notEquals: 0
      because: replicas use it
      remedy: Delete the volumes that were made from it first.
      untilDeleting: { kind: Namespace, name: "{namespace}", namespace: "" }
    destroys:
      kind: volume
      what: the backing image
      # One that came from a URL or a backup can be fetched again.
      unless: { field: spec.sourceType, equals: [download, restore] }
      remedy: Back the image up to a backup target first.
  - match: Snapshot.longhorn.io
    finalizer: longhorn.io
    destroys: { kind: volume, what: the snapshot }
