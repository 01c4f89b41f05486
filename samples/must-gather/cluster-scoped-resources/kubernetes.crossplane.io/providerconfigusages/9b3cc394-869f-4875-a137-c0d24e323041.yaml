apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfigUsage
metadata:
  creationTimestamp: "2026-12-25T06:03:29Z"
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
          k:{"uid":"9b3cc394-869f-4875-a137-c0d24e323041"}: {}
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
  name: 9b3cc394-869f-4875-a137-c0d24e323041
  ownerReferences:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    blockOwnerDeletion: true
    controller: true
    kind: Object
    name: legacy-archive
    uid: 9b3cc394-869f-4875-a137-c0d24e323041
  resourceVersion: "7244"
  uid: 0330b089-aa85-4a09-b0b7-4d292e0aa44f
providerConfigRef:
  name: cloud
resourceRef:
  apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  name: legacy-archive
