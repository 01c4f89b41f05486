apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T05:55:00Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-fYGa6cN5qxc-TDKgvcOEKoa41yrS1olF5KhQQ6qyG5U-v1
      kro.run/instance-group: kro.run
      kro.run/instance-id: 0663a6da-09fd-4ec2-b757-3d2eca703afd
      kro.run/instance-kind: WebApp
      kro.run/instance-name: beta
      kro.run/instance-namespace: labs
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
      time: "2026-12-25T05:55:00Z"
    name: beta
    namespace: labs
    resourceVersion: "2601"
    uid: a47fb08f-c6f7-43f4-95b5-ac2d593f83a6
  spec:
    clusterIP: 10.96.1.247
    clusterIPs:
    - 10.96.1.247
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: beta
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T05:55:00Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-J7codGG0Wa05nBun5EIxgg6UkUZaIDHXGiPmhT7QQro-v1
      kro.run/instance-group: kro.run
      kro.run/instance-id: 24a64ae6-4988-45d5-90b6-7f1af1b2ef52
      kro.run/instance-kind: WebApp
      kro.run/instance-name: nightly
      kro.run/instance-namespace: labs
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
      time: "2026-12-25T05:55:00Z"
    name: nightly
    namespace: labs
    resourceVersion: "2617"
    uid: 297ed526-2cb1-476e-a20f-dfa4e0dbe5e1
  spec:
    clusterIP: 10.96.76.102
    clusterIPs:
    - 10.96.76.102
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: nightly
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T05:55:04Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-wDvAihNnNJMnMUtyUzVVIOs7-uTBj_AHaWmAiyk8iuQ-v1
      kro.run/instance-group: kro.run
      kro.run/instance-id: 046054b5-ea93-4fb3-bedd-b876bb8bb157
      kro.run/instance-kind: WebApp
      kro.run/instance-name: ratings-web
      kro.run/instance-namespace: labs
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
      time: "2026-12-25T05:55:04Z"
    name: ratings-web
    namespace: labs
    resourceVersion: "2778"
    uid: e5f9f3c3-799b-4cde-b511-28c09fa42e0c
  spec:
    clusterIP: 10.96.113.225
    clusterIPs:
    - 10.96.113.225
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: ratings-web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: ServiceList
metadata:
  resourceVersion: ""
