apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfigUsage
metadata:
  creationTimestamp: "2026-12-25T06:03:29Z"
  generation: 1
  labels:
    crossplane.io/provider-config: partner
  managedFields:
  - apiVersion: kubernetes.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:crossplane.io/provider-config: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"7231c52c-7483-47ca-9308-1e7cbe9e1254"}: {}
      f:providerConfigRef:
        .: {}
        f:name: {}
      f:resourceRef:
        .: {}
        f:apiVersion: {}
        f:kind: {}
        f:name: {}
    manager: crossplane-kubernetes-provider
    operation: Update
    time: "2026-12-25T06:03:29Z"
  name: 7231c52c-7483-47ca-9308-1e7cbe9e1254
  ownerReferences:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    blockOwnerDeletion: true
    controller: true
    kind: Object
    name: partner-feed
    uid: 7231c52c-7483-47ca-9308-1e7cbe9e1254
  resourceVersion: "7230"
  uid: bb07d187-4693-46f2-a2fe-4418605719b3
providerConfigRef:
  name: partner
resourceRef:
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  name: partner-feed
