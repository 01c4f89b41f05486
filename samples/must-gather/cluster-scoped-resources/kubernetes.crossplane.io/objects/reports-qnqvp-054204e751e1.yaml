apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: bucket
    crossplane.io/external-create-pending: "2026-12-25T05:54:54Z"
    crossplane.io/external-create-succeeded: "2026-12-25T05:54:54Z"
    crossplane.io/external-name: reports-qnqvp-054204e751e1
  creationTimestamp: "2026-12-25T05:54:54Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generateName: reports-qnqvp-
  generation: 2
  labels:
    crossplane.io/claim-name: reports
    crossplane.io/claim-namespace: analytics
    crossplane.io/composite: reports-qnqvp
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
          k:{"uid":"6f430235-6c67-4cc5-97fa-7fa5b00ee8e4"}: {}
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
    manager: apiextensions.crossplane.io/composed/d2e5cd627cac9dbc6f7f751887afd43c02241e74ee35e8cab4d59026aa4da723
    operation: Apply
    time: "2026-12-25T05:54:54Z"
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
    time: "2026-12-25T05:54:54Z"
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
    time: "2026-12-25T05:54:55Z"
  name: reports-qnqvp-054204e751e1
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XBucket
    name: reports-qnqvp
    uid: 6f430235-6c67-4cc5-97fa-7fa5b00ee8e4
  resourceVersion: "2054"
  uid: e000bd03-9763-440f-a8e7-8281c099c06a
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        region: eu-west-1
      kind: ConfigMap
      metadata:
        name: bucket-reports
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
        creationTimestamp: "2026-12-25T05:54:54Z"
        managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
              f:region: {}
          manager: provider-kubernetes/reports-qnqvp-054204e751e1
          operation: Apply
          time: "2026-12-25T05:54:54Z"
        name: bucket-reports
        namespace: cloud
        resourceVersion: "1871"
        uid: 916f5fa6-07b5-4ac3-bcbf-eac1aeada5ac
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:55Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:54:54Z"
    observedGeneration: 2
    reason: ReconcileSuccess
    status: "True"
    type: Synced
