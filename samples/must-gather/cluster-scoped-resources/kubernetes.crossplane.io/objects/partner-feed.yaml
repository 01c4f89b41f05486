apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/external-create-pending: "2026-12-25T06:03:29Z"
    crossplane.io/external-create-succeeded: "2026-12-25T06:03:30Z"
    crossplane.io/external-name: partner-feed
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"kubernetes.crossplane.io/v1alpha2","kind":"Object","metadata":{"annotations":{},"name":"partner-feed"},"spec":{"forProvider":{"manifest":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"partner-feed","namespace":"cloud"}}},"providerConfigRef":{"name":"partner"}}}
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
    time: "2026-12-25T06:04:45Z"
  name: partner-feed
  resourceVersion: "8240"
  uid: 7231c52c-7483-47ca-9308-1e7cbe9e1254
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: partner-feed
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
        name: partner-feed
        namespace: cloud
        resourceVersion: "7259"
        uid: bd73c148-29e3-4dff-a009-de92bae5ad34
  conditions:
  - lastTransitionTime: "2026-12-25T06:03:31Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T06:04:45Z"
    message: 'connect failed: cannot build kube client for provider config: cannot
      get REST config for provider: cannot get credentials: cannot get credentials
      secret: Secret "partner-credentials" not found'
    observedGeneration: 2
    reason: ReconcileError
    status: "False"
    type: Synced
