apiVersion: storage.example.org/v1alpha1
kind: XAccessPolicy
metadata:
  annotations:
    crossplane.io/composition-resource-name: access
  creationTimestamp: "2026-12-25T06:03:30Z"
  finalizers:
  - composite.apiextensions.crossplane.io
  generateName: demo-xhgcv-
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
        f:annotations:
          f:crossplane.io/composition-resource-name: {}
        f:generateName: {}
        f:labels:
          f:crossplane.io/claim-name: {}
          f:crossplane.io/claim-namespace: {}
          f:crossplane.io/composite: {}
        f:ownerReferences:
          k:{"uid":"dccb4076-9655-4469-ac9e-3a674d9de524"}: {}
      f:spec:
        f:bucket: {}
    manager: apiextensions.crossplane.io/composed/dfedbd70632d71b9db33333daff608ae2e2f122f073d665c1583d96ac1f37cb1
    operation: Apply
    time: "2026-12-25T06:03:30Z"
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
    time: "2026-12-25T06:03:31Z"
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
    time: "2026-12-25T06:03:30Z"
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
  name: demo-xhgcv-97766503f300
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XBucket
    name: demo-xhgcv
    uid: dccb4076-9655-4469-ac9e-3a674d9de524
  resourceVersion: "7355"
  uid: f25f45da-6f43-4631-999b-274f3dd21f69
spec:
  bucket: demo
  compositionRef:
    name: access-policy
  compositionRevisionRef:
    name: access-policy-b7d1c5e
  compositionUpdatePolicy: Automatic
  resourceRefs:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: demo-xhgcv-f9f6d3522d7e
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
