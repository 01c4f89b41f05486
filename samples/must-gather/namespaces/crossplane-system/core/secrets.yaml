apiVersion: v1
items:
- apiVersion: v1
  data:
    kubeconfig: cmVkYWN0ZWQ=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-25T05:53:26Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:kubeconfig: {}
        f:type: {}
      manager: kubectl-create
      operation: Update
      time: "2026-12-25T05:53:26Z"
    name: cloud-credentials
    namespace: crossplane-system
    resourceVersion: "465"
    uid: b86af6ee-5253-4a99-9618-c2397ffcb72a
  type: Opaque
kind: SecretList
metadata:
  resourceVersion: ""
