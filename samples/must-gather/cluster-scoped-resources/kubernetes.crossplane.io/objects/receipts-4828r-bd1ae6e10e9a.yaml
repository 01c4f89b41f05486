apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: policy
    crossplane.io/external-create-pending: "2026-12-25T05:57:18Z"
    crossplane.io/external-create-succeeded: "2026-12-25T05:57:18Z"
    crossplane.io/external-name: receipts-4828r-bd1ae6e10e9a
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
          k:{"uid":"9afe3637-89a5-4cfe-b6bc-b19169526adf"}: {}
      f:spec:
        f:forProvider:
          f:manifest:
            f:apiVersion: {}
            f:data:
              .: {}
              f:access: {}
            f:kind: {}
            f:metadata:
              f:name: {}
              f:namespace: {}
        f:providerConfigRef:
          f:name: {}
    manager: apiextensions.crossplane.io/composed/55fa16e38a36afceb8d82b9e77ccb6ecca7fd54d57794e88cc08416aaed1a01f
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
              f:access: {}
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
  name: receipts-4828r-bd1ae6e10e9a
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XAccessPolicy
    name: receipts-4828r-519cc04c032f
    uid: 9afe3637-89a5-4cfe-b6bc-b19169526adf
  resourceVersion: "3541"
  uid: e42771e0-d7ef-4f17-b0a8-fb82c39b5c78
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        access: private
      kind: ConfigMap
      metadata:
        name: policy-receipts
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
        access: private
      kind: ConfigMap
      metadata:
        creationTimestamp: "2026-12-25T05:57:18Z"
        managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
              f:access: {}
          manager: provider-kubernetes/receipts-4828r-bd1ae6e10e9a
          operation: Apply
          time: "2026-12-25T05:57:18Z"
        name: policy-receipts
        namespace: cloud
        resourceVersion: "3527"
        uid: d9489362-fe56-4b1b-9ae4-b7eca79705cc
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
