# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: percona-postgresql
title: Percona's PostgreSQL operator
source:
  - { url: https://github.com/percona/percona-postgresql-operator, version: adafb34ff }
notes:
  - The finalizers that delete data are opt-in. The Secrets that they also delete are not listed.
images: [percona-postgresql-operator]
finalizers: [internal.percona.com/stop-watchers, percona.com/stop-watchers]
resources:
  - match: PerconaPGCluster.pgv2.percona.com
    health:
      - { field: status.state, equals: ready, means: healthy }
      - { field: status.state, equals: initializing, means: progressing }
    pauses:
      - { field: spec.pause, equals: true, effect: "Its Pods are stopped, so the database is down." }
      - { field: spec.unmanaged, equals: true, summary: is unmanaged }
    finalizer: percona.com/delete-ssl
  - match: PerconaPGCluster.pgv2.percona.com
    when: { finalizer: percona.com/delete-pvc }
    finalizer: percona.com/delete-pvc
    deletes:
      kind: PersistentVolumeClaim
      labels: { postgres-operator.crunchydata.com/cluster: "{name}" }
    destroys:
      kind: volume
      what: the PostgreSQL data
      through: PersistentVolumeClaim
      remedy: To keep the volumes, first remove the finalizer percona.com/delete-pvc.
  - match: PerconaPGCluster.pgv2.percona.com
    when: { finalizer: percona.com/delete-backups }
    finalizer: percona.com/delete-backups
    destroys:
      what: the backups
      remedy: To keep the backups, first remove the finalizer percona.com/delete-backups.
