apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  finalizers:
  - offered.apiextensions.crossplane.io
  - defined.apiextensions.crossplane.io
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  managedFields:
  - apiVersion: apiextensions.crossplane.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kustomize.toolkit.fluxcd.io/name: {}
          f:kustomize.toolkit.fluxcd.io/namespace: {}
      f:spec:
        f:claimNames:
          f:kind: {}
          f:plural: {}
        f:group: {}
        f:names:
          f:kind: {}
          f:plural: {}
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
          v:"offered.apiextensions.crossplane.io": {}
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
          k:{"type":"Offered"}:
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
  name: xbuckets.storage.example.org
  resourceVersion: "1283"
  uid: 2c8b0b92-789e-4103-b3c3-f921cb996922
spec:
  claimNames:
    kind: Bucket
    plural: buckets
  defaultCompositeDeletePolicy: Background
  defaultCompositionUpdatePolicy: Automatic
  group: storage.example.org
  names:
    kind: XBucket
    plural: xbuckets
  scope: LegacyCluster
  versions:
  - name: v1alpha1
    referenceable: true
    schema:
      openAPIV3Schema:
        properties:
          spec:
            properties:
              onDelete:
                default: Delete
                enum:
                - Delete
                - Orphan
                type: string
              region:
                type: string
            required:
            - region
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
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    observedGeneration: 1
    reason: WatchingCompositeResourceClaim
    status: "True"
    type: Offered
  controllers:
    compositeResourceClaimType:
      apiVersion: storage.example.org/v1alpha1
      kind: Bucket
    compositeResourceType:
      apiVersion: storage.example.org/v1alpha1
      kind: XBucket
