apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfigUsage
metadata:
  creationTimestamp: "2026-12-25T05:57:17Z"
  generation: 1
  labels:
    crossplane.io/provider-config: cloud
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
          k:{"uid":"c16607a6-cc24-4daf-a6e3-db7d7668f51d"}: {}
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
    time: "2026-12-25T05:57:17Z"
  name: c16607a6-cc24-4daf-a6e3-db7d7668f51d
  ownerReferences:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    blockOwnerDeletion: true
    controller: true
    kind: Object
    name: receipts-4828r-2a1bc9112ab2
    uid: c16607a6-cc24-4daf-a6e3-db7d7668f51d
  resourceVersion: "3478"
  uid: 59ea4e7b-c864-443f-bbfd-1a7932268cd0
providerConfigRef:
  name: cloud
resourceRef:
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  name: receipts-4828r-2a1bc9112ab2
