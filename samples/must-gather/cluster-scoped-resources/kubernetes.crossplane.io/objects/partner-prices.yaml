apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/external-create-pending: "2026-12-25T06:03:30Z"
    crossplane.io/external-create-succeeded: "2026-12-25T06:03:30Z"
    crossplane.io/external-name: partner-prices
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"kubernetes.crossplane.io/v1alpha2","kind":"Object","metadata":{"annotations":{},"name":"partner-prices"},"spec":{"forProvider":{"manifest":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"partner-prices","namespace":"cloud"}}},"providerConfigRef":{"name":"partner"}}}
  creationTimestamp: "2026-12-25T06:03:29Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generation: 2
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
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: crossplane-kubernetes-provider
    operation: Update
    subresource: status
    time: "2026-12-25T06:04:57Z"
  name: partner-prices
  resourceVersion: "8555"
  uid: 4a467d2e-5c9e-47a5-8861-6cdff58d2848
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: partner-prices
        namespace: cloud
  managementPolicies:
  - '*'
  providerConfigRef:
    name: partner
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
        name: partner-prices
        namespace: cloud
        resourceVersion: "7260"
        uid: ff3420f4-ba4d-404c-9c99-f7b628a89963
  conditions:
  - lastTransitionTime: "2026-12-25T06:03:31Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T06:04:57Z"
    message: 'connect failed: cannot build kube client for provider config: cannot
      get REST config for provider: cannot get credentials: cannot get credentials
      secret: Secret "partner-credentials" not found'
    observedGeneration: 2
    reason: ReconcileError
    status: "False"
    type: Synced
