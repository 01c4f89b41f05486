apiVersion: v1
items:
- apiVersion: v1
  data:
    password: Q0FOQVJZLWt1ZG8tbmV2ZXItcHJpbnQtbWU=
  kind: Secret
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: '{"kind":"Secret","apiVersion":"v1","metadata":{"name":"audit-auth","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"prepare","kudo.dev/plan":"deploy","kudo.dev/step":"config"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"stringData":{"password":"CANARY-kudo-never-print-me"}}'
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
          f:password: {}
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
        f:type: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:40Z"
    name: audit-auth
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "728"
    uid: fd2b5b1a-71d9-4552-aa90-6e566607c757
  type: Opaque
kind: SecretList
metadata:
  resourceVersion: ""
