apiVersion: rbac.authorization.k8s.io/v1
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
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
    namespace: portal
    resourceVersion: "3132"
    uid: 998e398c-2cba-4435-97b9-09a3f8a22ecf
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: careers-55xf4c6v
  subjects:
  - kind: ServiceAccount
    name: portalsites-v1-2-0
    namespace: krateo-system
kind: RoleBindingList
metadata:
  resourceVersion: ""
