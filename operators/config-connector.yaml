# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: config-connector
title: Config Connector
source:
  - { url: https://github.com/GoogleCloudPlatform/k8s-config-connector, version: cdb85ecf17 }
notes:
  - Deleting a CRD abandons its resources in Google Cloud. That is not modelled, so `impact` reports them as lost.
images: [cnrm/controller]
managers: [cnrm-controller-manager]
finalizers: [cnrm.cloud.google.com/deletion-defender]
resources:
  - match: "*.cnrm.cloud.google.com"
    # These groups configure Config Connector itself.
    unless: { field: apiVersion, equals: [core.cnrm.cloud.google.com/*, customize.core.cnrm.cloud.google.com/*] }
    controls: { identity: "the Google Cloud resource {status.externalRef | status.selfLink}" }
    finalizer: cnrm.cloud.google.com/finalizer
    hangsWhen:
      # The context of the object's Namespace decides if it names a mode, and if the operator runs in namespaced mode.
      - all:
          - field: spec.mode
            in: &operator
              kind: ConfigConnector.core.cnrm.cloud.google.com
              name: configconnector.core.cnrm.cloud.google.com
              namespace: ""
            notEquals: cluster
          - field: spec.actuationMode
            in: &context
              kind: ConfigConnectorContext.core.cnrm.cloud.google.com
              name: configconnectorcontext.core.cnrm.cloud.google.com
            equals: Paused
      - all:
          - { field: spec.actuationMode, in: *context, notEquals: "*" }
          - &operator-paused { field: spec.actuationMode, in: *operator, equals: Paused }
      - all: [{ field: spec.mode, in: *operator, equals: cluster }, *operator-paused]
      - all: [{ field: "status.conditions[*].reason", equals: DeleteFailed }, { condition: Ready, status: "False" }]
    destroys:
      what: the Google Cloud resource
      idField: status.externalRef | status.selfLink | spec.resourceID
      unless: { annotation: cnrm.cloud.google.com/deletion-policy, equals: abandon }
  - match: [ConfigConnector.core.cnrm.cloud.google.com, ConfigConnectorContext.core.cnrm.cloud.google.com]
    pauses:
      field: spec.actuationMode
      equals: Paused
      effect: Config Connector creates, changes and deletes nothing in Google Cloud for the objects that this covers.
