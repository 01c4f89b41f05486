# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: percona-postgresql
title: Percona's PostgreSQL operator
source:
  - { url: https://github.com/percona/percona-postgresql-operator, version: adafb34ff }
seenRunning: 3.0.0
notes:
  - The finalizers that delete data are opt-in.
  - It deletes its PostgresCluster itself, so `--cascade=orphan` does not keep the database running.
images: [percona-postgresql-operator]
finalizers:
  - internal.percona.com/stop-watchers
  - percona.com/stop-watchers
  # These only let a backup or a restore finish. The backup stays in its repository.
  - internal.percona.com/delete-backup
  - internal.percona.com/delete-restore
  - internal.percona.com/keep-job
  - internal.percona.com/snapshot-restore
  - percona.com/snapshot-in-progress
resources:
  - match: PerconaPGCluster.pgv2.percona.com
    health:
      - { field: status.state, equals: ready, means: healthy }
      - { field: status.state, equals: initializing, means: progressing }
    pauses:
      - { field: spec.pause, equals: true, effect: "Its Pods are stopped, so the database is down." }
      - { field: spec.unmanaged, equals: true, summary: is unmanaged }
    recreates: &inner-cluster
      # The group changed with 3.0.
      kind: &inner-kinds [PostgresCluster.upstream.pgv2.percona.com, PostgresCluster.postgres-operator.crunchydata.com]
      fields: { "metadata.ownerReferences[*].uid": "{metadata.uid}" }
    deletes: *inner-cluster
    # The claim of a repository goes when it leaves the list, whatever the finalizers. Object storage is left alone.
    onEdit:
      field: spec.backups.pgbackrest.repos[?volume].name
      deletes:
        kind: PersistentVolumeClaim
        labels:
          postgres-operator.crunchydata.com/cluster: "{name}"
          postgres-operator.crunchydata.com/pgbackrest-repo: "{removed}"
      destroys:
        kind: volume
        what: the backups in {removed} of {kind} {name}
        remedy: Take a full backup to another repository, or set the reclaim policy of its volume to Retain, first.
  - match: *inner-kinds
    # Crunchy's own operator has the second of these kinds too.
    when: { field: "metadata.ownerReferences[*].kind", equals: PerconaPGCluster }
    recreates:
      kind:
        - StatefulSet.apps
        - Deployment.apps
        - CronJob.batch
        - Service
        - Endpoints
        - ConfigMap
        - Secret
        - ServiceAccount
        - PodDisruptionBudget.policy
        - Role.rbac.authorization.k8s.io
        - RoleBinding.rbac.authorization.k8s.io
    # It stops the instances in order, and removes what Patroni wrote.
    finalizer: postgres-operator.crunchydata.com/finalizer
    deletes:
      - kind: Pod
        labels: &of-cluster { postgres-operator.crunchydata.com/cluster: "{name}" }
        where: { label: postgres-operator.crunchydata.com/instance }
      - { kind: Endpoints, labels: *of-cluster, where: { label: postgres-operator.crunchydata.com/patroni } }
  - match: PerconaPGCluster.pgv2.percona.com
    when: { finalizer: percona.com/delete-ssl }
    finalizer: percona.com/delete-ssl
    deletes:
      - { kind: Secret, name: "{name}-pgbackrest" }
      - { kind: Secret, name: "{name}-pgbouncer" }
      - { kind: Secret, name: "{name}-cluster-ca-cert", unless: { field: spec.secrets.customRootCATLSSecret } }
      - { kind: Secret, name: "{name}-cluster-cert", unless: { field: spec.secrets.customTLSSecret } }
      - { kind: Secret, name: "{name}-replication-cert", unless: { field: spec.secrets.customReplicationTLSSecret } }
      - { kind: Secret, labels: *of-cluster, where: { label: postgres-operator.crunchydata.com/instance-set } }
  - match: PerconaPGCluster.pgv2.percona.com
    when: { finalizer: percona.com/delete-pvc }
    finalizer: percona.com/delete-pvc
    deletes:
      - { kind: PersistentVolumeClaim, labels: *of-cluster }
      - { kind: Secret, labels: *of-cluster, where: { label: postgres-operator.crunchydata.com/role, equals: pguser } }
    destroys:
      kind: volume
      what: the PostgreSQL data
      through: PersistentVolumeClaim
      remedy: To keep the volumes, first remove the finalizer percona.com/delete-pvc.
  - match: PerconaPGCluster.pgv2.percona.com
    when: { finalizer: percona.com/delete-backups }
    finalizer: percona.com/delete-backups
    deletes: { kind: PerconaPGBackup.pgv2.percona.com, fields: { spec.pgCluster: "{name}" } }
    destroys:
      what: the backups
      remedy: To keep the backups, first remove the finalizer percona.com/delete-backups.
