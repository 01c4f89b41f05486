# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: eck
title: Elastic Cloud on Kubernetes
source:
  - { url: https://github.com/elastic/cloud-on-k8s, version: 7b93383d8 }
seenRunning: 3.5.0, with Elasticsearch and Kibana
images: [eck-operator]
managers: [elastic-operator]
resources:
  - match: "*.k8s.elastic.co"
    pauses:
      - { annotation: eck.k8s.elastic.co/managed, equals: "false", summary: is unmanaged }
      - { annotation: common.k8s.elastic.co/pause, equals: "true", summary: is unmanaged }
      - annotation: eck.k8s.elastic.co/pause-orchestration
        equals: "true"
        effect: ECK does not roll out changes to it or scale it. It still renews its certificates.
    recreates:
      kind: [StatefulSet.apps, Deployment.apps, DaemonSet.apps, Service, Secret, ConfigMap, PodDisruptionBudget.policy]
    needs:
      ref: spec.elasticsearchRef | spec.elasticsearchRefs[*]
      kind: Elasticsearch.elasticsearch.k8s.elastic.co
      role: Elasticsearch
      required: true
      without: it has no data to work with, whatever its status says
    deletes:
      kind: Secret
      labels:
        eck.k8s.elastic.co/owner-kind: "{kind}"
        eck.k8s.elastic.co/owner-name: "{name}"
        eck.k8s.elastic.co/owner-namespace: "{namespace}"
  # Secrets that users may copy to other namespaces name their owner in labels, and have no ownerReference.
  - match: Secret
    when: { label: eck.k8s.elastic.co/owner-kind, equals: Elasticsearch }
    owner:
      kind: Elasticsearch.elasticsearch.k8s.elastic.co
      name: &name "{metadata.labels[eck.k8s.elastic.co/owner-name]}"
      namespace: &namespace "{metadata.labels[eck.k8s.elastic.co/owner-namespace]}"
      mayBeGone: true
  - match: Secret
    when: { label: eck.k8s.elastic.co/owner-kind, equals: Kibana }
    owner: { kind: Kibana.kibana.k8s.elastic.co, name: *name, namespace: *namespace, mayBeGone: true }
  - match: Secret
    when: { label: eck.k8s.elastic.co/owner-kind, equals: ApmServer }
    owner: { kind: ApmServer.apm.k8s.elastic.co, name: *name, namespace: *namespace, mayBeGone: true }
  - match: Secret
    when: { label: eck.k8s.elastic.co/owner-kind, equals: EnterpriseSearch }
    owner: { kind: EnterpriseSearch.enterprisesearch.k8s.elastic.co, name: *name, namespace: *namespace, mayBeGone: true }
  - match: Secret
    when: { label: eck.k8s.elastic.co/owner-kind, equals: Logstash }
    owner: { kind: Logstash.logstash.k8s.elastic.co, name: *name, namespace: *namespace, mayBeGone: true }
  - match: Secret
    when: { label: eck.k8s.elastic.co/owner-kind, equals: Agent }
    owner: { kind: Agent.agent.k8s.elastic.co, name: *name, namespace: *namespace, mayBeGone: true }
  # The user that ECK makes for a client is kept beside the Elasticsearch, which owns it.
  - match: Secret
    when: { label: elasticsearch.k8s.elastic.co/cluster-namespace }
    goesWith:
      - kind: Kibana.kibana.k8s.elastic.co
        name: "{metadata.labels[kibanaassociation.k8s.elastic.co/name]}"
        namespace: "{metadata.labels[kibanaassociation.k8s.elastic.co/namespace]}"
      - kind: ApmServer.apm.k8s.elastic.co
        name: "{metadata.labels[apmassociation.k8s.elastic.co/name]}"
        namespace: "{metadata.labels[apmassociation.k8s.elastic.co/namespace]}"
      - kind: Beat.beat.k8s.elastic.co
        name: "{metadata.labels[beatassociation.k8s.elastic.co/name]}"
        namespace: "{metadata.labels[beatassociation.k8s.elastic.co/namespace]}"
      - kind: Agent.agent.k8s.elastic.co
        name: "{metadata.labels[agentassociation.k8s.elastic.co/name]}"
        namespace: "{metadata.labels[agentassociation.k8s.elastic.co/namespace]}"
      - kind: Logstash.logstash.k8s.elastic.co
        name: "{metadata.labels[logstashassociation.k8s.elastic.co/name]}"
        namespace: "{metadata.labels[logstashassociation.k8s.elastic.co/namespace]}"
  - match: Elasticsearch.elasticsearch.k8s.elastic.co
    health:
      - { field: status.phase, equals: [Invalid, Stalled], means: degraded }
      - { field: status.health, equals: red, means: degraded }
      - { field: status.phase, equals: [ApplyingChanges, MigratingData], means: progressing }
      - { field: status.health, equals: green, means: healthy }
    # By default its volume claims have ownerReferences, so the garbage collector takes them.
    destroys:
      kind: volume
      what: the Elasticsearch data
      through: PersistentVolumeClaim
      unless: { field: spec.volumeClaimDeletePolicy, equals: DeleteOnScaledownOnly }
