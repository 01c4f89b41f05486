apiVersion: argoproj.io/v1alpha1
items:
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
kind: AppProjectList
metadata:
  resourceVersion: ""
