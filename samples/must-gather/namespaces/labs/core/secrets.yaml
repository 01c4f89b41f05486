apiVersion: v1
items:
- apiVersion: v1
  kind: Secret
  metadata:
    annotations:
      crossplane.io/composition-resource-name: credentials
    creationTimestamp: "2026-12-25T05:54:56Z"
    generateName: ratings-db-
    labels:
      crossplane.io/composite: ratings-db
    managedFields:
    - apiVersion: v1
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
        f:type: {}
      manager: apiextensions.crossplane.io/composed/ff2eda8f2a07471cc143e9231b21c8f2a8f4c655bb75915cf2494c61396e9197
      operation: Apply
      time: "2026-12-25T05:54:56Z"
    name: ratings-db-24f76c057aa4
    namespace: labs
    ownerReferences:
    - apiVersion: data.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Database
      name: ratings-db
      uid: a6eb78d9-b0e7-481f-b2cf-2181ff1519df
    resourceVersion: "2129"
    uid: 3ff24f53-184a-4bd4-9025-5d342589c49d
  type: Opaque
kind: SecretList
metadata:
  resourceVersion: ""
