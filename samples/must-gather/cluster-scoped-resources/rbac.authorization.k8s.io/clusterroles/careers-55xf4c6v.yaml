apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2026-12-25T05:57:12Z"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:rules: {}
    manager: controller
    operation: Update
    time: "2026-12-25T05:57:12Z"
  name: careers-55xf4c6v
  resourceVersion: "3126"
  uid: 3e1faf8c-3278-4da6-9dc1-b693e7a7a3d4
rules: null
