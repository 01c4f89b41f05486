apiVersion: storage.example.org/v1alpha1
items:
- apiVersion: storage.example.org/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: payments:storage.example.org/Bucket:payments/receipts
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"storage.example.org/v1alpha1","kind":"Bucket","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"payments:storage.example.org/Bucket:payments/receipts"},"name":"receipts","namespace":"payments"},"spec":{"region":"eu-west-1"}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 3
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:compositeDeletePolicy: {}
          f:onDelete: {}
          f:region: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:17Z"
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
    name: receipts
    namespace: payments
    resourceVersion: "3561"
    uid: 82fc4c6c-09bb-4fe2-97c0-c0898ba7dbf0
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
      name: receipts-4828r
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      observedGeneration: 3
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      observedGeneration: 3
      reason: Available
      status: "True"
      type: Ready
kind: BucketList
metadata:
  resourceVersion: ""
