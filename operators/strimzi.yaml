# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: strimzi
title: Strimzi
source:
  - { url: https://github.com/strimzi/strimzi-kafka-operator, version: 8541da1e33 }
notes:
  - A KafkaTopic is reconciled by its Kafka's entity operator. A standalone topic operator is not detected.
images: [strimzi/operator]
resources:
  - match:
      - Kafka.kafka.strimzi.io
      - KafkaConnect.kafka.strimzi.io
      - KafkaConnector.kafka.strimzi.io
      - KafkaMirrorMaker2.kafka.strimzi.io
      - KafkaBridge.kafka.strimzi.io
      - KafkaTopic.kafka.strimzi.io
      - KafkaUser.kafka.strimzi.io
    pauses: { annotation: strimzi.io/pause-reconciliation, equals: "true" }
  # Volume claims get an ownerReference only with deleteClaim.
  - match: [Kafka.kafka.strimzi.io, KafkaNodePool.kafka.strimzi.io]
    recreates: { kind: [StrimziPodSet.core.strimzi.io, Deployment.apps, Service], timing: at its next reconciliation }
    destroys:
      kind: volume
      what: the Kafka data
      through: PersistentVolumeClaim
      when:
        field: >-
          spec.storage.deleteClaim | spec.storage.volumes[*].deleteClaim |
          spec.kafka.storage.deleteClaim | spec.kafka.storage.volumes[*].deleteClaim |
          spec.zookeeper.storage.deleteClaim
        equals: true
      remedy: &keep-claims To keep the volumes, first set deleteClaim to false, and let that be applied.
    onEdit:
      field: spec.storage.volumes[?deleteClaim=true].id | spec.kafka.storage.volumes[?deleteClaim=true].id
      # When the brokers move to node pools, their storage leaves the Kafka and their claims stay.
      when: { field: "spec.storage.type | spec.kafka.storage.type", equals: jbod }
      destroys:
        kind: volume
        what: the data of volume {removed} on every broker of {kind} {name}
        remedy: *keep-claims
  - match: StrimziPodSet.core.strimzi.io
    recreates: { kind: Pod }
  - match: [KafkaTopic.kafka.strimzi.io, KafkaUser.kafka.strimzi.io]
    controller: { kind: Deployment.apps, name: "{metadata.labels[strimzi.io/cluster]}-entity-operator" }
    recreates: { kind: Secret }
  - match: KafkaTopic.kafka.strimzi.io
    finalizer: strimzi.io/topic-operator
  # The topic is deleted even when the topic operator runs without finalizers.
  - match: KafkaTopic.kafka.strimzi.io
    destroys:
      what: the Kafka topic
      idField: status.topicName | spec.topicName | metadata.name
      unless: { annotation: strimzi.io/managed, equals: "false" }
