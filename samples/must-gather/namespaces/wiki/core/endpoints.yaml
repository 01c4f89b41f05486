apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T06:06:29Z"
    creationTimestamp: "2026-12-25T05:57:17Z"
    labels:
      app.kubernetes.io/instance: wiki
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: cache
      endpoints.kubernetes.io/managed-by: endpoint-controller
      helm.sh/chart: cache-0.4.0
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
            f:app.kubernetes.io/instance: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
            f:endpoints.kubernetes.io/managed-by: {}
            f:helm.sh/chart: {}
        f:subsets: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:06:29Z"
    name: wiki
    namespace: wiki
    resourceVersion: "9347"
    uid: 902ef6bc-26f4-4e32-b8eb-b5e08d90d3a4
  subsets:
  - addresses:
    - hostname: wiki-0
      ip: 10.244.0.75
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: wiki-0
        namespace: wiki
        uid: 78e68c36-5850-4b38-ba66-e495b40753d8
    ports:
    - port: 6379
      protocol: TCP
kind: EndpointsList
metadata:
  resourceVersion: ""
