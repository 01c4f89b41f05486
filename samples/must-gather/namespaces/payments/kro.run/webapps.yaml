apiVersion: kro.run/v1alpha1
items:
- apiVersion: kro.run/v1alpha1
  kind: WebApp
  metadata:
    annotations:
      applyset.kubernetes.io/additional-namespaces: ""
      applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps,Service
      applyset.kubernetes.io/tooling: kro/v0.9.3
      argocd.argoproj.io/tracking-id: payments:kro.run/WebApp:payments/checkout
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"kro.run/v1alpha1","kind":"WebApp","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"payments:kro.run/WebApp:payments/checkout"},"name":"checkout","namespace":"payments"},"spec":{"image":"example.org/checkout:2.4"}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      applyset.kubernetes.io/id: applyset-gwO6aNFbZmFTIAPyBexEKKlc3gZ5v1THxov2H9m5ntc-v1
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
      time: "2026-12-25T05:57:17Z"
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
      time: "2026-12-25T05:57:19Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:image: {}
          f:public: {}
          f:replicas: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:17Z"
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
      time: "2026-12-25T05:57:19Z"
    name: checkout
    namespace: payments
    resourceVersion: "3573"
    uid: e2a23f9b-58eb-42c4-9850-e19b80e423d9
  spec:
    image: example.org/checkout:2.4
    public: false
    replicas: 1
  status:
    available: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      message: instance is properly managed with finalizers and labels
      observedGeneration: 1
      reason: Managed
      status: "True"
      type: InstanceManaged
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      message: runtime graph created and all resources resolved
      observedGeneration: 1
      reason: Resolved
      status: "True"
      type: GraphResolved
    - lastTransitionTime: "2026-12-25T05:57:19Z"
      message: all resources are created and ready
      observedGeneration: 1
      reason: AllResourcesReady
      status: "True"
      type: ResourcesReady
    - lastTransitionTime: "2026-12-25T05:57:19Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    state: ACTIVE
kind: WebAppList
metadata:
  resourceVersion: ""
