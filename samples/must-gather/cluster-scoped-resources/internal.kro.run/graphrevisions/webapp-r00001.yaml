apiVersion: internal.kro.run/v1alpha1
kind: GraphRevision
metadata:
  creationTimestamp: "2026-12-25T05:54:47Z"
  finalizers:
  - kro.run/finalizer
  generation: 1
  labels:
    kro.run/graph-revision-hash: 4c20b37c19249562
    kro.run/kro-version: v0.9.3
    kro.run/owned: "true"
    kro.run/resource-graph-definition-name: webapp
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
          k:{"uid":"5c310817-22a9-425b-8a7d-1df23ea57295"}: {}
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
                f:public: {}
                f:replicas: {}
              f:status:
                .: {}
                f:available: {}
    manager: kro
    operation: Update
    time: "2026-12-25T05:54:47Z"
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
    time: "2026-12-25T05:54:47Z"
  name: webapp-r00001
  ownerReferences:
  - apiVersion: kro.run/v1alpha1
    controller: true
    kind: ResourceGraphDefinition
    name: webapp
    uid: 5c310817-22a9-425b-8a7d-1df23ea57295
  resourceVersion: "1274"
  uid: 1d87b76a-08f1-4b0a-a474-f9c643946eca
spec:
  revision: 1
  snapshot:
    generation: 1
    name: webapp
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
    message: graph revision compiled and verified
    observedGeneration: 1
    reason: Verified
    status: "True"
    type: GraphVerified
  - lastTransitionTime: "2026-12-25T05:54:47Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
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
  topologicalOrder:
  - defaults
  - config
  - deployment
  - service
  - ingress
