apiVersion: storage.example.org/v1alpha1
items:
- apiVersion: storage.example.org/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"storage.example.org/v1alpha1","kind":"Bucket","metadata":{"annotations":{},"name":"reports","namespace":"analytics"},"spec":{"region":"eu-west-1"}}
    creationTimestamp: "2026-12-25T05:54:53Z"
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 4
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
      time: "2026-12-25T05:54:53Z"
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
      time: "2026-12-25T05:54:58Z"
    name: reports
    namespace: analytics
    resourceVersion: "2296"
    uid: 24b069b8-fdf5-441e-9c1a-0140b3d88085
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
      name: reports-qnqvp
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:54Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:54:58Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
kind: BucketList
metadata:
  resourceVersion: ""
