apiVersion: v1
items:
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
kind: EndpointsList
metadata:
  resourceVersion: ""
