apiVersion: v1
items:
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
kind: SecretList
metadata:
  resourceVersion: ""
