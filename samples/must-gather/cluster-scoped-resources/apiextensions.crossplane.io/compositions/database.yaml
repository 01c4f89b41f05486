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
  name: database
  resourceVersion: "1202"
  uid: e300d7e9-3ba9-48ec-90c5-79303e8797e6
spec:
  compositeTypeRef:
    apiVersion: data.example.org/v1alpha1
    kind: Database
  mode: Pipeline
  pipeline:
  - functionRef:
      name: function-patch-and-transform
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - base:
          apiVersion: kubernetes.m.crossplane.io/v1alpha1
          kind: Object
          spec:
            forProvider:
              manifest:
                apiVersion: v1
                kind: ConfigMap
                metadata:
                  namespace: cloud
        name: server
        patches:
        - fromFieldPath: spec.size
          toFieldPath: spec.forProvider.manifest.data.size
          type: FromCompositeFieldPath
        - fromFieldPath: metadata.name
          toFieldPath: spec.forProvider.manifest.metadata.name
          transforms:
          - string:
              fmt: database-%s
              type: Format
            type: string
          type: FromCompositeFieldPath
      - base:
          apiVersion: apps/v1
          kind: Deployment
          spec:
            replicas: 1
            template:
              spec:
                containers:
                - image: example.org/pooler:1.8
                  name: pooler
        name: pooler
        patches:
        - fromFieldPath: metadata.name
          toFieldPath: spec.selector.matchLabels.database
          type: FromCompositeFieldPath
        - fromFieldPath: metadata.name
          toFieldPath: spec.template.metadata.labels.database
          type: FromCompositeFieldPath
        readinessChecks:
        - matchCondition:
            status: "True"
            type: Available
          type: MatchCondition
      - base:
          apiVersion: v1
          kind: Secret
          type: Opaque
        name: credentials
        readinessChecks:
        - type: None
    step: render
