apiVersion: git.krateo.io/v1alpha1
items:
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
kind: RepoList
metadata:
  resourceVersion: ""
