apiVersion: v1
items:
- apiVersion: v1
  data:
    region: eu-west-1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T06:03:30Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:region: {}
      manager: provider-kubernetes/demo-xhgcv-1fdb296b7448
      operation: Apply
      time: "2026-12-25T06:03:30Z"
    name: bucket-demo
    namespace: cloud
    resourceVersion: "7302"
    uid: 2e90cf55-8dcc-479a-a220-57a1cbbf2d90
- apiVersion: v1
  data:
    region: eu-west-1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:57:18Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:region: {}
      manager: provider-kubernetes/receipts-4828r-2a1bc9112ab2
      operation: Apply
      time: "2026-12-25T05:57:18Z"
    name: bucket-receipts
    namespace: cloud
    resourceVersion: "3519"
    uid: 497da572-5f7e-4675-896c-8e6613e967fa
- apiVersion: v1
  data:
    region: eu-west-1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:54:54Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:region: {}
      manager: provider-kubernetes/reports-qnqvp-054204e751e1
      operation: Apply
      time: "2026-12-25T05:54:54Z"
    name: bucket-reports
    namespace: cloud
    resourceVersion: "1871"
    uid: 916f5fa6-07b5-4ac3-bcbf-eac1aeada5ac
- apiVersion: v1
  data:
    size: small
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:57:13Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:size: {}
      manager: provider-kubernetes/ratings-db-fddbf7d42007
      operation: Apply
      time: "2026-12-25T05:57:13Z"
    name: database-ratings-db
    namespace: cloud
    resourceVersion: "3190"
    uid: f8b825cd-1552-4d7c-9ea4-bd1e17cfb997
- apiVersion: v1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T06:03:30Z"
    name: legacy-archive
    namespace: cloud
    resourceVersion: "7270"
    uid: 77fdce5b-4684-4446-876c-914d43e97605
- apiVersion: v1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T06:03:30Z"
    name: partner-feed
    namespace: cloud
    resourceVersion: "7259"
    uid: bd73c148-29e3-4dff-a009-de92bae5ad34
- apiVersion: v1
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T06:03:30Z"
    name: partner-prices
    namespace: cloud
    resourceVersion: "7260"
    uid: ff3420f4-ba4d-404c-9c99-f7b628a89963
- apiVersion: v1
  data:
    access: private
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T06:03:31Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:access: {}
      manager: provider-kubernetes/demo-xhgcv-f9f6d3522d7e
      operation: Apply
      time: "2026-12-25T06:03:31Z"
    name: policy-demo
    namespace: cloud
    resourceVersion: "7317"
    uid: d5605a87-e013-4a88-b3c2-7166cb8251cb
- apiVersion: v1
  data:
    access: private
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:57:18Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:access: {}
      manager: provider-kubernetes/receipts-4828r-bd1ae6e10e9a
      operation: Apply
      time: "2026-12-25T05:57:18Z"
    name: policy-receipts
    namespace: cloud
    resourceVersion: "3527"
    uid: d9489362-fe56-4b1b-9ae4-b7eca79705cc
- apiVersion: v1
  data:
    access: private
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:54:55Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:access: {}
      manager: provider-kubernetes/reports-qnqvp-5eb05042e5f5
      operation: Apply
      time: "2026-12-25T05:54:55Z"
    name: policy-reports
    namespace: cloud
    resourceVersion: "2017"
    uid: 5fe9acbd-2753-422b-b1f6-1054fed93b36
- apiVersion: v1
  data:
    domain: example.org
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          f:domain: {}
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    name: web-defaults
    namespace: default
    resourceVersion: "1180"
    uid: b6b5f29a-e27d-4242-ad0b-49966ed82f94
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
- apiVersion: v1
  data:
    domain: example.org
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-25T05:57:17Z"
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
      time: "2026-12-25T05:57:17Z"
    name: checkout-config
    namespace: payments
    resourceVersion: "3410"
    uid: c9c83f39-f877-410a-879a-e80eea4adccb
- apiVersion: v1
  data:
    index: Welcome
  kind: ConfigMap
  metadata:
    annotations:
      helm.sh/resource-policy: keep
      meta.helm.sh/release-name: careers-55xf4c6v
      meta.helm.sh/release-namespace: portal
    creationTimestamp: "2026-12-25T05:57:13Z"
    labels:
      app.kubernetes.io/managed-by: Helm
      krateo.io/composition-group: composition.krateo.io
      krateo.io/composition-id: 11c9072a-6c1e-4e37-b38a-7aea92ce37ba
      krateo.io/composition-installed-version: v1-2-0
      krateo.io/composition-kind: PortalSite
      krateo.io/composition-name: careers
      krateo.io/composition-namespace: portal
      krateo.io/composition-resource: portalsites
      krateo.io/krateo-namespace: krateo-system
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:index: {}
        f:metadata:
          f:annotations:
            .: {}
            f:helm.sh/resource-policy: {}
            f:meta.helm.sh/release-name: {}
            f:meta.helm.sh/release-namespace: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:krateo.io/composition-group: {}
            f:krateo.io/composition-id: {}
            f:krateo.io/composition-installed-version: {}
            f:krateo.io/composition-kind: {}
            f:krateo.io/composition-name: {}
            f:krateo.io/composition-namespace: {}
            f:krateo.io/composition-resource: {}
            f:krateo.io/krateo-namespace: {}
      manager: controller
      operation: Update
      time: "2026-12-25T05:57:13Z"
    name: careers-pages
    namespace: portal
    resourceVersion: "3149"
    uid: bac442b6-fd4a-44d1-9c16-9d1014cbadfc
- apiVersion: v1
  data:
    port: "9094"
  kind: ConfigMap
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"audit-exporter","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"brokers","kudo.dev/plan":"deploy","kudo.dev/step":"exporter"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"data":{"port":"9094"}}'
      kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      kudo.dev/phase: brokers
      kudo.dev/plan: deploy
      kudo.dev/step: exporter
    creationTimestamp: "2026-12-25T05:54:43Z"
    labels:
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:port: {}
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
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:43Z"
    name: audit-exporter
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "1078"
    uid: ce69e940-2dc9-4ab9-967d-05b1ddc40b3d
- apiVersion: v1
  data:
    retention: "168"
  kind: ConfigMap
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: '{"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"audit-settings","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"prepare","kudo.dev/plan":"deploy","kudo.dev/step":"config"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"data":{"retention":"168"}}'
      kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      kudo.dev/phase: prepare
      kudo.dev/plan: deploy
      kudo.dev/step: config
    creationTimestamp: "2026-12-25T05:54:40Z"
    labels:
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:retention: {}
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
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:40Z"
    name: audit-settings
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "730"
    uid: 72490336-93c7-4229-bd26-f3ef8ce9c1c2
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
- apiVersion: v1
  kind: Endpoints
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T05:57:13Z"
    creationTimestamp: "2026-12-25T05:57:13Z"
    labels:
      app.kubernetes.io/managed-by: Helm
      endpoints.kubernetes.io/managed-by: endpoint-controller
      krateo.io/composition-group: composition.krateo.io
      krateo.io/composition-id: 11c9072a-6c1e-4e37-b38a-7aea92ce37ba
      krateo.io/composition-installed-version: v1-2-0
      krateo.io/composition-kind: PortalSite
      krateo.io/composition-name: careers
      krateo.io/composition-namespace: portal
      krateo.io/composition-resource: portalsites
      krateo.io/krateo-namespace: krateo-system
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
            f:endpoints.kubernetes.io/managed-by: {}
            f:krateo.io/composition-group: {}
            f:krateo.io/composition-id: {}
            f:krateo.io/composition-installed-version: {}
            f:krateo.io/composition-kind: {}
            f:krateo.io/composition-name: {}
            f:krateo.io/composition-namespace: {}
            f:krateo.io/composition-resource: {}
            f:krateo.io/krateo-namespace: {}
        f:subsets: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:14Z"
    name: careers
    namespace: portal
    resourceVersion: "3223"
    uid: 7e7677aa-4961-436e-b321-5127831f9792
  subsets:
  - addresses:
    - ip: 10.244.0.53
      nodeName: worker-1
      targetRef:
        kind: Pod
        name: careers-7bcbd9db55-rhkdl
        namespace: portal
        uid: c15df495-07b6-4e32-98ab-26005ff39bc9
    ports:
    - port: 80
      protocol: TCP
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
- apiVersion: v1
  count: 11
  eventTime: null
  firstTimestamp: "2026-12-25T06:04:45Z"
  involvedObject:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: partner-feed
    resourceVersion: "7326"
    uid: 7231c52c-7483-47ca-9308-1e7cbe9e1254
  kind: Event
  lastTimestamp: "2026-12-25T06:09:48Z"
  message: 'cannot build kube client for provider config: cannot get REST config for
    provider: cannot get credentials: cannot get credentials secret: Secret "partner-credentials"
    not found'
  metadata:
    annotations:
      external-name: partner-feed
    creationTimestamp: "2026-12-25T06:04:45Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:count: {}
        f:firstTimestamp: {}
        f:involvedObject: {}
        f:lastTimestamp: {}
        f:message: {}
        f:metadata:
          f:annotations:
            .: {}
            f:external-name: {}
        f:reason: {}
        f:reportingComponent: {}
        f:source:
          f:component: {}
        f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:09:48Z"
    name: partner-feed.18f469fcbf5e5796
    namespace: default
    resourceVersion: "11120"
    uid: f27158da-7c7f-4cf0-9807-fe75a57f4c4e
  reason: CannotConnectToProvider
  reportingComponent: managed/object.kubernetes.crossplane.io
  reportingInstance: ""
  source:
    component: managed/object.kubernetes.crossplane.io
  type: Warning
- apiVersion: v1
  count: 11
  eventTime: null
  firstTimestamp: "2026-12-25T06:04:57Z"
  involvedObject:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: partner-prices
    resourceVersion: "7325"
    uid: 4a467d2e-5c9e-47a5-8861-6cdff58d2848
  kind: Event
  lastTimestamp: "2026-12-25T06:10:01Z"
  message: 'cannot build kube client for provider config: cannot get REST config for
    provider: cannot get credentials: cannot get credentials secret: Secret "partner-credentials"
    not found'
  metadata:
    annotations:
      external-name: partner-prices
    creationTimestamp: "2026-12-25T06:04:57Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:count: {}
        f:firstTimestamp: {}
        f:involvedObject: {}
        f:lastTimestamp: {}
        f:message: {}
        f:metadata:
          f:annotations:
            .: {}
            f:external-name: {}
        f:reason: {}
        f:reportingComponent: {}
        f:source:
          f:component: {}
        f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:10:01Z"
    name: partner-prices.18f469ff9eb96879
    namespace: default
    resourceVersion: "11230"
    uid: 18b51575-ebec-465e-b1ad-e86456ebcc50
  reason: CannotConnectToProvider
  reportingComponent: managed/object.kubernetes.crossplane.io
  reportingInstance: ""
  source:
    component: managed/object.kubernetes.crossplane.io
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:03:37Z"
  involvedObject:
    apiVersion: kudo.dev/v1beta1
    kind: Instance
    name: audit
    namespace: streaming
    resourceVersion: "7507"
    uid: 456d416c-14db-4cc8-a858-74fded40f6e6
  kind: Event
  lastTimestamp: "2026-12-25T06:03:37Z"
  message: 'Error during execution: fatal error: streaming/audit failed in set-quota.quota.quota.quota:
    error expanding template quota.yaml: error rendering template: template: quota.yaml:6:45:
    executing "quota.yaml" at <fail "QUOTA=auto needs a metrics source">: error calling
    fail: QUOTA=auto needs a metrics source'
  metadata:
    creationTimestamp: "2026-12-25T06:03:37Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:count: {}
        f:firstTimestamp: {}
        f:involvedObject: {}
        f:lastTimestamp: {}
        f:message: {}
        f:reason: {}
        f:source:
          f:component: {}
        f:type: {}
      manager: manager
      operation: Update
      time: "2026-12-25T06:03:37Z"
    name: audit.18f469ecdbf402b8
    namespace: streaming
    resourceVersion: "7508"
    uid: 626d7337-ab4a-4f0e-81e2-0afbf14a01d7
  reason: TaskRenderingError
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: instance-controller
  type: Warning
- apiVersion: v1
  kind: Namespace
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Namespace","metadata":{"annotations":{},"name":"sandbox"}}
    creationTimestamp: "2026-12-25T06:03:29Z"
    deletionTimestamp: "2026-12-25T06:04:45Z"
    labels:
      kubernetes.io/metadata.name: sandbox
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:labels:
            .: {}
            f:kubernetes.io/metadata.name: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"NamespaceContentRemaining"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamespaceDeletionContentFailure"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamespaceDeletionDiscoveryFailure"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamespaceDeletionGroupVersionParsingFailure"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"NamespaceFinalizersRemaining"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:50Z"
    name: sandbox
    resourceVersion: "8468"
    uid: f039dab8-16cd-4c00-9ca1-fba32651840b
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:04:50Z"
      message: All resources successfully discovered
      reason: ResourcesDiscovered
      status: "False"
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: "2026-12-25T06:04:50Z"
      message: All legacy kube types successfully parsed
      reason: ParsedGroupVersions
      status: "False"
      type: NamespaceDeletionGroupVersionParsingFailure
    - lastTransitionTime: "2026-12-25T06:04:50Z"
      message: All content successfully deleted, may be waiting on finalization
      reason: ContentDeleted
      status: "False"
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: "2026-12-25T06:04:50Z"
      message: 'Some resources are remaining: buckets.storage.example.org has 1 resource
        instances'
      reason: SomeResourcesRemain
      status: "True"
      type: NamespaceContentRemaining
    - lastTransitionTime: "2026-12-25T06:04:50Z"
      message: 'Some content in the namespace has finalizers remaining: finalizer.apiextensions.crossplane.io
        in 1 resource instances'
      reason: SomeFinalizersRemain
      status: "True"
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      argocd.argoproj.io/sync-options: Delete=false,Prune=false
      argocd.argoproj.io/tracking-id: payments:/PersistentVolumeClaim:payments/ledger-journal
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{"argocd.argoproj.io/sync-options":"Delete=false,Prune=false","argocd.argoproj.io/tracking-id":"payments:/PersistentVolumeClaim:payments/ledger-journal"},"name":"ledger-journal","namespace":"payments"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: kubernetes.io/host-path
      volume.kubernetes.io/storage-provisioner: kubernetes.io/host-path
    creationTimestamp: "2026-12-25T05:57:16Z"
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/sync-options: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          f:accessModes: {}
          f:resources:
            f:requests:
              .: {}
              f:storage: {}
          f:volumeMode: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:16Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:pv.kubernetes.io/bind-completed: {}
            f:pv.kubernetes.io/bound-by-controller: {}
            f:volume.beta.kubernetes.io/storage-provisioner: {}
            f:volume.kubernetes.io/storage-provisioner: {}
        f:spec:
          f:volumeName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:16Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accessModes: {}
          f:capacity:
            .: {}
            f:storage: {}
          f:phase: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:16Z"
    name: ledger-journal
    namespace: payments
    resourceVersion: "3350"
    uid: a7a43a9e-30a7-4eab-bae3-3fbd83c7eeff
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: pvc-a7a43a9e-30a7-4eab-bae3-3fbd83c7eeff
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: kubernetes.io/host-path
      volume.kubernetes.io/storage-provisioner: kubernetes.io/host-path
    creationTimestamp: "2026-12-25T05:54:41Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: audit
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
            f:pv.kubernetes.io/bind-completed: {}
            f:pv.kubernetes.io/bound-by-controller: {}
            f:volume.beta.kubernetes.io/storage-provisioner: {}
            f:volume.kubernetes.io/storage-provisioner: {}
          f:labels:
            .: {}
            f:app: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
        f:spec:
          f:accessModes: {}
          f:resources:
            f:requests:
              .: {}
              f:storage: {}
          f:volumeMode: {}
          f:volumeName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:41Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accessModes: {}
          f:capacity:
            .: {}
            f:storage: {}
          f:phase: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:41Z"
    name: data-audit-0
    namespace: streaming
    resourceVersion: "950"
    uid: 3d7c998e-485d-4844-bc27-34bc9d7cc2be
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: pvc-3d7c998e-485d-4844-bc27-34bc9d7cc2be
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: kubernetes.io/host-path
      volume.kubernetes.io/storage-provisioner: kubernetes.io/host-path
    creationTimestamp: "2026-12-25T05:54:42Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: audit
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
            f:pv.kubernetes.io/bind-completed: {}
            f:pv.kubernetes.io/bound-by-controller: {}
            f:volume.beta.kubernetes.io/storage-provisioner: {}
            f:volume.kubernetes.io/storage-provisioner: {}
          f:labels:
            .: {}
            f:app: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
        f:spec:
          f:accessModes: {}
          f:resources:
            f:requests:
              .: {}
              f:storage: {}
          f:volumeMode: {}
          f:volumeName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:42Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accessModes: {}
          f:capacity:
            .: {}
            f:storage: {}
          f:phase: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:42Z"
    name: data-audit-1
    namespace: streaming
    resourceVersion: "1033"
    uid: 8461faba-e8fb-444e-a782-446b3d5e2083
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: pvc-8461faba-e8fb-444e-a782-446b3d5e2083
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: kubernetes.io/host-path
      volume.kubernetes.io/storage-provisioner: kubernetes.io/host-path
    creationTimestamp: "2026-12-25T05:54:40Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: audit-coordinator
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
            f:pv.kubernetes.io/bind-completed: {}
            f:pv.kubernetes.io/bound-by-controller: {}
            f:volume.beta.kubernetes.io/storage-provisioner: {}
            f:volume.kubernetes.io/storage-provisioner: {}
          f:labels:
            .: {}
            f:app: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
        f:spec:
          f:accessModes: {}
          f:resources:
            f:requests:
              .: {}
              f:storage: {}
          f:volumeMode: {}
          f:volumeName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:40Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accessModes: {}
          f:capacity:
            .: {}
            f:storage: {}
          f:phase: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:40Z"
    name: data-audit-coordinator-0
    namespace: streaming
    resourceVersion: "815"
    uid: 757ad165-5a27-45ea-a63e-32df5c92a59e
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: pvc-757ad165-5a27-45ea-a63e-32df5c92a59e
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: kubernetes.io/host-path
      volume.kubernetes.io/storage-provisioner: kubernetes.io/host-path
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app.kubernetes.io/instance: wiki
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:pv.kubernetes.io/bind-completed: {}
            f:pv.kubernetes.io/bound-by-controller: {}
            f:volume.beta.kubernetes.io/storage-provisioner: {}
            f:volume.kubernetes.io/storage-provisioner: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/instance: {}
        f:spec:
          f:accessModes: {}
          f:resources:
            f:requests:
              .: {}
              f:storage: {}
          f:volumeMode: {}
          f:volumeName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:accessModes: {}
          f:capacity:
            .: {}
            f:storage: {}
          f:phase: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:17Z"
    name: data-wiki-0
    namespace: wiki
    resourceVersion: "3407"
    uid: 2d955021-95db-40d1-aba4-19effa10b82e
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: pvc-2d955021-95db-40d1-aba4-19effa10b82e
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:04:38Z"
    generateName: beta-f949d6cb5-
    generation: 1
    labels:
      app: beta
      pod-template-hash: f949d6cb5
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"8aa3f67c-69f2-4b4e-808e-aaff4c0af5f1"}: {}
        f:spec:
          f:containers:
            k:{"name":"web"}:
              .: {}
              f:envFrom: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:04:38Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.67"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:39Z"
    name: beta-f949d6cb5-dmlpz
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: beta-f949d6cb5
      uid: 8aa3f67c-69f2-4b4e-808e-aaff4c0af5f1
    resourceVersion: "8132"
    uid: d6a19dc7-c0e0-4d72-940a-7cc498cc3099
  spec:
    containers:
    - envFrom:
      - configMapRef:
          name: beta-config
      image: example.org/beta:hotfix
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gbcsg
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-gbcsg
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:04:39Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:04:39Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:04:39Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:04:39Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/beta:hotfix
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T06:04:39Z"
    phase: Running
    podIP: 10.244.0.67
    podIPs:
    - ip: 10.244.0.67
    qosClass: BestEffort
    startTime: "2026-12-25T06:04:39Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T05:54:59Z"
    generateName: nightly-6847d979c4-
    generation: 1
    labels:
      app: nightly
      pod-template-hash: 6847d979c4
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"6b842f79-a765-4cc7-8dd4-37d008da09d1"}: {}
        f:spec:
          f:containers:
            k:{"name":"web"}:
              .: {}
              f:envFrom: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:59Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.48"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:59Z"
    name: nightly-6847d979c4-nqk5f
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: nightly-6847d979c4
      uid: 6b842f79-a765-4cc7-8dd4-37d008da09d1
    resourceVersion: "2485"
    uid: 8c8bd024-9b1f-46ae-96e5-801a9b92743a
  spec:
    containers:
    - envFrom:
      - configMapRef:
          name: nightly-config
      image: example.org/nightly:2.4
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jdn6v
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-jdn6v
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:59Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:59Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:59Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:59Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/nightly:2.4
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:54:59Z"
    phase: Running
    podIP: 10.244.0.48
    podIPs:
    - ip: 10.244.0.48
    qosClass: BestEffort
    startTime: "2026-12-25T05:54:59Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T05:54:57Z"
    generateName: ratings-db-f8bc88b69e50-76757bc85-
    generation: 1
    labels:
      database: ratings-db
      pod-template-hash: 76757bc85
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:database: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"9d5bcaf7-d631-4e14-a139-65212e72ca19"}: {}
        f:spec:
          f:containers:
            k:{"name":"pooler"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:57Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.40"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:58Z"
    name: ratings-db-f8bc88b69e50-76757bc85-hzcdm
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ratings-db-f8bc88b69e50-76757bc85
      uid: 9d5bcaf7-d631-4e14-a139-65212e72ca19
    resourceVersion: "2290"
    uid: 93348614-42a3-450f-9fd2-6e06e846566f
  spec:
    containers:
    - image: example.org/pooler:1.8
      imagePullPolicy: IfNotPresent
      name: pooler
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fxbzc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-fxbzc
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:58Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:58Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:58Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:58Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/pooler:1.8
      imageID: ""
      lastState: {}
      name: pooler
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:54:58Z"
    phase: Running
    podIP: 10.244.0.40
    podIPs:
    - ip: 10.244.0.40
    qosClass: BestEffort
    startTime: "2026-12-25T05:54:58Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:03:35Z"
    generateName: ratings-web-76d69f4767-
    generation: 1
    labels:
      app: ratings-web
      pod-template-hash: 76d69f4767
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"b7d41a8d-6082-4185-ac5f-3a53dd398162"}: {}
        f:spec:
          f:containers:
            k:{"name":"web"}:
              .: {}
              f:envFrom: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:03:35Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.64"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:35Z"
    name: ratings-web-76d69f4767-49mqz
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ratings-web-76d69f4767
      uid: b7d41a8d-6082-4185-ac5f-3a53dd398162
    resourceVersion: "7442"
    uid: 95690516-f25c-4132-a643-817f146d64c8
  spec:
    containers:
    - envFrom:
      - configMapRef:
          name: ratings-web-config
      image: example.org/ratings:missing
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jhbp7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-jhbp7
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:03:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:03:35Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:03:35Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:03:35Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/ratings:missing
      imageID: ""
      lastState: {}
      name: web
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Back-off pulling image "example.org/ratings:missing"
          reason: ImagePullBackOff
    phase: Pending
    podIP: 10.244.0.64
    podIPs:
    - ip: 10.244.0.64
    qosClass: BestEffort
    startTime: "2026-12-25T06:03:35Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T05:55:02Z"
    generateName: ratings-web-86c5bccb45-
    generation: 1
    labels:
      app: ratings-web
      pod-template-hash: 86c5bccb45
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"ac18e059-69d4-4f93-be33-4785bb58b851"}: {}
        f:spec:
          f:containers:
            k:{"name":"web"}:
              .: {}
              f:envFrom: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:55:02Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.51"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:55:03Z"
    name: ratings-web-86c5bccb45-5j5tb
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ratings-web-86c5bccb45
      uid: ac18e059-69d4-4f93-be33-4785bb58b851
    resourceVersion: "2753"
    uid: cb6c3076-2b54-409b-b22f-1e54dd3795a0
  spec:
    containers:
    - envFrom:
      - configMapRef:
          name: ratings-web-config
      image: example.org/ratings:1.1
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qdm6v
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-qdm6v
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:55:03Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:55:03Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:55:03Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:55:03Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/ratings:1.1
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:55:03Z"
    phase: Running
    podIP: 10.244.0.51
    podIPs:
    - ip: 10.244.0.51
    qosClass: BestEffort
    startTime: "2026-12-25T05:55:03Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T05:57:17Z"
    generateName: checkout-595b495dc9-
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 595b495dc9
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"11bec59b-386e-4f31-974c-d5851189c09f"}: {}
        f:spec:
          f:containers:
            k:{"name":"web"}:
              .: {}
              f:envFrom: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.59"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:19Z"
    name: checkout-595b495dc9-wk5lb
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: checkout-595b495dc9
      uid: 11bec59b-386e-4f31-974c-d5851189c09f
    resourceVersion: "3564"
    uid: bcf40ddc-f16e-4a4c-b7b1-a8b0e7b90299
  spec:
    containers:
    - envFrom:
      - configMapRef:
          name: checkout-config
      image: example.org/checkout:2.4
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zcvvt
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-zcvvt
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:19Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:19Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:19Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:19Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/checkout:2.4
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:57:19Z"
    phase: Running
    podIP: 10.244.0.59
    podIPs:
    - ip: 10.244.0.59
    qosClass: BestEffort
    startTime: "2026-12-25T05:57:19Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T05:57:17Z"
    generateName: ledger-5c7c48f648-
    generation: 1
    labels:
      app: ledger
      pod-template-hash: 5c7c48f648
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"5b77e2a9-747b-42a6-9937-8f11f7df8e41"}: {}
        f:spec:
          f:containers:
            k:{"name":"ledger"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.56"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:17Z"
    name: ledger-5c7c48f648-fnbsn
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ledger-5c7c48f648
      uid: 5b77e2a9-747b-42a6-9937-8f11f7df8e41
    resourceVersion: "3485"
    uid: 182dc8f0-69ea-40fb-b7f8-795574617bd6
  spec:
    containers:
    - image: example.org/ledger:7.1
      imagePullPolicy: IfNotPresent
      name: ledger
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4zhxq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-4zhxq
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:17Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/ledger:7.1
      imageID: ""
      lastState: {}
      name: ledger
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:57:17Z"
    phase: Running
    podIP: 10.244.0.56
    podIPs:
    - ip: 10.244.0.56
    qosClass: BestEffort
    startTime: "2026-12-25T05:57:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T05:57:13Z"
    generateName: careers-7bcbd9db55-
    generation: 1
    labels:
      app: careers
      pod-template-hash: 7bcbd9db55
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"21c7d4fb-30dc-41fa-93ff-2cdc63f987ba"}: {}
        f:spec:
          f:containers:
            k:{"name":"web"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:13Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.53"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:14Z"
    name: careers-7bcbd9db55-rhkdl
    namespace: portal
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: careers-7bcbd9db55
      uid: 21c7d4fb-30dc-41fa-93ff-2cdc63f987ba
    resourceVersion: "3218"
    uid: c15df495-07b6-4e32-98ab-26005ff39bc9
  spec:
    containers:
    - image: example.org/portal-site:1.0
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rfnmb
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-rfnmb
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:13Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:13Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:13Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:57:13Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/portal-site:1.0
      imageID: ""
      lastState: {}
      name: web
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:57:13Z"
    phase: Running
    podIP: 10.244.0.53
    podIPs:
    - ip: 10.244.0.53
    qosClass: BestEffort
    startTime: "2026-12-25T05:57:13Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kudo.dev/operator-version: 1.4.0
    creationTimestamp: "2026-12-25T05:54:41Z"
    generateName: audit-
    generation: 1
    labels:
      app: audit
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: audit-7646fff89
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
      statefulset.kubernetes.io/pod-name: audit-0
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kudo.dev/operator-version: {}
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:apps.kubernetes.io/pod-index: {}
            f:controller-revision-hash: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
            f:statefulset.kubernetes.io/pod-name: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"fd0f4aa0-b8ef-4e7f-a58d-38554e20d690"}: {}
        f:spec:
          f:containers:
            k:{"name":"broker"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:hostname: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:subdomain: {}
          f:terminationGracePeriodSeconds: {}
          f:volumes:
            .: {}
            k:{"name":"data"}:
              .: {}
              f:name: {}
              f:persistentVolumeClaim:
                .: {}
                f:claimName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:41Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.16"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:42Z"
    name: audit-0
    namespace: streaming
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: audit
      uid: fd0f4aa0-b8ef-4e7f-a58d-38554e20d690
    resourceVersion: "994"
    uid: 75a6d9f3-bc84-464f-8469-560f28604b52
  spec:
    containers:
    - image: example.org/broker:2.8
      imagePullPolicy: IfNotPresent
      name: broker
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-blgh9
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: audit-0
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: audit
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-audit-0
    - name: kube-api-access-blgh9
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:42Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:42Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/broker:2.8
      imageID: ""
      lastState: {}
      name: broker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:54:42Z"
    phase: Running
    podIP: 10.244.0.16
    podIPs:
    - ip: 10.244.0.16
    qosClass: BestEffort
    startTime: "2026-12-25T05:54:42Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kudo.dev/operator-version: 1.4.0
    creationTimestamp: "2026-12-25T05:54:42Z"
    generateName: audit-
    generation: 1
    labels:
      app: audit
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: audit-7646fff89
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
      statefulset.kubernetes.io/pod-name: audit-1
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kudo.dev/operator-version: {}
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:apps.kubernetes.io/pod-index: {}
            f:controller-revision-hash: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
            f:statefulset.kubernetes.io/pod-name: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"fd0f4aa0-b8ef-4e7f-a58d-38554e20d690"}: {}
        f:spec:
          f:containers:
            k:{"name":"broker"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:hostname: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:subdomain: {}
          f:terminationGracePeriodSeconds: {}
          f:volumes:
            .: {}
            k:{"name":"data"}:
              .: {}
              f:name: {}
              f:persistentVolumeClaim:
                .: {}
                f:claimName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:42Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.20"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:43Z"
    name: audit-1
    namespace: streaming
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: audit
      uid: fd0f4aa0-b8ef-4e7f-a58d-38554e20d690
    resourceVersion: "1059"
    uid: ad78dbf5-2003-49f8-b7a0-cf3482d0cdd7
  spec:
    containers:
    - image: example.org/broker:2.8
      imagePullPolicy: IfNotPresent
      name: broker
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4jc9t
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: audit-1
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: audit
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-audit-1
    - name: kube-api-access-4jc9t
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:43Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:43Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:43Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:43Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/broker:2.8
      imageID: ""
      lastState: {}
      name: broker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:54:43Z"
    phase: Running
    podIP: 10.244.0.20
    podIPs:
    - ip: 10.244.0.20
    qosClass: BestEffort
    startTime: "2026-12-25T05:54:43Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kudo.dev/operator-version: 0.3.0
    creationTimestamp: "2026-12-25T05:54:40Z"
    generateName: audit-coordinator-
    generation: 1
    labels:
      app: audit-coordinator
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: audit-coordinator-666c9b6779
      heritage: kudo
      kudo.dev/instance: audit-coordinator
      kudo.dev/operator: coordinator
      statefulset.kubernetes.io/pod-name: audit-coordinator-0
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kudo.dev/operator-version: {}
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:apps.kubernetes.io/pod-index: {}
            f:controller-revision-hash: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
            f:statefulset.kubernetes.io/pod-name: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"706b65b0-d14f-4466-8a72-96747c2608ae"}: {}
        f:spec:
          f:containers:
            k:{"name":"coordinator"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:hostname: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:subdomain: {}
          f:terminationGracePeriodSeconds: {}
          f:volumes:
            .: {}
            k:{"name":"data"}:
              .: {}
              f:name: {}
              f:persistentVolumeClaim:
                .: {}
                f:claimName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:40Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.10"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:41Z"
    name: audit-coordinator-0
    namespace: streaming
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: audit-coordinator
      uid: 706b65b0-d14f-4466-8a72-96747c2608ae
    resourceVersion: "852"
    uid: bb3452d3-c3a9-4857-9e57-f7c8d054d7b7
  spec:
    containers:
    - image: example.org/coordinator:3.8
      imagePullPolicy: IfNotPresent
      name: coordinator
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lnqcw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: audit-coordinator-0
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: audit-coordinator
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-audit-coordinator-0
    - name: kube-api-access-lnqcw
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:41Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:41Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:41Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T05:54:41Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/coordinator:3.8
      imageID: ""
      lastState: {}
      name: coordinator
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T05:54:41Z"
    phase: Running
    podIP: 10.244.0.10
    podIPs:
    - ip: 10.244.0.10
    qosClass: BestEffort
    startTime: "2026-12-25T05:54:41Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:06:28Z"
    generateName: wiki-
    generation: 1
    labels:
      app.kubernetes.io/instance: wiki
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: cache
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: wiki-7c69847bb
      helm.sh/chart: cache-0.4.0
      statefulset.kubernetes.io/pod-name: wiki-0
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/instance: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
            f:apps.kubernetes.io/pod-index: {}
            f:controller-revision-hash: {}
            f:helm.sh/chart: {}
            f:statefulset.kubernetes.io/pod-name: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"6197f9eb-a1b2-4a93-b7cc-56847dc8bb20"}: {}
        f:spec:
          f:containers:
            k:{"name":"cache"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:hostname: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:subdomain: {}
          f:terminationGracePeriodSeconds: {}
          f:volumes:
            .: {}
            k:{"name":"data"}:
              .: {}
              f:name: {}
              f:persistentVolumeClaim:
                .: {}
                f:claimName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:06:28Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.75"}:
              .: {}
              f:ip: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T06:06:29Z"
    name: wiki-0
    namespace: wiki
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: wiki
      uid: 6197f9eb-a1b2-4a93-b7cc-56847dc8bb20
    resourceVersion: "9345"
    uid: 78e68c36-5850-4b38-ba66-e495b40753d8
  spec:
    containers:
    - image: example.org/cache:7.4
      imagePullPolicy: IfNotPresent
      name: cache
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-97m69
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: wiki-0
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: wiki
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-wiki-0
    - name: kube-api-access-97m69
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:06:29Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:06:29Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:06:29Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:06:29Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.org/cache:7.4
      imageID: ""
      lastState: {}
      name: cache
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T06:06:29Z"
    phase: Running
    podIP: 10.244.0.75
    podIPs:
    - ip: 10.244.0.75
    qosClass: BestEffort
    startTime: "2026-12-25T06:06:29Z"
- apiVersion: v1
  data:
    kubeconfig: cmVkYWN0ZWQ=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-25T05:53:26Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:kubeconfig: {}
        f:type: {}
      manager: kubectl-create
      operation: Update
      time: "2026-12-25T05:53:26Z"
    name: cloud-credentials
    namespace: crossplane-system
    resourceVersion: "465"
    uid: b86af6ee-5253-4a99-9618-c2397ffcb72a
  type: Opaque
- apiVersion: v1
  kind: Secret
  metadata:
    annotations:
      crossplane.io/composition-resource-name: credentials
    creationTimestamp: "2026-12-25T05:54:56Z"
    generateName: ratings-db-
    labels:
      crossplane.io/composite: ratings-db
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"a6eb78d9-b0e7-481f-b2cf-2181ff1519df"}: {}
        f:type: {}
      manager: apiextensions.crossplane.io/composed/ff2eda8f2a07471cc143e9231b21c8f2a8f4c655bb75915cf2494c61396e9197
      operation: Apply
      time: "2026-12-25T05:54:56Z"
    name: ratings-db-24f76c057aa4
    namespace: labs
    ownerReferences:
    - apiVersion: data.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Database
      name: ratings-db
      uid: a6eb78d9-b0e7-481f-b2cf-2181ff1519df
    resourceVersion: "2129"
    uid: 3ff24f53-184a-4bd4-9025-5d342589c49d
  type: Opaque
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLyt5WVgzT2pPQkxBdndxbGV6VU94b005cG1vZmdtZU1pZjlrN1V5TTRYeDFKUWtaTkJHQ1FnS2JwUExkcjRSRDRzd21tYjI5bDd1cjhSTnVkYmZVM1QrNlpUOEFEbE1DYklCaFFVZ2hkTXM2N2ovaFFRVTZnUEo5QnV3SHNLZUZrUCtNU002eW1rVEFCcVpoRHZTZXFadldOOE95cmFIZE03dkRvZkhKTW9mV01BUWR3T0Q3QmdQYjZOdW0xZTBadzU3Wk53MVRHVVNFRWRtb05sOEVMbWd1YWNhQkRXN3p1SUFSMFhDVzVrb0pkSUNRVUpZQzJFQ1VPU2tFaVVnRUhqc0FKN0NRNnNBcGtUQ0NFcXJucC9EeXJKQ1E2WUkyRGlwU2lKUDNYdGZzR3FBRFlFNDN6OExLVk81WWh1K0F6VXZHT2tDU05HZFFFZ0hzdnovN2ZCWmU0SXhMd21XM2hpbFRBVFI3ZzJEcjVKdDBVMk9UVmVoN0ZvY21NK2FwcklQdG1xSGF5bEU5TWhmK1JHQTNTUmFydklDK2RYZE5uWnR3NjFUanRNY2lkM0lYYk5mSmRaekZubXNseUw4ZGVGTTU5TWFXSC9qSFhyaGRsSkhMRE9UZXh2dXRJWEc2T2FDRDBwMlVLQjBad1hhZEk5TzZiK3pIbHpIc1h5V1J1Nm5tS2F2bWZTZUp0a3NXZnNsaTBoZHh1UDBhejZicjZyYS9ycUZ2OGZNOVF2TllCZWxFek5Pb0R2d2xDL2xHb0NsYkJkdk5mZWl2Y205OFpXQytZUjUxUG52VFNRLzExOHliOWtaanZqeUUvbUl3cHBkeDVJNmF1SzZwTTR5MlYrS2FYbEk0WFJ0NHVoak02eEdIMjFXSjNBbWRwOGNxTUNkaTNuODN6bExsMGFPSE9PQlhDVXFYMlRWMVpPQ3pjci9LNVB6R21QMlk5K2o3MXhrMFdhbGlYWm1qTWt3Wi8rWlBEbjhweCs2RWg5dkZ6QnM3Q1VxdEtuSW5CdlJISmI3UFppckhucHN3NUJvbE51TUtwNXQ3MU4vVWdYa3JzVHNTMEY5YTE5UXBRbjl6R0tmckpISy9OcmxSZFErMzhjQ2JSQXk1eXdyNXR6UHcySG1Ec3dOQlAyRXMyRG9IckxoNjRlbHJ1SFVFNmpNWitwYnhGMktlNGI3RGdpWStwMWErb0w5TThIMFdMMVpaN0UyWERMbWI3NUU3cWx2T2tEOHhBak5aQlA0VlE5T0Y4cDNnNmVYQUcxOE5TWDFaYnRLSmlQek4vWnl2ODhnOU5xeDQzRkQramREdkhaQTdNY0p2YlQ1L09LK1NqUjN4Ny91K1ZHZDk1dkhrZTFraHZrNmdiekhNeitUankzaCs0NVNCMzJQWDFPbUh2amRyNVNjN0pnTS9VbXVNdUJPSjNTT2JwNk02ckVjSDFMOHlBdjhnc2NsVURNZjU5OHZaL01hUTQzUnlnSnVRWWI3TWtmbHA0RTJENHppVk9VcFhBMit5WkppSGVXRGV6cEMvTVFML2hRMlVUbVQ0N2ZTT3psbVlvT21HNGRveTRIWXR3aHRudEYvbDk5amRmRzl5YzE0TDZnd1ZDK285ZTlmMjVtcWs5c0R1cUk2bXovRkxiK3BVbUs4RzNwZjRNSTUvK3cwOC9xTURLc2hLMWY0ZWdLU1NLU3liWHZyWUFRSW5KSVZ0cDl4VHB0VFVGOVdTTTc2bnNiS0tXWVlnVTArcWtXZUNxdlorZWQ1MXorVGR1d0pLa25WcGRsSDFkRk5YSGZwczJTMnlNbi9QNHJXcXAyWktyNGRIeHRDRStnRDNpUDZKOUljNjZuK0craEFTT0RJeDZROFIvTUdNQ3drWkk5SFpVSGpqSURQS2xmL2ZtK0Z5YzVvdFo4dkxWNlAxajJzaWgvaGxPTDFlWHhPUmxjWFpza3EzOGhFWEVKTjl5Vmo5T3l4Rk16UDNrQW0xOVNrSDU1NVBFbDNVUXBKVUZhc3RYbnVteHc1SUlhZDdJaVN3d2QrMG0yWlRXenVibHhkdno3a2RmNW1adGxiMWR2eU84c2pXeGszSkZ6RGY4WFlPMnp1dWFhcVoyVnA3emNoaFRJUVNRODR6Q1ZYRW9sSFR0SVN3dEN1U2krSXBBM3FlTVlwclc3c2pKRmNxRENMQ1d1MFhVczZTcDhlS0VGdDdFNUNQN0doa2EzK0dsZzk5dE96bzFVdDJGRHNmR1oxeTl3TFNSN3F2TXZrenhZYUV0cDRmS2JmcGJuVWIzbjQwZU9McHpQRXJ3bmI4dWR5VVIrUm9hejVoT0V2Smp1dTZ2dU0vNDZ1ZGIrK3hkVU9LaW1MeUVWbS9BUG52QmtUa0JEZVZFWVFSTExQQzFoNWdudHZhcnUxSk8vQ28xdFVtcHhycXpiT3RmVGIrSTR4Z25vdUxGNWErTkQ5UFVzTGxMNXorRDNBcVNNNG9oc0xXZXEvb09ubE1vY1RKL0ZUSGQzaHI4V2t0enBGUUgvYWh0YVk5bjBSOTFLQ0VsSk5DUEl2MEo3QU9CTFVpVGFNcGpJbXRrU05VUDI2N1dSRmZuQ0Z0OTdwL0Z2bjNKM05NNWF2ckZHUjVBcC9mZ2pYSnN3OEhkZEVvdkRXblg1em16VVZFSmFXNWllekFyN2ZtZitTdGtaa0N3TllleW9LcCtpVlM1c0srdUZEUU1JaTZMTU9RWFR3RjBZMnAzSUdPaGdySWNXSnJLYVQ4Y2NmUC8wOFpERHVBLy9GbSsvaXZBQUFBLy84cGQveWlaeElBQUE9PQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-25T06:03:25Z"
    labels:
      modifiedAt: "1798178233"
      name: careers-55xf4c6v
      owner: helm
      status: superseded
      version: "67"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:release: {}
        f:metadata:
          f:labels:
            .: {}
            f:modifiedAt: {}
            f:name: {}
            f:owner: {}
            f:status: {}
            f:version: {}
        f:type: {}
      manager: controller
      operation: Update
      time: "2026-12-25T06:03:33Z"
    name: sh.helm.release.v1.careers-55xf4c6v.v67
    namespace: portal
    resourceVersion: "7371"
    uid: 9f42f8cf-92fc-4d56-ac8a-c64e99587e5e
  type: helm.sh/release.v1
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLyt5WVgzT2pPQkxBdndxbGV6VU94b005cG1vZmdtZU1pZjlrN1V5TTRYeDFKUWtaTkJHQ1FnS2JwUExkcjRSRDRzd21tYjI5bDd1cjhSTnVkYmZVM1QrNlpUOEFEbE1DYklCaFFVZ2hkTXM2N2ovaFFRVTZnUEo5QnV3SHNLZUZrUCtNU002eW1rVEFCcVpoRHZTZXFadldOOE95cmFIZE03dkRvZkhKTW9mV01BUWR3T0Q3QmdQYjZOdjlmcmRuV3IzaHlCcFp5aUFpak1oR3Rma2ljRUZ6U1RNT2JIQ2J4d1dNaUlhek5GZEtvQU9FaExJVXdBYWl6RWtoU0VRaThOZ0JPSUdGVkFkT2lZUVJsRkE5UDRXWFo0V0VUQmUwY1ZDUlFweTg5N3BtMXdBZEFITzZlUlpXcG5MSE1ud0hiRjR5MWdHU3BEbURrZ2hnLy8zWjU3UHdBbWRjRWk2N05VeVpDcURaR3dSYko5K2tteHFickVMZnN6ZzBtVEZQWlIxczF3elZWbzdxa2Jud0p3SzdTYkpZNVFYMHJidHI2dHlFVzZjYXB6MFd1Wk83WUx0T3J1TXM5bHdyUWY3dHdKdktvVGUyL01BLzlzTHRvb3hjWmlEM050NXZEWW5UelFFZGxPNmtST25JQ0xickhKbldmV00vdm94aC95cUozRTAxVDFrMTd6dEp0RjJ5OEVzV2s3Nkl3KzNYZURaZFY3ZjlkUTE5aTUvdkVackhLa2duWXA1R2RlQXZXY2czQWszWkt0aHU3a04vbFh2akt3UHpEZk9vODltYlRucW92MmJldERjYTgrVWg5QmVETWIyTUkzZlV4SFZObldHMHZSTFg5SkxDNmRyQTA4VmdYbzg0M0s1SzVFN29QRDFXZ1RrUjgvNjdjWllxang0OXhBRy9TbEM2eks2cEl3T2ZsZnRWSnVjM3h1ekh2RWZmdjg2Z3lVb1Y2OG9jbFdISytEZC9jdmhMT1hZblBOd3VadDdZU1ZCcVZaRTdNYUEvS3ZGOU5sTTU5dHlFSWRjb3NSbFhPTjNjby82bURzeGJpZDJSZ1A3U3VxWk9FZnFid3poZEo1SDd0Y21OcW51NGpRZmVKR0xJWFZiSXY1MkJ4ODRibkIwSStnbGp3ZFk1WU1YVkMwOWZ3NjBqVUovSjBMZU12eER6RFBjZEZqVHhPYlh5QmYxbGd1K3plTEhLWW0rNlpNamRmSS9jVWQxeWh2eUpFWmpKSXZDdkdKb3VsTzhFVHk4SDN2aHFTT3JMY3BOT1JPUnY3dWQ4blVmdXNXSEY0NGJ5YjRSKzc0RGNpUkYrYS9QNXczbVZiT3lJZjkvM3BUcnJNNDhuMzhzSzhYVUNmWXRoZmlZZlg4YnpHNmNNL0I2N3BrNC85TDFaS3ovWk1SbjRrVnBqeEoxSTdCN1pQQjNWWVQwNm9QNlZFZmdIaVUybVlqak92MS9PNWplR0hLZVRBOXlFRFBObGpzeFBBMjhhSE1lcHpGRzZHbmlUSmNNOHpBUHpkb2I4alJINEwyeWdkQ0xEYjZkM2RNN0NCRTAzRE5lV0FiZHJFZDQ0by8wcXY4ZnU1bnVUbS9OYVVHZW9XRkR2MmJ1Mk4xY2p0UWQyUjNVMGZZNWZlbE9ud253MThMN0VoM0g4MjIvZzhSOGRVRUZXcXZiM0FDU1ZUR0haOU5MSERoQTRJU2xzTytXZU1xV212cWlXblBFOWpaVlZ6RElFbVhwU2pUd1RWTFgzeS9PdWV5YnYzaFZRa3F4THM0dXFwNXU2NnRCbnkyNlJsZmw3RnE5VlBUVlRlajA4TW9ZbTFBZTRSL1JQcEQvVVVmOHoxSWVRd0pHSlNYK0k0QTltWEVqSUdJbk9oc0liQjVsUnJ2ei8zZ3lYbTlOc09WdGV2aHF0ZjF3VE9jUXZ3K24xK3BxSXJDek9sbFc2bFkrNGdKanNTOGJxMzJFcG1wbTVoMHlvclU4NU9QZDhrdWlpRnBLa3FsaHQ4ZG96UFhaQUNqbmRFeUdCRGY2bTNUU2IydHJadkx4NGU4N3QrTXZNdExXcXQrTjNsRWUyTm01S3ZvRDVqcmR6Mk41eFRWUE56TmJhYTBZT1l5S1VHSEtlU2FnaUZvMmFwaVdFcFYyUlhCUlBHZER6akZGYzI5b2RJYmxTWVJBUjFtcS9rSEtXUEQxV2hOamFtNEI4WkVjalcvc3p0SHpvbzJWSHIxNnlvOWo1eU9pVXV4ZVFQdEo5bGNtZktUWWt0UFg4U0xsTmQ2dmI4UGFqd1JOUFo0NWZFYmJqeitXbVBDSkhXL01KdzFsS2Rselg5UjMvR1YvdGZIdVByUnRTVkJTVGo4ajZCY2gvTnlBaUo3aXBqQ0NNWUprVnR2WUE4OXpXZG0xUDJvRkh0YTQyT2RWUWI1NXQ3YlB4SDJFRTgxeGN2TEQwcGZsNWtoSXVmK0gwZjRCVFFYSkdNUlMyMW50RjE4bGpDaVZPNXFjNnZzTmJpMDlyY1k2RStyQVByVFh0K1NUcW93WWxwSndVNGxta1A0RjFJS2dWYVJwTllVeHNqUnloK25IYnpZcjQ0Z3hwdTlmOXM4aS9QNWxqS2w5ZHB5RExFL2o4RnF4Sm5uMDRxSXRHNGEwNS9lSTBieTRpS2luTlRXUUhmcjAxL3lOdmpjd1VBTGIyVUJaTTFTK1JNaGYyeFlXQ2hrSFVaUm1HN09JcGlHNU01UTUwTkZSQWpoTmJTeUhsanp0Ky9uL0s0SE1IOEQvZWJCLy9GUUFBLy84R0VlN1JaeElBQUE9PQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-25T06:03:33Z"
    labels:
      modifiedAt: "1798178233"
      name: careers-55xf4c6v
      owner: helm
      status: superseded
      version: "68"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:release: {}
        f:metadata:
          f:labels:
            .: {}
            f:modifiedAt: {}
            f:name: {}
            f:owner: {}
            f:status: {}
            f:version: {}
        f:type: {}
      manager: controller
      operation: Update
      time: "2026-12-25T06:03:37Z"
    name: sh.helm.release.v1.careers-55xf4c6v.v68
    namespace: portal
    resourceVersion: "7524"
    uid: c0923e3b-b75a-4d50-952f-46cc75db5dc0
  type: helm.sh/release.v1
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLyt5WVgzUGlPQkxBdjRwTDk0cUpNVEVNcnRxSG1CbU13NThzWklLeGo2c3JTUmEyRWxsMldiTEJTZVc3WDhrRVFtYVR6TjdleTkzVjhHUmEzUzExOTgvZGdpZkFZVXFBRFRBc0NDbUVibG43N1NYdVZhQUZLTjltd0g0Q1cxb0krYytJNUN5clNRUnNZQnBtVCsrWXVtbDlOeXpiNnRzZHM5M3ZHNWVXMmJmNklXZ0JCajgyNk5sRzErNzIyNVk1dUx3Y0dIMVRHVVNFRWRtb05sOEVMbWd1YWNhQkRlN3l1SUFSMFhDVzVrb0p0SUNRVUpZQzJPQzB4WE1MNEFRV1VoMDNKUkpHVUVMMS9CSmNuaFVTTWwzUXhyd2loVGo0N3JUTnRnRmFBT1owZFJKV3BuTEhNdndBYkY0eTFnS1NwRG1Ea2doZy8vM2s4eVM4d0JtWGhNdDJEVk9tanQvc0RZSzFrNi9TVlkxTlZxSDdMQTVOWmt4VFdRZnJKVU8xbGFONllNNzhrY0J1a3N3V2VRRjk2K0dHT3JmaDJxbUdhWWRGN3VnaFdDK1RtemlMUGRkS2tIL1g4OGF5N3cwdFAvRDNuWEE5S3lPWEdjaTlpN2RyUStKMHRVTTdwVHNxVVRvd2d2VXlSNmIxMk5nUHIyTFl2VTRpZDFWTlUxWk51MDRTcmVjcy9KckZwQ3ZpY1AwdG5veVgxVjEzV1VQZjR1ZDdoT2ErQ3RLUm1LWlJIZmh6RnZLVlFHTzJDTmFyeDlCZjVON3cyc0I4eFR6cWZQSEdvdzdxTHBrMzdneUdmTDRML1ZsdlNLL2l5QjAwY2QxUXB4K3RyOFVOdmFKd3ZEVHdlTmFiMWdNTzE0c1N1U002VGZkVllJN0V0UHRobktYS28wZDNjY0N2RTVUT3N4dnF5TUJuNVhhUnllbXRNZmt4NzlIOXR3azBXYWxpWFppRE1rd1ovKzZQZG44cHgrNkloK3ZaeEJzNkNVcXRLbkpIQnZRSEpYN01KaXJIbnBzdzVCb2xOdU1LcDZ0SDFGM1ZnWGtuc1RzUTBKOWJOOVFwUW4rMUc2YkxKSEsvTmJsUmRRL1hjYzhiUlF5NTh3cjVkeFB3M0hxSHN4MUJQMkVzV0RzN3JMaDY1ZWxidUhZRTZqSVorcGJ4RjJLZTRLN0RnaVkrcDFhK29EOVA4R01XenhaWjdJM25ETG1yKzhnZDFFZk9rRDh5QWpPWkJmNDFRK09aOHAzZzhWWFBHMTczU1gxVnJ0S1JpUHpWNDVRdjg4amRONng0M0ZEK2pkRHY3SkE3TXNMdngzeitjRjRsR3pyaTMvZDlwYzU2NHZIZ2UxNGh2a3lnYnpITXorVERxM2g2NjVTQjMyRTMxT21HdmpjNXlnOTJUQVorcE5ZWWNVY1N1M3MyVFFkMVdBOTJxSHR0QlA1T1lwT3BHUGJUKzZ2SjlOYVF3M1MwZzZ1UVlUN1BrWG5aODhiQmZwaktIS1dMbmplYU04ekRQRER2SnNoZkdZSC95Z1pLUnpMOGZuaEhweXhNMEhqRmNHMFpjTDBVNGEwejJDN3lSK3l1N3B2Y25OZUNPbjNGZ25yUFByUzl2UjZvUGJBN3FLUHhLWDdwalowSzgwWFAreHJ2aHZGdnY0SG5mN1JBQlZtcDJ0OFRrRlF5aFdYVFM1OWJRT0NFcFBEWUtiZVVLVFgxUmJYa2pHOXByS3hpbGlISTFKTnE0NW1ncXJsZm5YZmRNM243b1lDU1pHMmFYVlFkM2RSVmh6NWJkb3VzekQreWVLdnFxWW5TNldBMVpxRGV3eDJpWDVKdVgwZmRMMUR2UXdJSEppYmRQb0kvbUhFaElXTWtPaHNLN3h4a1FybnkvM3N6WEc0UHMrVnNlZjVtc1A1eFRlUVF2dzZudCt0TElyS3lPRnRXNlZZKzRnSmlzaTBacTMrSHBXZ21waXhLdGZNaEJlZU9EeEpkMUVLU1ZOWHFXTHZqa1o1YklJV2Nib21Rd0FaLzAyNmJQVzN0YkZ4ZXZEL21OdngxWk5wYTFkbndCOG9qV3hzMkZaL0JmTU9QWTlqZWNFMVR2Y3pXam5lTUhNWkVLREhrUEpOUUJTd2FOVTFMQ0V2Yklya29YaEtnNXhtanVMYTFCMEp5cGNJZ0l1eW8vUXJLV2U3MFdBRmlhKy95OFprZGpXenR6OER5cVk4ak9ucjFtaDJGem1kR2g5eTljdlNaN3B0TS9reXhJZUZZejgrVWorays2amE0L1dqd3d0T1o0emVFYmZpcDNKUkhaRzlyUG1FNFM4bUc2N3ErNFQvajZ6amVQbUxybGhRVnhlUXpzbjRCOHQ4TmlNZ0piaW9qQ0NOWVpvV3RQY0U4dDdYTnNTZHR3TE5hVjVzY2FxZzN6N2IyeGZpUE1JSjVMaTVlV2ZyYS9IQklDWmUvY1BvL3dLa2dPYU1ZQ2x2cnZLSHI0REdGRWlmVFF4MC80TzJJejlIaUhBbjFZWjlhYTlycEpPcWpCaVdrbkJUaUpOSmZ3Tm9SZEJScEdrMWhUR3lON0tINlpkdk9pdmppREdtNzAvNnp5SDg4bVdNcTM5eW1JTXNUZUhvTGxpVFBQaDNVUmFQdzNweCtkWm8zOXhDVkZIVVIyWUJmTDgzL3lFc2pNMVYvVzNzcUM2YktsMGlaQy92aVFqSERJR3F6REVOMjhSSkVPNlp5QTFvYUtpREhpYTJsa1BMbkRULy9ONlUzYUFIK3gzdnQ4NzhDQUFELy8xRnozQlZqRWdBQQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-25T06:03:37Z"
    labels:
      modifiedAt: "1798178233"
      name: careers-55xf4c6v
      owner: helm
      status: deployed
      version: "69"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:release: {}
        f:metadata:
          f:labels:
            .: {}
            f:modifiedAt: {}
            f:name: {}
            f:owner: {}
            f:status: {}
            f:version: {}
        f:type: {}
      manager: controller
      operation: Update
      time: "2026-12-25T06:03:37Z"
    name: sh.helm.release.v1.careers-55xf4c6v.v69
    namespace: portal
    resourceVersion: "7525"
    uid: 27e44154-acaf-4b4c-a4d7-a182236e7cf1
  type: helm.sh/release.v1
- apiVersion: v1
  data:
    password: Q0FOQVJZLWt1ZG8tbmV2ZXItcHJpbnQtbWU=
  kind: Secret
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: '{"kind":"Secret","apiVersion":"v1","metadata":{"name":"audit-auth","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"prepare","kudo.dev/plan":"deploy","kudo.dev/step":"config"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"stringData":{"password":"CANARY-kudo-never-print-me"}}'
      kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      kudo.dev/phase: prepare
      kudo.dev/plan: deploy
      kudo.dev/step: config
    creationTimestamp: "2026-12-25T05:54:40Z"
    labels:
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:password: {}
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
        f:type: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:40Z"
    name: audit-auth
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "728"
    uid: fd2b5b1a-71d9-4552-aa90-6e566607c757
  type: Opaque
- apiVersion: v1
  data:
    password: Q0FOQVJZLWhlbG0tbmV2ZXItcHJpbnQtbWU=
  kind: Secret
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: wiki:/Secret:wiki/wiki-auth
      helm.sh/resource-policy: keep
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","data":{"password":"Q0FOQVJZLWhlbG0tbmV2ZXItcHJpbnQtbWU="},"kind":"Secret","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"wiki:/Secret:wiki/wiki-auth","helm.sh/resource-policy":"keep"},"labels":{"app.kubernetes.io/instance":"wiki","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"cache","helm.sh/chart":"cache-0.4.0"},"name":"wiki-auth","namespace":"wiki"}}
    creationTimestamp: "2026-12-25T05:57:16Z"
    labels:
      app.kubernetes.io/instance: wiki
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: cache
      helm.sh/chart: cache-0.4.0
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:data:
          .: {}
          f:password: {}
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:helm.sh/resource-policy: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/instance: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
            f:helm.sh/chart: {}
        f:type: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:16Z"
    name: wiki-auth
    namespace: wiki
    resourceVersion: "3345"
    uid: 9920fe69-22d4-4614-83a4-f8d9f200131f
  type: Opaque
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-25T05:54:55Z"
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-AlfRkquhx0B0QaokyBl8Y7HyjHCouwUVabWa1p1ZTPo-v1
      kro.run/instance-group: platform.example.org
      kro.run/instance-id: 6f884aef-b0da-4b98-a547-5ded59322976
      kro.run/instance-kind: ServiceStack
      kro.run/instance-name: ratings
      kro.run/instance-namespace: labs
      kro.run/instance-version: v1alpha1
      kro.run/kro-version: v0.9.3
      kro.run/node-id: account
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
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:54:55Z"
    name: ratings
    namespace: labs
    resourceVersion: "2003"
    uid: 967cd7aa-3ffa-4d80-acc2-4420b271b882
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
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: careers-55xf4c6v
      meta.helm.sh/release-namespace: portal
    creationTimestamp: "2026-12-25T05:57:13Z"
    labels:
      app.kubernetes.io/managed-by: Helm
      krateo.io/composition-group: composition.krateo.io
      krateo.io/composition-id: 11c9072a-6c1e-4e37-b38a-7aea92ce37ba
      krateo.io/composition-installed-version: v1-2-0
      krateo.io/composition-kind: PortalSite
      krateo.io/composition-name: careers
      krateo.io/composition-namespace: portal
      krateo.io/composition-resource: portalsites
      krateo.io/krateo-namespace: krateo-system
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:meta.helm.sh/release-name: {}
            f:meta.helm.sh/release-namespace: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:krateo.io/composition-group: {}
            f:krateo.io/composition-id: {}
            f:krateo.io/composition-installed-version: {}
            f:krateo.io/composition-kind: {}
            f:krateo.io/composition-name: {}
            f:krateo.io/composition-namespace: {}
            f:krateo.io/composition-resource: {}
            f:krateo.io/krateo-namespace: {}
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
      manager: controller
      operation: Update
      time: "2026-12-25T05:57:13Z"
    name: careers
    namespace: portal
    resourceVersion: "3155"
    uid: 35bb359b-528a-41ea-807a-2507edc559d9
  spec:
    clusterIP: 10.96.238.133
    clusterIPs:
    - 10.96.238.133
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: careers
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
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
- apiVersion: apiextensions.crossplane.io/v2
  kind: CompositeResourceDefinition
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    finalizers:
    - defined.apiextensions.crossplane.io
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:group: {}
          f:names:
            f:kind: {}
            f:plural: {}
          f:scope: {}
          f:versions: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"defined.apiextensions.crossplane.io": {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Established"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:controllers:
            .: {}
            f:compositeResourceClaimType:
              .: {}
              f:apiVersion: {}
              f:kind: {}
            f:compositeResourceType:
              .: {}
              f:apiVersion: {}
              f:kind: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:48Z"
    name: databases.data.example.org
    resourceVersion: "1282"
    uid: b727f306-4fc3-4fe4-9cc1-de7571fcec9b
  spec:
    defaultCompositeDeletePolicy: Background
    defaultCompositionUpdatePolicy: Automatic
    group: data.example.org
    names:
      kind: Database
      plural: databases
    scope: Namespaced
    versions:
    - name: v1alpha1
      referenceable: true
      schema:
        openAPIV3Schema:
          properties:
            spec:
              properties:
                size:
                  enum:
                  - small
                  - large
                  type: string
              type: object
          type: object
      served: true
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:48Z"
      observedGeneration: 1
      reason: WatchingCompositeResource
      status: "True"
      type: Established
    controllers:
      compositeResourceClaimType:
        apiVersion: ""
        kind: ""
      compositeResourceType:
        apiVersion: data.example.org/v1alpha1
        kind: Database
- apiVersion: apiextensions.crossplane.io/v2
  kind: CompositeResourceDefinition
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    finalizers:
    - defined.apiextensions.crossplane.io
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:group: {}
          f:names:
            f:kind: {}
            f:plural: {}
          f:versions: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"defined.apiextensions.crossplane.io": {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Established"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:controllers:
            .: {}
            f:compositeResourceClaimType:
              .: {}
              f:apiVersion: {}
              f:kind: {}
            f:compositeResourceType:
              .: {}
              f:apiVersion: {}
              f:kind: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:48Z"
    name: xaccesspolicies.storage.example.org
    resourceVersion: "1281"
    uid: de93e8ae-75c0-400e-bd10-7f1a4ddfa4e0
  spec:
    defaultCompositeDeletePolicy: Background
    defaultCompositionUpdatePolicy: Automatic
    group: storage.example.org
    names:
      kind: XAccessPolicy
      plural: xaccesspolicies
    scope: LegacyCluster
    versions:
    - name: v1alpha1
      referenceable: true
      schema:
        openAPIV3Schema:
          properties:
            spec:
              properties:
                bucket:
                  type: string
              type: object
          type: object
      served: true
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:48Z"
      observedGeneration: 1
      reason: WatchingCompositeResource
      status: "True"
      type: Established
    controllers:
      compositeResourceClaimType:
        apiVersion: ""
        kind: ""
      compositeResourceType:
        apiVersion: storage.example.org/v1alpha1
        kind: XAccessPolicy
- apiVersion: apiextensions.crossplane.io/v2
  kind: CompositeResourceDefinition
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    finalizers:
    - offered.apiextensions.crossplane.io
    - defined.apiextensions.crossplane.io
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:claimNames:
            f:kind: {}
            f:plural: {}
          f:group: {}
          f:names:
            f:kind: {}
            f:plural: {}
          f:versions: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"defined.apiextensions.crossplane.io": {}
            v:"offered.apiextensions.crossplane.io": {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Established"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Offered"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:controllers:
            .: {}
            f:compositeResourceClaimType:
              .: {}
              f:apiVersion: {}
              f:kind: {}
            f:compositeResourceType:
              .: {}
              f:apiVersion: {}
              f:kind: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:48Z"
    name: xbuckets.storage.example.org
    resourceVersion: "1283"
    uid: 2c8b0b92-789e-4103-b3c3-f921cb996922
  spec:
    claimNames:
      kind: Bucket
      plural: buckets
    defaultCompositeDeletePolicy: Background
    defaultCompositionUpdatePolicy: Automatic
    group: storage.example.org
    names:
      kind: XBucket
      plural: xbuckets
    scope: LegacyCluster
    versions:
    - name: v1alpha1
      referenceable: true
      schema:
        openAPIV3Schema:
          properties:
            spec:
              properties:
                onDelete:
                  default: Delete
                  enum:
                  - Delete
                  - Orphan
                  type: string
                region:
                  type: string
              required:
              - region
              type: object
          type: object
      served: true
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:48Z"
      observedGeneration: 1
      reason: WatchingCompositeResource
      status: "True"
      type: Established
    - lastTransitionTime: "2026-12-25T05:54:48Z"
      observedGeneration: 1
      reason: WatchingCompositeResourceClaim
      status: "True"
      type: Offered
    controllers:
      compositeResourceClaimType:
        apiVersion: storage.example.org/v1alpha1
        kind: Bucket
      compositeResourceType:
        apiVersion: storage.example.org/v1alpha1
        kind: XBucket
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    generation: 1
    labels:
      crossplane.io/composition-hash: b7d1c5ee9ff794dbebde3be038871b06a4d1996d9bb47aeea76ddaf8ef9dda4
      crossplane.io/composition-name: access-policy
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/composition-hash: {}
            f:crossplane.io/composition-name: {}
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"6660caa5-e04f-423e-9b06-d08e691d01f8"}: {}
        f:spec:
          .: {}
          f:compositeTypeRef:
            .: {}
            f:apiVersion: {}
            f:kind: {}
          f:mode: {}
          f:pipeline:
            .: {}
            k:{"step":"render"}:
              .: {}
              f:functionRef:
                .: {}
                f:name: {}
              f:input:
                .: {}
                f:apiVersion: {}
                f:kind: {}
                f:resources: {}
              f:step: {}
          f:revision: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ValidPipeline"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:46Z"
    name: access-policy-b7d1c5e
    ownerReferences:
    - apiVersion: apiextensions.crossplane.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: Composition
      name: access-policy
      uid: 6660caa5-e04f-423e-9b06-d08e691d01f8
    resourceVersion: "1203"
    uid: aae3f48c-cf29-41f0-9319-33f2ff4d2f33
  spec:
    compositeTypeRef:
      apiVersion: storage.example.org/v1alpha1
      kind: XAccessPolicy
    mode: Pipeline
    pipeline:
    - functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
        - base:
            apiVersion: kubernetes.crossplane.io/v1alpha2
            kind: Object
            spec:
              forProvider:
                manifest:
                  apiVersion: v1
                  data:
                    access: private
                  kind: ConfigMap
                  metadata:
                    namespace: cloud
              providerConfigRef:
                name: cloud
          name: policy
          patches:
          - fromFieldPath: spec.bucket
            toFieldPath: spec.forProvider.manifest.metadata.name
            transforms:
            - string:
                fmt: policy-%s
                type: Format
              type: string
            type: FromCompositeFieldPath
      step: render
    revision: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:46Z"
      observedGeneration: 1
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:54:46Z"
      observedGeneration: 1
      reason: ValidPipeline
      status: "True"
      type: ValidPipeline
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    generation: 1
    labels:
      crossplane.io/composition-hash: 03686195f56b469bc56b802eda807df701c6ef888e0669edd6d5ce91fcbbadd
      crossplane.io/composition-name: bucket
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/composition-hash: {}
            f:crossplane.io/composition-name: {}
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"8e49d9cd-d9a0-43de-8165-e52c760f4560"}: {}
        f:spec:
          .: {}
          f:compositeTypeRef:
            .: {}
            f:apiVersion: {}
            f:kind: {}
          f:mode: {}
          f:pipeline:
            .: {}
            k:{"step":"render"}:
              .: {}
              f:functionRef:
                .: {}
                f:name: {}
              f:input:
                .: {}
                f:apiVersion: {}
                f:kind: {}
                f:resources: {}
              f:step: {}
          f:revision: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ValidPipeline"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:46Z"
    name: bucket-0368619
    ownerReferences:
    - apiVersion: apiextensions.crossplane.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: Composition
      name: bucket
      uid: 8e49d9cd-d9a0-43de-8165-e52c760f4560
    resourceVersion: "1209"
    uid: 4a73a5e6-be25-45ac-b07c-dc7db400f798
  spec:
    compositeTypeRef:
      apiVersion: storage.example.org/v1alpha1
      kind: XBucket
    mode: Pipeline
    pipeline:
    - functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
        - base:
            apiVersion: kubernetes.crossplane.io/v1alpha2
            kind: Object
            spec:
              forProvider:
                manifest:
                  apiVersion: v1
                  kind: ConfigMap
                  metadata:
                    namespace: cloud
              providerConfigRef:
                name: cloud
          name: bucket
          patches:
          - fromFieldPath: spec.onDelete
            toFieldPath: spec.deletionPolicy
            type: FromCompositeFieldPath
          - fromFieldPath: spec.region
            toFieldPath: spec.forProvider.manifest.data.region
            type: FromCompositeFieldPath
          - fromFieldPath: spec.claimRef.name
            toFieldPath: spec.forProvider.manifest.metadata.name
            transforms:
            - string:
                fmt: bucket-%s
                type: Format
              type: string
            type: FromCompositeFieldPath
        - base:
            apiVersion: storage.example.org/v1alpha1
            kind: XAccessPolicy
          name: access
          patches:
          - fromFieldPath: spec.claimRef.name
            toFieldPath: spec.bucket
            type: FromCompositeFieldPath
      step: render
    revision: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:46Z"
      observedGeneration: 1
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:54:46Z"
      observedGeneration: 1
      reason: ValidPipeline
      status: "True"
      type: ValidPipeline
- apiVersion: apiextensions.crossplane.io/v1
  kind: CompositionRevision
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    generation: 1
    labels:
      crossplane.io/composition-hash: 837a9a1888762a719e2d426e058d5707cec2eacee5d881020aff8b530417bda
      crossplane.io/composition-name: database
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/composition-hash: {}
            f:crossplane.io/composition-name: {}
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"e300d7e9-3ba9-48ec-90c5-79303e8797e6"}: {}
        f:spec:
          .: {}
          f:compositeTypeRef:
            .: {}
            f:apiVersion: {}
            f:kind: {}
          f:mode: {}
          f:pipeline:
            .: {}
            k:{"step":"render"}:
              .: {}
              f:functionRef:
                .: {}
                f:name: {}
              f:input:
                .: {}
                f:apiVersion: {}
                f:kind: {}
                f:resources: {}
              f:step: {}
          f:revision: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"ValidPipeline"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:46Z"
    name: database-837a9a1
    ownerReferences:
    - apiVersion: apiextensions.crossplane.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: Composition
      name: database
      uid: e300d7e9-3ba9-48ec-90c5-79303e8797e6
    resourceVersion: "1218"
    uid: 312a5d6b-d270-4820-8265-8cc18b9aa20b
  spec:
    compositeTypeRef:
      apiVersion: data.example.org/v1alpha1
      kind: Database
    mode: Pipeline
    pipeline:
    - functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
        - base:
            apiVersion: kubernetes.m.crossplane.io/v1alpha1
            kind: Object
            spec:
              forProvider:
                manifest:
                  apiVersion: v1
                  kind: ConfigMap
                  metadata:
                    namespace: cloud
          name: server
          patches:
          - fromFieldPath: spec.size
            toFieldPath: spec.forProvider.manifest.data.size
            type: FromCompositeFieldPath
          - fromFieldPath: metadata.name
            toFieldPath: spec.forProvider.manifest.metadata.name
            transforms:
            - string:
                fmt: database-%s
                type: Format
              type: string
            type: FromCompositeFieldPath
        - base:
            apiVersion: apps/v1
            kind: Deployment
            spec:
              replicas: 1
              template:
                spec:
                  containers:
                  - image: example.org/pooler:1.8
                    name: pooler
          name: pooler
          patches:
          - fromFieldPath: metadata.name
            toFieldPath: spec.selector.matchLabels.database
            type: FromCompositeFieldPath
          - fromFieldPath: metadata.name
            toFieldPath: spec.template.metadata.labels.database
            type: FromCompositeFieldPath
          readinessChecks:
          - matchCondition:
              status: "True"
              type: Available
            type: MatchCondition
        - base:
            apiVersion: v1
            kind: Secret
            type: Opaque
          name: credentials
          readinessChecks:
          - type: None
      step: render
    revision: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:46Z"
      observedGeneration: 1
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:54:46Z"
      observedGeneration: 1
      reason: ValidPipeline
      status: "True"
      type: ValidPipeline
- apiVersion: apiextensions.crossplane.io/v1
  kind: Composition
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:compositeTypeRef:
            f:apiVersion: {}
            f:kind: {}
          f:mode: {}
          f:pipeline:
            k:{"step":"render"}:
              .: {}
              f:functionRef:
                f:name: {}
              f:input:
                f:apiVersion: {}
                f:kind: {}
                f:resources: {}
              f:step: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    name: access-policy
    resourceVersion: "1190"
    uid: 6660caa5-e04f-423e-9b06-d08e691d01f8
  spec:
    compositeTypeRef:
      apiVersion: storage.example.org/v1alpha1
      kind: XAccessPolicy
    mode: Pipeline
    pipeline:
    - functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
        - base:
            apiVersion: kubernetes.crossplane.io/v1alpha2
            kind: Object
            spec:
              forProvider:
                manifest:
                  apiVersion: v1
                  data:
                    access: private
                  kind: ConfigMap
                  metadata:
                    namespace: cloud
              providerConfigRef:
                name: cloud
          name: policy
          patches:
          - fromFieldPath: spec.bucket
            toFieldPath: spec.forProvider.manifest.metadata.name
            transforms:
            - string:
                fmt: policy-%s
                type: Format
              type: string
            type: FromCompositeFieldPath
      step: render
- apiVersion: apiextensions.crossplane.io/v1
  kind: Composition
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:compositeTypeRef:
            f:apiVersion: {}
            f:kind: {}
          f:mode: {}
          f:pipeline:
            k:{"step":"render"}:
              .: {}
              f:functionRef:
                f:name: {}
              f:input:
                f:apiVersion: {}
                f:kind: {}
                f:resources: {}
              f:step: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    name: bucket
    resourceVersion: "1194"
    uid: 8e49d9cd-d9a0-43de-8165-e52c760f4560
  spec:
    compositeTypeRef:
      apiVersion: storage.example.org/v1alpha1
      kind: XBucket
    mode: Pipeline
    pipeline:
    - functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
        - base:
            apiVersion: kubernetes.crossplane.io/v1alpha2
            kind: Object
            spec:
              forProvider:
                manifest:
                  apiVersion: v1
                  kind: ConfigMap
                  metadata:
                    namespace: cloud
              providerConfigRef:
                name: cloud
          name: bucket
          patches:
          - fromFieldPath: spec.onDelete
            toFieldPath: spec.deletionPolicy
            type: FromCompositeFieldPath
          - fromFieldPath: spec.region
            toFieldPath: spec.forProvider.manifest.data.region
            type: FromCompositeFieldPath
          - fromFieldPath: spec.claimRef.name
            toFieldPath: spec.forProvider.manifest.metadata.name
            transforms:
            - string:
                fmt: bucket-%s
                type: Format
              type: string
            type: FromCompositeFieldPath
        - base:
            apiVersion: storage.example.org/v1alpha1
            kind: XAccessPolicy
          name: access
          patches:
          - fromFieldPath: spec.claimRef.name
            toFieldPath: spec.bucket
            type: FromCompositeFieldPath
      step: render
- apiVersion: apiextensions.crossplane.io/v1
  kind: Composition
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: apiextensions.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:compositeTypeRef:
            f:apiVersion: {}
            f:kind: {}
          f:mode: {}
          f:pipeline:
            k:{"step":"render"}:
              .: {}
              f:functionRef:
                f:name: {}
              f:input:
                f:apiVersion: {}
                f:kind: {}
                f:resources: {}
              f:step: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    name: database
    resourceVersion: "1202"
    uid: e300d7e9-3ba9-48ec-90c5-79303e8797e6
  spec:
    compositeTypeRef:
      apiVersion: data.example.org/v1alpha1
      kind: Database
    mode: Pipeline
    pipeline:
    - functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
        - base:
            apiVersion: kubernetes.m.crossplane.io/v1alpha1
            kind: Object
            spec:
              forProvider:
                manifest:
                  apiVersion: v1
                  kind: ConfigMap
                  metadata:
                    namespace: cloud
          name: server
          patches:
          - fromFieldPath: spec.size
            toFieldPath: spec.forProvider.manifest.data.size
            type: FromCompositeFieldPath
          - fromFieldPath: metadata.name
            toFieldPath: spec.forProvider.manifest.metadata.name
            transforms:
            - string:
                fmt: database-%s
                type: Format
              type: string
            type: FromCompositeFieldPath
        - base:
            apiVersion: apps/v1
            kind: Deployment
            spec:
              replicas: 1
              template:
                spec:
                  containers:
                  - image: example.org/pooler:1.8
                    name: pooler
          name: pooler
          patches:
          - fromFieldPath: metadata.name
            toFieldPath: spec.selector.matchLabels.database
            type: FromCompositeFieldPath
          - fromFieldPath: metadata.name
            toFieldPath: spec.template.metadata.labels.database
            type: FromCompositeFieldPath
          readinessChecks:
          - matchCondition:
              status: "True"
              type: Available
            type: MatchCondition
        - base:
            apiVersion: v1
            kind: Secret
            type: Opaque
          name: credentials
          readinessChecks:
          - type: None
      step: render
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T05:54:58Z"
    generation: 2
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
      kro.run/node-id: deployment
      kro.run/owned: "true"
    managedFields:
    - apiVersion: apps/v1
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
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:name: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:54:58Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:template:
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  f:image: {}
      manager: kubectl-set
      operation: Update
      time: "2026-12-25T06:04:38Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:availableReplicas: {}
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:39Z"
    name: beta
    namespace: labs
    resourceVersion: "8145"
    uid: f194d515-fe78-4f5b-90d1-caceff275ae8
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: beta
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: beta
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: beta-config
          image: example.org/beta:hotfix
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:59Z"
      lastUpdateTime: "2026-12-25T05:54:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T05:54:59Z"
      lastUpdateTime: "2026-12-25T06:04:39Z"
      message: ReplicaSet "beta-f949d6cb5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:54:59Z"
    generation: 1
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
      kro.run/node-id: deployment
      kro.run/owned: "true"
    managedFields:
    - apiVersion: apps/v1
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
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:name: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:54:59Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:availableReplicas: {}
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:59Z"
    name: nightly
    namespace: labs
    resourceVersion: "2488"
    uid: 2f77c8f4-215e-4f48-bd64-09d75b1aa875
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: nightly
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: nightly
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: nightly-config
          image: example.org/nightly:2.4
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:59Z"
      lastUpdateTime: "2026-12-25T05:54:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T05:54:59Z"
      lastUpdateTime: "2026-12-25T05:54:59Z"
      message: ReplicaSet "nightly-6847d979c4" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      crossplane.io/composition-resource-name: pooler
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:54:57Z"
    generateName: ratings-db-
    generation: 1
    labels:
      crossplane.io/composite: ratings-db
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"a6eb78d9-b0e7-481f-b2cf-2181ff1519df"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                f:database: {}
            f:spec:
              f:containers:
                k:{"name":"pooler"}:
                  .: {}
                  f:image: {}
                  f:name: {}
      manager: apiextensions.crossplane.io/composed/ff2eda8f2a07471cc143e9231b21c8f2a8f4c655bb75915cf2494c61396e9197
      operation: Apply
      time: "2026-12-25T05:54:57Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:availableReplicas: {}
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:58Z"
    name: ratings-db-f8bc88b69e50
    namespace: labs
    ownerReferences:
    - apiVersion: data.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Database
      name: ratings-db
      uid: a6eb78d9-b0e7-481f-b2cf-2181ff1519df
    resourceVersion: "2300"
    uid: 5187de49-5a14-4e43-ab70-01a1f3c2ccd9
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        database: ratings-db
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          database: ratings-db
      spec:
        containers:
        - image: example.org/pooler:1.8
          imagePullPolicy: IfNotPresent
          name: pooler
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:58Z"
      lastUpdateTime: "2026-12-25T05:54:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T05:54:57Z"
      lastUpdateTime: "2026-12-25T05:54:58Z"
      message: ReplicaSet "ratings-db-f8bc88b69e50-76757bc85" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T05:55:02Z"
    generation: 2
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
      kro.run/node-id: deployment
      kro.run/owned: "true"
    managedFields:
    - apiVersion: apps/v1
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
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:name: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T06:03:34Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:availableReplicas: {}
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:unavailableReplicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:35Z"
    name: ratings-web
    namespace: labs
    resourceVersion: "7433"
    uid: d563ecc7-68ad-4cd9-b4b7-39c5b506954e
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: ratings-web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ratings-web
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: ratings-web-config
          image: example.org/ratings:missing
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:55:03Z"
      lastUpdateTime: "2026-12-25T05:55:03Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T05:55:02Z"
      lastUpdateTime: "2026-12-25T06:03:35Z"
      message: ReplicaSet "ratings-web-76d69f4767" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 1
    replicas: 2
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:57:17Z"
    generation: 1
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
      kro.run/node-id: deployment
      kro.run/owned: "true"
    managedFields:
    - apiVersion: apps/v1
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
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:name: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:57:17Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:availableReplicas: {}
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:19Z"
    name: checkout
    namespace: payments
    resourceVersion: "3566"
    uid: cd422802-b16f-4b7f-90d7-4456f9df5e12
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: checkout
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: checkout
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: checkout-config
          image: example.org/checkout:2.4
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:19Z"
      lastUpdateTime: "2026-12-25T05:57:19Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      lastUpdateTime: "2026-12-25T05:57:19Z"
      message: ReplicaSet "checkout-595b495dc9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: payments:apps/Deployment:payments/ledger
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"payments:apps/Deployment:payments/ledger"},"name":"ledger","namespace":"payments"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"ledger"}},"template":{"metadata":{"labels":{"app":"ledger"}},"spec":{"containers":[{"image":"example.org/ledger:7.1","name":"ledger"}]}}}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    generation: 1
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          f:progressDeadlineSeconds: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:strategy:
            f:rollingUpdate:
              .: {}
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"ledger"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:availableReplicas: {}
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:17Z"
    name: ledger
    namespace: payments
    resourceVersion: "3500"
    uid: ad21bca4-182f-4e7e-b21c-60b6453c53e7
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: ledger
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ledger
      spec:
        containers:
        - image: example.org/ledger:7.1
          imagePullPolicy: IfNotPresent
          name: ledger
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      lastUpdateTime: "2026-12-25T05:57:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      lastUpdateTime: "2026-12-25T05:57:17Z"
      message: ReplicaSet "ledger-5c7c48f648" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: careers-55xf4c6v
      meta.helm.sh/release-namespace: portal
    creationTimestamp: "2026-12-25T05:57:13Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: Helm
      krateo.io/composition-group: composition.krateo.io
      krateo.io/composition-id: 11c9072a-6c1e-4e37-b38a-7aea92ce37ba
      krateo.io/composition-installed-version: v1-2-0
      krateo.io/composition-kind: PortalSite
      krateo.io/composition-name: careers
      krateo.io/composition-namespace: portal
      krateo.io/composition-resource: portalsites
      krateo.io/krateo-namespace: krateo-system
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:meta.helm.sh/release-name: {}
            f:meta.helm.sh/release-namespace: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:krateo.io/composition-group: {}
            f:krateo.io/composition-id: {}
            f:krateo.io/composition-installed-version: {}
            f:krateo.io/composition-kind: {}
            f:krateo.io/composition-name: {}
            f:krateo.io/composition-namespace: {}
            f:krateo.io/composition-resource: {}
            f:krateo.io/krateo-namespace: {}
        f:spec:
          f:progressDeadlineSeconds: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:strategy:
            f:rollingUpdate:
              .: {}
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: controller
      operation: Update
      time: "2026-12-25T05:57:13Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:availableReplicas: {}
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:14Z"
    name: careers
    namespace: portal
    resourceVersion: "3228"
    uid: de459ba4-c304-402f-9afa-cfd04584d1b9
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: careers
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: careers
      spec:
        containers:
        - image: example.org/portal-site:1.0
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:14Z"
      lastUpdateTime: "2026-12-25T05:57:14Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T05:57:13Z"
      lastUpdateTime: "2026-12-25T05:57:14Z"
      message: ReplicaSet "careers-7bcbd9db55" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:54:58Z"
    generation: 2
    labels:
      app: beta
      pod-template-hash: 77b49bb6fc
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"f194d515-fe78-4f5b-90d1-caceff275ae8"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:04:39Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:observedGeneration: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:39Z"
    name: beta-77b49bb6fc
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: beta
      uid: f194d515-fe78-4f5b-90d1-caceff275ae8
    resourceVersion: "8144"
    uid: 91e8c3ba-6b15-4978-9e71-faa8c7874093
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: beta
        pod-template-hash: 77b49bb6fc
    template:
      metadata:
        labels:
          app: beta
          pod-template-hash: 77b49bb6fc
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: beta-config
          image: example.org/beta:2.4
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    observedGeneration: 2
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T06:04:38Z"
    generation: 1
    labels:
      app: beta
      pod-template-hash: f949d6cb5
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"f194d515-fe78-4f5b-90d1-caceff275ae8"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:04:38Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:39Z"
    name: beta-f949d6cb5
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: beta
      uid: f194d515-fe78-4f5b-90d1-caceff275ae8
    resourceVersion: "8135"
    uid: 8aa3f67c-69f2-4b4e-808e-aaff4c0af5f1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: beta
        pod-template-hash: f949d6cb5
    template:
      metadata:
        labels:
          app: beta
          pod-template-hash: f949d6cb5
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: beta-config
          image: example.org/beta:hotfix
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:54:59Z"
    generation: 1
    labels:
      app: nightly
      pod-template-hash: 6847d979c4
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"2f77c8f4-215e-4f48-bd64-09d75b1aa875"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:59Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:59Z"
    name: nightly-6847d979c4
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: nightly
      uid: 2f77c8f4-215e-4f48-bd64-09d75b1aa875
    resourceVersion: "2486"
    uid: 6b842f79-a765-4cc7-8dd4-37d008da09d1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: nightly
        pod-template-hash: 6847d979c4
    template:
      metadata:
        labels:
          app: nightly
          pod-template-hash: 6847d979c4
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: nightly-config
          image: example.org/nightly:2.4
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      crossplane.io/composition-resource-name: pooler
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:54:57Z"
    generation: 1
    labels:
      database: ratings-db
      pod-template-hash: 76757bc85
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:crossplane.io/composition-resource-name: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:database: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"5187de49-5a14-4e43-ab70-01a1f3c2ccd9"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:database: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"pooler"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:54:57Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:58Z"
    name: ratings-db-f8bc88b69e50-76757bc85
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ratings-db-f8bc88b69e50
      uid: 5187de49-5a14-4e43-ab70-01a1f3c2ccd9
    resourceVersion: "2298"
    uid: 9d5bcaf7-d631-4e14-a139-65212e72ca19
  spec:
    replicas: 1
    selector:
      matchLabels:
        database: ratings-db
        pod-template-hash: 76757bc85
    template:
      metadata:
        labels:
          database: ratings-db
          pod-template-hash: 76757bc85
      spec:
        containers:
        - image: example.org/pooler:1.8
          imagePullPolicy: IfNotPresent
          name: pooler
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T06:03:34Z"
    generation: 1
    labels:
      app: ratings-web
      pod-template-hash: 76d69f4767
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"d563ecc7-68ad-4cd9-b4b7-39c5b506954e"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:03:34Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:35Z"
    name: ratings-web-76d69f4767
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ratings-web
      uid: d563ecc7-68ad-4cd9-b4b7-39c5b506954e
    resourceVersion: "7432"
    uid: b7d41a8d-6082-4185-ac5f-3a53dd398162
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ratings-web
        pod-template-hash: 76d69f4767
    template:
      metadata:
        labels:
          app: ratings-web
          pod-template-hash: 76d69f4767
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: ratings-web-config
          image: example.org/ratings:missing
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:55:02Z"
    generation: 1
    labels:
      app: ratings-web
      pod-template-hash: 86c5bccb45
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"d563ecc7-68ad-4cd9-b4b7-39c5b506954e"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:55:02Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:55:03Z"
    name: ratings-web-86c5bccb45
    namespace: labs
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ratings-web
      uid: d563ecc7-68ad-4cd9-b4b7-39c5b506954e
    resourceVersion: "2758"
    uid: ac18e059-69d4-4f93-be33-4785bb58b851
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ratings-web
        pod-template-hash: 86c5bccb45
    template:
      metadata:
        labels:
          app: ratings-web
          pod-template-hash: 86c5bccb45
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: ratings-web-config
          image: example.org/ratings:1.1
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:57:17Z"
    generation: 1
    labels:
      app: checkout
      pod-template-hash: 595b495dc9
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"cd422802-b16f-4b7f-90d7-4456f9df5e12"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:envFrom: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:19Z"
    name: checkout-595b495dc9
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: checkout
      uid: cd422802-b16f-4b7f-90d7-4456f9df5e12
    resourceVersion: "3565"
    uid: 11bec59b-386e-4f31-974c-d5851189c09f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: checkout
        pod-template-hash: 595b495dc9
    template:
      metadata:
        labels:
          app: checkout
          pod-template-hash: 595b495dc9
      spec:
        containers:
        - envFrom:
          - configMapRef:
              name: checkout-config
          image: example.org/checkout:2.4
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: payments:apps/Deployment:payments/ledger
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T05:57:17Z"
    generation: 1
    labels:
      app: ledger
      pod-template-hash: 5c7c48f648
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"ad21bca4-182f-4e7e-b21c-60b6453c53e7"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"ledger"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:17Z"
    name: ledger-5c7c48f648
    namespace: payments
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ledger
      uid: ad21bca4-182f-4e7e-b21c-60b6453c53e7
    resourceVersion: "3492"
    uid: 5b77e2a9-747b-42a6-9937-8f11f7df8e41
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ledger
        pod-template-hash: 5c7c48f648
    template:
      metadata:
        labels:
          app: ledger
          pod-template-hash: 5c7c48f648
      spec:
        containers:
        - image: example.org/ledger:7.1
          imagePullPolicy: IfNotPresent
          name: ledger
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: careers-55xf4c6v
      meta.helm.sh/release-namespace: portal
    creationTimestamp: "2026-12-25T05:57:13Z"
    generation: 1
    labels:
      app: careers
      pod-template-hash: 7bcbd9db55
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
            f:meta.helm.sh/release-name: {}
            f:meta.helm.sh/release-namespace: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"de459ba4-c304-402f-9afa-cfd04584d1b9"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"web"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T05:57:13Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:14Z"
    name: careers-7bcbd9db55
    namespace: portal
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: careers
      uid: de459ba4-c304-402f-9afa-cfd04584d1b9
    resourceVersion: "3222"
    uid: 21c7d4fb-30dc-41fa-93ff-2cdc63f987ba
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: careers
        pod-template-hash: 7bcbd9db55
    template:
      metadata:
        labels:
          app: careers
          pod-template-hash: 7bcbd9db55
      spec:
        containers:
        - image: example.org/portal-site:1.0
          imagePullPolicy: IfNotPresent
          name: web
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: |
        {"kind":"StatefulSet","apiVersion":"apps/v1","metadata":{"name":"audit","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"brokers","kudo.dev/plan":"deploy","kudo.dev/step":"brokers"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"audit"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"audit","heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/operator-version":"1.4.0"}},"spec":{"containers":[{"name":"broker","image":"example.org/broker:2.8","resources":{}}]}},"volumeClaimTemplates":[{"metadata":{"name":"data","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"}},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"status":{}}],"serviceName":"audit","updateStrategy":{}},"status":{"replicas":0}}
      kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      kudo.dev/phase: brokers
      kudo.dev/plan: deploy
      kudo.dev/step: brokers
    creationTimestamp: "2026-12-25T05:54:41Z"
    generation: 1
    labels:
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: apps/v1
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
          f:persistentVolumeClaimRetentionPolicy:
            .: {}
            f:whenDeleted: {}
            f:whenScaled: {}
          f:podManagementPolicy: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:serviceName: {}
          f:template:
            f:metadata:
              f:annotations:
                .: {}
                f:kudo.dev/operator-version: {}
              f:labels:
                .: {}
                f:app: {}
                f:heritage: {}
                f:kudo.dev/instance: {}
                f:kudo.dev/operator: {}
            f:spec:
              f:containers:
                k:{"name":"broker"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
          f:updateStrategy:
            f:rollingUpdate:
              .: {}
              f:partition: {}
            f:type: {}
          f:volumeClaimTemplates: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:42Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:collisionCount: {}
          f:currentReplicas: {}
          f:currentRevision: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updateRevision: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:43Z"
    name: audit
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "1063"
    uid: fd0f4aa0-b8ef-4e7f-a58d-38554e20d690
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: audit
    serviceName: audit
    template:
      metadata:
        annotations:
          kudo.dev/operator-version: 1.4.0
        labels:
          app: audit
          heritage: kudo
          kudo.dev/instance: audit
          kudo.dev/operator: broker
      spec:
        containers:
        - image: example.org/broker:2.8
          imagePullPolicy: IfNotPresent
          name: broker
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        labels:
          heritage: kudo
          kudo.dev/instance: audit
          kudo.dev/operator: broker
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 2
    collisionCount: 0
    currentReplicas: 2
    currentRevision: audit-7646fff89
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updateRevision: audit-7646fff89
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: |
        {"kind":"StatefulSet","apiVersion":"apps/v1","metadata":{"name":"audit-coordinator","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit-coordinator","kudo.dev/operator":"coordinator"},"annotations":{"kudo.dev/last-plan-execution-uid":"49759649-751e-4e98-b74c-f33d41d30410","kudo.dev/phase":"ensemble","kudo.dev/plan":"deploy","kudo.dev/step":"nodes"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit-coordinator","uid":"448f1a22-868a-4f90-9f6d-0775326658ad","controller":true,"blockOwnerDeletion":true}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"audit-coordinator"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"audit-coordinator","heritage":"kudo","kudo.dev/instance":"audit-coordinator","kudo.dev/operator":"coordinator"},"annotations":{"kudo.dev/operator-version":"0.3.0"}},"spec":{"containers":[{"name":"coordinator","image":"example.org/coordinator:3.8","resources":{}}]}},"volumeClaimTemplates":[{"metadata":{"name":"data","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit-coordinator","kudo.dev/operator":"coordinator"}},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"status":{}}],"serviceName":"audit-coordinator","updateStrategy":{}},"status":{"replicas":0}}
      kudo.dev/last-plan-execution-uid: 49759649-751e-4e98-b74c-f33d41d30410
      kudo.dev/phase: ensemble
      kudo.dev/plan: deploy
      kudo.dev/step: nodes
    creationTimestamp: "2026-12-25T05:54:40Z"
    generation: 1
    labels:
      heritage: kudo
      kudo.dev/instance: audit-coordinator
      kudo.dev/operator: coordinator
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:collisionCount: {}
          f:currentReplicas: {}
          f:currentRevision: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updateRevision: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:41Z"
    - apiVersion: apps/v1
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
          f:persistentVolumeClaimRetentionPolicy:
            .: {}
            f:whenDeleted: {}
            f:whenScaled: {}
          f:podManagementPolicy: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:serviceName: {}
          f:template:
            f:metadata:
              f:annotations:
                .: {}
                f:kudo.dev/operator-version: {}
              f:labels:
                .: {}
                f:app: {}
                f:heritage: {}
                f:kudo.dev/instance: {}
                f:kudo.dev/operator: {}
            f:spec:
              f:containers:
                k:{"name":"coordinator"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
          f:updateStrategy:
            f:rollingUpdate:
              .: {}
              f:partition: {}
            f:type: {}
          f:volumeClaimTemplates: {}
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
    resourceVersion: "891"
    uid: 706b65b0-d14f-4466-8a72-96747c2608ae
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: audit-coordinator
    serviceName: audit-coordinator
    template:
      metadata:
        annotations:
          kudo.dev/operator-version: 0.3.0
        labels:
          app: audit-coordinator
          heritage: kudo
          kudo.dev/instance: audit-coordinator
          kudo.dev/operator: coordinator
      spec:
        containers:
        - image: example.org/coordinator:3.8
          imagePullPolicy: IfNotPresent
          name: coordinator
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        labels:
          heritage: kudo
          kudo.dev/instance: audit-coordinator
          kudo.dev/operator: coordinator
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: audit-coordinator-666c9b6779
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: audit-coordinator-666c9b6779
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: wiki:apps/StatefulSet:wiki/wiki
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"wiki:apps/StatefulSet:wiki/wiki"},"labels":{"app.kubernetes.io/instance":"wiki","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"cache","helm.sh/chart":"cache-0.4.0"},"name":"wiki","namespace":"wiki"},"spec":{"replicas":1,"selector":{"matchLabels":{"app.kubernetes.io/instance":"wiki"}},"serviceName":"wiki","template":{"metadata":{"labels":{"app.kubernetes.io/instance":"wiki","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"cache","helm.sh/chart":"cache-0.4.0"}},"spec":{"containers":[{"image":"example.org/cache:7.2","name":"cache"}]}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    generation: 4
    labels:
      app.kubernetes.io/instance: wiki
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: cache
      helm.sh/chart: cache-0.4.0
    managedFields:
    - apiVersion: apps/v1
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
          f:persistentVolumeClaimRetentionPolicy:
            .: {}
            f:whenDeleted: {}
            f:whenScaled: {}
          f:podManagementPolicy: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:serviceName: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app.kubernetes.io/instance: {}
                f:app.kubernetes.io/managed-by: {}
                f:app.kubernetes.io/name: {}
                f:helm.sh/chart: {}
            f:spec:
              f:containers:
                k:{"name":"cache"}:
                  .: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
          f:updateStrategy:
            f:rollingUpdate:
              .: {}
              f:partition: {}
            f:type: {}
          f:volumeClaimTemplates: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T06:04:49Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:template:
            f:spec:
              f:containers:
                k:{"name":"cache"}:
                  f:image: {}
      manager: kubectl-set
      operation: Update
      time: "2026-12-25T06:06:27Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:collisionCount: {}
          f:currentReplicas: {}
          f:currentRevision: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updateRevision: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:06:29Z"
    name: wiki
    namespace: wiki
    resourceVersion: "9348"
    uid: 6197f9eb-a1b2-4a93-b7cc-56847dc8bb20
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app.kubernetes.io/instance: wiki
    serviceName: wiki
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: wiki
          app.kubernetes.io/managed-by: Helm
          app.kubernetes.io/name: cache
          helm.sh/chart: cache-0.4.0
      spec:
        containers:
        - image: example.org/cache:7.4
          imagePullPolicy: IfNotPresent
          name: cache
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: wiki-7c69847bb
    observedGeneration: 4
    readyReplicas: 1
    replicas: 1
    updateRevision: wiki-7c69847bb
    updatedReplicas: 1
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: root:argoproj.io/Application:argocd/payments
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"root:argoproj.io/Application:argocd/payments"},"finalizers":["resources-finalizer.argocd.argoproj.io"],"name":"payments","namespace":"argocd"},"spec":{"destination":{"namespace":"payments","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"argocd/payments","repoURL":"git://git.lab.local/fleet.git","targetRevision":"main"},"syncPolicy":{"automated":{"prune":true,"selfHeal":true},"syncOptions":["CreateNamespace=true"]}}}
    creationTimestamp: "2026-12-25T05:57:16Z"
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 66
    managedFields:
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:finalizers:
            .: {}
            v:"resources-finalizer.argocd.argoproj.io": {}
        f:spec:
          .: {}
          f:destination:
            .: {}
            f:namespace: {}
            f:server: {}
          f:project: {}
          f:source:
            .: {}
            f:path: {}
            f:repoURL: {}
            f:targetRevision: {}
          f:syncPolicy:
            .: {}
            f:automated:
              .: {}
              f:prune: {}
              f:selfHeal: {}
            f:syncOptions: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:16Z"
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:controllerNamespace: {}
          f:health:
            .: {}
            f:lastTransitionTime: {}
            f:status: {}
          f:history: {}
          f:operationState:
            .: {}
            f:finishedAt: {}
            f:message: {}
            f:operation:
              .: {}
              f:initiatedBy:
                .: {}
                f:automated: {}
              f:retry:
                .: {}
                f:limit: {}
              f:sync:
                .: {}
                f:prune: {}
                f:revision: {}
                f:source:
                  .: {}
                  f:path: {}
                  f:repoURL: {}
                  f:targetRevision: {}
                f:syncOptions: {}
            f:phase: {}
            f:startedAt: {}
            f:syncResult:
              .: {}
              f:resources: {}
              f:revision: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
          f:reconciledAt: {}
          f:resourceHealthSource: {}
          f:resources: {}
          f:sourceHydrator: {}
          f:sourceType: {}
          f:summary:
            .: {}
            f:images: {}
          f:sync:
            .: {}
            f:comparedTo:
              .: {}
              f:destination:
                .: {}
                f:namespace: {}
                f:server: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
            f:revision: {}
            f:status: {}
      manager: argocd-application-controller
      operation: Update
      time: "2026-12-25T06:10:29Z"
    name: payments
    namespace: argocd
    resourceVersion: "11459"
    uid: 0dfa4385-8b7b-4a23-94a3-943927a29d6b
  spec:
    destination:
      namespace: payments
      server: https://kubernetes.default.svc
    project: default
    source:
      path: argocd/payments
      repoURL: git://git.lab.local/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
        selfHeal: true
      syncOptions:
      - CreateNamespace=true
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: "2026-12-25T05:57:18Z"
      status: Healthy
    history:
    - deployStartedAt: "2026-12-25T05:57:16Z"
      deployedAt: "2026-12-25T05:57:17Z"
      id: 0
      initiatedBy:
        automated: true
      revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
      source:
        path: argocd/payments
        repoURL: git://git.lab.local/fleet.git
        targetRevision: main
    operationState:
      finishedAt: "2026-12-25T05:57:17Z"
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry:
          limit: 5
        sync:
          prune: true
          revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
          source:
            path: argocd/payments
            repoURL: git://git.lab.local/fleet.git
            targetRevision: main
          syncOptions:
          - CreateNamespace=true
      phase: Succeeded
      startedAt: "2026-12-25T05:57:16Z"
      syncResult:
        resources:
        - group: ""
          hookPhase: Running
          kind: Namespace
          message: namespace/payments created
          name: payments
          namespace: ""
          status: Synced
          syncPhase: PreSync
          version: v1
        - group: ""
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/ledger-journal created
          name: ledger-journal
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ""
          hookPhase: Running
          kind: Service
          message: service/ledger created
          name: ledger
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1
        - group: apps
          hookPhase: Running
          images:
          - example.org/ledger:7.1
          kind: Deployment
          message: deployment.apps/ledger created
          name: ledger
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1
        - group: kro.run
          hookPhase: Running
          kind: WebApp
          message: webapp.kro.run/checkout created
          name: checkout
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: storage.example.org
          hookPhase: Running
          kind: Bucket
          message: bucket.storage.example.org/receipts created
          name: receipts
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
        source:
          path: argocd/payments
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
    reconciledAt: "2026-12-25T06:10:27Z"
    resourceHealthSource: appTree
    resources:
    - kind: PersistentVolumeClaim
      name: ledger-journal
      namespace: payments
      status: Synced
      version: v1
    - kind: Service
      name: ledger
      namespace: payments
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: ledger
      namespace: payments
      status: Synced
      version: v1
    - group: kro.run
      kind: WebApp
      name: checkout
      namespace: payments
      status: Synced
      version: v1alpha1
    - group: storage.example.org
      kind: Bucket
      name: receipts
      namespace: payments
      status: Synced
      version: v1alpha1
    - group: storage.example.org
      kind: XBucket
      name: receipts-4828r
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    summary:
      images:
      - example.org/ledger:7.1
    sync:
      comparedTo:
        destination:
          namespace: payments
          server: https://kubernetes.default.svc
        source:
          path: argocd/payments
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
      revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{},"finalizers":["resources-finalizer.argocd.argoproj.io"],"name":"root","namespace":"argocd"},"spec":{"destination":{"namespace":"argocd","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"argocd/apps","repoURL":"git://git.lab.local/fleet.git","targetRevision":"main"},"syncPolicy":{"automated":{"prune":true,"selfHeal":true}}}}
    creationTimestamp: "2026-12-25T05:55:08Z"
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 61
    managedFields:
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:finalizers:
            .: {}
            v:"resources-finalizer.argocd.argoproj.io": {}
        f:spec:
          .: {}
          f:destination:
            .: {}
            f:namespace: {}
            f:server: {}
          f:project: {}
          f:source:
            .: {}
            f:path: {}
            f:repoURL: {}
            f:targetRevision: {}
          f:syncPolicy:
            .: {}
            f:automated:
              .: {}
              f:prune: {}
              f:selfHeal: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:55:08Z"
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:controllerNamespace: {}
          f:health:
            .: {}
            f:lastTransitionTime: {}
            f:status: {}
          f:history: {}
          f:operationState:
            .: {}
            f:finishedAt: {}
            f:message: {}
            f:operation:
              .: {}
              f:initiatedBy:
                .: {}
                f:automated: {}
              f:retry:
                .: {}
                f:limit: {}
              f:sync:
                .: {}
                f:prune: {}
                f:revision: {}
                f:source:
                  .: {}
                  f:path: {}
                  f:repoURL: {}
                  f:targetRevision: {}
            f:phase: {}
            f:startedAt: {}
            f:syncResult:
              .: {}
              f:resources: {}
              f:revision: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
          f:reconciledAt: {}
          f:resourceHealthSource: {}
          f:resources: {}
          f:sourceHydrator: {}
          f:sourceType: {}
          f:summary:
            .: {}
            f:isAppOfApps: {}
          f:sync:
            .: {}
            f:comparedTo:
              .: {}
              f:destination:
                .: {}
                f:namespace: {}
                f:server: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
            f:revision: {}
            f:status: {}
      manager: argocd-application-controller
      operation: Update
      time: "2026-12-25T06:10:29Z"
    name: root
    namespace: argocd
    resourceVersion: "11455"
    uid: 562649a1-b8e2-4d7d-b85d-c2df2f2d508e
  spec:
    destination:
      namespace: argocd
      server: https://kubernetes.default.svc
    project: default
    source:
      path: argocd/apps
      repoURL: git://git.lab.local/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
        selfHeal: true
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: "2026-12-25T05:57:16Z"
      status: Healthy
    history:
    - deployStartedAt: "2026-12-25T05:57:15Z"
      deployedAt: "2026-12-25T05:57:16Z"
      id: 0
      initiatedBy:
        automated: true
      revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
      source:
        path: argocd/apps
        repoURL: git://git.lab.local/fleet.git
        targetRevision: main
    operationState:
      finishedAt: "2026-12-25T05:57:16Z"
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry:
          limit: 5
        sync:
          prune: true
          revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
          source:
            path: argocd/apps
            repoURL: git://git.lab.local/fleet.git
            targetRevision: main
      phase: Succeeded
      startedAt: "2026-12-25T05:57:15Z"
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/payments created
          name: payments
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/wiki created
          name: wiki
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
        source:
          path: argocd/apps
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
    reconciledAt: "2026-12-25T06:10:27Z"
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: payments
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      kind: Application
      name: wiki
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    summary:
      isAppOfApps: true
    sync:
      comparedTo:
        destination:
          namespace: argocd
          server: https://kubernetes.default.svc
        source:
          path: argocd/apps
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
      revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: root:argoproj.io/Application:argocd/wiki
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"root:argoproj.io/Application:argocd/wiki"},"name":"wiki","namespace":"argocd"},"spec":{"destination":{"namespace":"wiki","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"charts/cache","repoURL":"git://git.lab.local/fleet.git","targetRevision":"main"},"syncPolicy":{"automated":{"prune":false,"selfHeal":false},"syncOptions":["CreateNamespace=true"]}}}
    creationTimestamp: "2026-12-25T05:57:16Z"
    generation: 77
    managedFields:
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:destination:
            .: {}
            f:namespace: {}
            f:server: {}
          f:project: {}
          f:source:
            .: {}
            f:path: {}
            f:repoURL: {}
            f:targetRevision: {}
          f:syncPolicy:
            .: {}
            f:automated:
              .: {}
              f:prune: {}
              f:selfHeal: {}
            f:syncOptions: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:16Z"
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:controllerNamespace: {}
          f:health:
            .: {}
            f:lastTransitionTime: {}
            f:status: {}
          f:history: {}
          f:operationState:
            .: {}
            f:finishedAt: {}
            f:message: {}
            f:operation:
              .: {}
              f:initiatedBy:
                .: {}
                f:automated: {}
              f:retry:
                .: {}
                f:limit: {}
              f:sync:
                .: {}
                f:revision: {}
                f:source:
                  .: {}
                  f:path: {}
                  f:repoURL: {}
                  f:targetRevision: {}
                f:syncOptions: {}
            f:phase: {}
            f:startedAt: {}
            f:syncResult:
              .: {}
              f:resources: {}
              f:revision: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
          f:reconciledAt: {}
          f:resourceHealthSource: {}
          f:resources: {}
          f:sourceHydrator: {}
          f:sourceType: {}
          f:summary:
            .: {}
            f:images: {}
          f:sync:
            .: {}
            f:comparedTo:
              .: {}
              f:destination:
                .: {}
                f:namespace: {}
                f:server: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
            f:revision: {}
            f:status: {}
      manager: argocd-application-controller
      operation: Update
      time: "2026-12-25T06:10:28Z"
    name: wiki
    namespace: argocd
    resourceVersion: "11448"
    uid: 44d64144-618b-4778-b082-750181b845e8
  spec:
    destination:
      namespace: wiki
      server: https://kubernetes.default.svc
    project: default
    source:
      path: charts/cache
      repoURL: git://git.lab.local/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: false
        selfHeal: false
      syncOptions:
      - CreateNamespace=true
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: "2026-12-25T06:06:29Z"
      status: Healthy
    history:
    - deployStartedAt: "2026-12-25T05:57:16Z"
      deployedAt: "2026-12-25T05:57:17Z"
      id: 0
      initiatedBy:
        automated: true
      revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
      source:
        path: charts/cache
        repoURL: git://git.lab.local/fleet.git
        targetRevision: main
    - deployStartedAt: "2026-12-25T06:04:47Z"
      deployedAt: "2026-12-25T06:04:49Z"
      id: 1
      initiatedBy:
        automated: true
      revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
      source:
        path: charts/cache
        repoURL: git://git.lab.local/fleet.git
        targetRevision: main
    operationState:
      finishedAt: "2026-12-25T06:04:49Z"
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry:
          limit: 5
        sync:
          revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
          source:
            path: charts/cache
            repoURL: git://git.lab.local/fleet.git
            targetRevision: main
          syncOptions:
          - CreateNamespace=true
      phase: Succeeded
      startedAt: "2026-12-25T06:04:47Z"
      syncResult:
        resources:
        - group: ""
          hookPhase: Running
          kind: Secret
          message: secret/wiki-auth unchanged
          name: wiki-auth
          namespace: wiki
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ""
          hookPhase: Running
          kind: Service
          message: service/wiki unchanged
          name: wiki
          namespace: wiki
          status: Synced
          syncPhase: Sync
          version: v1
        - group: apps
          hookPhase: Running
          images:
          - example.org/cache:7.2
          kind: StatefulSet
          message: statefulset.apps/wiki configured
          name: wiki
          namespace: wiki
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
        source:
          path: charts/cache
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
    reconciledAt: "2026-12-25T06:10:27Z"
    resourceHealthSource: appTree
    resources:
    - kind: Secret
      name: wiki-auth
      namespace: wiki
      status: Synced
      version: v1
    - kind: Service
      name: wiki
      namespace: wiki
      status: Synced
      version: v1
    - group: apps
      kind: StatefulSet
      name: wiki
      namespace: wiki
      status: OutOfSync
      version: v1
    sourceHydrator: {}
    sourceType: Helm
    summary:
      images:
      - example.org/cache:7.4
    sync:
      comparedTo:
        destination:
          namespace: wiki
          server: https://kubernetes.default.svc
        source:
          path: charts/cache
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
      revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
      status: OutOfSync
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"AppProject","metadata":{"annotations":{},"name":"default","namespace":"argocd"},"spec":{"clusterResourceWhitelist":[{"group":"*","kind":"*"}],"destinations":[{"namespace":"*","server":"*"}],"sourceRepos":["*"]}}
    creationTimestamp: "2026-12-25T05:55:08Z"
    generation: 1
    managedFields:
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:clusterResourceWhitelist: {}
          f:destinations: {}
          f:sourceRepos: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:55:08Z"
    name: default
    namespace: argocd
    resourceVersion: "2806"
    uid: e7e6654d-8bc0-41b6-a2c7-cde4701a3e26
  spec:
    clusterResourceWhitelist:
    - group: '*'
      kind: '*'
    destinations:
    - namespace: '*'
      server: '*'
    sourceRepos:
    - '*'
- apiVersion: composition.krateo.io/v1-2-0
  kind: PortalSite
  metadata:
    annotations:
      krateo.io/external-create-pending: "2026-12-25T05:57:12Z"
      krateo.io/external-create-succeeded: "2026-12-25T05:57:13Z"
      krateo.io/gracefully-paused: "true"
      krateo.io/gracefully-paused-time: "2026-12-25T06:03:38Z"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"composition.krateo.io/v1-2-0","kind":"PortalSite","metadata":{"annotations":{},"labels":{"krateo.io/composition-version":"v1-2-0"},"name":"careers","namespace":"portal"},"spec":{"title":"careers"}}
    creationTimestamp: "2026-12-25T05:54:55Z"
    finalizers:
    - composition.krateo.io/finalizer
    generation: 1
    labels:
      krateo.io/composition-definition-group: core.krateo.io
      krateo.io/composition-definition-name: portal-site
      krateo.io/composition-definition-namespace: krateo-system
      krateo.io/composition-definition-resource: compositiondefinitions
      krateo.io/composition-definition-version: v1alpha1
      krateo.io/composition-version: v1-2-0
      krateo.io/release-name: careers-55xf4c6v
    managedFields:
    - apiVersion: composition.krateo.io/v1-2-0
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:labels:
            .: {}
            f:krateo.io/composition-version: {}
        f:spec:
          .: {}
          f:title: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:54:55Z"
    - apiVersion: composition.krateo.io/v1-2-0
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:krateo.io/gracefully-paused: {}
      manager: kubectl-annotate
      operation: Update
      time: "2026-12-25T06:03:36Z"
    - apiVersion: composition.krateo.io/v1-2-0
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:krateo.io/external-create-pending: {}
            f:krateo.io/external-create-succeeded: {}
            f:krateo.io/gracefully-paused-time: {}
          f:finalizers:
            .: {}
            v:"composition.krateo.io/finalizer": {}
          f:labels:
            f:krateo.io/composition-definition-group: {}
            f:krateo.io/composition-definition-name: {}
            f:krateo.io/composition-definition-namespace: {}
            f:krateo.io/composition-definition-resource: {}
            f:krateo.io/composition-definition-version: {}
            f:krateo.io/release-name: {}
      manager: controller
      operation: Update
      time: "2026-12-25T06:03:38Z"
    - apiVersion: composition.krateo.io/v1-2-0
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:digest: {}
          f:helmChartUrl: {}
          f:helmChartVersion: {}
          f:managed: {}
          f:previousDigest: {}
      manager: controller
      operation: Update
      subresource: status
      time: "2026-12-25T06:10:29Z"
    name: careers
    namespace: portal
    resourceVersion: "11468"
    uid: 11c9072a-6c1e-4e37-b38a-7aea92ce37ba
  spec:
    title: careers
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:38Z"
      message: Composition values updated
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T06:10:29Z"
      message: ""
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    digest: eff4b4457c9be1d9
    helmChartUrl: http://charts.lab.local/charts/portal-site-1.2.0.tgz
    helmChartVersion: ""
    managed:
    - apiVersion: v1
      name: careers-pages
      namespace: portal
      path: /api/v1/namespaces/portal/configmaps/careers-pages
      resource: configmaps
    - apiVersion: v1
      name: careers
      namespace: portal
      path: /api/v1/namespaces/portal/services/careers
      resource: services
    - apiVersion: apps/v1
      name: careers
      namespace: portal
      path: /apis/apps/v1/namespaces/portal/deployments/careers
      resource: deployments
    - apiVersion: git.krateo.io/v1alpha1
      name: careers-repo
      namespace: portal
      path: /apis/git.krateo.io/v1alpha1/namespaces/portal/repoes/careers-repo
      resource: repoes
    previousDigest: d01b6433893a6fa4
- apiVersion: core.krateo.io/v1alpha1
  kind: CompositionDefinition
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"core.krateo.io/v1alpha1","kind":"CompositionDefinition","metadata":{"annotations":{},"name":"portal-site","namespace":"krateo-system"},"spec":{"chart":{"url":"http://charts.lab.local/charts/portal-site-1.2.0.tgz"}}}
    creationTimestamp: "2026-12-25T05:54:37Z"
    generation: 1
    managedFields:
    - apiVersion: core.krateo.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:chart:
            .: {}
            f:url: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:54:37Z"
    - apiVersion: core.krateo.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:apiVersion: {}
          f:conditions: {}
          f:kind: {}
          f:packageUrl: {}
          f:resource: {}
      manager: manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:38Z"
    name: portal-site
    namespace: krateo-system
    resourceVersion: "652"
    uid: 640d620d-2adb-4cfd-ab72-83be886c041f
  spec:
    chart:
      url: http://charts.lab.local/charts/portal-site-1.2.0.tgz
  status:
    apiVersion: composition.krateo.io/v1-2-0
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:37Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:54:37Z"
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    kind: PortalSite
    packageUrl: http://charts.lab.local/charts/portal-site-1.2.0.tgz
    resource: portalsites
- apiVersion: data.example.org/v1alpha1
  kind: Database
  metadata:
    creationTimestamp: "2026-12-25T05:54:55Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 4
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/part-of: applyset-AlfRkquhx0B0QaokyBl8Y7HyjHCouwUVabWa1p1ZTPo-v1
      crossplane.io/composite: ratings-db
      kro.run/instance-group: platform.example.org
      kro.run/instance-id: 6f884aef-b0da-4b98-a547-5ded59322976
      kro.run/instance-kind: ServiceStack
      kro.run/instance-name: ratings
      kro.run/instance-namespace: labs
      kro.run/instance-version: v1alpha1
      kro.run/kro-version: v0.9.3
      kro.run/node-id: database
      kro.run/owned: "true"
    managedFields:
    - apiVersion: data.example.org/v1alpha1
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
          f:size: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T05:54:55Z"
    - apiVersion: data.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:crossplane:
            f:resourceRefs: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      time: "2026-12-25T05:54:56Z"
    - apiVersion: data.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Responsive"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      subresource: status
      time: "2026-12-25T05:54:57Z"
    - apiVersion: data.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"composite.apiextensions.crossplane.io": {}
          f:labels:
            f:crossplane.io/composite: {}
        f:spec:
          f:crossplane:
            .: {}
            f:compositionRef:
              .: {}
              f:name: {}
            f:compositionRevisionRef:
              .: {}
              f:name: {}
            f:compositionUpdatePolicy: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:56Z"
    - apiVersion: data.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:15Z"
    name: ratings-db
    namespace: labs
    resourceVersion: "3275"
    uid: a6eb78d9-b0e7-481f-b2cf-2181ff1519df
  spec:
    crossplane:
      compositionRef:
        name: database
      compositionRevisionRef:
        name: database-837a9a1
      compositionUpdatePolicy: Automatic
      resourceRefs:
      - apiVersion: apps/v1
        kind: Deployment
        name: ratings-db-f8bc88b69e50
      - apiVersion: kubernetes.m.crossplane.io/v1alpha1
        kind: Object
        name: ratings-db-fddbf7d42007
      - apiVersion: v1
        kind: Secret
        name: ratings-db-24f76c057aa4
    size: small
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:57Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:57:15Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:54:57Z"
      observedGeneration: 4
      reason: WatchCircuitClosed
      status: "True"
      type: Responsive
- apiVersion: git.krateo.io/v1alpha1
  kind: Repo
  metadata:
    annotations:
      krateo.io/paused: "true"
      meta.helm.sh/release-name: careers-55xf4c6v
      meta.helm.sh/release-namespace: portal
    creationTimestamp: "2026-12-25T05:57:13Z"
    generation: 1
    labels:
      app.kubernetes.io/managed-by: Helm
      krateo.io/composition-group: composition.krateo.io
      krateo.io/composition-id: 11c9072a-6c1e-4e37-b38a-7aea92ce37ba
      krateo.io/composition-installed-version: v1-2-0
      krateo.io/composition-kind: PortalSite
      krateo.io/composition-name: careers
      krateo.io/composition-namespace: portal
      krateo.io/composition-resource: portalsites
      krateo.io/krateo-namespace: krateo-system
    managedFields:
    - apiVersion: git.krateo.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:krateo.io/paused: {}
            f:meta.helm.sh/release-name: {}
            f:meta.helm.sh/release-namespace: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/managed-by: {}
            f:krateo.io/composition-group: {}
            f:krateo.io/composition-id: {}
            f:krateo.io/composition-installed-version: {}
            f:krateo.io/composition-kind: {}
            f:krateo.io/composition-name: {}
            f:krateo.io/composition-namespace: {}
            f:krateo.io/composition-resource: {}
            f:krateo.io/krateo-namespace: {}
        f:spec:
          .: {}
          f:toRepo:
            .: {}
            f:branch: {}
            f:url: {}
      manager: controller
      operation: Update
      time: "2026-12-25T06:03:37Z"
    name: careers-repo
    namespace: portal
    resourceVersion: "7523"
    uid: 4a8d3f1b-ea07-46f3-9b2a-32a5f42c92e4
  spec:
    toRepo:
      branch: main
      url: https://git.lab.local/careers.git
- apiVersion: internal.kro.run/v1alpha1
  kind: GraphRevision
  metadata:
    creationTimestamp: "2026-12-25T05:54:48Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      kro.run/graph-revision-hash: 52f22bbb57012ed6
      kro.run/kro-version: v0.9.3
      kro.run/owned: "true"
      kro.run/resource-graph-definition-name: service-stack
    managedFields:
    - apiVersion: internal.kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"kro.run/finalizer": {}
          f:labels:
            .: {}
            f:kro.run/graph-revision-hash: {}
            f:kro.run/kro-version: {}
            f:kro.run/owned: {}
            f:kro.run/resource-graph-definition-name: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"445d2ae9-7022-4d97-9983-f6087433c978"}: {}
        f:spec:
          .: {}
          f:revision: {}
          f:snapshot:
            .: {}
            f:generation: {}
            f:name: {}
            f:spec:
              .: {}
              f:resources: {}
              f:schema:
                .: {}
                f:apiVersion: {}
                f:group: {}
                f:kind: {}
                f:scope: {}
                f:spec:
                  .: {}
                  f:image: {}
      manager: kro
      operation: Update
      time: "2026-12-25T05:54:48Z"
    - apiVersion: internal.kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:resources: {}
          f:topologicalOrder: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:49Z"
    name: service-stack-r00001
    ownerReferences:
    - apiVersion: kro.run/v1alpha1
      controller: true
      kind: ResourceGraphDefinition
      name: service-stack
      uid: 445d2ae9-7022-4d97-9983-f6087433c978
    resourceVersion: "1297"
    uid: 35c8f199-35b5-4a7f-a20e-78b598f0f968
  spec:
    revision: 1
    snapshot:
      generation: 1
      name: service-stack
      spec:
        resources:
        - id: database
          template:
            apiVersion: data.example.org/v1alpha1
            kind: Database
            metadata:
              name: ${schema.metadata.name}-db
            spec:
              size: small
        - id: web
          template:
            apiVersion: kro.run/v1alpha1
            kind: WebApp
            metadata:
              annotations:
                example.org/database: ${database.metadata.name}
              name: ${schema.metadata.name}-web
            spec:
              image: ${schema.spec.image}
        - id: account
          template:
            apiVersion: v1
            kind: ServiceAccount
            metadata:
              name: ${schema.metadata.name}
        schema:
          apiVersion: v1alpha1
          group: platform.example.org
          kind: ServiceStack
          scope: Namespaced
          spec:
            image: string | required=true
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:49Z"
      message: graph revision compiled and verified
      observedGeneration: 1
      reason: Verified
      status: "True"
      type: GraphVerified
    - lastTransitionTime: "2026-12-25T05:54:49Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    resources:
    - dependencies:
      - id: database
      id: web
    topologicalOrder:
    - database
    - web
    - account
- apiVersion: internal.kro.run/v1alpha1
  kind: GraphRevision
  metadata:
    creationTimestamp: "2026-12-25T05:54:47Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      kro.run/graph-revision-hash: 4c20b37c19249562
      kro.run/kro-version: v0.9.3
      kro.run/owned: "true"
      kro.run/resource-graph-definition-name: webapp
    managedFields:
    - apiVersion: internal.kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"kro.run/finalizer": {}
          f:labels:
            .: {}
            f:kro.run/graph-revision-hash: {}
            f:kro.run/kro-version: {}
            f:kro.run/owned: {}
            f:kro.run/resource-graph-definition-name: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"5c310817-22a9-425b-8a7d-1df23ea57295"}: {}
        f:spec:
          .: {}
          f:revision: {}
          f:snapshot:
            .: {}
            f:generation: {}
            f:name: {}
            f:spec:
              .: {}
              f:resources: {}
              f:schema:
                .: {}
                f:apiVersion: {}
                f:group: {}
                f:kind: {}
                f:scope: {}
                f:spec:
                  .: {}
                  f:image: {}
                  f:public: {}
                  f:replicas: {}
                f:status:
                  .: {}
                  f:available: {}
      manager: kro
      operation: Update
      time: "2026-12-25T05:54:47Z"
    - apiVersion: internal.kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:resources: {}
          f:topologicalOrder: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:47Z"
    name: webapp-r00001
    ownerReferences:
    - apiVersion: kro.run/v1alpha1
      controller: true
      kind: ResourceGraphDefinition
      name: webapp
      uid: 5c310817-22a9-425b-8a7d-1df23ea57295
    resourceVersion: "1274"
    uid: 1d87b76a-08f1-4b0a-a474-f9c643946eca
  spec:
    revision: 1
    snapshot:
      generation: 1
      name: webapp
      spec:
        resources:
        - externalRef:
            apiVersion: v1
            kind: ConfigMap
            metadata:
              name: web-defaults
              namespace: default
          id: defaults
        - id: config
          template:
            apiVersion: v1
            data:
              domain: ${defaults.data.domain}
            kind: ConfigMap
            metadata:
              name: ${schema.metadata.name}-config
        - id: deployment
          readyWhen:
          - ${deployment.status.availableReplicas == deployment.spec.replicas}
          template:
            apiVersion: apps/v1
            kind: Deployment
            metadata:
              name: ${schema.metadata.name}
            spec:
              replicas: ${schema.spec.replicas}
              selector:
                matchLabels:
                  app: ${schema.metadata.name}
              template:
                metadata:
                  labels:
                    app: ${schema.metadata.name}
                spec:
                  containers:
                  - envFrom:
                    - configMapRef:
                        name: ${config.metadata.name}
                    image: ${schema.spec.image}
                    name: web
        - id: service
          template:
            apiVersion: v1
            kind: Service
            metadata:
              name: ${schema.metadata.name}
            spec:
              ports:
              - port: 80
              selector:
                app: ${deployment.metadata.name}
        - id: ingress
          includeWhen:
          - ${schema.spec.public}
          template:
            apiVersion: networking.k8s.io/v1
            kind: Ingress
            metadata:
              name: ${schema.metadata.name}
            spec:
              defaultBackend:
                service:
                  name: ${service.metadata.name}
                  port:
                    number: 80
        schema:
          apiVersion: v1alpha1
          group: kro.run
          kind: WebApp
          scope: Namespaced
          spec:
            image: string | required=true
            public: boolean | default=false
            replicas: integer | default=1
          status:
            available: ${deployment.status.availableReplicas}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:47Z"
      message: graph revision compiled and verified
      observedGeneration: 1
      reason: Verified
      status: "True"
      type: GraphVerified
    - lastTransitionTime: "2026-12-25T05:54:47Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    resources:
    - dependencies:
      - id: defaults
      id: config
    - dependencies:
      - id: config
      id: deployment
    - dependencies:
      - id: deployment
      id: service
    - dependencies:
      - id: service
      id: ingress
    topologicalOrder:
    - defaults
    - config
    - deployment
    - service
    - ingress
- apiVersion: kro.run/v1alpha1
  kind: ResourceGraphDefinition
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:resources: {}
          f:schema:
            f:apiVersion: {}
            f:group: {}
            f:kind: {}
            f:spec:
              f:image: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"kro.run/finalizer": {}
      manager: kro
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:lastIssuedRevision: {}
          f:resources: {}
          f:state: {}
          f:topologicalOrder: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:41Z"
    name: service-stack
    resourceVersion: "8181"
    uid: 445d2ae9-7022-4d97-9983-f6087433c978
  spec:
    resources:
    - id: database
      template:
        apiVersion: data.example.org/v1alpha1
        kind: Database
        metadata:
          name: ${schema.metadata.name}-db
        spec:
          size: small
    - id: web
      template:
        apiVersion: kro.run/v1alpha1
        kind: WebApp
        metadata:
          annotations:
            example.org/database: ${database.metadata.name}
          name: ${schema.metadata.name}-web
        spec:
          image: ${schema.spec.image}
    - id: account
      template:
        apiVersion: v1
        kind: ServiceAccount
        metadata:
          name: ${schema.metadata.name}
    schema:
      apiVersion: v1alpha1
      group: platform.example.org
      kind: ServiceStack
      scope: Namespaced
      spec:
        image: string | required=true
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:48Z"
      message: resource graph and schema are valid
      observedGeneration: 1
      reason: Valid
      status: "True"
      type: GraphAccepted
    - lastTransitionTime: "2026-12-25T05:54:50Z"
      message: kind ServiceStack has been accepted and ready
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: KindReady
    - lastTransitionTime: "2026-12-25T05:54:50Z"
      message: controller is running
      observedGeneration: 1
      reason: Running
      status: "True"
      type: ControllerReady
    - lastTransitionTime: "2026-12-25T06:04:41Z"
      message: revision 1 compiled and active
      observedGeneration: 1
      reason: Resolved
      status: "True"
      type: GraphRevisionsResolved
    - lastTransitionTime: "2026-12-25T06:04:41Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    lastIssuedRevision: 1
    resources:
    - dependencies:
      - id: database
      id: web
    state: Active
    topologicalOrder:
    - database
    - web
    - account
- apiVersion: kro.run/v1alpha1
  kind: ResourceGraphDefinition
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:resources: {}
          f:schema:
            f:apiVersion: {}
            f:kind: {}
            f:spec:
              f:image: {}
              f:public: {}
              f:replicas: {}
            f:status:
              f:available: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"kro.run/finalizer": {}
      manager: kro
      operation: Update
      time: "2026-12-25T05:54:47Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:lastIssuedRevision: {}
          f:resources: {}
          f:state: {}
          f:topologicalOrder: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:42Z"
    name: webapp
    resourceVersion: "8189"
    uid: 5c310817-22a9-425b-8a7d-1df23ea57295
  spec:
    resources:
    - externalRef:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: web-defaults
          namespace: default
      id: defaults
    - id: config
      template:
        apiVersion: v1
        data:
          domain: ${defaults.data.domain}
        kind: ConfigMap
        metadata:
          name: ${schema.metadata.name}-config
    - id: deployment
      readyWhen:
      - ${deployment.status.availableReplicas == deployment.spec.replicas}
      template:
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: ${schema.metadata.name}
        spec:
          replicas: ${schema.spec.replicas}
          selector:
            matchLabels:
              app: ${schema.metadata.name}
          template:
            metadata:
              labels:
                app: ${schema.metadata.name}
            spec:
              containers:
              - envFrom:
                - configMapRef:
                    name: ${config.metadata.name}
                image: ${schema.spec.image}
                name: web
    - id: service
      template:
        apiVersion: v1
        kind: Service
        metadata:
          name: ${schema.metadata.name}
        spec:
          ports:
          - port: 80
          selector:
            app: ${deployment.metadata.name}
    - id: ingress
      includeWhen:
      - ${schema.spec.public}
      template:
        apiVersion: networking.k8s.io/v1
        kind: Ingress
        metadata:
          name: ${schema.metadata.name}
        spec:
          defaultBackend:
            service:
              name: ${service.metadata.name}
              port:
                number: 80
    schema:
      apiVersion: v1alpha1
      group: kro.run
      kind: WebApp
      scope: Namespaced
      spec:
        image: string | required=true
        public: boolean | default=false
        replicas: integer | default=1
      status:
        available: ${deployment.status.availableReplicas}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:47Z"
      message: resource graph and schema are valid
      observedGeneration: 1
      reason: Valid
      status: "True"
      type: GraphAccepted
    - lastTransitionTime: "2026-12-25T05:54:48Z"
      message: kind WebApp has been accepted and ready
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: KindReady
    - lastTransitionTime: "2026-12-25T05:54:48Z"
      message: controller is running
      observedGeneration: 1
      reason: Running
      status: "True"
      type: ControllerReady
    - lastTransitionTime: "2026-12-25T06:04:42Z"
      message: revision 1 compiled and active
      observedGeneration: 1
      reason: Resolved
      status: "True"
      type: GraphRevisionsResolved
    - lastTransitionTime: "2026-12-25T06:04:42Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    lastIssuedRevision: 1
    resources:
    - dependencies:
      - id: defaults
      id: config
    - dependencies:
      - id: config
      id: deployment
    - dependencies:
      - id: deployment
      id: service
    - dependencies:
      - id: service
      id: ingress
    state: Active
    topologicalOrder:
    - defaults
    - config
    - deployment
    - service
    - ingress
- apiVersion: kro.run/v1alpha1
  kind: WebApp
  metadata:
    annotations:
      applyset.kubernetes.io/additional-namespaces: ""
      applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps,Service
      applyset.kubernetes.io/tooling: kro/v0.9.3
      kro.run/reconcile: suspended
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"kro.run/v1alpha1","kind":"WebApp","metadata":{"annotations":{},"name":"beta","namespace":"labs"},"spec":{"image":"example.org/beta:2.4"}}
    creationTimestamp: "2026-12-25T05:54:51Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      applyset.kubernetes.io/id: applyset-fYGa6cN5qxc-TDKgvcOEKoa41yrS1olF5KhQQ6qyG5U-v1
      kro.run/kro-version: v0.9.3
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: 5c310817-22a9-425b-8a7d-1df23ea57295
      kro.run/resource-graph-definition-name: webapp
    managedFields:
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"kro.run/finalizer": {}
          f:labels:
            f:kro.run/kro-version: {}
            f:kro.run/owned: {}
            f:kro.run/resource-graph-definition-id: {}
            f:kro.run/resource-graph-definition-name: {}
      manager: kro.run/labeller
      operation: Apply
      time: "2026-12-25T05:54:53Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:applyset.kubernetes.io/additional-namespaces: {}
            f:applyset.kubernetes.io/contains-group-kinds: {}
            f:applyset.kubernetes.io/tooling: {}
          f:labels:
            f:applyset.kubernetes.io/id: {}
      manager: kro.run/applyset-parent
      operation: Apply
      time: "2026-12-25T05:55:00Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:image: {}
          f:public: {}
          f:replicas: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:54:51Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:kro.run/reconcile: {}
      manager: kubectl-annotate
      operation: Update
      time: "2026-12-25T06:03:34Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:state: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:43Z"
    name: beta
    namespace: labs
    resourceVersion: "8204"
    uid: 0663a6da-09fd-4ec2-b757-3d2eca703afd
  spec:
    image: example.org/beta:2.4
    public: false
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:53Z"
      message: instance is properly managed with finalizers and labels
      observedGeneration: 1
      reason: Managed
      status: "True"
      type: InstanceManaged
    - lastTransitionTime: "2026-12-25T05:54:53Z"
      message: runtime graph created and all resources resolved
      observedGeneration: 1
      reason: Resolved
      status: "True"
      type: GraphResolved
    - lastTransitionTime: "2026-12-25T06:04:43Z"
      message: 'awaiting resource readiness: <nil>'
      observedGeneration: 1
      reason: NotReady
      status: "False"
      type: ResourcesReady
    - lastTransitionTime: "2026-12-25T06:04:43Z"
      message: 'awaiting resource readiness: <nil>'
      observedGeneration: 1
      reason: NotReady
      status: "False"
      type: Ready
    state: ACTIVE
- apiVersion: kro.run/v1alpha1
  kind: WebApp
  metadata:
    annotations:
      applyset.kubernetes.io/additional-namespaces: ""
      applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps,Service
      applyset.kubernetes.io/tooling: kro/v0.9.3
      example.org/database: ratings-db
    creationTimestamp: "2026-12-25T05:54:59Z"
    finalizers:
    - kro.run/finalizer
    generation: 2
    labels:
      app.kubernetes.io/managed-by: kro
      applyset.kubernetes.io/id: applyset-wDvAihNnNJMnMUtyUzVVIOs7-uTBj_AHaWmAiyk8iuQ-v1
      applyset.kubernetes.io/part-of: applyset-AlfRkquhx0B0QaokyBl8Y7HyjHCouwUVabWa1p1ZTPo-v1
      kro.run/instance-group: platform.example.org
      kro.run/instance-id: 6f884aef-b0da-4b98-a547-5ded59322976
      kro.run/instance-kind: ServiceStack
      kro.run/instance-name: ratings
      kro.run/instance-namespace: labs
      kro.run/instance-version: v1alpha1
      kro.run/kro-version: v0.9.3
      kro.run/node-id: web
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: 5c310817-22a9-425b-8a7d-1df23ea57295
      kro.run/resource-graph-definition-name: webapp
    managedFields:
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"kro.run/finalizer": {}
          f:labels:
            f:kro.run/kro-version: {}
            f:kro.run/owned: {}
            f:kro.run/resource-graph-definition-id: {}
            f:kro.run/resource-graph-definition-name: {}
      manager: kro.run/labeller
      operation: Apply
      time: "2026-12-25T05:55:00Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:applyset.kubernetes.io/additional-namespaces: {}
            f:applyset.kubernetes.io/contains-group-kinds: {}
            f:applyset.kubernetes.io/tooling: {}
          f:labels:
            f:applyset.kubernetes.io/id: {}
      manager: kro.run/applyset-parent
      operation: Apply
      time: "2026-12-25T05:55:04Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:example.org/database: {}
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
          f:image: {}
      manager: kro.run/applyset
      operation: Apply
      time: "2026-12-25T06:03:34Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:available: {}
          f:conditions: {}
          f:state: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:35Z"
    name: ratings-web
    namespace: labs
    resourceVersion: "7439"
    uid: 046054b5-ea93-4fb3-bedd-b876bb8bb157
  spec:
    image: example.org/ratings:missing
    public: false
    replicas: 1
  status:
    available: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:55:00Z"
      message: instance is properly managed with finalizers and labels
      observedGeneration: 2
      reason: Managed
      status: "True"
      type: InstanceManaged
    - lastTransitionTime: "2026-12-25T05:55:00Z"
      message: runtime graph created and all resources resolved
      observedGeneration: 2
      reason: Resolved
      status: "True"
      type: GraphResolved
    - lastTransitionTime: "2026-12-25T06:03:35Z"
      message: all resources are created and ready
      observedGeneration: 2
      reason: AllResourcesReady
      status: "True"
      type: ResourcesReady
    - lastTransitionTime: "2026-12-25T06:03:35Z"
      message: ""
      observedGeneration: 2
      reason: Ready
      status: "True"
      type: Ready
    state: ACTIVE
- apiVersion: kro.run/v1alpha1
  kind: WebApp
  metadata:
    annotations:
      applyset.kubernetes.io/additional-namespaces: ""
      applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps,Service
      applyset.kubernetes.io/tooling: kro/v0.9.3
      argocd.argoproj.io/tracking-id: payments:kro.run/WebApp:payments/checkout
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"kro.run/v1alpha1","kind":"WebApp","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"payments:kro.run/WebApp:payments/checkout"},"name":"checkout","namespace":"payments"},"spec":{"image":"example.org/checkout:2.4"}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      applyset.kubernetes.io/id: applyset-gwO6aNFbZmFTIAPyBexEKKlc3gZ5v1THxov2H9m5ntc-v1
      kro.run/kro-version: v0.9.3
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: 5c310817-22a9-425b-8a7d-1df23ea57295
      kro.run/resource-graph-definition-name: webapp
    managedFields:
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"kro.run/finalizer": {}
          f:labels:
            f:kro.run/kro-version: {}
            f:kro.run/owned: {}
            f:kro.run/resource-graph-definition-id: {}
            f:kro.run/resource-graph-definition-name: {}
      manager: kro.run/labeller
      operation: Apply
      time: "2026-12-25T05:57:17Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:applyset.kubernetes.io/additional-namespaces: {}
            f:applyset.kubernetes.io/contains-group-kinds: {}
            f:applyset.kubernetes.io/tooling: {}
          f:labels:
            f:applyset.kubernetes.io/id: {}
      manager: kro.run/applyset-parent
      operation: Apply
      time: "2026-12-25T05:57:19Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:image: {}
          f:public: {}
          f:replicas: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: kro.run/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:available: {}
          f:conditions: {}
          f:state: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:19Z"
    name: checkout
    namespace: payments
    resourceVersion: "3573"
    uid: e2a23f9b-58eb-42c4-9850-e19b80e423d9
  spec:
    image: example.org/checkout:2.4
    public: false
    replicas: 1
  status:
    available: 1
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      message: instance is properly managed with finalizers and labels
      observedGeneration: 1
      reason: Managed
      status: "True"
      type: InstanceManaged
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      message: runtime graph created and all resources resolved
      observedGeneration: 1
      reason: Resolved
      status: "True"
      type: GraphResolved
    - lastTransitionTime: "2026-12-25T05:57:19Z"
      message: all resources are created and ready
      observedGeneration: 1
      reason: AllResourcesReady
      status: "True"
      type: ResourcesReady
    - lastTransitionTime: "2026-12-25T05:57:19Z"
      message: ""
      observedGeneration: 1
      reason: Ready
      status: "True"
      type: Ready
    state: ACTIVE
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: bucket
      crossplane.io/external-create-pending: "2026-12-25T06:03:30Z"
      crossplane.io/external-create-succeeded: "2026-12-25T06:03:30Z"
      crossplane.io/external-name: demo-xhgcv-1fdb296b7448
    creationTimestamp: "2026-12-25T06:03:30Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generateName: demo-xhgcv-
    generation: 2
    labels:
      crossplane.io/claim-name: demo
      crossplane.io/claim-namespace: sandbox
      crossplane.io/composite: demo-xhgcv
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"dccb4076-9655-4469-ac9e-3a674d9de524"}: {}
        f:spec:
          f:deletionPolicy: {}
          f:forProvider:
            f:manifest:
              f:apiVersion: {}
              f:data:
                .: {}
                f:region: {}
              f:kind: {}
              f:metadata:
                f:name: {}
                f:namespace: {}
          f:providerConfigRef:
            f:name: {}
      manager: apiextensions.crossplane.io/composed/dfedbd70632d71b9db33333daff608ae2e2f122f073d665c1583d96ac1f37cb1
      operation: Apply
      time: "2026-12-25T06:03:30Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:30Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:data:
                .: {}
                f:region: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:managedFields: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:31Z"
    name: demo-xhgcv-1fdb296b7448
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XBucket
      name: demo-xhgcv
      uid: dccb4076-9655-4469-ac9e-3a674d9de524
    resourceVersion: "7321"
    uid: ef2f85fb-f43a-4448-9fb6-cfbe2c9bb731
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        data:
          region: eu-west-1
        kind: ConfigMap
        metadata:
          name: bucket-demo
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: cloud
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        data:
          region: eu-west-1
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T06:03:30Z"
          managedFields:
          - apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:data:
                f:region: {}
            manager: provider-kubernetes/demo-xhgcv-1fdb296b7448
            operation: Apply
            time: "2026-12-25T06:03:30Z"
          name: bucket-demo
          namespace: cloud
          resourceVersion: "7302"
          uid: 2e90cf55-8dcc-479a-a220-57a1cbbf2d90
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:31Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T06:03:30Z"
      observedGeneration: 2
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: policy
      crossplane.io/external-create-pending: "2026-12-25T06:03:31Z"
      crossplane.io/external-create-succeeded: "2026-12-25T06:03:31Z"
      crossplane.io/external-name: demo-xhgcv-f9f6d3522d7e
    creationTimestamp: "2026-12-25T06:03:30Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generateName: demo-xhgcv-
    generation: 2
    labels:
      crossplane.io/claim-name: demo
      crossplane.io/claim-namespace: sandbox
      crossplane.io/composite: demo-xhgcv
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"f25f45da-6f43-4631-999b-274f3dd21f69"}: {}
        f:spec:
          f:forProvider:
            f:manifest:
              f:apiVersion: {}
              f:data:
                .: {}
                f:access: {}
              f:kind: {}
              f:metadata:
                f:name: {}
                f:namespace: {}
          f:providerConfigRef:
            f:name: {}
      manager: apiextensions.crossplane.io/composed/9ae96e3ad77ac5d5c242e8f3e2bcefd83b44120870b67aeae077c61348be893f
      operation: Apply
      time: "2026-12-25T06:03:30Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:31Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:data:
                .: {}
                f:access: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:managedFields: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:32Z"
    name: demo-xhgcv-f9f6d3522d7e
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XAccessPolicy
      name: demo-xhgcv-97766503f300
      uid: f25f45da-6f43-4631-999b-274f3dd21f69
    resourceVersion: "7349"
    uid: 594c85a0-2d37-40e9-bb0f-244bc2255022
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        data:
          access: private
        kind: ConfigMap
        metadata:
          name: policy-demo
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: cloud
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        data:
          access: private
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T06:03:31Z"
          managedFields:
          - apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:data:
                f:access: {}
            manager: provider-kubernetes/demo-xhgcv-f9f6d3522d7e
            operation: Apply
            time: "2026-12-25T06:03:31Z"
          name: policy-demo
          namespace: cloud
          resourceVersion: "7317"
          uid: d5605a87-e013-4a88-b3c2-7166cb8251cb
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:32Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T06:03:31Z"
      observedGeneration: 2
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2026-12-25T06:03:30Z"
      crossplane.io/external-create-succeeded: "2026-12-25T06:03:30Z"
      crossplane.io/external-name: legacy-archive
      crossplane.io/paused: "true"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"kubernetes.crossplane.io/v1alpha2","kind":"Object","metadata":{"annotations":{},"name":"legacy-archive"},"spec":{"forProvider":{"manifest":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"legacy-archive","namespace":"cloud"}}},"providerConfigRef":{"name":"cloud"}}}
    creationTimestamp: "2026-12-25T06:03:29Z"
    deletionGracePeriodSeconds: 0
    deletionTimestamp: "2026-12-25T06:04:45Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 3
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:forProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:name: {}
                f:namespace: {}
          f:managementPolicies: {}
          f:providerConfigRef:
            .: {}
            f:name: {}
          f:watch: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:30Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/paused: {}
      manager: kubectl-annotate
      operation: Update
      time: "2026-12-25T06:04:39Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:45Z"
    name: legacy-archive
    resourceVersion: "8234"
    uid: 9b3cc394-869f-4875-a137-c0d24e323041
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: legacy-archive
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: cloud
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T06:03:30Z"
          name: legacy-archive
          namespace: cloud
          resourceVersion: "7270"
          uid: 77fdce5b-4684-4446-876c-914d43e97605
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:31Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T06:04:45Z"
      observedGeneration: 3
      reason: ReconcilePaused
      status: "False"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2026-12-25T06:03:29Z"
      crossplane.io/external-create-succeeded: "2026-12-25T06:03:30Z"
      crossplane.io/external-name: partner-feed
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"kubernetes.crossplane.io/v1alpha2","kind":"Object","metadata":{"annotations":{},"name":"partner-feed"},"spec":{"forProvider":{"manifest":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"partner-feed","namespace":"cloud"}}},"providerConfigRef":{"name":"partner"}}}
    creationTimestamp: "2026-12-25T06:03:29Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:forProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:name: {}
                f:namespace: {}
          f:managementPolicies: {}
          f:providerConfigRef:
            .: {}
            f:name: {}
          f:watch: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:30Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:45Z"
    name: partner-feed
    resourceVersion: "8240"
    uid: 7231c52c-7483-47ca-9308-1e7cbe9e1254
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: partner-feed
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: partner
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T06:03:30Z"
          name: partner-feed
          namespace: cloud
          resourceVersion: "7259"
          uid: bd73c148-29e3-4dff-a009-de92bae5ad34
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:31Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T06:04:45Z"
      message: 'connect failed: cannot build kube client for provider config: cannot
        get REST config for provider: cannot get credentials: cannot get credentials
        secret: Secret "partner-credentials" not found'
      observedGeneration: 2
      reason: ReconcileError
      status: "False"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/external-create-pending: "2026-12-25T06:03:30Z"
      crossplane.io/external-create-succeeded: "2026-12-25T06:03:30Z"
      crossplane.io/external-name: partner-prices
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"kubernetes.crossplane.io/v1alpha2","kind":"Object","metadata":{"annotations":{},"name":"partner-prices"},"spec":{"forProvider":{"manifest":{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"partner-prices","namespace":"cloud"}}},"providerConfigRef":{"name":"partner"}}}
    creationTimestamp: "2026-12-25T06:03:29Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generation: 2
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:deletionPolicy: {}
          f:forProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:name: {}
                f:namespace: {}
          f:managementPolicies: {}
          f:providerConfigRef:
            .: {}
            f:name: {}
          f:watch: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:30Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:57Z"
    name: partner-prices
    resourceVersion: "8555"
    uid: 4a467d2e-5c9e-47a5-8861-6cdff58d2848
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: partner-prices
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: partner
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T06:03:30Z"
          name: partner-prices
          namespace: cloud
          resourceVersion: "7260"
          uid: ff3420f4-ba4d-404c-9c99-f7b628a89963
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:31Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T06:04:57Z"
      message: 'connect failed: cannot build kube client for provider config: cannot
        get REST config for provider: cannot get credentials: cannot get credentials
        secret: Secret "partner-credentials" not found'
      observedGeneration: 2
      reason: ReconcileError
      status: "False"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: bucket
      crossplane.io/external-create-pending: "2026-12-25T05:57:17Z"
      crossplane.io/external-create-succeeded: "2026-12-25T05:57:18Z"
      crossplane.io/external-name: receipts-4828r-2a1bc9112ab2
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generateName: receipts-4828r-
    generation: 2
    labels:
      crossplane.io/claim-name: receipts
      crossplane.io/claim-namespace: payments
      crossplane.io/composite: receipts-4828r
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"e314f945-2678-4bc5-a2b1-75d53232a21a"}: {}
        f:spec:
          f:deletionPolicy: {}
          f:forProvider:
            f:manifest:
              f:apiVersion: {}
              f:data:
                .: {}
                f:region: {}
              f:kind: {}
              f:metadata:
                f:name: {}
                f:namespace: {}
          f:providerConfigRef:
            f:name: {}
      manager: apiextensions.crossplane.io/composed/dc95234fb1375a39674b6c4a9a4dd31a572b384fc66ca17db2f49dcb59497f04
      operation: Apply
      time: "2026-12-25T05:57:17Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:57:18Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:data:
                .: {}
                f:region: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:managedFields: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:18Z"
    name: receipts-4828r-2a1bc9112ab2
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XBucket
      name: receipts-4828r
      uid: e314f945-2678-4bc5-a2b1-75d53232a21a
    resourceVersion: "3538"
    uid: c16607a6-cc24-4daf-a6e3-db7d7668f51d
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        data:
          region: eu-west-1
        kind: ConfigMap
        metadata:
          name: bucket-receipts
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: cloud
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        data:
          region: eu-west-1
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T05:57:18Z"
          managedFields:
          - apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:data:
                f:region: {}
            manager: provider-kubernetes/receipts-4828r-2a1bc9112ab2
            operation: Apply
            time: "2026-12-25T05:57:18Z"
          name: bucket-receipts
          namespace: cloud
          resourceVersion: "3519"
          uid: 497da572-5f7e-4675-896c-8e6613e967fa
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      observedGeneration: 2
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: policy
      crossplane.io/external-create-pending: "2026-12-25T05:57:18Z"
      crossplane.io/external-create-succeeded: "2026-12-25T05:57:18Z"
      crossplane.io/external-name: receipts-4828r-bd1ae6e10e9a
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generateName: receipts-4828r-
    generation: 2
    labels:
      crossplane.io/claim-name: receipts
      crossplane.io/claim-namespace: payments
      crossplane.io/composite: receipts-4828r
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"9afe3637-89a5-4cfe-b6bc-b19169526adf"}: {}
        f:spec:
          f:forProvider:
            f:manifest:
              f:apiVersion: {}
              f:data:
                .: {}
                f:access: {}
              f:kind: {}
              f:metadata:
                f:name: {}
                f:namespace: {}
          f:providerConfigRef:
            f:name: {}
      manager: apiextensions.crossplane.io/composed/55fa16e38a36afceb8d82b9e77ccb6ecca7fd54d57794e88cc08416aaed1a01f
      operation: Apply
      time: "2026-12-25T05:57:17Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:57:18Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:data:
                .: {}
                f:access: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:managedFields: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:18Z"
    name: receipts-4828r-bd1ae6e10e9a
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XAccessPolicy
      name: receipts-4828r-519cc04c032f
      uid: 9afe3637-89a5-4cfe-b6bc-b19169526adf
    resourceVersion: "3541"
    uid: e42771e0-d7ef-4f17-b0a8-fb82c39b5c78
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        data:
          access: private
        kind: ConfigMap
        metadata:
          name: policy-receipts
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: cloud
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        data:
          access: private
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T05:57:18Z"
          managedFields:
          - apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:data:
                f:access: {}
            manager: provider-kubernetes/receipts-4828r-bd1ae6e10e9a
            operation: Apply
            time: "2026-12-25T05:57:18Z"
          name: policy-receipts
          namespace: cloud
          resourceVersion: "3527"
          uid: d9489362-fe56-4b1b-9ae4-b7eca79705cc
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      observedGeneration: 2
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: bucket
      crossplane.io/external-create-pending: "2026-12-25T05:54:54Z"
      crossplane.io/external-create-succeeded: "2026-12-25T05:54:54Z"
      crossplane.io/external-name: reports-qnqvp-054204e751e1
    creationTimestamp: "2026-12-25T05:54:54Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generateName: reports-qnqvp-
    generation: 2
    labels:
      crossplane.io/claim-name: reports
      crossplane.io/claim-namespace: analytics
      crossplane.io/composite: reports-qnqvp
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"6f430235-6c67-4cc5-97fa-7fa5b00ee8e4"}: {}
        f:spec:
          f:deletionPolicy: {}
          f:forProvider:
            f:manifest:
              f:apiVersion: {}
              f:data:
                .: {}
                f:region: {}
              f:kind: {}
              f:metadata:
                f:name: {}
                f:namespace: {}
          f:providerConfigRef:
            f:name: {}
      manager: apiextensions.crossplane.io/composed/d2e5cd627cac9dbc6f7f751887afd43c02241e74ee35e8cab4d59026aa4da723
      operation: Apply
      time: "2026-12-25T05:54:54Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:54:54Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:data:
                .: {}
                f:region: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:managedFields: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:55Z"
    name: reports-qnqvp-054204e751e1
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XBucket
      name: reports-qnqvp
      uid: 6f430235-6c67-4cc5-97fa-7fa5b00ee8e4
    resourceVersion: "2054"
    uid: e000bd03-9763-440f-a8e7-8281c099c06a
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        data:
          region: eu-west-1
        kind: ConfigMap
        metadata:
          name: bucket-reports
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: cloud
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        data:
          region: eu-west-1
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T05:54:54Z"
          managedFields:
          - apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:data:
                f:region: {}
            manager: provider-kubernetes/reports-qnqvp-054204e751e1
            operation: Apply
            time: "2026-12-25T05:54:54Z"
          name: bucket-reports
          namespace: cloud
          resourceVersion: "1871"
          uid: 916f5fa6-07b5-4ac3-bcbf-eac1aeada5ac
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:54:54Z"
      observedGeneration: 2
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: policy
      crossplane.io/external-create-pending: "2026-12-25T05:54:55Z"
      crossplane.io/external-create-succeeded: "2026-12-25T05:54:55Z"
      crossplane.io/external-name: reports-qnqvp-5eb05042e5f5
    creationTimestamp: "2026-12-25T05:54:55Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generateName: reports-qnqvp-
    generation: 2
    labels:
      crossplane.io/claim-name: reports
      crossplane.io/claim-namespace: analytics
      crossplane.io/composite: reports-qnqvp
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"ca8d521d-d93f-4673-96c0-c2525af190f7"}: {}
        f:spec:
          f:forProvider:
            f:manifest:
              f:apiVersion: {}
              f:data:
                .: {}
                f:access: {}
              f:kind: {}
              f:metadata:
                f:name: {}
                f:namespace: {}
          f:providerConfigRef:
            f:name: {}
      manager: apiextensions.crossplane.io/composed/72faab62424e87303aa40d6c7150d5422c42a9d4580c4bd570138863cc3883f0
      operation: Apply
      time: "2026-12-25T05:54:55Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:54:55Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:data:
                .: {}
                f:access: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:managedFields: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:55Z"
    name: reports-qnqvp-5eb05042e5f5
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XAccessPolicy
      name: reports-qnqvp-21204b4c6ec4
      uid: ca8d521d-d93f-4673-96c0-c2525af190f7
    resourceVersion: "2064"
    uid: 9a488ef2-45dd-4a48-9e6a-095f75491e83
  spec:
    deletionPolicy: Delete
    forProvider:
      manifest:
        apiVersion: v1
        data:
          access: private
        kind: ConfigMap
        metadata:
          name: policy-reports
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      name: cloud
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        data:
          access: private
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T05:54:55Z"
          managedFields:
          - apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:data:
                f:access: {}
            manager: provider-kubernetes/reports-qnqvp-5eb05042e5f5
            operation: Apply
            time: "2026-12-25T05:54:55Z"
          name: policy-reports
          namespace: cloud
          resourceVersion: "2017"
          uid: 5fe9acbd-2753-422b-b1f6-1054fed93b36
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      observedGeneration: 2
      reason: ReconcileSuccess
      status: "True"
      type: Synced
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfig
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    finalizers:
    - in-use.crossplane.io
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:credentials:
            f:secretRef:
              f:key: {}
              f:name: {}
              f:namespace: {}
            f:source: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"in-use.crossplane.io": {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:users: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:31Z"
    name: cloud
    resourceVersion: "7311"
    uid: 954458e1-2d5e-4cde-9d10-fe8cd4adf5e3
  spec:
    credentials:
      secretRef:
        key: kubeconfig
        name: cloud-credentials
        namespace: crossplane-system
      source: Secret
  status:
    users: 20
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfig
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"kubernetes.crossplane.io/v1alpha1","kind":"ProviderConfig","metadata":{"annotations":{},"name":"partner"},"spec":{"credentials":{"secretRef":{"key":"kubeconfig","name":"partner-credentials","namespace":"crossplane-system"},"source":"Secret"}}}
    creationTimestamp: "2026-12-25T06:03:29Z"
    finalizers:
    - in-use.crossplane.io
    generation: 1
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"in-use.crossplane.io": {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:credentials:
            .: {}
            f:secretRef:
              .: {}
              f:key: {}
              f:name: {}
              f:namespace: {}
            f:source: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:users: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:30Z"
    name: partner
    resourceVersion: "7264"
    uid: 752dcfa3-272f-47c7-829c-0b85182feeaa
  spec:
    credentials:
      secretRef:
        key: kubeconfig
        name: partner-credentials
        namespace: crossplane-system
      source: Secret
  status:
    users: 2
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T06:03:29Z"
    generation: 1
    labels:
      crossplane.io/provider-config: partner
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"4a467d2e-5c9e-47a5-8861-6cdff58d2848"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:29Z"
    name: 4a467d2e-5c9e-47a5-8861-6cdff58d2848
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: partner-prices
      uid: 4a467d2e-5c9e-47a5-8861-6cdff58d2848
    resourceVersion: "7234"
    uid: 5001fe03-39f7-4ab6-b457-9718066f73b1
  providerConfigRef:
    name: partner
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: partner-prices
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T06:03:30Z"
    generation: 1
    labels:
      crossplane.io/provider-config: cloud
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"594c85a0-2d37-40e9-bb0f-244bc2255022"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:30Z"
    name: 594c85a0-2d37-40e9-bb0f-244bc2255022
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: demo-xhgcv-f9f6d3522d7e
      uid: 594c85a0-2d37-40e9-bb0f-244bc2255022
    resourceVersion: "7305"
    uid: 0587075d-8813-45ec-90b9-ad7beb5f46b3
  providerConfigRef:
    name: cloud
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: demo-xhgcv-f9f6d3522d7e
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T06:03:29Z"
    generation: 1
    labels:
      crossplane.io/provider-config: partner
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"7231c52c-7483-47ca-9308-1e7cbe9e1254"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:29Z"
    name: 7231c52c-7483-47ca-9308-1e7cbe9e1254
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: partner-feed
      uid: 7231c52c-7483-47ca-9308-1e7cbe9e1254
    resourceVersion: "7230"
    uid: bb07d187-4693-46f2-a2fe-4418605719b3
  providerConfigRef:
    name: partner
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: partner-feed
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T05:54:55Z"
    generation: 1
    labels:
      crossplane.io/provider-config: cloud
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"9a488ef2-45dd-4a48-9e6a-095f75491e83"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:54:55Z"
    name: 9a488ef2-45dd-4a48-9e6a-095f75491e83
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: reports-qnqvp-5eb05042e5f5
      uid: 9a488ef2-45dd-4a48-9e6a-095f75491e83
    resourceVersion: "1978"
    uid: 4dc0427d-3600-4b1e-83f9-886485a697ef
  providerConfigRef:
    name: cloud
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: reports-qnqvp-5eb05042e5f5
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T06:03:29Z"
    generation: 1
    labels:
      crossplane.io/provider-config: cloud
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"9b3cc394-869f-4875-a137-c0d24e323041"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:29Z"
    name: 9b3cc394-869f-4875-a137-c0d24e323041
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: legacy-archive
      uid: 9b3cc394-869f-4875-a137-c0d24e323041
    resourceVersion: "7244"
    uid: 0330b089-aa85-4a09-b0b7-4d292e0aa44f
  providerConfigRef:
    name: cloud
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: legacy-archive
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T05:57:17Z"
    generation: 1
    labels:
      crossplane.io/provider-config: cloud
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"c16607a6-cc24-4daf-a6e3-db7d7668f51d"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:57:17Z"
    name: c16607a6-cc24-4daf-a6e3-db7d7668f51d
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: receipts-4828r-2a1bc9112ab2
      uid: c16607a6-cc24-4daf-a6e3-db7d7668f51d
    resourceVersion: "3478"
    uid: 59ea4e7b-c864-443f-bbfd-1a7932268cd0
  providerConfigRef:
    name: cloud
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: receipts-4828r-2a1bc9112ab2
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T05:54:54Z"
    generation: 1
    labels:
      crossplane.io/provider-config: cloud
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"e000bd03-9763-440f-a8e7-8281c099c06a"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:54:54Z"
    name: e000bd03-9763-440f-a8e7-8281c099c06a
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: reports-qnqvp-054204e751e1
      uid: e000bd03-9763-440f-a8e7-8281c099c06a
    resourceVersion: "1841"
    uid: d81bfd2e-5584-4669-bf87-f362b5f1bf41
  providerConfigRef:
    name: cloud
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: reports-qnqvp-054204e751e1
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T05:57:17Z"
    generation: 1
    labels:
      crossplane.io/provider-config: cloud
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"e42771e0-d7ef-4f17-b0a8-fb82c39b5c78"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:57:17Z"
    name: e42771e0-d7ef-4f17-b0a8-fb82c39b5c78
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: receipts-4828r-bd1ae6e10e9a
      uid: e42771e0-d7ef-4f17-b0a8-fb82c39b5c78
    resourceVersion: "3503"
    uid: b6df3568-d9ed-47d8-ac7f-a1d5ee514161
  providerConfigRef:
    name: cloud
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: receipts-4828r-bd1ae6e10e9a
- apiVersion: kubernetes.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T06:03:30Z"
    generation: 1
    labels:
      crossplane.io/provider-config: cloud
    managedFields:
    - apiVersion: kubernetes.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"ef2f85fb-f43a-4448-9fb6-cfbe2c9bb731"}: {}
        f:providerConfigRef:
          .: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:03:30Z"
    name: ef2f85fb-f43a-4448-9fb6-cfbe2c9bb731
    ownerReferences:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: demo-xhgcv-1fdb296b7448
      uid: ef2f85fb-f43a-4448-9fb6-cfbe2c9bb731
    resourceVersion: "7279"
    uid: c984fd37-92c1-4a4f-ad9c-322c02f83979
  providerConfigRef:
    name: cloud
  resourceRef:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: demo-xhgcv-1fdb296b7448
- apiVersion: kubernetes.m.crossplane.io/v1alpha1
  kind: ClusterProviderConfig
  metadata:
    creationTimestamp: "2026-12-25T05:54:46Z"
    finalizers:
    - in-use.crossplane.io
    generation: 1
    labels:
      kustomize.toolkit.fluxcd.io/name: platform
      kustomize.toolkit.fluxcd.io/namespace: flux-system
    managedFields:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:kustomize.toolkit.fluxcd.io/name: {}
            f:kustomize.toolkit.fluxcd.io/namespace: {}
        f:spec:
          f:credentials:
            f:source: {}
      manager: kustomize-controller
      operation: Apply
      time: "2026-12-25T05:54:46Z"
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"in-use.crossplane.io": {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:54:46Z"
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:users: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:57Z"
    name: default
    resourceVersion: "2166"
    uid: 422e9e30-334e-4bea-8e9c-d60e3cdb962c
  spec:
    credentials:
      source: InjectedIdentity
  status:
    users: 7
- apiVersion: kubernetes.m.crossplane.io/v1alpha1
  kind: Object
  metadata:
    annotations:
      crossplane.io/composition-resource-name: server
      crossplane.io/external-create-pending: "2026-12-25T05:57:13Z"
      crossplane.io/external-create-succeeded: "2026-12-25T05:57:13Z"
      crossplane.io/external-name: ratings-db-fddbf7d42007
    creationTimestamp: "2026-12-25T05:54:57Z"
    finalizers:
    - finalizer.managedresource.crossplane.io
    generateName: ratings-db-
    generation: 2
    labels:
      crossplane.io/composite: ratings-db
    managedFields:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"a6eb78d9-b0e7-481f-b2cf-2181ff1519df"}: {}
        f:spec:
          f:forProvider:
            f:manifest:
              f:apiVersion: {}
              f:data:
                .: {}
                f:size: {}
              f:kind: {}
              f:metadata:
                f:name: {}
                f:namespace: {}
      manager: apiextensions.crossplane.io/composed/ff2eda8f2a07471cc143e9231b21c8f2a8f4c655bb75915cf2494c61396e9197
      operation: Apply
      time: "2026-12-25T05:54:57Z"
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/external-create-pending: {}
            f:crossplane.io/external-create-succeeded: {}
            f:crossplane.io/external-name: {}
          f:finalizers:
            .: {}
            v:"finalizer.managedresource.crossplane.io": {}
        f:spec:
          f:readiness:
            .: {}
            f:policy: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:57:13Z"
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:atProvider:
            .: {}
            f:manifest:
              .: {}
              f:apiVersion: {}
              f:data:
                .: {}
                f:size: {}
              f:kind: {}
              f:metadata:
                .: {}
                f:creationTimestamp: {}
                f:managedFields: {}
                f:name: {}
                f:namespace: {}
                f:resourceVersion: {}
                f:uid: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:14Z"
    name: ratings-db-fddbf7d42007
    namespace: labs
    ownerReferences:
    - apiVersion: data.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Database
      name: ratings-db
      uid: a6eb78d9-b0e7-481f-b2cf-2181ff1519df
    resourceVersion: "3244"
    uid: 78334e44-f604-4932-9ac9-dc9bd412ae8d
  spec:
    forProvider:
      manifest:
        apiVersion: v1
        data:
          size: small
        kind: ConfigMap
        metadata:
          name: database-ratings-db
          namespace: cloud
    managementPolicies:
    - '*'
    providerConfigRef:
      kind: ClusterProviderConfig
      name: default
    readiness:
      policy: SuccessfulCreate
    watch: false
  status:
    atProvider:
      manifest:
        apiVersion: v1
        data:
          size: small
        kind: ConfigMap
        metadata:
          creationTimestamp: "2026-12-25T05:57:13Z"
          managedFields:
          - apiVersion: v1
            fieldsType: FieldsV1
            fieldsV1:
              f:data:
                f:size: {}
            manager: provider-kubernetes/ratings-db-fddbf7d42007
            operation: Apply
            time: "2026-12-25T05:57:13Z"
          name: database-ratings-db
          namespace: cloud
          resourceVersion: "3190"
          uid: f8b825cd-1552-4d7c-9ea4-bd1e17cfb997
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:13Z"
      observedGeneration: 2
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:57:14Z"
      reason: Available
      status: "True"
      type: Ready
- apiVersion: kubernetes.m.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T05:54:57Z"
    generation: 1
    labels:
      crossplane.io/provider-config: default
      crossplane.io/provider-config-kind: ClusterProviderConfig
    managedFields:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
            f:crossplane.io/provider-config-kind: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"78334e44-f604-4932-9ac9-dc9bd412ae8d"}: {}
        f:providerConfigRef:
          .: {}
          f:kind: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:54:57Z"
    name: 78334e44-f604-4932-9ac9-dc9bd412ae8d
    namespace: labs
    ownerReferences:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: ratings-db-fddbf7d42007
      uid: 78334e44-f604-4932-9ac9-dc9bd412ae8d
    resourceVersion: "2154"
    uid: e81e37de-d930-4fca-a735-e17e4bb95dec
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
  resourceRef:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    name: ratings-db-fddbf7d42007
- apiVersion: kudo.dev/v1beta1
  kind: Instance
  metadata:
    creationTimestamp: "2026-12-25T05:54:39Z"
    finalizers:
    - kudo.dev.instance.cleanup
    generation: 5
    labels:
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kudo.dev/operator: {}
        f:spec:
          .: {}
          f:operatorVersion:
            .: {}
            f:name: {}
          f:parameters:
            .: {}
            f:PASSWORD: {}
            f:QUOTA: {}
          f:planExecution: {}
      manager: kubectl-kudo
      operation: Update
      time: "2026-12-25T06:03:36Z"
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:planExecution:
            f:status: {}
        f:status:
          f:planStatus:
            f:deploy:
              f:lastUpdatedTimestamp: {}
              f:phases: {}
              f:status: {}
      manager: manager
      operation: Update
      time: "2026-12-25T06:03:37Z"
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions: {}
          f:planStatus:
            f:set-quota:
              f:lastUpdatedTimestamp: {}
              f:phases: {}
              f:status: {}
              f:uid: {}
      manager: manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:37Z"
    name: audit
    namespace: streaming
    resourceVersion: "7520"
    uid: 456d416c-14db-4cc8-a858-74fded40f6e6
  spec:
    operatorVersion:
      name: broker-2.8.0-1.4.0
    parameters:
      PASSWORD: CANARY-kudo-never-print-me
      QUOTA: auto
    planExecution: {}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:37Z"
      message: ""
      reason: ResourcesReady
      status: "True"
      type: Ready
    planStatus:
      cleanup:
        name: cleanup
        phases:
        - name: drain
          status: NEVER_RUN
          steps:
          - name: drain
            status: NEVER_RUN
        status: NEVER_RUN
      deploy:
        lastUpdatedTimestamp: "2026-12-25T05:54:43Z"
        name: deploy
        phases:
        - name: prepare
          status: COMPLETE
          steps:
          - name: coordinator
            status: COMPLETE
          - name: config
            status: COMPLETE
        - name: brokers
          status: COMPLETE
          steps:
          - name: brokers
            status: COMPLETE
          - name: exporter
            status: COMPLETE
        status: COMPLETE
        uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      set-quota:
        lastUpdatedTimestamp: "2026-12-25T06:03:37Z"
        name: set-quota
        phases:
        - name: quota
          status: FATAL_ERROR
          steps:
          - message: 'Error during execution: fatal error: streaming/audit failed
              in set-quota.quota.quota.quota: error expanding template quota.yaml:
              error rendering template: template: quota.yaml:6:45: executing "quota.yaml"
              at <fail "QUOTA=auto needs a metrics source">: error calling fail: QUOTA=auto
              needs a metrics source'
            name: quota
            status: FATAL_ERROR
        status: FATAL_ERROR
        uid: efd7c316-5e06-4009-bba0-0cb58d57adfd
      update:
        name: update
        phases:
        - name: roll
          status: NEVER_RUN
          steps:
          - name: config
            status: NEVER_RUN
          - name: brokers
            status: NEVER_RUN
          - name: exporter
            status: NEVER_RUN
        status: NEVER_RUN
- apiVersion: kudo.dev/v1beta1
  kind: Instance
  metadata:
    creationTimestamp: "2026-12-25T05:54:40Z"
    generation: 3
    labels:
      kudo.dev/operator: coordinator
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:planExecution:
            f:status: {}
        f:status:
          .: {}
          f:planStatus:
            .: {}
            f:deploy:
              .: {}
              f:name: {}
              f:uid: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:41Z"
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions: {}
          f:planStatus:
            f:deploy:
              f:lastUpdatedTimestamp: {}
              f:phases: {}
              f:status: {}
      manager: manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:41Z"
    name: audit-coordinator
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "894"
    uid: 448f1a22-868a-4f90-9f6d-0775326658ad
  spec:
    operatorVersion:
      name: coordinator-3.8.0-0.3.0
    planExecution: {}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:41Z"
      message: ""
      reason: ResourcesReady
      status: "True"
      type: Ready
    planStatus:
      deploy:
        lastUpdatedTimestamp: "2026-12-25T05:54:41Z"
        name: deploy
        phases:
        - name: ensemble
          status: COMPLETE
          steps:
          - name: nodes
            status: COMPLETE
        status: COMPLETE
        uid: 49759649-751e-4e98-b74c-f33d41d30410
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
- apiVersion: kudo.dev/v1beta1
  kind: OperatorVersion
  metadata:
    creationTimestamp: "2026-12-25T05:54:38Z"
    generation: 1
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:appVersion: {}
          f:operator:
            .: {}
            f:kind: {}
            f:name: {}
          f:parameters: {}
          f:plans:
            .: {}
            f:cleanup:
              .: {}
              f:phases: {}
              f:strategy: {}
            f:deploy:
              .: {}
              f:phases: {}
              f:strategy: {}
            f:set-quota:
              .: {}
              f:phases: {}
              f:strategy: {}
            f:update:
              .: {}
              f:phases: {}
              f:strategy: {}
          f:tasks: {}
          f:templates:
            .: {}
            f:auth.yaml: {}
            f:brokers.yaml: {}
            f:drain.yaml: {}
            f:exporter.yaml: {}
            f:quota.yaml: {}
            f:racks.yaml: {}
            f:service.yaml: {}
            f:settings.yaml: {}
          f:version: {}
        f:status: {}
      manager: kubectl-kudo
      operation: Update
      time: "2026-12-25T05:54:38Z"
    name: broker-2.8.0-1.4.0
    namespace: streaming
    resourceVersion: "665"
    uid: a91296e0-1991-4d66-94fb-0fde504019de
  spec:
    appVersion: 2.8.0
    operator:
      kind: Operator
      name: broker
    parameters:
    - default: "2"
      immutable: false
      name: BROKERS
      required: true
      trigger: deploy
    - default: example.org/broker:2.8
      immutable: false
      name: IMAGE
      required: true
    - default: example.org/broker-tools:2.8
      immutable: false
      name: TOOLS_IMAGE
      required: true
    - default: "168"
      immutable: false
      name: RETENTION_HOURS
      required: true
    - default: "true"
      immutable: false
      name: METRICS
      required: true
    - default: "100"
      immutable: false
      name: QUOTA
      required: true
      trigger: set-quota
    - default: changeme
      immutable: false
      name: PASSWORD
      required: true
    plans:
      cleanup:
        phases:
        - name: drain
          steps:
          - name: drain
            tasks:
            - drain
          strategy: serial
        strategy: serial
      deploy:
        phases:
        - name: prepare
          steps:
          - name: coordinator
            tasks:
            - coordinator
          - name: config
            tasks:
            - config
          strategy: parallel
        - name: brokers
          steps:
          - name: brokers
            tasks:
            - brokers
          - name: exporter
            tasks:
            - exporter
          strategy: serial
        strategy: serial
      set-quota:
        phases:
        - name: quota
          steps:
          - name: quota
            tasks:
            - quota
          strategy: serial
        strategy: serial
      update:
        phases:
        - name: roll
          steps:
          - name: config
            tasks:
            - config
          - name: brokers
            tasks:
            - brokers
          - name: exporter
            tasks:
            - exporter
          strategy: serial
        strategy: serial
    tasks:
    - kind: KudoOperator
      name: coordinator
      spec:
        appVersion: 3.8.0
        operatorVersion: 0.3.0
        package: coordinator
    - kind: Apply
      name: config
      spec:
        resources:
        - settings.yaml
        - auth.yaml
        - racks.yaml
    - kind: Apply
      name: brokers
      spec:
        resources:
        - service.yaml
        - brokers.yaml
    - kind: Toggle
      name: exporter
      spec:
        parameter: METRICS
        resources:
        - exporter.yaml
    - kind: Apply
      name: quota
      spec:
        resources:
        - quota.yaml
    - kind: Apply
      name: drain
      spec:
        resources:
        - drain.yaml
    templates:
      auth.yaml: |
        apiVersion: v1
        kind: Secret
        metadata:
          name: {{ .Name }}-auth
        stringData:
          password: {{ .Params.PASSWORD }}
      brokers.yaml: |
        apiVersion: apps/v1
        kind: StatefulSet
        metadata:
          name: {{ .Name }}
        spec:
          serviceName: {{ .Name }}
          replicas: {{ .Params.BROKERS }}
          selector:
            matchLabels:
              app: {{ .Name }}
          template:
            metadata:
              labels:
                app: {{ .Name }}
            spec:
              containers:
                - name: broker
                  image: {{ .Params.IMAGE }}
          volumeClaimTemplates:
            - metadata:
                name: data
              spec:
                accessModes: [ReadWriteOnce]
                resources:
                  requests:
                    storage: 1Gi
      drain.yaml: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          name: {{ .Name }}-drain
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: drain
                  image: {{ .Params.TOOLS_IMAGE }}
      exporter.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Name }}-exporter
        data:
          port: "9094"
      quota.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Name }}-quota
        data:
          limit: "{{ if eq .Params.QUOTA "auto" }}{{ fail "QUOTA=auto needs a metrics source" }}{{ end }}{{ .Params.QUOTA }}"
      racks.yaml: |
        apiVersion: rbac.authorization.k8s.io/v1
        kind: ClusterRole
        metadata:
          name: {{ .Namespace }}-{{ .Name }}-racks
        rules:
          - apiGroups: [""]
            resources: [nodes]
            verbs: [get]
      service.yaml: |
        apiVersion: v1
        kind: Service
        metadata:
          name: {{ .Name }}
        spec:
          clusterIP: None
          selector:
            app: {{ .Name }}
          ports:
            - port: 9092
      settings.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Name }}-settings
        data:
          retention: "{{ .Params.RETENTION_HOURS }}"
    version: 1.4.0
  status: {}
- apiVersion: kudo.dev/v1beta1
  kind: OperatorVersion
  metadata:
    creationTimestamp: "2026-12-25T05:54:38Z"
    generation: 1
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:appVersion: {}
          f:operator:
            .: {}
            f:kind: {}
            f:name: {}
          f:parameters: {}
          f:plans:
            .: {}
            f:deploy:
              .: {}
              f:phases: {}
              f:strategy: {}
          f:tasks: {}
          f:templates:
            .: {}
            f:nodes.yaml: {}
            f:service.yaml: {}
          f:version: {}
        f:status: {}
      manager: kubectl-kudo
      operation: Update
      time: "2026-12-25T05:54:38Z"
    name: coordinator-3.8.0-0.3.0
    namespace: streaming
    resourceVersion: "664"
    uid: ae57aeb6-b0b1-4755-a10a-de8ef06bb606
  spec:
    appVersion: 3.8.0
    operator:
      kind: Operator
      name: coordinator
    parameters:
    - default: "1"
      immutable: false
      name: NODES
      required: true
    - default: example.org/coordinator:3.8
      immutable: false
      name: IMAGE
      required: true
    plans:
      deploy:
        phases:
        - name: ensemble
          steps:
          - name: nodes
            tasks:
            - nodes
          strategy: serial
        strategy: serial
    tasks:
    - kind: Apply
      name: nodes
      spec:
        resources:
        - service.yaml
        - nodes.yaml
    templates:
      nodes.yaml: |
        apiVersion: apps/v1
        kind: StatefulSet
        metadata:
          name: {{ .Name }}
        spec:
          serviceName: {{ .Name }}
          replicas: {{ .Params.NODES }}
          selector:
            matchLabels:
              app: {{ .Name }}
          template:
            metadata:
              labels:
                app: {{ .Name }}
            spec:
              containers:
                - name: coordinator
                  image: {{ .Params.IMAGE }}
          volumeClaimTemplates:
            - metadata:
                name: data
              spec:
                accessModes: [ReadWriteOnce]
                resources:
                  requests:
                    storage: 1Gi
      service.yaml: |
        apiVersion: v1
        kind: Service
        metadata:
          name: {{ .Name }}
        spec:
          clusterIP: None
          selector:
            app: {{ .Name }}
          ports:
            - port: 2181
    version: 0.3.0
  status: {}
- apiVersion: pkg.crossplane.io/v1
  kind: Function
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"pkg.crossplane.io/v1","kind":"Function","metadata":{"annotations":{},"name":"function-patch-and-transform"},"spec":{"package":"xpkg.localhost:5000/crossplane-contrib/function-patch-and-transform:v0.10.8"}}
    creationTimestamp: "2026-12-25T05:51:10Z"
    generation: 1
    managedFields:
    - apiVersion: pkg.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:ignoreCrossplaneConstraints: {}
          f:package: {}
          f:packagePullPolicy: {}
          f:revisionActivationPolicy: {}
          f:revisionHistoryLimit: {}
          f:runtimeConfigRef:
            .: {}
            f:apiVersion: {}
            f:kind: {}
            f:name: {}
          f:skipDependencyResolution: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:51:10Z"
    - apiVersion: pkg.crossplane.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Healthy"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Installed"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:currentIdentifier: {}
          f:currentRevision: {}
          f:resolvedPackage: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:53:55Z"
    name: function-patch-and-transform
    resourceVersion: "557"
    uid: 6888b831-9a10-41d1-8554-d4cd9db377c5
  spec:
    ignoreCrossplaneConstraints: false
    package: xpkg.localhost:5000/crossplane-contrib/function-patch-and-transform:v0.10.8
    packagePullPolicy: IfNotPresent
    revisionActivationPolicy: Automatic
    revisionHistoryLimit: 1
    runtimeConfigRef:
      apiVersion: pkg.crossplane.io/v1beta1
      kind: DeploymentRuntimeConfig
      name: default
    skipDependencyResolution: false
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:53:53Z"
      observedGeneration: 1
      reason: ActivePackageRevision
      status: "True"
      type: Installed
    - lastTransitionTime: "2026-12-25T05:53:55Z"
      observedGeneration: 1
      reason: HealthyPackageRevision
      status: "True"
      type: Healthy
    currentIdentifier: xpkg.localhost:5000/crossplane-contrib/function-patch-and-transform:v0.10.8
    currentRevision: function-patch-and-transform-e1120e585095
    resolvedPackage: xpkg.localhost:5000/crossplane-contrib/function-patch-and-transform:v0.10.8
- apiVersion: platform.example.org/v1alpha1
  kind: ServiceStack
  metadata:
    annotations:
      applyset.kubernetes.io/additional-namespaces: ""
      applyset.kubernetes.io/contains-group-kinds: Database.data.example.org,ServiceAccount,WebApp.kro.run
      applyset.kubernetes.io/tooling: kro/v0.9.3
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"platform.example.org/v1alpha1","kind":"ServiceStack","metadata":{"annotations":{},"name":"ratings","namespace":"labs"},"spec":{"image":"example.org/ratings:1.1"}}
    creationTimestamp: "2026-12-25T05:54:52Z"
    finalizers:
    - kro.run/finalizer
    generation: 2
    labels:
      applyset.kubernetes.io/id: applyset-AlfRkquhx0B0QaokyBl8Y7HyjHCouwUVabWa1p1ZTPo-v1
      kro.run/kro-version: v0.9.3
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: 445d2ae9-7022-4d97-9983-f6087433c978
      kro.run/resource-graph-definition-name: service-stack
    managedFields:
    - apiVersion: platform.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            v:"kro.run/finalizer": {}
          f:labels:
            f:kro.run/kro-version: {}
            f:kro.run/owned: {}
            f:kro.run/resource-graph-definition-id: {}
            f:kro.run/resource-graph-definition-name: {}
      manager: kro.run/labeller
      operation: Apply
      time: "2026-12-25T05:54:55Z"
    - apiVersion: platform.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:applyset.kubernetes.io/additional-namespaces: {}
            f:applyset.kubernetes.io/contains-group-kinds: {}
            f:applyset.kubernetes.io/tooling: {}
          f:labels:
            f:applyset.kubernetes.io/id: {}
      manager: kro.run/applyset-parent
      operation: Apply
      time: "2026-12-25T05:54:59Z"
    - apiVersion: platform.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:54:52Z"
    - apiVersion: platform.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:image: {}
      manager: kubectl-patch
      operation: Update
      time: "2026-12-25T06:03:34Z"
    - apiVersion: platform.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions: {}
          f:state: {}
      manager: kro
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:35Z"
    name: ratings
    namespace: labs
    resourceVersion: "7436"
    uid: 6f884aef-b0da-4b98-a547-5ded59322976
  spec:
    image: example.org/ratings:missing
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      message: instance is properly managed with finalizers and labels
      observedGeneration: 2
      reason: Managed
      status: "True"
      type: InstanceManaged
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      message: runtime graph created and all resources resolved
      observedGeneration: 2
      reason: Resolved
      status: "True"
      type: GraphResolved
    - lastTransitionTime: "2026-12-25T06:03:35Z"
      message: all resources are created and ready
      observedGeneration: 2
      reason: AllResourcesReady
      status: "True"
      type: ResourcesReady
    - lastTransitionTime: "2026-12-25T06:03:35Z"
      message: ""
      observedGeneration: 2
      reason: Ready
      status: "True"
      type: Ready
    state: ACTIVE
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata:
    creationTimestamp: "2026-12-25T05:57:12Z"
    managedFields:
    - apiVersion: rbac.authorization.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:roleRef: {}
        f:subjects: {}
      manager: controller
      operation: Update
      time: "2026-12-25T05:57:12Z"
    name: careers-55xf4c6v
    resourceVersion: "3128"
    uid: 0cf2929b-1ef6-406f-b60e-0ddd3a82d760
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: careers-55xf4c6v
  subjects:
  - kind: ServiceAccount
    name: portalsites-v1-2-0
    namespace: krateo-system
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    creationTimestamp: "2026-12-25T05:57:12Z"
    managedFields:
    - apiVersion: rbac.authorization.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:rules: {}
      manager: controller
      operation: Update
      time: "2026-12-25T05:57:12Z"
    name: careers-55xf4c6v
    resourceVersion: "3126"
    uid: 3e1faf8c-3278-4da6-9dc1-b693e7a7a3d4
  rules: null
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: '{"kind":"ClusterRole","apiVersion":"rbac.authorization.k8s.io/v1","metadata":{"name":"streaming-audit-racks","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"prepare","kudo.dev/plan":"deploy","kudo.dev/step":"config"}},"rules":[{"verbs":["get"],"apiGroups":[""],"resources":["nodes"]}]}'
      kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      kudo.dev/phase: prepare
      kudo.dev/plan: deploy
      kudo.dev/step: config
    creationTimestamp: "2026-12-25T05:54:40Z"
    labels:
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: rbac.authorization.k8s.io/v1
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
        f:rules: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:40Z"
    name: streaming-audit-racks
    resourceVersion: "729"
    uid: 21a5ac42-ca7b-4e57-b046-75db11ceaa24
  rules:
  - apiGroups:
    - ""
    resources:
    - nodes
    verbs:
    - get
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    creationTimestamp: "2026-12-25T05:57:12Z"
    managedFields:
    - apiVersion: rbac.authorization.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:roleRef: {}
        f:subjects: {}
      manager: controller
      operation: Update
      time: "2026-12-25T05:57:12Z"
    name: careers-55xf4c6v
    namespace: portal
    resourceVersion: "3132"
    uid: 998e398c-2cba-4435-97b9-09a3f8a22ecf
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: careers-55xf4c6v
  subjects:
  - kind: ServiceAccount
    name: portalsites-v1-2-0
    namespace: krateo-system
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    creationTimestamp: "2026-12-25T05:57:12Z"
    managedFields:
    - apiVersion: rbac.authorization.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:rules: {}
      manager: controller
      operation: Update
      time: "2026-12-25T05:57:12Z"
    name: careers-55xf4c6v
    namespace: portal
    resourceVersion: "3130"
    uid: 24663cad-2045-4b9c-b7b6-5da44159228b
  rules:
  - apiGroups:
    - apps
    resources:
    - deployments
    verbs:
    - '*'
  - apiGroups:
    - ""
    resources:
    - services
    verbs:
    - '*'
  - apiGroups:
    - ""
    resources:
    - configmaps
    verbs:
    - '*'
- apiVersion: storage.example.org/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"storage.example.org/v1alpha1","kind":"Bucket","metadata":{"annotations":{},"name":"reports","namespace":"analytics"},"spec":{"region":"eu-west-1"}}
    creationTimestamp: "2026-12-25T05:54:53Z"
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 4
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:compositeDeletePolicy: {}
          f:onDelete: {}
          f:region: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:54:53Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"finalizer.apiextensions.crossplane.io": {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
          f:resourceRef:
            .: {}
            f:apiVersion: {}
            f:kind: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:54Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:58Z"
    name: reports
    namespace: analytics
    resourceVersion: "2296"
    uid: 24b069b8-fdf5-441e-9c1a-0140b3d88085
  spec:
    compositeDeletePolicy: Background
    compositionRef:
      name: bucket
    compositionRevisionRef:
      name: bucket-0368619
    onDelete: Delete
    region: eu-west-1
    resourceRef:
      apiVersion: storage.example.org/v1alpha1
      kind: XBucket
      name: reports-qnqvp
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:54Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:54:58Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
- apiVersion: storage.example.org/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: payments:storage.example.org/Bucket:payments/receipts
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"storage.example.org/v1alpha1","kind":"Bucket","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"payments:storage.example.org/Bucket:payments/receipts"},"name":"receipts","namespace":"payments"},"spec":{"region":"eu-west-1"}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 3
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:compositeDeletePolicy: {}
          f:onDelete: {}
          f:region: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"finalizer.apiextensions.crossplane.io": {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
          f:resourceRef:
            .: {}
            f:apiVersion: {}
            f:kind: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:18Z"
    name: receipts
    namespace: payments
    resourceVersion: "3561"
    uid: 82fc4c6c-09bb-4fe2-97c0-c0898ba7dbf0
  spec:
    compositeDeletePolicy: Background
    compositionRef:
      name: bucket
    compositionRevisionRef:
      name: bucket-0368619
    onDelete: Delete
    region: eu-west-1
    resourceRef:
      apiVersion: storage.example.org/v1alpha1
      kind: XBucket
      name: receipts-4828r
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      observedGeneration: 3
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      observedGeneration: 3
      reason: Available
      status: "True"
      type: Ready
- apiVersion: storage.example.org/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      crossplane.io/paused: "true"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"storage.example.org/v1alpha1","kind":"Bucket","metadata":{"annotations":{},"name":"demo","namespace":"sandbox"},"spec":{"region":"eu-west-1"}}
    creationTimestamp: "2026-12-25T06:03:29Z"
    deletionGracePeriodSeconds: 0
    deletionTimestamp: "2026-12-25T06:04:50Z"
    finalizers:
    - finalizer.apiextensions.crossplane.io
    generation: 5
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:compositeDeletePolicy: {}
          f:onDelete: {}
          f:region: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"finalizer.apiextensions.crossplane.io": {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
          f:resourceRef:
            .: {}
            f:apiVersion: {}
            f:kind: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T06:03:30Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/paused: {}
      manager: kubectl-annotate
      operation: Update
      time: "2026-12-25T06:04:39Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T06:04:50Z"
    name: demo
    namespace: sandbox
    resourceVersion: "8464"
    uid: c1a54a29-1eb4-4c8a-bd30-481dd6bcb792
  spec:
    compositeDeletePolicy: Background
    compositionRef:
      name: bucket
    compositionRevisionRef:
      name: bucket-0368619
    onDelete: Delete
    region: eu-west-1
    resourceRef:
      apiVersion: storage.example.org/v1alpha1
      kind: XBucket
      name: demo-xhgcv
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:04:50Z"
      message: Reconciliation (including deletion) is paused via the pause annotation
      observedGeneration: 5
      reason: ReconcilePaused
      status: "False"
      type: Synced
    - lastTransitionTime: "2026-12-25T06:03:33Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
- apiVersion: storage.example.org/v1alpha1
  kind: XAccessPolicy
  metadata:
    annotations:
      crossplane.io/composition-resource-name: access
    creationTimestamp: "2026-12-25T06:03:30Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generateName: demo-xhgcv-
    generation: 4
    labels:
      crossplane.io/claim-name: demo
      crossplane.io/claim-namespace: sandbox
      crossplane.io/composite: demo-xhgcv
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"dccb4076-9655-4469-ac9e-3a674d9de524"}: {}
        f:spec:
          f:bucket: {}
      manager: apiextensions.crossplane.io/composed/dfedbd70632d71b9db33333daff608ae2e2f122f073d665c1583d96ac1f37cb1
      operation: Apply
      time: "2026-12-25T06:03:30Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:resourceRefs: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      time: "2026-12-25T06:03:30Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Responsive"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      subresource: status
      time: "2026-12-25T06:03:31Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"composite.apiextensions.crossplane.io": {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T06:03:30Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:32Z"
    name: demo-xhgcv-97766503f300
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XBucket
      name: demo-xhgcv
      uid: dccb4076-9655-4469-ac9e-3a674d9de524
    resourceVersion: "7355"
    uid: f25f45da-6f43-4631-999b-274f3dd21f69
  spec:
    bucket: demo
    compositionRef:
      name: access-policy
    compositionRevisionRef:
      name: access-policy-b7d1c5e
    compositionUpdatePolicy: Automatic
    resourceRefs:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      name: demo-xhgcv-f9f6d3522d7e
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:30Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T06:03:32Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T06:03:30Z"
      observedGeneration: 4
      reason: WatchCircuitClosed
      status: "True"
      type: Responsive
- apiVersion: storage.example.org/v1alpha1
  kind: XAccessPolicy
  metadata:
    annotations:
      crossplane.io/composition-resource-name: access
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generateName: receipts-4828r-
    generation: 4
    labels:
      crossplane.io/claim-name: receipts
      crossplane.io/claim-namespace: payments
      crossplane.io/composite: receipts-4828r
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"e314f945-2678-4bc5-a2b1-75d53232a21a"}: {}
        f:spec:
          f:bucket: {}
      manager: apiextensions.crossplane.io/composed/dc95234fb1375a39674b6c4a9a4dd31a572b384fc66ca17db2f49dcb59497f04
      operation: Apply
      time: "2026-12-25T05:57:17Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:resourceRefs: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      time: "2026-12-25T05:57:17Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Responsive"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      subresource: status
      time: "2026-12-25T05:57:18Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"composite.apiextensions.crossplane.io": {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:18Z"
    name: receipts-4828r-519cc04c032f
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XBucket
      name: receipts-4828r
      uid: e314f945-2678-4bc5-a2b1-75d53232a21a
    resourceVersion: "3555"
    uid: 9afe3637-89a5-4cfe-b6bc-b19169526adf
  spec:
    bucket: receipts
    compositionRef:
      name: access-policy
    compositionRevisionRef:
      name: access-policy-b7d1c5e
    compositionUpdatePolicy: Automatic
    resourceRefs:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      name: receipts-4828r-bd1ae6e10e9a
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      observedGeneration: 4
      reason: WatchCircuitClosed
      status: "True"
      type: Responsive
- apiVersion: storage.example.org/v1alpha1
  kind: XAccessPolicy
  metadata:
    annotations:
      crossplane.io/composition-resource-name: access
    creationTimestamp: "2026-12-25T05:54:54Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generateName: reports-qnqvp-
    generation: 4
    labels:
      crossplane.io/claim-name: reports
      crossplane.io/claim-namespace: analytics
      crossplane.io/composite: reports-qnqvp
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:crossplane.io/composition-resource-name: {}
          f:generateName: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
            f:crossplane.io/composite: {}
          f:ownerReferences:
            k:{"uid":"6f430235-6c67-4cc5-97fa-7fa5b00ee8e4"}: {}
        f:spec:
          f:bucket: {}
      manager: apiextensions.crossplane.io/composed/d2e5cd627cac9dbc6f7f751887afd43c02241e74ee35e8cab4d59026aa4da723
      operation: Apply
      time: "2026-12-25T05:54:54Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:resourceRefs: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      time: "2026-12-25T05:54:54Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Responsive"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      subresource: status
      time: "2026-12-25T05:54:55Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"composite.apiextensions.crossplane.io": {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:54Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:57Z"
    name: reports-qnqvp-21204b4c6ec4
    ownerReferences:
    - apiVersion: storage.example.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: XBucket
      name: reports-qnqvp
      uid: 6f430235-6c67-4cc5-97fa-7fa5b00ee8e4
    resourceVersion: "2195"
    uid: ca8d521d-d93f-4673-96c0-c2525af190f7
  spec:
    bucket: reports
    compositionRef:
      name: access-policy
    compositionRevisionRef:
      name: access-policy-b7d1c5e
    compositionUpdatePolicy: Automatic
    resourceRefs:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      name: reports-qnqvp-5eb05042e5f5
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:54:57Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      observedGeneration: 4
      reason: WatchCircuitClosed
      status: "True"
      type: Responsive
- apiVersion: storage.example.org/v1alpha1
  kind: XBucket
  metadata:
    creationTimestamp: "2026-12-25T06:03:29Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 4
    labels:
      crossplane.io/claim-name: demo
      crossplane.io/claim-namespace: sandbox
      crossplane.io/composite: demo-xhgcv
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
        f:spec:
          f:claimRef:
            f:apiVersion: {}
            f:kind: {}
            f:name: {}
            f:namespace: {}
          f:compositionRef:
            f:name: {}
          f:onDelete: {}
          f:region: {}
      manager: apiextensions.crossplane.io/claim
      operation: Apply
      time: "2026-12-25T06:03:29Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:resourceRefs: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      time: "2026-12-25T06:03:30Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Responsive"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      subresource: status
      time: "2026-12-25T06:03:30Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"composite.apiextensions.crossplane.io": {}
          f:labels:
            f:crossplane.io/composite: {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T06:03:29Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:32Z"
    name: demo-xhgcv
    resourceVersion: "7360"
    uid: dccb4076-9655-4469-ac9e-3a674d9de524
  spec:
    claimRef:
      apiVersion: storage.example.org/v1alpha1
      kind: Bucket
      name: demo
      namespace: sandbox
    compositionRef:
      name: bucket
    compositionRevisionRef:
      name: bucket-0368619
    compositionUpdatePolicy: Automatic
    onDelete: Delete
    region: eu-west-1
    resourceRefs:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      name: demo-xhgcv-1fdb296b7448
    - apiVersion: storage.example.org/v1alpha1
      kind: XAccessPolicy
      name: demo-xhgcv-97766503f300
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:30Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T06:03:32Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T06:03:30Z"
      observedGeneration: 4
      reason: WatchCircuitClosed
      status: "True"
      type: Responsive
- apiVersion: storage.example.org/v1alpha1
  kind: XBucket
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: payments:storage.example.org/Bucket:payments/receipts
    creationTimestamp: "2026-12-25T05:57:17Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 4
    labels:
      crossplane.io/claim-name: receipts
      crossplane.io/claim-namespace: payments
      crossplane.io/composite: receipts-4828r
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:argocd.argoproj.io/tracking-id: {}
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
        f:spec:
          f:claimRef:
            f:apiVersion: {}
            f:kind: {}
            f:name: {}
            f:namespace: {}
          f:compositionRef:
            f:name: {}
          f:onDelete: {}
          f:region: {}
      manager: apiextensions.crossplane.io/claim
      operation: Apply
      time: "2026-12-25T05:57:17Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:resourceRefs: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      time: "2026-12-25T05:57:17Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Responsive"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      subresource: status
      time: "2026-12-25T05:57:18Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"composite.apiextensions.crossplane.io": {}
          f:labels:
            f:crossplane.io/composite: {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:57:17Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:conditions:
            .: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:57:18Z"
    name: receipts-4828r
    resourceVersion: "3562"
    uid: e314f945-2678-4bc5-a2b1-75d53232a21a
  spec:
    claimRef:
      apiVersion: storage.example.org/v1alpha1
      kind: Bucket
      name: receipts
      namespace: payments
    compositionRef:
      name: bucket
    compositionRevisionRef:
      name: bucket-0368619
    compositionUpdatePolicy: Automatic
    onDelete: Delete
    region: eu-west-1
    resourceRefs:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      name: receipts-4828r-2a1bc9112ab2
    - apiVersion: storage.example.org/v1alpha1
      kind: XAccessPolicy
      name: receipts-4828r-519cc04c032f
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:57:18Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-25T05:57:17Z"
      observedGeneration: 4
      reason: WatchCircuitClosed
      status: "True"
      type: Responsive
- apiVersion: storage.example.org/v1alpha1
  kind: XBucket
  metadata:
    creationTimestamp: "2026-12-25T05:54:53Z"
    finalizers:
    - composite.apiextensions.crossplane.io
    generation: 4
    labels:
      crossplane.io/claim-name: reports
      crossplane.io/claim-namespace: analytics
      crossplane.io/composite: reports-qnqvp
    managedFields:
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            f:crossplane.io/claim-name: {}
            f:crossplane.io/claim-namespace: {}
        f:spec:
          f:claimRef:
            f:apiVersion: {}
            f:kind: {}
            f:name: {}
            f:namespace: {}
          f:compositionRef:
            f:name: {}
          f:onDelete: {}
          f:region: {}
      manager: apiextensions.crossplane.io/claim
      operation: Apply
      time: "2026-12-25T05:54:53Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:resourceRefs: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      time: "2026-12-25T05:54:54Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Responsive"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: apiextensions.crossplane.io/composite
      operation: Apply
      subresource: status
      time: "2026-12-25T05:54:57Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:finalizers:
            .: {}
            v:"composite.apiextensions.crossplane.io": {}
          f:labels:
            f:crossplane.io/composite: {}
        f:spec:
          f:compositionRef:
            .: {}
            f:name: {}
          f:compositionRevisionRef:
            .: {}
            f:name: {}
      manager: crossplane
      operation: Update
      time: "2026-12-25T05:54:54Z"
    - apiVersion: storage.example.org/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"Ready"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Synced"}:
              .: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: crossplane
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:57Z"
    name: reports-qnqvp
    resourceVersion: "2250"
    uid: 6f430235-6c67-4cc5-97fa-7fa5b00ee8e4
  spec:
    claimRef:
      apiVersion: storage.example.org/v1alpha1
      kind: Bucket
      name: reports
      namespace: analytics
    compositionRef:
      name: bucket
    compositionRevisionRef:
      name: bucket-0368619
    compositionUpdatePolicy: Automatic
    onDelete: Delete
    region: eu-west-1
    resourceRefs:
    - apiVersion: kubernetes.crossplane.io/v1alpha2
      kind: Object
      name: reports-qnqvp-054204e751e1
    - apiVersion: storage.example.org/v1alpha1
      kind: XAccessPolicy
      name: reports-qnqvp-21204b4c6ec4
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:54Z"
      observedGeneration: 4
      reason: WatchCircuitClosed
      status: "True"
      type: Responsive
    - lastTransitionTime: "2026-12-25T05:54:55Z"
      observedGeneration: 4
      reason: ReconcileSuccess
      status: "True"
      type: Synced
    - lastTransitionTime: "2026-12-25T05:54:57Z"
      observedGeneration: 4
      reason: Available
      status: "True"
      type: Ready
kind: List
metadata:
  resourceVersion: ""
