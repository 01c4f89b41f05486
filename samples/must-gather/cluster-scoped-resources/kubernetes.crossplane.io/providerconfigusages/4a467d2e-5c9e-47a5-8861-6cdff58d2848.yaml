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
          k:{"uid":"4a467d2e-5c9e-47a5-8861-6cdff58d2848"}: {}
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
  name: 4a467d2e-5c9e-47a5-8861-6cdff58d2848
  ownerReferences:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    blockOwnerDeletion: true
    controller: true
    kind: Object
    name: partner-prices
    uid: 4a467d2e-5c9e-47a5-8861-6cdff58d2848
  resourceVersion: "7234"
  uid: 5001fe03-39f7-4ab6-b457-9718066f73b1
providerConfigRef:
  name: partner
resourceRef:
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  name: partner-prices
