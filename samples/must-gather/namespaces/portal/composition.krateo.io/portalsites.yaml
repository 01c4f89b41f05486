apiVersion: composition.krateo.io/v1-2-0
items:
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
kind: PortalSiteList
metadata:
  resourceVersion: ""
