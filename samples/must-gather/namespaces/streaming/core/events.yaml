apiVersion: v1
items:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:03:37Z"
  involvedObject:
    apiVersion: kudo.dev/v1beta1
    kind: Instance
    name: audit
    namespace: streaming
    resourceVersion: "7507"
    uid: 456d416c-14db-4cc8-a858-74fded40f6e6
  kind: Event
  lastTimestamp: "2026-12-25T06:03:37Z"
  message: 'Error during execution: fatal error: streaming/audit failed in set-quota.quota.quota.quota:
    error expanding template quota.yaml: error rendering template: template: quota.yaml:6:45:
    executing "quota.yaml" at <fail "QUOTA=auto needs a metrics source">: error calling
    fail: QUOTA=auto needs a metrics source'
  metadata:
    creationTimestamp: "2026-12-25T06:03:37Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:count: {}
        f:firstTimestamp: {}
        f:involvedObject: {}
        f:lastTimestamp: {}
        f:message: {}
        f:reason: {}
        f:source:
          f:component: {}
        f:type: {}
      manager: manager
      operation: Update
      time: "2026-12-25T06:03:37Z"
    name: audit.18f469ecdbf402b8
    namespace: streaming
    resourceVersion: "7508"
    uid: 626d7337-ab4a-4f0e-81e2-0afbf14a01d7
  reason: TaskRenderingError
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: instance-controller
  type: Warning
kind: EventList
metadata:
  resourceVersion: ""
