# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: prometheus-operator
title: Prometheus Operator
source:
  - { url: https://github.com/prometheus-operator/prometheus-operator, version: 6adcebc50 }
seenRunning: 0.93.0
images: [prometheus-operator/prometheus-operator]
managers: [PrometheusOperator]
finalizers: [monitoring.coreos.com/status-cleanup]
resources:
  - match:
      - Prometheus.monitoring.coreos.com
      - PrometheusAgent.monitoring.coreos.com
      - Alertmanager.monitoring.coreos.com
      - ThanosRuler.monitoring.coreos.com
    health:
      - { condition: Reconciled, status: "False", means: degraded }
    pauses: { field: spec.paused, equals: true }
    # It does not watch its Service, which comes back only when something else changes.
    recreates: { kind: [StatefulSet.apps, Secret, ConfigMap] }
    # Its StatefulSet leaves the volume claims unless this policy says otherwise.
    destroys:
      kind: volume
      what: the stored data
      through: PersistentVolumeClaim
      when:
        - field: spec.storage.volumeClaimTemplate
        - { field: spec.persistentVolumeClaimRetentionPolicy.whenDeleted, equals: Delete }
      unless: { field: spec.persistentVolumeClaimRetentionPolicy.whenDeleted, equals: Retain }
    # A StatefulSet's claim templates cannot be changed, so the operator deletes the StatefulSet and makes another.
    # The policy of the old one decides what happens to the claims.
    onEdit:
      field: >-
        spec[?persistentVolumeClaimRetentionPolicy.whenDeleted=Delete].storage.volumeClaimTemplate.spec.resources.requests.storage |
        spec[?persistentVolumeClaimRetentionPolicy.whenDeleted=Delete].storage.volumeClaimTemplate.spec.storageClassName |
        spec[?persistentVolumeClaimRetentionPolicy.whenDeleted=Delete].storage.volumeClaimTemplate.metadata.name
      unless: { field: spec.paused, equals: true }
      destroys:
        kind: volume
        what: the stored data of {kind} {name}
        remedy: To keep it, first set spec.persistentVolumeClaimRetentionPolicy.whenDeleted to Retain, and let that be applied.
