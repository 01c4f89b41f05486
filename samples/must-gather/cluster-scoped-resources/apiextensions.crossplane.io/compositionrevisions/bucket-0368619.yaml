apiVersion: apiextensions.crossplane.io/v1
kind: CompositionRevision
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  generation: 1
  labels:
    crossplane.io/composition-hash: 03686195f56b469bc56b802eda807df701c6ef888e0669edd6d5ce91fcbbadd
    crossplane.io/composition-name: bucket
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  managedFields:
  - apiVersion: apiextensions.crossplane.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:crossplane.io/composition-hash: {}
          f:crossplane.io/composition-name: {}
          f:kustomize.toolkit.fluxcd.io/name: {}
          f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"8e49d9cd-d9a0-43de-8165-e52c760f4560"}: {}
      f:spec:
        .: {}
        f:compositeTypeRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
        f:mode: {}
        f:pipeline:
          .: {}
          k:{"step":"render"}:
            .: {}
            f:functionRef:
              .: {}
              f:name: {}
            f:input:
              .: {}
              f:apiVersion: {}
              f:kind: {}
              f:resources: {}
            f:step: {}
        f:revision: {}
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
          k:{"type":"Synced"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"ValidPipeline"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
    manager: crossplane
    operation: Update
    subresource: status
    time: "2026-12-25T05:54:46Z"
  name: bucket-0368619
  ownerReferences:
  - apiVersion: apiextensions.crossplane.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Composition
    name: bucket
    uid: 8e49d9cd-d9a0-43de-8165-e52c760f4560
  resourceVersion: "1209"
  uid: 4a73a5e6-be25-45ac-b07c-dc7db400f798
spec:
  compositeTypeRef:
    apiVersion: storage.example.org/v1alpha1
    kind: XBucket
  mode: Pipeline
  pipeline:
  - functionRef:
      name: function-patch-and-transform
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - base:
          apiVersion: kubernetes.crossplane.io/v1alpha2
          kind: Object
          spec:
            forProvider:
              manifest:
                apiVersion: v1
                kind: ConfigMap
                metadata:
                  namespace: cloud
            providerConfigRef:
              name: cloud
        name: bucket
        patches:
        - fromFieldPath: spec.onDelete
          toFieldPath: spec.deletionPolicy
          type: FromCompositeFieldPath
        - fromFieldPath: spec.region
          toFieldPath: spec.forProvider.manifest.data.region
          type: FromCompositeFieldPath
        - fromFieldPath: spec.claimRef.name
          toFieldPath: spec.forProvider.manifest.metadata.name
          transforms:
          - string:
              fmt: bucket-%s
              type: Format
            type: string
          type: FromCompositeFieldPath
      - base:
          apiVersion: storage.example.org/v1alpha1
          kind: XAccessPolicy
        name: access
        patches:
        - fromFieldPath: spec.claimRef.name
          toFieldPath: spec.bucket
          type: FromCompositeFieldPath
    step: render
  revision: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:46Z"
    observedGeneration: 1
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-25T05:54:46Z"
    observedGeneration: 1
    reason: ValidPipeline
    status: "True"
    type: ValidPipeline
