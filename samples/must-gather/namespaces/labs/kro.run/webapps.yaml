apiVersion: kro.run/v1alpha1
items:
- apiVersion: kro.run/v1alpha1
  kind: WebApp
  metadata:
    annotations:
      applyset.kubernetes.io/additional-namespaces: ""
      applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps,Service
      applyset.kubernetes.io/tooling: kro/v0.9.3
      kro.run/reconcile: suspended
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"kro.run/v1alpha1","kind":"WebApp","metadata":{"annotations":{},"name":"beta","namespace":"labs"},"spec":{"image":"example.org/beta:2.4"}}
    creationTimestamp: "2026-12-25T05:54:51Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      applyset.kubernetes.io/id: applyset-fYGa6cN5qxc-TDKgvcOEKoa41yrS1olF5KhQQ6qyG5U-v1
      kro.run/kro-version: v0.9.3
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: 5c310817-22a9-425b-8a7d-1df23ea57295
      kro.run/resource-graph-definition-name: webapp
    managedFields:
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"kro.run/finalizer": {}
          f:labels:
            f:kro.run/kro-version: {}
            f:kro.run/owned: {}
            f:kro.run/resource-graph-definition-id: {}
            f:kro.run/resource-graph-definition-name: {}
      manager: kro.run/labeller
      operation: Apply
      time: "2026-12-25T05:54:53Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:applyset.kubernetes.io/additional-namespaces: {}
            f:applyset.kubernetes.io/contains-group-kinds: {}
            f:applyset.kubernetes.io/tooling: {}
          f:labels:
            f:applyset.kubernetes.io/id: {}
      manager: kro.run/applyset-parent
      operation: Apply
      time: "2026-12-25T05:55:00Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:image: {}
          f:public: {}
          f:replicas: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:54:51Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:kro.run/reconcile: {}
      manager: kubectl-annotate
      operation: Update
      time: "2026-12-25T06:03:34Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:state: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:43Z"
    name: beta
    namespace: labs
    resourceVersion: "8204"
    uid: 0663a6da-09fd-4ec2-b757-3d2eca703afd
  spec:
    image: example.org/beta:2.4
    public: false
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:53Z"
      message: instance is properly managed with finalizers and labels
      observedGeneration: 1
      reason: Managed
      status: "True"
      type: InstanceManaged
    - lastTransitionTime: "2026-12-25T05:54:53Z"
      message: runtime graph created and all resources resolved
      observedGeneration: 1
      reason: Resolved
      status: "True"
      type: GraphResolved
    - lastTransitionTime: "2026-12-25T06:04:43Z"
      message: 'awaiting resource readiness: <nil>'
      observedGeneration: 1
      reason: NotReady
      status: "False"
      type: ResourcesReady
    - lastTransitionTime: "2026-12-25T06:04:43Z"
      message: 'awaiting resource readiness: <nil>'
      observedGeneration: 1
      reason: NotReady
      status: "False"
      type: Ready
    state: ACTIVE
- apiVersion: kro.run/v1alpha1
  kind: WebApp
  metadata:
    annotations:
      applyset.kubernetes.io/additional-namespaces: ""
      applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps,Service
      applyset.kubernetes.io/tooling: kro/v0.9.3
      example.org/database: ratings-db
    creationTimestamp: "2026-12-25T05:54:59Z"
    finalizers:
    - kro.run/finalizer
    generation: 2
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/id: applyset-wDvAihNnNJMnMUtyUzVVIOs7-uTBj_AHaWmAiyk8iuQ-v1
      applyset.kubernetes.io/part-of: applyset-AlfRkquhx0B0QaokyBl8Y7HyjHCouwUVabWa1p1ZTPo-v1
      kro.run/instance-group: platform.example.org
      kro.run/instance-id: 6f884aef-b0da-4b98-a547-5ded59322976
      kro.run/instance-kind: ServiceStack
      kro.run/instance-name: ratings
      kro.run/instance-namespace: labs
      kro.run/instance-version: v1alpha1
      kro.run/kro-version: v0.9.3
      kro.run/node-id: web
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: 5c310817-22a9-425b-8a7d-1df23ea57295
      kro.run/resource-graph-definition-name: webapp
    managedFields:
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"kro.run/finalizer": {}
          f:labels:
            f:kro.run/kro-version: {}
            f:kro.run/owned: {}
            f:kro.run/resource-graph-definition-id: {}
            f:kro.run/resource-graph-definition-name: {}
      manager: kro.run/labeller
      operation: Apply
      time: "2026-12-25T05:55:00Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:applyset.kubernetes.io/additional-namespaces: {}
            f:applyset.kubernetes.io/contains-group-kinds: {}
            f:applyset.kubernetes.io/tooling: {}
          f:labels:
            f:applyset.kubernetes.io/id: {}
      manager: kro.run/applyset-parent
      operation: Apply
      time: "2026-12-25T05:55:04Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:example.org/database: {}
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
          f:image: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T06:03:34Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:available: {}
          f:conditions: {}
          f:state: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:35Z"
    name: ratings-web
    namespace: labs
    resourceVersion: "7439"
    uid: 046054b5-ea93-4fb3-bedd-b876bb8bb157
  spec:
    image: example.org/ratings:missing
    public: false
    replicas: 1
  status:
    available: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:55:00Z"
      message: instance is properly managed with finalizers and labels
      observedGeneration: 2
      reason: Managed
      status: "True"
      type: InstanceManaged
    - lastTransitionTime: "2026-12-25T05:55:00Z"
      message: runtime graph created and all resources resolved
      observedGeneration: 2
      reason: Resolved
      status: "True"
      type: GraphResolved
    - lastTransitionTime: "2026-12-25T06:03:35Z"
      message: all resources are created and ready
      observedGeneration: 2
      reason: AllResourcesReady
      status: "True"
      type: ResourcesReady
    - lastTransitionTime: "2026-12-25T06:03:35Z"
      message: ""
      observedGeneration: 2
      reason: Ready
      status: "True"
      type: Ready
    state: ACTIVE
kind: WebAppList
metadata:
  resourceVersion: ""
