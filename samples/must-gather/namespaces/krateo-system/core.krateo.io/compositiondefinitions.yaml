apiVersion: core.krateo.io/v1alpha1
items:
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
kind: CompositionDefinitionList
metadata:
  resourceVersion: ""
