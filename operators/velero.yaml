# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: velero
title: Velero
source:
  - { url: https://github.com/vmware-tanzu/velero, version: d30d389b5 }
notes:
  - Deleting a Backup with kubectl leaves its files in object storage, and Velero creates the Backup again from them. Only a DeleteBackupRequest, or its time to live, destroys a backup.
  - Deleting a Restore removes only its logs and results from object storage.
images: [velero/velero]
managers: [velero, velero-server]
# These cancel a transfer that is still running.
finalizers: [velero.io/data-upload-download-finalizer, velero.io/pod-volume-finalizer]
resources:
  - match: [Backup.velero.io, Restore.velero.io]
    health:
      - { field: status.phase, equals: Completed, means: healthy }
      - field: status.phase
        equals: [Failed, FailedValidation, PartiallyFailed]
        means: degraded
        messageField: status.failureReason | status.validationErrors[0]
        remedy: Velero does not retry it. Read its log with the velero command, fix the cause, and start another.
      - { field: status.phase, means: progressing }
  - match: Backup.velero.io
    owner: { kind: Schedule.velero.io, name: "{metadata.labels[velero.io/schedule-name]}", mayBeGone: true }
  - match: Restore.velero.io
    finalizer: restores.velero.io/external-resources-finalizer
    hangsWhen:
      field: status.phase
      in: { kind: BackupStorageLocation.velero.io, name: "{settings.storage-location}" }
      equals: Unavailable
      because: it cannot reach the storage location of its backup
      remedy: Repair BackupStorageLocation {settings.storage-location}. The deletion then finishes by itself.
  - match: Schedule.velero.io
    health:
      - { field: status.phase, equals: Enabled, means: healthy }
      - { field: status.phase, equals: FailedValidation, means: degraded, messageField: "status.validationErrors[0]" }
    pauses: { field: spec.paused, equals: true, effect: No backups are taken. }
    needs:
      kind: BackupStorageLocation.velero.io
      name: "{spec.template.storageLocation}"
      role: storage location
      required: true
      without: its backups fail
  - match: BackupStorageLocation.velero.io
    health:
      - { field: status.phase, equals: Available, means: healthy }
      - { field: status.phase, equals: Unavailable, means: degraded, messageField: status.message }
    needs:
      kind: Secret
      name: "{spec.credential.name}"
      role: credentials
      required: true
      without: no backup can be taken or restored
settings:
  storage-location:
    from:
      - { field: spec.storageLocation, in: { kind: Backup.velero.io, name: "{spec.backupName}" } }
