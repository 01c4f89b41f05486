apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  finalizers:
  - defined.apiextensions.crossplane.io
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  managedFields:
  - apiVersion: apiextensions.crossplane.io/v2
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kustomize.toolkit.fluxcd.io/name: {}
          f:kustomize.toolkit.fluxcd.io/namespace: {}
      f:spec:
        f:group: {}
        f:names:
          f:kind: {}
          f:plural: {}
        f:scope: {}
        f:versions: {}
    manager: kustomize-controller
    operation: Apply
    time: "2026-12-25T05:54:46Z"
  - apiVersion: apiextensions.crossplane.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"defined.apiextensions.crossplane.io": {}
    manager: crossplane
    operation: Update
    time: "2026-12-25T05:54:46Z"
  - apiVersion: apiextensions.crossplane.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions:
          .: {}
          k:{"type":"Established"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:controllers:
          .: {}
          f:compositeResourceClaimType:
            .: {}
            f:apiVersion: {}
            f:kind: {}
          f:compositeResourceType:
            .: {}
            f:apiVersion: {}
            f:kind: {}
    manager: crossplane
    operation: Update
    subresource: status
    time: "2026-12-25T05:54:48Z"
  name: databases.data.example.org
  resourceVersion: "1282"
  uid: b727f306-4fc3-4fe4-9cc1-de7571fcec9b
spec:
  defaultCompositeDeletePolicy: Background
  defaultCompositionUpdatePolicy: Automatic
  group: data.example.org
  names:
    kind: Database
    plural: databases
  scope: Namespaced
  versions:
  - name: v1alpha1
    referenceable: true
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              size:
                enum:
                - small
                - large
                type: string
            type: object
        type: object
    served: true
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    observedGeneration: 1
    reason: WatchingCompositeResource
    status: "True"
    type: Established
  controllers:
    compositeResourceClaimType:
      apiVersion: ""
      kind: ""
    compositeResourceType:
      apiVersion: data.example.org/v1alpha1
      kind: Database
