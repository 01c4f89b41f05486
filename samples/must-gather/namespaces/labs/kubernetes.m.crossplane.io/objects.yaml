apiVersion: kubernetes.m.crossplane.io/v1alpha1
items:
- apiVersion: kubernetes.m.crossplane.io/v1alpha1
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: server
      crossplane.io/external-create-pending: "2026-12-25T05:57:13Z"
      crossplane.io/external-create-succeeded: "2026-12-25T05:57:13Z"
      crossplane.io/external-name: ratings-db-fddbf7d42007
    creationTimestamp: "2026-12-25T05:54:57Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generateName: ratings-db-
    generation: 2
    labels:
      crossplane.io/composite: ratings-db
    managedFields:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"a6eb78d9-b0e7-481f-b2cf-2181ff1519df"}: {}
        f:spec:
          f:forProvider:
            f:manifest:
              f:apiVersion: {}
              f:data:
                .: {}
                f:size: {}
              f:kind: {}
              f:metadata:
                f:name: {}
                f:namespace: {}
      manager: apiextensions.crossplane.io/composed/ff2eda8f2a07471cc143e9231b21c8f2a8f4c655bb75915cf2494c61396e9197
      operation: Apply
      time: "2026-12-25T05:54:57Z"
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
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
      time: "2026-12-25T05:57:13Z"
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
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
                f:size: {}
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
      time: "2026-12-25T05:57:14Z"
    name: ratings-db-fddbf7d42007
    namespace: labs
    ownerReferences:
    - apiVersion: data.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Database
      name: ratings-db
      uid: a6eb78d9-b0e7-481f-b2cf-2181ff1519df
    resourceVersion: "3244"
    uid: 78334e44-f604-4932-9ac9-dc9bd412ae8d
  spec:
    forProvider:
      manifest:
        apiVersion: v1
        data:
          size: small
        kind: ConfigMap
        metadata:
          name: database-ratings-db
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        data:
          size: small
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T05:57:13Z"
          managedFields:
          - apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:data:
                f:size: {}
            manager: provider-kubernetes/ratings-db-fddbf7d42007
            operation: Apply
            time: "2026-12-25T05:57:13Z"
          name: database-ratings-db
          namespace: cloud
          resourceVersion: "3190"
          uid: f8b825cd-1552-4d7c-9ea4-bd1e17cfb997
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:13Z"
      observedGeneration: 2
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:57:14Z"
      reason: Available
      status: "True"
      type: Ready
kind: ObjectList
metadata:
  resourceVersion: ""
