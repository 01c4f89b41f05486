apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: "2026-12-25T05:55:00Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-fYGa6cN5qxc-TDKgvcOEKoa41yrS1olF5KhQQ6qyG5U-v1
      endpoints.kubernetes.io/managed-by: endpoint-controller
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
      time: "2026-12-25T06:04:39Z"
    name: beta
    namespace: labs
    resourceVersion: "8140"
    uid: eb949938-04b9-4734-b190-bf4e70d41fd3
  subsets:
  - addresses:
    - ip: 10.244.0.67
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: beta-f949d6cb5-dmlpz
        namespace: labs
        uid: d6a19dc7-c0e0-4d72-940a-7cc498cc3099
    ports:
    - port: 80
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T05:55:00Z"
    creationTimestamp: "2026-12-25T05:55:00Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-J7codGG0Wa05nBun5EIxgg6UkUZaIDHXGiPmhT7QQro-v1
      endpoints.kubernetes.io/managed-by: endpoint-controller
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
      time: "2026-12-25T05:55:00Z"
    name: nightly
    namespace: labs
    resourceVersion: "2619"
    uid: 1e4fdeea-caac-4196-8504-1d35adbc7b6c
  subsets:
  - addresses:
    - ip: 10.244.0.48
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: nightly-6847d979c4-nqk5f
        namespace: labs
        uid: 8c8bd024-9b1f-46ae-96e5-801a9b92743a
    ports:
    - port: 80
      protocol: TCP
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T06:03:35Z"
    creationTimestamp: "2026-12-25T05:55:04Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-wDvAihNnNJMnMUtyUzVVIOs7-uTBj_AHaWmAiyk8iuQ-v1
      endpoints.kubernetes.io/managed-by: endpoint-controller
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
      time: "2026-12-25T06:03:35Z"
    name: ratings-web
    namespace: labs
    resourceVersion: "7444"
    uid: 752840f6-d9f7-4406-9bf4-2263c78cd55b
  subsets:
  - addresses:
    - ip: 10.244.0.51
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: ratings-web-86c5bccb45-5j5tb
        namespace: labs
        uid: cb6c3076-2b54-409b-b22f-1e54dd3795a0
    notReadyAddresses:
    - ip: 10.244.0.64
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: ratings-web-76d69f4767-49mqz
        namespace: labs
        uid: 95690516-f25c-4132-a643-817f146d64c8
    ports:
    - port: 80
      protocol: TCP
kind: EndpointsList
metadata:
  resourceVersion: ""
