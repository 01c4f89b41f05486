apiVersion: storage.example.org/v1alpha1
kind: XBucket
metadata:
  creationTimestamp: "2026-12-25T05:54:53Z"
  finalizers:
  - composite.apiextensions.crossplane.io
  generation: 4
  labels:
    crossplane.io/claim-name: reports
    crossplane.io/claim-namespace: analytics
    crossplane.io/composite: reports-qnqvp
  managedFields:
  - apiVersion: storage.example.org/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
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
    time: "2026-12-25T05:54:53Z"
  - apiVersion: storage.example.org/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:resourceRefs: {}
    manager: apiextensions.crossplane.io/composite
    operation: Apply
    time: "2026-12-25T05:54:54Z"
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
    time: "2026-12-25T05:54:57Z"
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
    time: "2026-12-25T05:54:54Z"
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
    time: "2026-12-25T05:54:57Z"
  name: reports-qnqvp
  resourceVersion: "2250"
  uid: 6f430235-6c67-4cc5-97fa-7fa5b00ee8e4
spec:
  claimRef:
    apiVersion: storage.example.org/v1alpha1
    kind: Bucket
    name: reports
    namespace: analytics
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
    name: reports-qnqvp-054204e751e1
  - apiVersion: storage.example.org/v1alpha1
    kind: XAccessPolicy
    name: reports-qnqvp-21204b4c6ec4
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:54Z"
    observedGeneration: 4
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2026-12-25T05:54:55Z"
    observedGeneration: 4
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-25T05:54:57Z"
    observedGeneration: 4
    reason: Available
    status: "True"
    type: Ready
