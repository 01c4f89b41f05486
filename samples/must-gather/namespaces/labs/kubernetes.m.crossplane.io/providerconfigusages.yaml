apiVersion: kubernetes.m.crossplane.io/v1alpha1
items:
- apiVersion: kubernetes.m.crossplane.io/v1alpha1
  kind: ProviderConfigUsage
  metadata:
    creationTimestamp: "2026-12-25T05:54:57Z"
    generation: 1
    labels:
      crossplane.io/provider-config: default
      crossplane.io/provider-config-kind: ClusterProviderConfig
    managedFields:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:crossplane.io/provider-config: {}
            f:crossplane.io/provider-config-kind: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"78334e44-f604-4932-9ac9-dc9bd412ae8d"}: {}
        f:providerConfigRef:
          .: {}
          f:kind: {}
          f:name: {}
        f:resourceRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T05:54:57Z"
    name: 78334e44-f604-4932-9ac9-dc9bd412ae8d
    namespace: labs
    ownerReferences:
    - apiVersion: kubernetes.m.crossplane.io/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Object
      name: ratings-db-fddbf7d42007
      uid: 78334e44-f604-4932-9ac9-dc9bd412ae8d
    resourceVersion: "2154"
    uid: e81e37de-d930-4fca-a735-e17e4bb95dec
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
  resourceRef:
    apiVersion: kubernetes.m.crossplane.io/v1alpha1
    kind: Object
    name: ratings-db-fddbf7d42007
kind: ProviderConfigUsageList
metadata:
  resourceVersion: ""
