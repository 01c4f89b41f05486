apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    kudo.dev/last-applied-configuration: '{"kind":"ClusterRole","apiVersion":"rbac.authorization.k8s.io/v1","metadata":{"name":"streaming-audit-racks","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"prepare","kudo.dev/plan":"deploy","kudo.dev/step":"config"}},"rules":[{"verbs":["get"],"apiGroups":[""],"resources":["nodes"]}]}'
    kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
    kudo.dev/phase: prepare
    kudo.dev/plan: deploy
    kudo.dev/step: config
  creationTimestamp: "2026-12-25T05:54:40Z"
  labels:
    heritage: kudo
    kudo.dev/instance: audit
    kudo.dev/operator: broker
  managedFields:
  - apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kudo.dev/last-applied-configuration: {}
          f:kudo.dev/last-plan-execution-uid: {}
          f:kudo.dev/phase: {}
          f:kudo.dev/plan: {}
          f:kudo.dev/step: {}
        f:labels:
          .: {}
          f:heritage: {}
          f:kudo.dev/instance: {}
          f:kudo.dev/operator: {}
      f:rules: {}
    manager: manager
    operation: Update
    time: "2026-12-25T05:54:40Z"
  name: streaming-audit-racks
  resourceVersion: "729"
  uid: 21a5ac42-ca7b-4e57-b046-75db11ceaa24
rules:
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
