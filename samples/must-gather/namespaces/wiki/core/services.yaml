apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: wiki:/Service:wiki/wiki
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"wiki:/Service:wiki/wiki"},"labels":{"app.kubernetes.io/instance":"wiki","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"cache","helm.sh/chart":"cache-0.4.0"},"name":"wiki","namespace":"wiki"},"spec":{"ports":[{"port":6379}],"selector":{"app.kubernetes.io/instance":"wiki"}}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    labels:
      app.kubernetes.io/instance: wiki
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: cache
      helm.sh/chart: cache-0.4.0
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/instance: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
            f:helm.sh/chart: {}
        f:spec:
          f:internalTrafficPolicy: {}
          f:ports:
            .: {}
            k:{"port":6379,"protocol":"TCP"}:
              .: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
          f:selector: {}
          f:sessionAffinity: {}
          f:type: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:17Z"
    name: wiki
    namespace: wiki
    resourceVersion: "3365"
    uid: d1aa8f4d-4cc9-4e14-ba91-2db0516a3b90
  spec:
    clusterIP: 10.96.129.146
    clusterIPs:
    - 10.96.129.146
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 6379
      protocol: TCP
      targetPort: 6379
    selector:
      app.kubernetes.io/instance: wiki
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: ServiceList
metadata:
  resourceVersion: ""
