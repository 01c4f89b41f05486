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
  name: access-policy
  resourceVersion: "1190"
  uid: 6660caa5-e04f-423e-9b06-d08e691d01f8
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
