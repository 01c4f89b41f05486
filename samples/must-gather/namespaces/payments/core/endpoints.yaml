apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T05:57:19Z"
    creationTimestamp: "2026-12-25T05:57:19Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-gwO6aNFbZmFTIAPyBexEKKlc3gZ5v1THxov2H9m5ntc-v1
      endpoints.kubernetes.io/managed-by: endpoint-controller
      kro.run/instance-group: kro.run
      kro.run/instance-id: e2a23f9b-58eb-42c4-9850-e19b80e423d9
      kro.run/instance-kind: WebApp
      kro.run/instance-name: checkout
      kro.run/instance-namespace: payments
      kro.run/instance-version: v1alpha1
      kro.run/kro-version: v0.9.3
      kro.run/node-id: service
      kro.run/owned: "true"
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
            f:app.kubernetes.io/managed-by: {}
            f:applyset.kubernetes.io/part-of: {}
            f:endpoints.kubernetes.io/managed-by: {}
            f:kro.run/instance-group: {}
            f:kro.run/instance-id: {}
            f:kro.run/instance-kind: {}
            f:kro.run/instance-name: {}
            f:kro.run/instance-namespace: {}
            f:kro.run/instance-version: {}
            f:kro.run/kro-version: {}
            f:kro.run/node-id: {}
            f:kro.run/owned: {}
        f:subsets: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:19Z"
    name: checkout
    namespace: payments
    resourceVersion: "3570"
    uid: 7f82dfcc-af0d-412a-ade9-ca2eba8a6ccb
  subsets:
  - addresses:
    - ip: 10.244.0.59
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: checkout-595b495dc9-wk5lb
        namespace: payments
        uid: bcf40ddc-f16e-4a4c-b7b1-a8b0e7b90299
    ports:
    - port: 80
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T05:57:17Z"
    creationTimestamp: "2026-12-25T05:57:17Z"
    labels:
      endpoints.kubernetes.io/managed-by: endpoint-controller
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
        f:subsets: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:17Z"
    name: ledger
    namespace: payments
    resourceVersion: "3493"
    uid: a71b6c3a-0c5c-4412-909e-96584f60ad3e
  subsets:
  - addresses:
    - ip: 10.244.0.56
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: ledger-5c7c48f648-fnbsn
        namespace: payments
        uid: 182dc8f0-69ea-40fb-b7f8-795574617bd6
    ports:
    - port: 80
      protocol: TCP
kind: EndpointsList
metadata:
  resourceVersion: ""
