apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  finalizers:
  - kro.run/finalizer
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  managedFields:
  - apiVersion: kro.run/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kustomize.toolkit.fluxcd.io/name: {}
          f:kustomize.toolkit.fluxcd.io/namespace: {}
      f:spec:
        f:resources: {}
        f:schema:
          f:apiVersion: {}
          f:group: {}
          f:kind: {}
          f:spec:
            f:image: {}
    manager: kustomize-controller
    operation: Apply
    time: "2026-12-25T05:54:46Z"
  - apiVersion: kro.run/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"kro.run/finalizer": {}
    manager: kro
    operation: Update
    time: "2026-12-25T05:54:46Z"
  - apiVersion: kro.run/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions: {}
        f:lastIssuedRevision: {}
        f:resources: {}
        f:state: {}
        f:topologicalOrder: {}
    manager: kro
    operation: Update
    subresource: status
    time: "2026-12-25T06:04:41Z"
  name: service-stack
  resourceVersion: "8181"
  uid: 445d2ae9-7022-4d97-9983-f6087433c978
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
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    message: resource graph and schema are valid
    observedGeneration: 1
    reason: Valid
    status: "True"
    type: GraphAccepted
  - lastTransitionTime: "2026-12-25T05:54:50Z"
    message: kind ServiceStack has been accepted and ready
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: KindReady
  - lastTransitionTime: "2026-12-25T05:54:50Z"
    message: controller is running
    observedGeneration: 1
    reason: Running
    status: "True"
    type: ControllerReady
  - lastTransitionTime: "2026-12-25T06:04:41Z"
    message: revision 1 compiled and active
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: GraphRevisionsResolved
  - lastTransitionTime: "2026-12-25T06:04:41Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  lastIssuedRevision: 1
  resources:
  - dependencies:
    - id: database
    id: web
  state: Active
  topologicalOrder:
  - database
  - web
  - account
