apiVersion: kubernetes.m.crossplane.io/v1alpha1
kind: ClusterProviderConfig
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  finalizers:
  - in-use.crossplane.io
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  managedFields:
  - apiVersion: kubernetes.m.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kustomize.toolkit.fluxcd.io/name: {}
          f:kustomize.toolkit.fluxcd.io/namespace: {}
      f:spec:
        f:credentials:
          f:source: {}
    manager: kustomize-controller
    operation: Apply
    time: "2026-12-25T05:54:46Z"
  - apiVersion: kubernetes.m.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"in-use.crossplane.io": {}
    manager: crossplane-kubernetes-provider
    operation: Update
    time: "2026-12-25T05:54:46Z"
  - apiVersion: kubernetes.m.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:users: {}
    manager: crossplane-kubernetes-provider
    operation: Update
    subresource: status
    time: "2026-12-25T05:54:57Z"
  name: default
  resourceVersion: "2166"
  uid: 422e9e30-334e-4bea-8e9c-d60e3cdb962c
spec:
  credentials:
    source: InjectedIdentity
status:
  users: 7
