apiVersion: storage.example.org/v1alpha1
kind: XAccessPolicy
metadata:
  annotations:
    crossplane.io/composition-resource-name: access
  creationTimestamp: "2026-12-25T05:54:54Z"
  finalizers:
  - composite.apiextensions.crossplane.io
  generateName: reports-qnqvp-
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
        f:annotations:
          f:crossplane.io/composition-resource-name: {}
        f:generateName: {}
        f:labels:
          f:crossplane.io/claim-name: {}
          f:crossplane.io/claim-namespace: {}
          f:crossplane.io/composite: {}
        f:ownerReferences:
          k:{"uid":"6f430235-6c67-4cc5-97fa-7fa5b00ee8e4"}: {}
      f:spec:
        f:bucket: {}
    manager: apiextensions.crossplane.io/composed/d2e5cd627cac9dbc6f7f751887afd43c02241e74ee35e8cab4d59026aa4da723
    operation: Apply
    time: "2026-12-25T05:54:54Z"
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
    time: "2026-12-25T05:54:55Z"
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
    time: "2026-12-25T05:54:54Z"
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
    time: "2026-12-25T05:54:57Z"
  name: reports-qnqvp-21204b4c6ec4
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XBucket
    name: reports-qnqvp
    uid: 6f430235-6c67-4cc5-97fa-7fa5b00ee8e4
  resourceVersion: "2195"
  uid: ca8d521d-d93f-4673-96c0-c2525af190f7
spec:
  bucket: reports
  compositionRef:
    name: access-policy
  compositionRevisionRef:
    name: access-policy-b7d1c5e
  compositionUpdatePolicy: Automatic
  resourceRefs:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: reports-qnqvp-5eb05042e5f5
status:
  conditions:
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
  - lastTransitionTime: "2026-12-25T05:54:55Z"
    observedGeneration: 4
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
