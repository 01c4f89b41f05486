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
          k:{"uid":"ef2f85fb-f43a-4448-9fb6-cfbe2c9bb731"}: {}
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
  name: ef2f85fb-f43a-4448-9fb6-cfbe2c9bb731
  ownerReferences:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    blockOwnerDeletion: true
    controller: true
    kind: Object
    name: demo-xhgcv-1fdb296b7448
    uid: ef2f85fb-f43a-4448-9fb6-cfbe2c9bb731
  resourceVersion: "7279"
  uid: c984fd37-92c1-4a4f-ad9c-322c02f83979
providerConfigRef:
  name: cloud
resourceRef:
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  name: demo-xhgcv-1fdb296b7448
