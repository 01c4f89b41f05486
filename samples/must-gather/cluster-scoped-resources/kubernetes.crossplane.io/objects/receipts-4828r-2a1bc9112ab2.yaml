apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: bucket
    crossplane.io/external-create-pending: "2026-12-25T05:57:17Z"
    crossplane.io/external-create-succeeded: "2026-12-25T05:57:18Z"
    crossplane.io/external-name: receipts-4828r-2a1bc9112ab2
  creationTimestamp: "2026-12-25T05:57:17Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generateName: receipts-4828r-
  generation: 2
  labels:
    crossplane.io/claim-name: receipts
    crossplane.io/claim-namespace: payments
    crossplane.io/composite: receipts-4828r
  managedFields:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:crossplane.io/composition-resource-name: {}
        f:generateName: {}
        f:labels:
          f:crossplane.io/claim-name: {}
          f:crossplane.io/claim-namespace: {}
          f:crossplane.io/composite: {}
        f:ownerReferences:
          k:{"uid":"e314f945-2678-4bc5-a2b1-75d53232a21a"}: {}
      f:spec:
        f:deletionPolicy: {}
        f:forProvider:
          f:manifest:
            f:apiVersion: {}
            f:data:
              .: {}
              f:region: {}
            f:kind: {}
            f:metadata:
              f:name: {}
              f:namespace: {}
        f:providerConfigRef:
          f:name: {}
    manager: apiextensions.crossplane.io/composed/dc95234fb1375a39674b6c4a9a4dd31a572b384fc66ca17db2f49dcb59497f04
    operation: Apply
    time: "2026-12-25T05:57:17Z"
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
    time: "2026-12-25T05:57:18Z"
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
            f:data:
              .: {}
              f:region: {}
            f:kind: {}
            f:metadata:
              .: {}
              f:creationTimestamp: {}
              f:managedFields: {}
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
    time: "2026-12-25T05:57:18Z"
  name: receipts-4828r-2a1bc9112ab2
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XBucket
    name: receipts-4828r
    uid: e314f945-2678-4bc5-a2b1-75d53232a21a
  resourceVersion: "3538"
  uid: c16607a6-cc24-4daf-a6e3-db7d7668f51d
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        region: eu-west-1
      kind: ConfigMap
      metadata:
        name: bucket-receipts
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
      data:
        region: eu-west-1
      kind: ConfigMap
      metadata:
        creationTimestamp: "2026-12-25T05:57:18Z"
        managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
              f:region: {}
          manager: provider-kubernetes/receipts-4828r-2a1bc9112ab2
          operation: Apply
          time: "2026-12-25T05:57:18Z"
        name: bucket-receipts
        namespace: cloud
        resourceVersion: "3519"
        uid: 497da572-5f7e-4675-896c-8e6613e967fa
  conditions:
  - lastTransitionTime: "2026-12-25T05:57:18Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:57:18Z"
    observedGeneration: 2
    reason: ReconcileSuccess
    status: "True"
    type: Synced
