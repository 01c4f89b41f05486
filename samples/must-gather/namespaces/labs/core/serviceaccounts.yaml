apiVersion: v1
items:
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
kind: ServiceAccountList
metadata:
  resourceVersion: ""
