apiVersion: v1
items:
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
kind: ConfigMapList
metadata:
  resourceVersion: ""
