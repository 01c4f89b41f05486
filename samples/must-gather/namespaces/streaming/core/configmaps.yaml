apiVersion: v1
items:
- apiVersion: v1
  data:
    port: "9094"
  kind: ConfigMap
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"audit-exporter","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"brokers","kudo.dev/plan":"deploy","kudo.dev/step":"exporter"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"data":{"port":"9094"}}'
      kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      kudo.dev/phase: brokers
      kudo.dev/plan: deploy
      kudo.dev/step: exporter
    creationTimestamp: "2026-12-25T05:54:43Z"
    labels:
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:port: {}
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
          f:ownerReferences:
            .: {}
            k:{"uid":"456d416c-14db-4cc8-a858-74fded40f6e6"}: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:43Z"
    name: audit-exporter
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "1078"
    uid: ce69e940-2dc9-4ab9-967d-05b1ddc40b3d
- apiVersion: v1
  data:
    retention: "168"
  kind: ConfigMap
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"audit-settings","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"prepare","kudo.dev/plan":"deploy","kudo.dev/step":"config"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"data":{"retention":"168"}}'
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
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:retention: {}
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
          f:ownerReferences:
            .: {}
            k:{"uid":"456d416c-14db-4cc8-a858-74fded40f6e6"}: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:40Z"
    name: audit-settings
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "730"
    uid: 72490336-93c7-4229-bd26-f3ef8ce9c1c2
kind: ConfigMapList
metadata:
  resourceVersion: ""
