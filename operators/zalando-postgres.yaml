# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: zalando-postgres
title: Zalando's Postgres operator
source:
  - { url: https://github.com/zalando/postgres-operator, version: v1.14.0 }
seenRunning: 1.14.0
notes:
  - With no ownerReference and no finalizer, it destroys the volumes, even with `--cascade=orphan`.
  - Its objects are found by the default `cluster_labels` and `cluster_name_label`. If you changed those, replace this definition.
images: [zalando/postgres-operator, acid/postgres-operator]
managers: [postgres-operator, Patroni]
# The operator reads an OperatorConfiguration or a ConfigMap, and an environment variable names which.
settings:
  enable_persistent_volume_claim_deletion:
    from:
      - field: configuration.kubernetes.enable_persistent_volume_claim_deletion
        in: &configuration
          kind: OperatorConfiguration.acid.zalan.do
          name: "{env.POSTGRES_OPERATOR_CONFIGURATION_OBJECT}"
          namespace: "{controller.namespace}"
      - field: data.enable_persistent_volume_claim_deletion
        in: &config-map
          kind: ConfigMap
          name: "{env.CONFIG_MAP_NAME}"
          namespace: "{controller.namespace}"
    default: true
  enable_secrets_deletion:
    from:
      - { field: configuration.kubernetes.enable_secrets_deletion, in: *configuration  }
      - { field: data.enable_secrets_deletion, in: *config-map  }
    default: true
  enable_owner_references:
    from:
      - { field: configuration.kubernetes.enable_owner_references, in: *configuration  }
      - { field: data.enable_owner_references, in: *config-map  }
    default: false
  delete_annotation_name_key:
    from:
      - { field: configuration.kubernetes.delete_annotation_name_key, in: *configuration  }
      - { field: data.delete_annotation_name_key, in: *config-map  }
resources:
  - match:
      - StatefulSet.apps
      - Deployment.apps
      - CronJob.batch
      - Service
      - Endpoints
      - ConfigMap
      - Secret
      - PodDisruptionBudget.policy
    when: { label: application, equals: [spilo, spilo-logical-backup, db-connection-pooler] }
    # Patroni's own chart uses the same labels, without the operator.
    unless: { annotation: meta.helm.sh/release-name }
    owner: { kind: postgresql.acid.zalan.do, name: "{metadata.labels[cluster-name]}" }
  - match: postgresql.acid.zalan.do
    health:
      - { field: status.PostgresClusterStatus, equals: Running, means: healthy }
      - { field: status.PostgresClusterStatus, equals: [Creating, Updating], means: progressing }
      - field: status.PostgresClusterStatus
        equals: [CreateFailed, UpdateFailed, SyncFailed, Invalid]
        means: degraded
        remedy: The operator gives the error in a Warning Event on this object, and in its log.
    recreates:
      - kind: [StatefulSet.apps, Deployment.apps, CronJob.batch, Service, Secret, PodDisruptionBudget.policy]
        timing: &resync at its next resync, which is every 30 minutes by default
      # Kubernetes itself keeps the Endpoints of the replicas.
      - { kind: Endpoints, labels: { spilo-role: master }, timing: *resync }
    # The finalizer is off by default, and the operator deletes the same objects without it.
    finalizer: postgres-operator.acid.zalan.do
  - match: postgresql.acid.zalan.do
    # With delete protection, the operator ignores the deletion of an object that does not confirm its name.
    unless:
      all:
        - setting: delete_annotation_name_key
        - { setting: enable_owner_references, notEquals: true }
        - { annotation: "{settings.delete_annotation_name_key}", notEquals: "{name}" }
    deletes:
      - kind: [StatefulSet.apps, Pod, CronJob.batch, Service, Endpoints, ConfigMap, PodDisruptionBudget.policy]
        labels: &labels { application: spilo, cluster-name: "{name}" }
        # This leaves their ControllerRevisions and EndpointSlices behind.
        cascade: orphan
      # Kubernetes deletes the slice that mirrors the primary's Endpoints.
      - kind: EndpointSlice.discovery.k8s.io
        labels:
          kubernetes.io/service-name: "{name}"
          endpointslice.kubernetes.io/managed-by: endpointslicemirroring-controller.k8s.io
      - kind: CronJob.batch
        labels: { application: spilo-logical-backup, cluster-name: "{name}" }
      - kind: [Deployment.apps, Service]
        labels: { application: db-connection-pooler, cluster-name: "{name}" }
      - kind: Secret
        labels: *labels
        when: { setting: enable_secrets_deletion, equals: true }
      - kind: PersistentVolumeClaim
        labels: *labels
        when: &deletes-claims { setting: enable_persistent_volume_claim_deletion, equals: true }
    destroys:
      kind: volume
      what: the PostgreSQL data
      through: PersistentVolumeClaim
      when: *deletes-claims
      remedy: Take a backup, or set enable_persistent_volume_claim_deletion to false in the operator's config, first.
