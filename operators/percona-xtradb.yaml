# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: percona-xtradb
title: Percona's XtraDB Cluster operator
source:
  - { url: https://github.com/percona/percona-xtradb-cluster-operator, version: b3b0b10a7 }
notes:
  - The finalizers that delete data are opt-in. The Secrets and certificates that they also delete are not listed.
images: [percona-xtradb-cluster-operator]
finalizers: [internal.percona.com/release-lock, internal.percona.com/keep-job]
resources:
  - match: PerconaXtraDBCluster.pxc.percona.com
    health:
      - { field: status.state, equals: ready, means: healthy }
      - { field: status.state, equals: initializing, means: progressing }
      - { field: status.state, equals: error, means: degraded, messageField: "status.message[0]" }
    pauses: { field: spec.pause, equals: true, effect: "Its Pods are stopped, so the database is down." }
    recreates: { kind: [StatefulSet.apps, Service] }
    finalizer: [percona.com/delete-pxc-pods-in-order, delete-pxc-pods-in-order, percona.com/delete-ssl, delete-ssl]
  - match: PerconaXtraDBCluster.pxc.percona.com
    when: { finalizer: "*delete-pxc-pvc" }
    finalizer: [percona.com/delete-pxc-pvc, delete-pxc-pvc]
    deletes:
      kind: PersistentVolumeClaim
      labels:
        app.kubernetes.io/name: percona-xtradb-cluster
        app.kubernetes.io/instance: "{name}"
        app.kubernetes.io/component: pxc
    destroys:
      kind: volume
      what: the MySQL data
      through: PersistentVolumeClaim
      remedy: To keep the volumes, first remove the finalizer percona.com/delete-pxc-pvc.
  - match: PerconaXtraDBCluster.pxc.percona.com
    when: { finalizer: "*delete-proxysql-pvc" }
    finalizer: [percona.com/delete-proxysql-pvc, delete-proxysql-pvc]
    deletes:
      kind: PersistentVolumeClaim
      labels:
        app.kubernetes.io/name: percona-xtradb-cluster
        app.kubernetes.io/instance: "{name}"
        app.kubernetes.io/component: proxysql
  - match: PerconaXtraDBClusterBackup.pxc.percona.com
    when: { finalizer: percona.com/delete-backup }
    finalizer: percona.com/delete-backup
    destroys:
      what: the backup
      idField: status.destination
      remedy: To keep the backup, first remove the finalizer percona.com/delete-backup.
