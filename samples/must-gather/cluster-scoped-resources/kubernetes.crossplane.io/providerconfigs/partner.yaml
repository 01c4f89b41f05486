apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"kubernetes.crossplane.io/v1alpha1","kind":"ProviderConfig","metadata":{"annotations":{},"name":"partner"},"spec":{"credentials":{"secretRef":{"key":"kubeconfig","name":"partner-credentials","namespace":"crossplane-system"},"source":"Secret"}}}
  creationTimestamp: "2026-12-25T06:03:29Z"
  finalizers:
  - in-use.crossplane.io
  generation: 1
  managedFields:
  - apiVersion: kubernetes.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"in-use.crossplane.io": {}
    manager: crossplane-kubernetes-provider
    operation: Update
    time: "2026-12-25T06:03:29Z"
  - apiVersion: kubernetes.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        .: {}
        f:credentials:
          .: {}
          f:secretRef:
            .: {}
            f:key: {}
            f:name: {}
            f:namespace: {}
          f:source: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T06:03:29Z"
  - apiVersion: kubernetes.crossplane.io/v1alpha1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:users: {}
    manager: crossplane-kubernetes-provider
    operation: Update
    subresource: status
    time: "2026-12-25T06:03:30Z"
  name: partner
  resourceVersion: "7264"
  uid: 752dcfa3-272f-47c7-829c-0b85182feeaa
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: partner-credentials
      namespace: crossplane-system
    source: Secret
status:
  users: 2
