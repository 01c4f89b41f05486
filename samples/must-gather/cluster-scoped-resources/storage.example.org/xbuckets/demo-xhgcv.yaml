apiVersion: storage.example.org/v1alpha1
kind: XBucket
metadata:
  creationTimestamp: "2026-12-25T06:03:29Z"
  finalizers:
  - composite.apiextensions.crossplane.io
  generation: 4
  labels:
    crossplane.io/claim-name: demo
    crossplane.io/claim-namespace: sandbox
    crossplane.io/composite: demo-xhgcv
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
    time: "2026-12-25T06:03:29Z"
  - apiVersion: storage.example.org/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:resourceRefs: {}
    manager: apiextensions.crossplane.io/composite
    operation: Apply
    time: "2026-12-25T06:03:30Z"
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
    time: "2026-12-25T06:03:30Z"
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
    time: "2026-12-25T06:03:29Z"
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
    time: "2026-12-25T06:03:32Z"
  name: demo-xhgcv
  resourceVersion: "7360"
  uid: dccb4076-9655-4469-ac9e-3a674d9de524
spec:
  claimRef:
    apiVersion: storage.example.org/v1alpha1
    kind: Bucket
    name: demo
    namespace: sandbox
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
    name: demo-xhgcv-1fdb296b7448
  - apiVersion: storage.example.org/v1alpha1
    kind: XAccessPolicy
    name: demo-xhgcv-97766503f300
status:
  conditions:
  - lastTransitionTime: "2026-12-25T06:03:30Z"
    observedGeneration: 4
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-25T06:03:32Z"
    observedGeneration: 4
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T06:03:30Z"
    observedGeneration: 4
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
