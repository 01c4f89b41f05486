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
  - match: [Backup.longhorn.io, BackupVolume.longhorn.io]
    finalizer: longhorn.io
    destroys:
      what: the backup
      idField: status.url
      unless: { label: longhorn.io/delete-custom-resource-only }
  # These describe how a volume is served. The loss of its data is reported on the Volume.
  - match:
      - Engine.longhorn.io
      - EngineImage.longhorn.io
      - InstanceManager.longhorn.io
      - Node.longhorn.io
      - ShareManager.longhorn.io
      - VolumeAttachment.longhorn.io
    finalizer: longhorn.io
  - match: Replica.longhorn.io
    finalizer: longhorn.io
    destroys:
      kind: volume
      what: the only replica of Longhorn volume {spec.volumeName}
      when:
        field: spec.numberOfReplicas
        in: { kind: Volume.longhorn.io, name: "{spec.volumeName}" }
        equals: 1
  - match: Snapshot.longhorn.io
    finalizer: longhorn.io
    destroys: { kind: volume, what: the snapshot }
