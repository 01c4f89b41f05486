apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T05:57:19Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-gwO6aNFbZmFTIAPyBexEKKlc3gZ5v1THxov2H9m5ntc-v1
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
          f:labels:
            f:app.kubernetes.io/managed-by: {}
            f:applyset.kubernetes.io/part-of: {}
            f:kro.run/instance-group: {}
            f:kro.run/instance-id: {}
            f:kro.run/instance-kind: {}
            f:kro.run/instance-name: {}
            f:kro.run/instance-namespace: {}
            f:kro.run/instance-version: {}
            f:kro.run/kro-version: {}
            f:kro.run/node-id: {}
            f:kro.run/owned: {}
        f:spec:
          f:ports:
            k:{"port":80,"protocol":"TCP"}:
              .: {}
              f:port: {}
          f:selector: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:57:19Z"
    name: checkout
    namespace: payments
    resourceVersion: "3569"
    uid: b40689b3-a95f-4c4b-843b-f74f2ce5c9b0
  spec:
    clusterIP: 10.96.134.246
    clusterIPs:
    - 10.96.134.246
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: checkout
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: payments:/Service:payments/ledger
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"payments:/Service:payments/ledger"},"name":"ledger","namespace":"payments"},"spec":{"ports":[{"port":80}],"selector":{"app":"ledger"}}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          f:internalTrafficPolicy: {}
          f:ports:
            .: {}
            k:{"port":80,"protocol":"TCP"}:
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
    name: ledger
    namespace: payments
    resourceVersion: "3361"
    uid: e6ca0ef6-4e63-46cd-b7f5-2d213636b9b7
  spec:
    clusterIP: 10.96.130.146
    clusterIPs:
    - 10.96.130.146
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: ledger
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: ServiceList
metadata:
  resourceVersion: ""
