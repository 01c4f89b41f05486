apiVersion: rbac.authorization.k8s.io/v1
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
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
    namespace: portal
    resourceVersion: "3130"
    uid: 24663cad-2045-4b9c-b7b6-5da44159228b
  rules:
  - apiGroups:
    - apps
    resources:
    - deployments
    verbs:
    - '*'
  - apiGroups:
    - ""
    resources:
    - services
    verbs:
    - '*'
  - apiGroups:
    - ""
    resources:
    - configmaps
    verbs:
    - '*'
kind: RoleList
metadata:
  resourceVersion: ""
