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
          k:{"uid":"e42771e0-d7ef-4f17-b0a8-fb82c39b5c78"}: {}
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
  name: e42771e0-d7ef-4f17-b0a8-fb82c39b5c78
  ownerReferences:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    blockOwnerDeletion: true
    controller: true
    kind: Object
    name: receipts-4828r-bd1ae6e10e9a
    uid: e42771e0-d7ef-4f17-b0a8-fb82c39b5c78
  resourceVersion: "3503"
  uid: b6df3568-d9ed-47d8-ac7f-a1d5ee514161
providerConfigRef:
  name: cloud
resourceRef:
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  name: receipts-4828r-bd1ae6e10e9a
