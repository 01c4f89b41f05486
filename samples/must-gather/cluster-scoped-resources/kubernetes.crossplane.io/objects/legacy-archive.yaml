apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/external-create-pending: "2026-12-25T06:03:30Z"
    crossplane.io/external-create-succeeded: "2026-12-25T06:03:30Z"
    crossplane.io/external-name: legacy-archive
    crossplane.io/paused: "true"
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"kubernetes.crossplane.io/v1alpha2","kind":"Object","metadata":{"annotations":{},"name":"legacy-archive"},"spec":{"forProvider":{"manifest":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"legacy-archive","namespace":"cloud"}}},"providerConfigRef":{"name":"cloud"}}}
  creationTimestamp: "2026-12-25T06:03:29Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2026-12-25T06:04:45Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 3
  managedFields:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        .: {}
        f:deletionPolicy: {}
        f:forProvider:
          .: {}
          f:manifest:
            .: {}
            f:apiVersion: {}
            f:kind: {}
            f:metadata:
              .: {}
              f:name: {}
              f:namespace: {}
        f:managementPolicies: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:watch: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T06:03:29Z"
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:crossplane.io/external-create-pending: {}
          f:crossplane.io/external-create-succeeded: {}
          f:crossplane.io/external-name: {}
        f:finalizers:
          .: {}
          v:"finalizer.managedresource.crossplane.io": {}
      f:spec:
        f:readiness:
          .: {}
          f:policy: {}
    manager: crossplane-kubernetes-provider
    operation: Update
    time: "2026-12-25T06:03:30Z"
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:crossplane.io/paused: {}
    manager: kubectl-annotate
    operation: Update
    time: "2026-12-25T06:04:39Z"
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:atProvider:
          .: {}
          f:manifest:
            .: {}
            f:apiVersion: {}
            f:kind: {}
            f:metadata:
              .: {}
              f:creationTimestamp: {}
              f:name: {}
              f:namespace: {}
              f:resourceVersion: {}
              f:uid: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Synced"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: crossplane-kubernetes-provider
    operation: Update
    subresource: status
    time: "2026-12-25T06:04:45Z"
  name: legacy-archive
  resourceVersion: "8234"
  uid: 9b3cc394-869f-4875-a137-c0d24e323041
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: legacy-archive
        namespace: cloud
  managementPolicies:
  - '*'
  providerConfigRef:
    name: cloud
  readiness:
    policy: SuccessfulCreate
  watch: false
status:
  atProvider:
    manifest:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        creationTimestamp: "2026-12-25T06:03:30Z"
        name: legacy-archive
        namespace: cloud
        resourceVersion: "7270"
        uid: 77fdce5b-4684-4446-876c-914d43e97605
  conditions:
  - lastTransitionTime: "2026-12-25T06:03:31Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T06:04:45Z"
    observedGeneration: 3
    reason: ReconcilePaused
    status: "False"
    type: Synced
