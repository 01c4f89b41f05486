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
kind: ConfigMapList
metadata:
  resourceVersion: ""
