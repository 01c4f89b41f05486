apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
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
        f:compositeTypeRef:
          f:apiVersion: {}
          f:kind: {}
        f:mode: {}
        f:pipeline:
          k:{"step":"render"}:
            .: {}
            f:functionRef:
              f:name: {}
            f:input:
              f:apiVersion: {}
              f:kind: {}
              f:resources: {}
            f:step: {}
    manager: kustomize-controller
    operation: Apply
    time: "2026-12-25T05:54:46Z"
  name: bucket
  resourceVersion: "1194"
  uid: 8e49d9cd-d9a0-43de-8165-e52c760f4560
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
