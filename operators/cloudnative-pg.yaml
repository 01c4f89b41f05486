# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: cloudnative-pg
title: CloudNativePG
source:
  - { url: https://github.com/cloudnative-pg/cloudnative-pg, version: v1.26.0 }
seenRunning: 1.26.0
notes:
  - Paused and hibernated Clusters still say that they are healthy, and neither state protects their volumes.
images: [cloudnative-pg]
genericManagers: [manager]
# These stop a plugin, or drop a role, a publication or a subscription, which the manifest brings back.
finalizers: [cnpg.io/cleanupPlugin, cnpg.io/deleteRole, cnpg.io/deletePublication, cnpg.io/deleteSubscription]
resources:
  - match: Cluster.postgresql.cnpg.io
    health:
      - { field: status.phase, equals: Cluster in healthy state, means: healthy }
      - field: status.phase
        equals:
          - Cluster is unrecoverable and needs manual intervention
          - Cluster cannot *
          - Cluster has incomplete or invalid image catalog
          - Unable to create required cluster objects
        means: degraded
        messageField: status.phaseReason
      - { field: status.phase, means: progressing, messageField: status.phaseReason }
    pauses:
      - annotation: cnpg.io/reconciliationLoop
        equals: disabled
        summary: has reconciliation disabled
        effect: CloudNativePG does not fail over or replace its instances, whatever its status says.
      - annotation: cnpg.io/hibernation
        equals: "on"
        summary: is hibernated
        effect: Its Pods are removed, so the database is down although it says Ready. Its volumes stay.
    needs:
      kind: Backup.postgresql.cnpg.io
      name: "{spec.bootstrap.recovery.backup.name}"
      # The Backup matters only until the first instance is restored from it.
      unless: { field: status.currentPrimary }
      role: backup to recover from
      required: true
      without: the database is never created
    recreates:
      kind: &generated
        - Pod
        - Service
        - Secret
        - ServiceAccount
        - Role.rbac.authorization.k8s.io
        - RoleBinding.rbac.authorization.k8s.io
        - PodDisruptionBudget.policy
        - Deployment.apps
    shares:
      kind: ConfigMap
      name: cnpg-default-monitoring
      # The original, in the operator's namespace, has this label with an empty value.
      labels: { cnpg.io/reload: "true" }
      unless: { field: spec.monitoring.disableDefaultQueries, equals: true }
    # Its volume claims have ownerReferences, so the garbage collector takes them.
    destroys:
      kind: volume
      what: the PostgreSQL data
      through: PersistentVolumeClaim
      remedy: Take a backup, or set the reclaim policy of its volumes to Retain, first.
  - match: Pooler.postgresql.cnpg.io
    recreates: { kind: *generated }
    needs: &cluster
      kind: Cluster.postgresql.cnpg.io
      name: "{spec.cluster.name}"
      role: cluster
      required: true
      without: it has no database to work with
    pauses:
      field: spec.pgbouncer.paused
      equals: true
      effect: PgBouncer holds all new queries until it is resumed.
  - match: ScheduledBackup.postgresql.cnpg.io
    needs: *cluster
    pauses: { field: spec.suspend, equals: true, summary: is suspended, effect: No backups are taken. }
  - match: Database.postgresql.cnpg.io
    needs: *cluster
    finalizer: cnpg.io/deleteDatabase
    destroys:
      what: the PostgreSQL database
      idField: spec.name
      when: { field: spec.databaseReclaimPolicy, equals: delete }
      unless: { field: spec.databaseReclaimPolicy, equals: retain }
    # This drops the database whatever the reclaim policy.
    onEdit:
      field: spec.ensure
      default: present
      when: { field: spec.ensure, equals: absent }
      destroys: { what: the PostgreSQL database, idField: spec.name }
