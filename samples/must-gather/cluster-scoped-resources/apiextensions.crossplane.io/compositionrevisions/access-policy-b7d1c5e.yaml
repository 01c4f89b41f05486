apiVersion: apiextensions.crossplane.io/v1
kind: CompositionRevision
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  generation: 1
  labels:
    crossplane.io/composition-hash: b7d1c5ee9ff794dbebde3be038871b06a4d1996d9bb47aeea76ddaf8ef9dda4
    crossplane.io/composition-name: access-policy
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
          k:{"uid":"6660caa5-e04f-423e-9b06-d08e691d01f8"}: {}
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
  name: access-policy-b7d1c5e
  ownerReferences:
  - apiVersion: apiextensions.crossplane.io/v1
    blockOwnerDeletion: true
    controller: true
    kind: Composition
    name: access-policy
    uid: 6660caa5-e04f-423e-9b06-d08e691d01f8
  resourceVersion: "1203"
  uid: aae3f48c-cf29-41f0-9319-33f2ff4d2f33
spec:
  compositeTypeRef:
    apiVersion: storage.example.org/v1alpha1
    kind: XAccessPolicy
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
                data:
                  access: private
                kind: ConfigMap
                metadata:
                  namespace: cloud
            providerConfigRef:
              name: cloud
        name: policy
        patches:
        - fromFieldPath: spec.bucket
          toFieldPath: spec.forProvider.manifest.metadata.name
          transforms:
          - string:
              fmt: policy-%s
              type: Format
            type: string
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
