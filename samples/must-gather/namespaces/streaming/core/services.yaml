apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: |
        {"kind":"Service","apiVersion":"v1","metadata":{"name":"audit","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"brokers","kudo.dev/plan":"deploy","kudo.dev/step":"brokers"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"spec":{"ports":[{"port":9092,"targetPort":0}],"selector":{"app":"audit"},"clusterIP":"None"},"status":{"loadBalancer":{}}}
      kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      kudo.dev/phase: brokers
      kudo.dev/plan: deploy
      kudo.dev/step: brokers
    creationTimestamp: "2026-12-25T05:54:41Z"
    labels:
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: v1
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
          f:ownerReferences:
            .: {}
            k:{"uid":"456d416c-14db-4cc8-a858-74fded40f6e6"}: {}
        f:spec:
          f:clusterIP: {}
          f:internalTrafficPolicy: {}
          f:ports:
            .: {}
            k:{"port":9092,"protocol":"TCP"}:
              .: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
          f:selector: {}
          f:sessionAffinity: {}
          f:type: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:42Z"
    name: audit
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "967"
    uid: 8e012314-a8a9-4ed5-9f25-40d8eae9d149
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 9092
      protocol: TCP
      targetPort: 9092
    selector:
      app: audit
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: |
        {"kind":"Service","apiVersion":"v1","metadata":{"name":"audit-coordinator","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit-coordinator","kudo.dev/operator":"coordinator"},"annotations":{"kudo.dev/last-plan-execution-uid":"49759649-751e-4e98-b74c-f33d41d30410","kudo.dev/phase":"ensemble","kudo.dev/plan":"deploy","kudo.dev/step":"nodes"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit-coordinator","uid":"448f1a22-868a-4f90-9f6d-0775326658ad","controller":true,"blockOwnerDeletion":true}]},"spec":{"ports":[{"port":2181,"targetPort":0}],"selector":{"app":"audit-coordinator"},"clusterIP":"None"},"status":{"loadBalancer":{}}}
      kudo.dev/last-plan-execution-uid: 49759649-751e-4e98-b74c-f33d41d30410
      kudo.dev/phase: ensemble
      kudo.dev/plan: deploy
      kudo.dev/step: nodes
    creationTimestamp: "2026-12-25T05:54:40Z"
    labels:
      heritage: kudo
      kudo.dev/instance: audit-coordinator
      kudo.dev/operator: coordinator
    managedFields:
    - apiVersion: v1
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
          f:ownerReferences:
            .: {}
            k:{"uid":"448f1a22-868a-4f90-9f6d-0775326658ad"}: {}
        f:spec:
          f:clusterIP: {}
          f:internalTrafficPolicy: {}
          f:ports:
            .: {}
            k:{"port":2181,"protocol":"TCP"}:
              .: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
          f:selector: {}
          f:sessionAffinity: {}
          f:type: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:41Z"
    name: audit-coordinator
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit-coordinator
      uid: 448f1a22-868a-4f90-9f6d-0775326658ad
    resourceVersion: "892"
    uid: 2f09d8e2-9bdf-4a26-9b02-1613ac65f4aa
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 2181
      protocol: TCP
      targetPort: 2181
    selector:
      app: audit-coordinator
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: ServiceList
metadata:
  resourceVersion: ""
