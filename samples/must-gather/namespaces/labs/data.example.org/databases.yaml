apiVersion: data.example.org/v1alpha1
items:
- apiVersion: data.example.org/v1alpha1
  kind: Database
  metadata:
    creationTimestamp: "2026-12-25T05:54:55Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 4
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-AlfRkquhx0B0QaokyBl8Y7HyjHCouwUVabWa1p1ZTPo-v1
      crossplane.io/composite: ratings-db
      kro.run/instance-group: platform.example.org
      kro.run/instance-id: 6f884aef-b0da-4b98-a547-5ded59322976
      kro.run/instance-kind: ServiceStack
      kro.run/instance-name: ratings
      kro.run/instance-namespace: labs
      kro.run/instance-version: v1alpha1
      kro.run/kro-version: v0.9.3
      kro.run/node-id: database
      kro.run/owned: "true"
    managedFields:
    - apiVersion: data.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:applyset.kubernetes.io/part-of: {}
            f:kro.run/instance-group: {}
            f:kro.run/instance-id: {}
            f:kro.run/instance-kind: {}
            f:kro.run/instance-name: {}
            f:kro.run/instance-namespace: {}
            f:kro.run/instance-version: {}
            f:kro.run/kro-version: {}
            f:kro.run/node-id: {}
            f:kro.run/owned: {}
        f:spec:
          f:size: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:54:55Z"
    - apiVersion: data.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:crossplane:
            f:resourceRefs: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      time: "2026-12-25T05:54:56Z"
    - apiVersion: data.example.org/v1alpha1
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
      time: "2026-12-25T05:54:57Z"
    - apiVersion: data.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"composite.apiextensions.crossplane.io": {}
          f:labels:
            f:crossplane.io/composite: {}
        f:spec:
          f:crossplane:
            .: {}
            f:compositionRef:
              .: {}
              f:name: {}
            f:compositionRevisionRef:
              .: {}
              f:name: {}
            f:compositionUpdatePolicy: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:56Z"
    - apiVersion: data.example.org/v1alpha1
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
      time: "2026-12-25T05:57:15Z"
    name: ratings-db
    namespace: labs
    resourceVersion: "3275"
    uid: a6eb78d9-b0e7-481f-b2cf-2181ff1519df
  spec:
    crossplane:
      compositionRef:
        name: database
      compositionRevisionRef:
        name: database-837a9a1
      compositionUpdatePolicy: Automatic
      resourceRefs:
      - apiVersion: apps/v1
        kind: Deployment
        name: ratings-db-f8bc88b69e50
      - apiVersion: kubernetes.m.crossplane.io/v1alpha1
        kind: Object
        name: ratings-db-fddbf7d42007
      - apiVersion: v1
        kind: Secret
        name: ratings-db-24f76c057aa4
    size: small
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:57Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:57:15Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:54:57Z"
      observedGeneration: 4
      reason: WatchCircuitClosed
      status: "True"
      type: Responsive
kind: DatabaseList
metadata:
  resourceVersion: ""
