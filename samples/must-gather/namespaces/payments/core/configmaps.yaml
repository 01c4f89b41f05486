apiVersion: v1
items:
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
kind: ConfigMapList
metadata:
  resourceVersion: ""
