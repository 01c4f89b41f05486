# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: mariadb
title: mariadb-operator
source:
  - { url: https://github.com/mariadb-operator/mariadb-operator, version: 8970edf8 }
seenRunning: 26.6.0
notes:
  - A Database is dropped unless its `cleanupPolicy` is `Skip`, even with `--cascade=orphan`.
  - A User or a Grant is dropped too. That is not counted as a loss, because its manifest brings it back.
  - MaxScale was only read.
images: [mariadb-operator]
managers: [mariadb-operator]
resources:
  - match: [MariaDB.k8s.mariadb.com, MaxScale.k8s.mariadb.com]
    pauses: { field: spec.suspend, equals: true, summary: is suspended }
    recreates:
      kind:
        - StatefulSet.apps
        - Deployment.apps
        - Service
        - ConfigMap
        - Secret
        - ServiceAccount
        - PodDisruptionBudget.policy
        - Role.rbac.authorization.k8s.io
        - RoleBinding.rbac.authorization.k8s.io
        - User.k8s.mariadb.com
        - Grant.k8s.mariadb.com
        - Connection.k8s.mariadb.com
  # Its StatefulSet leaves the volume claims unless this policy says otherwise.
  - match: MariaDB.k8s.mariadb.com
    destroys:
      kind: volume
      what: the MariaDB data
      through: PersistentVolumeClaim
      when: { field: spec.storage.pvcRetentionPolicy.whenDeleted, equals: Delete }
      unless: { field: spec.storage.pvcRetentionPolicy.whenDeleted, equals: Retain }
  - match: MaxScale.k8s.mariadb.com
    finalizer: maxscale.k8s.mariadb.com/finalizer
    deletes:
      kind: PersistentVolumeClaim
      labels: { app.kubernetes.io/name: maxscale, app.kubernetes.io/instance: "{name}" }
  - match: Database.k8s.mariadb.com
    needs: &needs-server
      ref: spec.mariaDbRef
      kind: MariaDB.k8s.mariadb.com
      role: server
      required: true
      without: it cannot be created or changed
    controls:
      identity: the database {spec.name | name} on {spec.mariaDbRef.namespace | namespace}/{spec.mariaDbRef.name}
    finalizer: database.k8s.mariadb.com/finalizer
    # The finalizer waits for a healthy server whatever the policy, and gives up on one that is being deleted.
    hangsWhen: &server-down
      field: status.conditions[?type=Ready].status
      in:
        kind: MariaDB.k8s.mariadb.com
        name: "{spec.mariaDbRef.name}"
        namespace: "{spec.mariaDbRef.namespace | namespace}"
      equals: "False"
      because: its server is not ready
      remedy: Repair MariaDB {spec.mariaDbRef.name}. The deletion then finishes by itself.
      untilDeleting: &server { ref: spec.mariaDbRef, kind: MariaDB.k8s.mariadb.com }
    destroys:
      what: the database
      idField: spec.name | metadata.name
      unless: { field: spec.cleanupPolicy, equals: Skip }
      unlessGone: *server
  - match: [User.k8s.mariadb.com, Grant.k8s.mariadb.com]
    needs: *needs-server
    finalizer: [user.k8s.mariadb.com/finalizer, grant.k8s.mariadb.com/finalizer]
    hangsWhen: *server-down
