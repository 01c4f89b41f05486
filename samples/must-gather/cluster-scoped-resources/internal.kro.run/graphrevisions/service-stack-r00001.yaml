apiVersion: internal.kro.run/v1alpha1
kind: GraphRevision
metadata:
  creationTimestamp: "2026-12-25T05:54:48Z"
  finalizers:
  - kro.run/finalizer
  generation: 1
  labels:
    kro.run/graph-revision-hash: 52f22bbb57012ed6
    kro.run/kro-version: v0.9.3
    kro.run/owned: "true"
    kro.run/resource-graph-definition-name: service-stack
  managedFields:
  - apiVersion: internal.kro.run/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"kro.run/finalizer": {}
        f:labels:
          .: {}
          f:kro.run/graph-revision-hash: {}
          f:kro.run/kro-version: {}
          f:kro.run/owned: {}
          f:kro.run/resource-graph-definition-name: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"445d2ae9-7022-4d97-9983-f6087433c978"}: {}
      f:spec:
        .: {}
        f:revision: {}
        f:snapshot:
          .: {}
          f:generation: {}
          f:name: {}
          f:spec:
            .: {}
            f:resources: {}
            f:schema:
              .: {}
              f:apiVersion: {}
              f:group: {}
              f:kind: {}
              f:scope: {}
              f:spec:
                .: {}
                f:image: {}
    manager: kro
    operation: Update
    time: "2026-12-25T05:54:48Z"
  - apiVersion: internal.kro.run/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:resources: {}
        f:topologicalOrder: {}
    manager: kro
    operation: Update
    subresource: status
    time: "2026-12-25T05:54:49Z"
  name: service-stack-r00001
  ownerReferences:
  - apiVersion: kro.run/v1alpha1
    controller: true
    kind: ResourceGraphDefinition
    name: service-stack
    uid: 445d2ae9-7022-4d97-9983-f6087433c978
  resourceVersion: "1297"
  uid: 35c8f199-35b5-4a7f-a20e-78b598f0f968
spec:
  revision: 1
  snapshot:
    generation: 1
    name: service-stack
    spec:
      resources:
      - id: database
        template:
          apiVersion: data.example.org/v1alpha1
          kind: Database
          metadata:
            name: ${schema.metadata.name}-db
          spec:
            size: small
      - id: web
        template:
          apiVersion: kro.run/v1alpha1
          kind: WebApp
          metadata:
            annotations:
              example.org/database: ${database.metadata.name}
            name: ${schema.metadata.name}-web
          spec:
            image: ${schema.spec.image}
      - id: account
        template:
          apiVersion: v1
          kind: ServiceAccount
          metadata:
            name: ${schema.metadata.name}
      schema:
        apiVersion: v1alpha1
        group: platform.example.org
        kind: ServiceStack
        scope: Namespaced
        spec:
          image: string | required=true
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:49Z"
    message: graph revision compiled and verified
    observedGeneration: 1
    reason: Verified
    status: "True"
    type: GraphVerified
  - lastTransitionTime: "2026-12-25T05:54:49Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  resources:
  - dependencies:
    - id: database
    id: web
  topologicalOrder:
  - database
  - web
  - account
