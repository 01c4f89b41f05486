apiVersion: kudo.dev/v1beta1
items:
- apiVersion: kudo.dev/v1beta1
  kind: Operator
  metadata:
    creationTimestamp: "2026-12-25T05:54:38Z"
    generation: 1
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:kubernetesVersion: {}
        f:status: {}
      manager: kubectl-kudo
      operation: Update
      time: "2026-12-25T05:54:38Z"
    name: broker
    namespace: streaming
    resourceVersion: "662"
    uid: 38557dca-93f7-4a5f-9775-b2647e7b1480
  spec:
    kubernetesVersion: 1.17.0
  status: {}
- apiVersion: kudo.dev/v1beta1
  kind: Operator
  metadata:
    creationTimestamp: "2026-12-25T05:54:38Z"
    generation: 1
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:kubernetesVersion: {}
        f:status: {}
      manager: kubectl-kudo
      operation: Update
      time: "2026-12-25T05:54:38Z"
    name: coordinator
    namespace: streaming
    resourceVersion: "663"
    uid: 44982db1-957f-4992-8248-f735f9ce3563
  spec:
    kubernetesVersion: 1.17.0
  status: {}
kind: OperatorList
metadata:
  resourceVersion: ""
