apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"pkg.crossplane.io/v1","kind":"Function","metadata":{"annotations":{},"name":"function-patch-and-transform"},"spec":{"package":"xpkg.localhost:5000/crossplane-contrib/function-patch-and-transform:v0.10.8"}}
  creationTimestamp: "2026-12-25T05:51:10Z"
  generation: 1
  managedFields:
  - apiVersion: pkg.crossplane.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        .: {}
        f:ignoreCrossplaneConstraints: {}
        f:package: {}
        f:packagePullPolicy: {}
        f:revisionActivationPolicy: {}
        f:revisionHistoryLimit: {}
        f:runtimeConfigRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
        f:skipDependencyResolution: {}
    manager: kubectl-client-side-apply
    operation: Update
    time: "2026-12-25T05:51:10Z"
  - apiVersion: pkg.crossplane.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        .: {}
        f:conditions:
          .: {}
          k:{"type":"Healthy"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Installed"}:
            .: {}
            f:lastTransitionTime: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:currentIdentifier: {}
        f:currentRevision: {}
        f:resolvedPackage: {}
    manager: crossplane
    operation: Update
    subresource: status
    time: "2026-12-25T05:53:55Z"
  name: function-patch-and-transform
  resourceVersion: "557"
  uid: 6888b831-9a10-41d1-8554-d4cd9db377c5
spec:
  ignoreCrossplaneConstraints: false
  package: xpkg.localhost:5000/crossplane-contrib/function-patch-and-transform:v0.10.8
  packagePullPolicy: IfNotPresent
  revisionActivationPolicy: Automatic
  revisionHistoryLimit: 1
  runtimeConfigRef:
    apiVersion: pkg.crossplane.io/v1beta1
    kind: DeploymentRuntimeConfig
    name: default
  skipDependencyResolution: false
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:53:53Z"
    observedGeneration: 1
    reason: ActivePackageRevision
    status: "True"
    type: Installed
  - lastTransitionTime: "2026-12-25T05:53:55Z"
    observedGeneration: 1
    reason: HealthyPackageRevision
    status: "True"
    type: Healthy
  currentIdentifier: xpkg.localhost:5000/crossplane-contrib/function-patch-and-transform:v0.10.8
  currentRevision: function-patch-and-transform-e1120e585095
  resolvedPackage: xpkg.localhost:5000/crossplane-contrib/function-patch-and-transform:v0.10.8
