# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: eck
title: Elastic Cloud on Kubernetes
source:
  - { url: https://github.com/elastic/cloud-on-k8s, version: 7b93383d8 }
images: [eck-operator]
managers: [elastic-operator]
resources:
  - match: "*.k8s.elastic.co"
    pauses: { annotation: eck.k8s.elastic.co/managed, equals: "false", summary: is unmanaged }
    recreates: { kind: [StatefulSet.apps, Deployment.apps, DaemonSet.apps, Service, Secret] }
  # Secrets that users may copy to other namespaces name their owner in labels, and have no ownerReference.
  - match: Secret
    when: { label: eck.k8s.elastic.co/owner-kind, equals: Elasticsearch }
    owner:
      kind: Elasticsearch.elasticsearch.k8s.elastic.co
      name: "{metadata.labels[eck.k8s.elastic.co/owner-name]}"
      namespace: "{metadata.labels[eck.k8s.elastic.co/owner-namespace]}"
      mayBeGone: true
  - match: Elasticsearch.elasticsearch.k8s.elastic.co
    health:
      - { field: status.phase, equals: [Invalid, Stalled], means: degraded }
      - { field: status.health, equals: red, means: degraded }
      - { field: status.phase, equals: [ApplyingChanges, MigratingData], means: progressing }
      - { field: status.health, equals: green, means: healthy }
    deletes:
      kind: Secret
      labels:
        eck.k8s.elastic.co/owner-kind: Elasticsearch
        eck.k8s.elastic.co/owner-name: "{name}"
        eck.k8s.elastic.co/owner-namespace: "{namespace}"
    # By default its volume claims have ownerReferences, so the garbage collector takes them.
    destroys:
      kind: volume
      what: the Elasticsearch data
      through: PersistentVolumeClaim
      unless: { field: spec.volumeClaimDeletePolicy, equals: DeleteOnScaledownOnly }
