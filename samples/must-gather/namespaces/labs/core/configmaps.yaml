apiVersion: v1
items:
- apiVersion: v1
  data:
    domain: example.org
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:54:53Z"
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
      kro.run/node-id: config
      kro.run/owned: "true"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:domain: {}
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
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:54:53Z"
    name: beta-config
    namespace: labs
    resourceVersion: "1749"
    uid: 573359af-d69d-4a8a-954b-1516df028b05
- apiVersion: v1
  data:
    domain: example.org
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:54:54Z"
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
      kro.run/node-id: config
      kro.run/owned: "true"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:domain: {}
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
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:54:54Z"
    name: nightly-config
    namespace: labs
    resourceVersion: "1840"
    uid: 339953fc-1a25-42e5-a7ec-06cf2226a429
- apiVersion: v1
  data:
    domain: example.org
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:55:00Z"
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
      kro.run/node-id: config
      kro.run/owned: "true"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:domain: {}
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
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:55:00Z"
    name: ratings-web-config
    namespace: labs
    resourceVersion: "2656"
    uid: 38bbed5b-a3d3-4275-944d-bd9444e9f2bd
kind: ConfigMapList
metadata:
  resourceVersion: ""
