apiVersion: storage.example.org/v1alpha1
items:
- apiVersion: storage.example.org/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      crossplane.io/paused: "true"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"storage.example.org/v1alpha1","kind":"Bucket","metadata":{"annotations":{},"name":"demo","namespace":"sandbox"},"spec":{"region":"eu-west-1"}}
    creationTimestamp: "2026-12-25T06:03:29Z"
    deletionGracePeriodSeconds: 0
    deletionTimestamp: "2026-12-25T06:04:50Z"
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 5
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:compositeDeletePolicy: {}
          f:onDelete: {}
          f:region: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"finalizer.apiextensions.crossplane.io": {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
          f:resourceRef:
            .: {}
            f:apiVersion: {}
            f:kind: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T06:03:30Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/paused: {}
      manager: kubectl-annotate
      operation: Update
      time: "2026-12-25T06:04:39Z"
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
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:50Z"
    name: demo
    namespace: sandbox
    resourceVersion: "8464"
    uid: c1a54a29-1eb4-4c8a-bd30-481dd6bcb792
  spec:
    compositeDeletePolicy: Background
    compositionRef:
      name: bucket
    compositionRevisionRef:
      name: bucket-0368619
    onDelete: Delete
    region: eu-west-1
    resourceRef:
      apiVersion: storage.example.org/v1alpha1
      kind: XBucket
      name: demo-xhgcv
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:04:50Z"
      message: Reconciliation (including deletion) is paused via the pause annotation
      observedGeneration: 5
      reason: ReconcilePaused
      status: "False"
      type: Synced
    - lastTransitionTime: "2026-12-25T06:03:33Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
kind: BucketList
metadata:
  resourceVersion: ""
