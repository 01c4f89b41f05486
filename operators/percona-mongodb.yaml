# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: percona-mongodb
title: Percona's MongoDB operator
source:
  - { url: https://github.com/percona/percona-server-mongodb-operator, version: b15af5003 }
notes:
  - The finalizers that delete data are opt-in.
images: [percona-server-mongodb-operator]
finalizers: [internal.percona.com/release-lock]
resources:
  - match: PerconaServerMongoDB.psmdb.percona.com
    health:
      - { field: status.state, equals: ready, means: healthy }
      - { field: status.state, equals: initializing, means: progressing }
      - { field: status.state, equals: error, means: degraded, messageField: status.message }
    pauses: { field: spec.pause, equals: true, effect: "Its Pods are stopped, so the database is down." }
    recreates: { kind: [StatefulSet.apps, Service] }
    finalizer: [percona.com/delete-psmdb-pods-in-order, delete-psmdb-pods-in-order]
  - match: PerconaServerMongoDB.psmdb.percona.com
    when: { finalizer: "*delete-psmdb-pvc" }
    finalizer: [percona.com/delete-psmdb-pvc, delete-psmdb-pvc]
    deletes:
      - kind: PersistentVolumeClaim
        labels: { app.kubernetes.io/name: percona-server-mongodb, app.kubernetes.io/instance: "{name}" }
      - { kind: Secret, name: "{spec.secrets.users}" }
      - { kind: Secret, name: "internal-{name}-users" }
      - { kind: Secret, name: "{name}-mongodb-encryption-key" }
    destroys:
      kind: volume
      what: the MongoDB data
      through: PersistentVolumeClaim
      remedy: To keep the volumes, first remove the finalizer percona.com/delete-psmdb-pvc.
  - match: PerconaServerMongoDB.psmdb.percona.com
    when: { finalizer: percona.com/delete-pitr-chunks }
    finalizer: percona.com/delete-pitr-chunks
    destroys:
      what: the point-in-time recovery logs
      remedy: To keep the logs, first remove the finalizer percona.com/delete-pitr-chunks.
  - match: PerconaServerMongoDBBackup.psmdb.percona.com
    when: { field: "metadata.finalizers[*]", equals: &delete-backup [percona.com/delete-backup, delete-backup] }
    finalizer: *delete-backup
    destroys:
      what: the backup
      idField: status.destination
      remedy: To keep the backup, first remove the finalizer percona.com/delete-backup.
