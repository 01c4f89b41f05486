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
          f:kind: {}
          f:spec:
            f:image: {}
            f:public: {}
            f:replicas: {}
          f:status:
            f:available: {}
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
    time: "2026-12-25T05:54:47Z"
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
    time: "2026-12-25T06:04:42Z"
  name: webapp
  resourceVersion: "8189"
  uid: 5c310817-22a9-425b-8a7d-1df23ea57295
spec:
  resources:
  - externalRef:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: web-defaults
        namespace: default
    id: defaults
  - id: config
    template:
      apiVersion: v1
      data:
        domain: ${defaults.data.domain}
      kind: ConfigMap
      metadata:
        name: ${schema.metadata.name}-config
  - id: deployment
    readyWhen:
    - ${deployment.status.availableReplicas == deployment.spec.replicas}
    template:
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: ${schema.metadata.name}
      spec:
        replicas: ${schema.spec.replicas}
        selector:
          matchLabels:
            app: ${schema.metadata.name}
        template:
          metadata:
            labels:
              app: ${schema.metadata.name}
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: ${config.metadata.name}
              image: ${schema.spec.image}
              name: web
  - id: service
    template:
      apiVersion: v1
      kind: Service
      metadata:
        name: ${schema.metadata.name}
      spec:
        ports:
        - port: 80
        selector:
          app: ${deployment.metadata.name}
  - id: ingress
    includeWhen:
    - ${schema.spec.public}
    template:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: ${schema.metadata.name}
      spec:
        defaultBackend:
          service:
            name: ${service.metadata.name}
            port:
              number: 80
  schema:
    apiVersion: v1alpha1
    group: kro.run
    kind: WebApp
    scope: Namespaced
    spec:
      image: string | required=true
      public: boolean | default=false
      replicas: integer | default=1
    status:
      available: ${deployment.status.availableReplicas}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:47Z"
    message: resource graph and schema are valid
    observedGeneration: 1
    reason: Valid
    status: "True"
    type: GraphAccepted
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    message: kind WebApp has been accepted and ready
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: KindReady
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    message: controller is running
    observedGeneration: 1
    reason: Running
    status: "True"
    type: ControllerReady
  - lastTransitionTime: "2026-12-25T06:04:42Z"
    message: revision 1 compiled and active
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: GraphRevisionsResolved
  - lastTransitionTime: "2026-12-25T06:04:42Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  lastIssuedRevision: 1
  resources:
  - dependencies:
    - id: defaults
    id: config
  - dependencies:
    - id: config
    id: deployment
  - dependencies:
    - id: deployment
    id: service
  - dependencies:
    - id: service
    id: ingress
  state: Active
  topologicalOrder:
  - defaults
  - config
  - deployment
  - service
  - ingress
