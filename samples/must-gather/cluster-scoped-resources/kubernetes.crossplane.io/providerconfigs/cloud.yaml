apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  finalizers:
  - in-use.crossplane.io
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  managedFields:
  - apiVersion: kubernetes.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          f:kustomize.toolkit.fluxcd.io/name: {}
          f:kustomize.toolkit.fluxcd.io/namespace: {}
      f:spec:
        f:credentials:
          f:secretRef:
            f:key: {}
            f:name: {}
            f:namespace: {}
          f:source: {}
    manager: kustomize-controller
    operation: Apply
    time: "2026-12-25T05:54:46Z"
  - apiVersion: kubernetes.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"in-use.crossplane.io": {}
    manager: crossplane-kubernetes-provider
    operation: Update
    time: "2026-12-25T05:54:46Z"
  - apiVersion: kubernetes.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:users: {}
    manager: crossplane-kubernetes-provider
    operation: Update
    subresource: status
    time: "2026-12-25T06:03:31Z"
  name: cloud
  resourceVersion: "7311"
  uid: 954458e1-2d5e-4cde-9d10-fe8cd4adf5e3
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: cloud-credentials
      namespace: crossplane-system
    source: Secret
status:
  users: 20
