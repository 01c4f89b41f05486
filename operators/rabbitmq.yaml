# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: rabbitmq
title: RabbitMQ's cluster operator
source:
  - { url: https://github.com/rabbitmq/cluster-operator, version: v2.22.3 }
seenRunning: 2.22.3
notes:
  - The queues, users and virtual hosts of the messaging topology operator are not described.
images: [rabbitmq/cluster-operator, rabbitmqoperator/cluster-operator, rabbitmq-cluster-operator]
genericManagers: [manager]
resources:
  - match: RabbitmqCluster.rabbitmq.com
    # NoWarnings is false for harmless reasons, such as a memory request that differs from the limit.
    health:
      - { condition: ReconcileSuccess, status: "False", means: degraded }
      - { condition: AllReplicasReady, status: ["False", Unknown], means: progressing }
      - { condition: AllReplicasReady, means: healthy }
    pauses: { label: rabbitmq.com/pauseReconciliation, equals: "true" }
    recreates:
      kind:
        - StatefulSet.apps
        - ConfigMap
        - Service
        - Secret
        - ServiceAccount
        - Role.rbac.authorization.k8s.io
        - RoleBinding.rbac.authorization.k8s.io
    # It only tells the Pods to skip their checks before they stop, and runs on a paused cluster too.
    finalizer: deletion.finalizers.rabbitmqclusters.rabbitmq.com
  # Its volume claims have ownerReferences, so the garbage collector takes them.
  - match: RabbitmqCluster.rabbitmq.com
    destroys:
      kind: volume
      what: the queues and their messages
      through: PersistentVolumeClaim
      unless: { field: spec.persistence.storage, equals: ["0", 0Gi] }
      remedy: Export its definitions and drain its queues, or set the reclaim policy of its volumes to Retain, first.
