apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  creationTimestamp: "2026-12-25T05:57:12Z"
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:roleRef: {}
      f:subjects: {}
    manager: controller
    operation: Update
    time: "2026-12-25T05:57:12Z"
  name: careers-55xf4c6v
  resourceVersion: "3128"
  uid: 0cf2929b-1ef6-406f-b60e-0ddd3a82d760
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: careers-55xf4c6v
subjects:
- kind: ServiceAccount
  name: portalsites-v1-2-0
  namespace: krateo-system
