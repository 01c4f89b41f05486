apiVersion: v1
items:
- apiVersion: v1
  data:
    domain: example.org
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:domain: {}
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    name: web-defaults
    namespace: default
    resourceVersion: "1180"
    uid: b6b5f29a-e27d-4242-ad0b-49966ed82f94
kind: ConfigMapList
metadata:
  resourceVersion: ""
