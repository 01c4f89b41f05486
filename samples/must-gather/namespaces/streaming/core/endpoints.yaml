apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T05:54:43Z"
    creationTimestamp: "2026-12-25T05:54:41Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
      service.kubernetes.io/headless: ""
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:endpoints.kubernetes.io/last-change-trigger-time: {}
          f:labels:
            .: {}
            f:endpoints.kubernetes.io/managed-by: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
            f:service.kubernetes.io/headless: {}
        f:subsets: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:43Z"
    name: audit
    namespace: streaming
    resourceVersion: "1060"
    uid: 2fcedac8-39f0-4355-94a1-d54aaca69369
  subsets:
  - addresses:
    - hostname: audit-0
      ip: 10.244.0.16
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: audit-0
        namespace: streaming
        uid: 75a6d9f3-bc84-464f-8469-560f28604b52
    - hostname: audit-1
      ip: 10.244.0.20
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: audit-1
        namespace: streaming
        uid: ad78dbf5-2003-49f8-b7a0-cf3482d0cdd7
    ports:
    - port: 9092
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T05:54:41Z"
    creationTimestamp: "2026-12-25T05:54:40Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
      heritage: kudo
      kudo.dev/instance: audit-coordinator
      kudo.dev/operator: coordinator
      service.kubernetes.io/headless: ""
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:endpoints.kubernetes.io/last-change-trigger-time: {}
          f:labels:
            .: {}
            f:endpoints.kubernetes.io/managed-by: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
            f:service.kubernetes.io/headless: {}
        f:subsets: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:41Z"
    name: audit-coordinator
    namespace: streaming
    resourceVersion: "858"
    uid: 3d607cc8-6ec9-4be9-9079-a73063d27488
  subsets:
  - addresses:
    - hostname: audit-coordinator-0
      ip: 10.244.0.10
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: audit-coordinator-0
        namespace: streaming
        uid: bb3452d3-c3a9-4857-9e57-f7c8d054d7b7
    ports:
    - port: 2181
      protocol: TCP
kind: EndpointsList
metadata:
  resourceVersion: ""
