apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: policy
    crossplane.io/external-create-pending: "2026-12-25T06:03:31Z"
    crossplane.io/external-create-succeeded: "2026-12-25T06:03:31Z"
    crossplane.io/external-name: demo-xhgcv-f9f6d3522d7e
  creationTimestamp: "2026-12-25T06:03:30Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generateName: demo-xhgcv-
  generation: 2
  labels:
    crossplane.io/claim-name: demo
    crossplane.io/claim-namespace: sandbox
    crossplane.io/composite: demo-xhgcv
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
          k:{"uid":"f25f45da-6f43-4631-999b-274f3dd21f69"}: {}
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
    manager: apiextensions.crossplane.io/composed/9ae96e3ad77ac5d5c242e8f3e2bcefd83b44120870b67aeae077c61348be893f
    operation: Apply
    time: "2026-12-25T06:03:30Z"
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
    time: "2026-12-25T06:03:31Z"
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
    time: "2026-12-25T06:03:32Z"
  name: demo-xhgcv-f9f6d3522d7e
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XAccessPolicy
    name: demo-xhgcv-97766503f300
    uid: f25f45da-6f43-4631-999b-274f3dd21f69
  resourceVersion: "7349"
  uid: 594c85a0-2d37-40e9-bb0f-244bc2255022
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        access: private
      kind: ConfigMap
      metadata:
        name: policy-demo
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
        creationTimestamp: "2026-12-25T06:03:31Z"
        managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
              f:access: {}
          manager: provider-kubernetes/demo-xhgcv-f9f6d3522d7e
          operation: Apply
          time: "2026-12-25T06:03:31Z"
        name: policy-demo
        namespace: cloud
        resourceVersion: "7317"
        uid: d5605a87-e013-4a88-b3c2-7166cb8251cb
  conditions:
  - lastTransitionTime: "2026-12-25T06:03:32Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T06:03:31Z"
    observedGeneration: 2
    reason: ReconcileSuccess
    status: "True"
    type: Synced
