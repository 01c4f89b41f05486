apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfigUsage
metadata:
  creationTimestamp: "2026-12-25T06:03:30Z"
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
          k:{"uid":"594c85a0-2d37-40e9-bb0f-244bc2255022"}: {}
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
    time: "2026-12-25T06:03:30Z"
  name: 594c85a0-2d37-40e9-bb0f-244bc2255022
  ownerReferences:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    blockOwnerDeletion: true
    controller: true
    kind: Object
    name: demo-xhgcv-f9f6d3522d7e
    uid: 594c85a0-2d37-40e9-bb0f-244bc2255022
  resourceVersion: "7305"
  uid: 0587075d-8813-45ec-90b9-ad7beb5f46b3
providerConfigRef:
  name: cloud
resourceRef:
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  name: demo-xhgcv-f9f6d3522d7e
