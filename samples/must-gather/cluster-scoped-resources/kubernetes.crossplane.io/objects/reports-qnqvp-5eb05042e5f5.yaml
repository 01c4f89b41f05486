apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: policy
    crossplane.io/external-create-pending: "2026-12-25T05:54:55Z"
    crossplane.io/external-create-succeeded: "2026-12-25T05:54:55Z"
    crossplane.io/external-name: reports-qnqvp-5eb05042e5f5
  creationTimestamp: "2026-12-25T05:54:55Z"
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
          k:{"uid":"ca8d521d-d93f-4673-96c0-c2525af190f7"}: {}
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
    manager: apiextensions.crossplane.io/composed/72faab62424e87303aa40d6c7150d5422c42a9d4580c4bd570138863cc3883f0
    operation: Apply
    time: "2026-12-25T05:54:55Z"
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
    time: "2026-12-25T05:54:55Z"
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
    time: "2026-12-25T05:54:55Z"
  name: reports-qnqvp-5eb05042e5f5
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XAccessPolicy
    name: reports-qnqvp-21204b4c6ec4
    uid: ca8d521d-d93f-4673-96c0-c2525af190f7
  resourceVersion: "2064"
  uid: 9a488ef2-45dd-4a48-9e6a-095f75491e83
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        access: private
      kind: ConfigMap
      metadata:
        name: policy-reports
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
        creationTimestamp: "2026-12-25T05:54:55Z"
        managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
              f:access: {}
          manager: provider-kubernetes/reports-qnqvp-5eb05042e5f5
          operation: Apply
          time: "2026-12-25T05:54:55Z"
        name: policy-reports
        namespace: cloud
        resourceVersion: "2017"
        uid: 5fe9acbd-2753-422b-b1f6-1054fed93b36
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:55Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:54:55Z"
    observedGeneration: 2
    reason: ReconcileSuccess
    status: "True"
    type: Synced
