apiVersion: v1
items:
- apiVersion: v1
  count: 11
  eventTime: null
  firstTimestamp: "2026-12-25T06:04:45Z"
  involvedObject:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: partner-feed
    resourceVersion: "7326"
    uid: 7231c52c-7483-47ca-9308-1e7cbe9e1254
  kind: Event
  lastTimestamp: "2026-12-25T06:09:48Z"
  message: 'cannot build kube client for provider config: cannot get REST config for
    provider: cannot get credentials: cannot get credentials secret: Secret "partner-credentials"
    not found'
  metadata:
    annotations:
      external-name: partner-feed
    creationTimestamp: "2026-12-25T06:04:45Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:count: {}
        f:firstTimestamp: {}
        f:involvedObject: {}
        f:lastTimestamp: {}
        f:message: {}
        f:metadata:
          f:annotations:
            .: {}
            f:external-name: {}
        f:reason: {}
        f:reportingComponent: {}
        f:source:
          f:component: {}
        f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:09:48Z"
    name: partner-feed.18f469fcbf5e5796
    namespace: default
    resourceVersion: "11120"
    uid: f27158da-7c7f-4cf0-9807-fe75a57f4c4e
  reason: CannotConnectToProvider
  reportingComponent: managed/object.kubernetes.crossplane.io
  reportingInstance: ""
  source:
    component: managed/object.kubernetes.crossplane.io
  type: Warning
- apiVersion: v1
  count: 11
  eventTime: null
  firstTimestamp: "2026-12-25T06:04:57Z"
  involvedObject:
    apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: partner-prices
    resourceVersion: "7325"
    uid: 4a467d2e-5c9e-47a5-8861-6cdff58d2848
  kind: Event
  lastTimestamp: "2026-12-25T06:10:01Z"
  message: 'cannot build kube client for provider config: cannot get REST config for
    provider: cannot get credentials: cannot get credentials secret: Secret "partner-credentials"
    not found'
  metadata:
    annotations:
      external-name: partner-prices
    creationTimestamp: "2026-12-25T06:04:57Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:count: {}
        f:firstTimestamp: {}
        f:involvedObject: {}
        f:lastTimestamp: {}
        f:message: {}
        f:metadata:
          f:annotations:
            .: {}
            f:external-name: {}
        f:reason: {}
        f:reportingComponent: {}
        f:source:
          f:component: {}
        f:type: {}
      manager: crossplane-kubernetes-provider
      operation: Update
      time: "2026-12-25T06:10:01Z"
    name: partner-prices.18f469ff9eb96879
    namespace: default
    resourceVersion: "11230"
    uid: 18b51575-ebec-465e-b1ad-e86456ebcc50
  reason: CannotConnectToProvider
  reportingComponent: managed/object.kubernetes.crossplane.io
  reportingInstance: ""
  source:
    component: managed/object.kubernetes.crossplane.io
  type: Warning
kind: EventList
metadata:
  resourceVersion: ""
