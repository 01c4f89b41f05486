apiVersion: platform.example.org/v1alpha1
items:
- apiVersion: platform.example.org/v1alpha1
  kind: ServiceStack
  metadata:
    annotations:
      applyset.kubernetes.io/additional-namespaces: ""
      applyset.kubernetes.io/contains-group-kinds: Database.data.example.org,ServiceAccount,WebApp.kro.run
      applyset.kubernetes.io/tooling: kro/v0.9.3
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"platform.example.org/v1alpha1","kind":"ServiceStack","metadata":{"annotations":{},"name":"ratings","namespace":"labs"},"spec":{"image":"example.org/ratings:1.1"}}
    creationTimestamp: "2026-12-25T05:54:52Z"
    finalizers:
    - kro.run/finalizer
    generation: 2
    labels:
      applyset.kubernetes.io/id: applyset-AlfRkquhx0B0QaokyBl8Y7HyjHCouwUVabWa1p1ZTPo-v1
      kro.run/kro-version: v0.9.3
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: 445d2ae9-7022-4d97-9983-f6087433c978
      kro.run/resource-graph-definition-name: service-stack
    managedFields:
    - apiVersion: platform.example.org/v1alpha1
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
      time: "2026-12-25T05:54:55Z"
    - apiVersion: platform.example.org/v1alpha1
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
      time: "2026-12-25T05:54:59Z"
    - apiVersion: platform.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:54:52Z"
    - apiVersion: platform.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:image: {}
      manager: kubectl-patch
      operation: Update
      time: "2026-12-25T06:03:34Z"
    - apiVersion: platform.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:state: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:35Z"
    name: ratings
    namespace: labs
    resourceVersion: "7436"
    uid: 6f884aef-b0da-4b98-a547-5ded59322976
  spec:
    image: example.org/ratings:missing
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      message: instance is properly managed with finalizers and labels
      observedGeneration: 2
      reason: Managed
      status: "True"
      type: InstanceManaged
    - lastTransitionTime: "2026-12-25T05:54:55Z"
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
kind: ServiceStackList
metadata:
  resourceVersion: ""
