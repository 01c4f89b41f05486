apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: bucket
    crossplane.io/external-create-pending: "2026-12-25T06:03:30Z"
    crossplane.io/external-create-succeeded: "2026-12-25T06:03:30Z"
    crossplane.io/external-name: demo-xhgcv-1fdb296b7448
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
          k:{"uid":"dccb4076-9655-4469-ac9e-3a674d9de524"}: {}
      f:spec:
        f:deletionPolicy: {}
        f:forProvider:
          f:manifest:
            f:apiVersion: {}
            f:data:
              .: {}
              f:region: {}
            f:kind: {}
            f:metadata:
              f:name: {}
              f:namespace: {}
        f:providerConfigRef:
          f:name: {}
    manager: apiextensions.crossplane.io/composed/dfedbd70632d71b9db33333daff608ae2e2f122f073d665c1583d96ac1f37cb1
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
    time: "2026-12-25T06:03:30Z"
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
              f:region: {}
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
    time: "2026-12-25T06:03:31Z"
  name: demo-xhgcv-1fdb296b7448
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XBucket
    name: demo-xhgcv
    uid: dccb4076-9655-4469-ac9e-3a674d9de524
  resourceVersion: "7321"
  uid: ef2f85fb-f43a-4448-9fb6-cfbe2c9bb731
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        region: eu-west-1
      kind: ConfigMap
      metadata:
        name: bucket-demo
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
        region: eu-west-1
      kind: ConfigMap
      metadata:
        creationTimestamp: "2026-12-25T06:03:30Z"
        managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
              f:region: {}
          manager: provider-kubernetes/demo-xhgcv-1fdb296b7448
          operation: Apply
          time: "2026-12-25T06:03:30Z"
        name: bucket-demo
        namespace: cloud
        resourceVersion: "7302"
        uid: 2e90cf55-8dcc-479a-a220-57a1cbbf2d90
  conditions:
  - lastTransitionTime: "2026-12-25T06:03:31Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T06:03:30Z"
    observedGeneration: 2
    reason: ReconcileSuccess
    status: "True"
    type: Synced
