apiVersion: storage.example.org/v1alpha1
kind: XAccessPolicy
metadata:
  annotations:
    crossplane.io/composition-resource-name: access
  creationTimestamp: "2026-12-25T05:57:17Z"
  finalizers:
  - composite.apiextensions.crossplane.io
  generateName: receipts-4828r-
  generation: 4
  labels:
    crossplane.io/claim-name: receipts
    crossplane.io/claim-namespace: payments
    crossplane.io/composite: receipts-4828r
  managedFields:
  - apiVersion: storage.example.org/v1alpha1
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
        f:bucket: {}
    manager: apiextensions.crossplane.io/composed/dc95234fb1375a39674b6c4a9a4dd31a572b384fc66ca17db2f49dcb59497f04
    operation: Apply
    time: "2026-12-25T05:57:17Z"
  - apiVersion: storage.example.org/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:resourceRefs: {}
    manager: apiextensions.crossplane.io/composite
    operation: Apply
    time: "2026-12-25T05:57:17Z"
  - apiVersion: storage.example.org/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions:
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Responsive"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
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
    manager: apiextensions.crossplane.io/composite
    operation: Apply
    subresource: status
    time: "2026-12-25T05:57:18Z"
  - apiVersion: storage.example.org/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"composite.apiextensions.crossplane.io": {}
      f:spec:
        f:compositionRef:
          .: {}
          f:name: {}
        f:compositionRevisionRef:
          .: {}
          f:name: {}
    manager: crossplane
    operation: Update
    time: "2026-12-25T05:57:17Z"
  - apiVersion: storage.example.org/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions:
          .: {}
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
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
    manager: crossplane
    operation: Update
    subresource: status
    time: "2026-12-25T05:57:18Z"
  name: receipts-4828r-519cc04c032f
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XBucket
    name: receipts-4828r
    uid: e314f945-2678-4bc5-a2b1-75d53232a21a
  resourceVersion: "3555"
  uid: 9afe3637-89a5-4cfe-b6bc-b19169526adf
spec:
  bucket: receipts
  compositionRef:
    name: access-policy
  compositionRevisionRef:
    name: access-policy-b7d1c5e
  compositionUpdatePolicy: Automatic
  resourceRefs:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: receipts-4828r-bd1ae6e10e9a
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:57:17Z"
    observedGeneration: 4
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-25T05:57:18Z"
    observedGeneration: 4
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:57:18Z"
    observedGeneration: 4
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
