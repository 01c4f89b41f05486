apiVersion: storage.example.org/v1alpha1
kind: XBucket
metadata:
  annotations:
    argocd.argoproj.io/tracking-id: payments:storage.example.org/Bucket:payments/receipts
  creationTimestamp: "2026-12-25T05:57:17Z"
  finalizers:
  - composite.apiextensions.crossplane.io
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
          f:argocd.argoproj.io/tracking-id: {}
        f:labels:
          f:crossplane.io/claim-name: {}
          f:crossplane.io/claim-namespace: {}
      f:spec:
        f:claimRef:
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
          f:namespace: {}
        f:compositionRef:
          f:name: {}
        f:onDelete: {}
        f:region: {}
    manager: apiextensions.crossplane.io/claim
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
        f:labels:
          f:crossplane.io/composite: {}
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
  name: receipts-4828r
  resourceVersion: "3562"
  uid: e314f945-2678-4bc5-a2b1-75d53232a21a
spec:
  claimRef:
    apiVersion: storage.example.org/v1alpha1
    kind: Bucket
    name: receipts
    namespace: payments
  compositionRef:
    name: bucket
  compositionRevisionRef:
    name: bucket-0368619
  compositionUpdatePolicy: Automatic
  onDelete: Delete
  region: eu-west-1
  resourceRefs:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: receipts-4828r-2a1bc9112ab2
  - apiVersion: storage.example.org/v1alpha1
    kind: XAccessPolicy
    name: receipts-4828r-519cc04c032f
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
  - lastTransitionTime: "2026-12-25T05:57:17Z"
    observedGeneration: 4
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
