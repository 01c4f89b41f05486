apiVersion: kudo.dev/v1beta1
items:
- apiVersion: kudo.dev/v1beta1
  kind: Instance
  metadata:
    creationTimestamp: "2026-12-25T05:54:39Z"
    finalizers:
    - kudo.dev.instance.cleanup
    generation: 5
    labels:
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:labels:
            .: {}
            f:kudo.dev/operator: {}
        f:spec:
          .: {}
          f:operatorVersion:
            .: {}
            f:name: {}
          f:parameters:
            .: {}
            f:PASSWORD: {}
            f:QUOTA: {}
          f:planExecution: {}
      manager: kubectl-kudo
      operation: Update
      time: "2026-12-25T06:03:36Z"
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:planExecution:
            f:status: {}
        f:status:
          f:planStatus:
            f:deploy:
              f:lastUpdatedTimestamp: {}
              f:phases: {}
              f:status: {}
      manager: manager
      operation: Update
      time: "2026-12-25T06:03:37Z"
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions: {}
          f:planStatus:
            f:set-quota:
              f:lastUpdatedTimestamp: {}
              f:phases: {}
              f:status: {}
              f:uid: {}
      manager: manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:03:37Z"
    name: audit
    namespace: streaming
    resourceVersion: "7520"
    uid: 456d416c-14db-4cc8-a858-74fded40f6e6
  spec:
    operatorVersion:
      name: broker-2.8.0-1.4.0
    parameters:
      PASSWORD: CANARY-kudo-never-print-me
      QUOTA: auto
    planExecution: {}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:03:37Z"
      message: ""
      reason: ResourcesReady
      status: "True"
      type: Ready
    planStatus:
      cleanup:
        name: cleanup
        phases:
        - name: drain
          status: NEVER_RUN
          steps:
          - name: drain
            status: NEVER_RUN
        status: NEVER_RUN
      deploy:
        lastUpdatedTimestamp: "2026-12-25T05:54:43Z"
        name: deploy
        phases:
        - name: prepare
          status: COMPLETE
          steps:
          - name: coordinator
            status: COMPLETE
          - name: config
            status: COMPLETE
        - name: brokers
          status: COMPLETE
          steps:
          - name: brokers
            status: COMPLETE
          - name: exporter
            status: COMPLETE
        status: COMPLETE
        uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      set-quota:
        lastUpdatedTimestamp: "2026-12-25T06:03:37Z"
        name: set-quota
        phases:
        - name: quota
          status: FATAL_ERROR
          steps:
          - message: 'Error during execution: fatal error: streaming/audit failed
              in set-quota.quota.quota.quota: error expanding template quota.yaml:
              error rendering template: template: quota.yaml:6:45: executing "quota.yaml"
              at <fail "QUOTA=auto needs a metrics source">: error calling fail: QUOTA=auto
              needs a metrics source'
            name: quota
            status: FATAL_ERROR
        status: FATAL_ERROR
        uid: efd7c316-5e06-4009-bba0-0cb58d57adfd
      update:
        name: update
        phases:
        - name: roll
          status: NEVER_RUN
          steps:
          - name: config
            status: NEVER_RUN
          - name: brokers
            status: NEVER_RUN
          - name: exporter
            status: NEVER_RUN
        status: NEVER_RUN
- apiVersion: kudo.dev/v1beta1
  kind: Instance
  metadata:
    creationTimestamp: "2026-12-25T05:54:40Z"
    generation: 3
    labels:
      kudo.dev/operator: coordinator
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:planExecution:
            f:status: {}
        f:status:
          .: {}
          f:planStatus:
            .: {}
            f:deploy:
              .: {}
              f:name: {}
              f:uid: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:41Z"
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions: {}
          f:planStatus:
            f:deploy:
              f:lastUpdatedTimestamp: {}
              f:phases: {}
              f:status: {}
      manager: manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:41Z"
    name: audit-coordinator
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "894"
    uid: 448f1a22-868a-4f90-9f6d-0775326658ad
  spec:
    operatorVersion:
      name: coordinator-3.8.0-0.3.0
    planExecution: {}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T05:54:41Z"
      message: ""
      reason: ResourcesReady
      status: "True"
      type: Ready
    planStatus:
      deploy:
        lastUpdatedTimestamp: "2026-12-25T05:54:41Z"
        name: deploy
        phases:
        - name: ensemble
          status: COMPLETE
          steps:
          - name: nodes
            status: COMPLETE
        status: COMPLETE
        uid: 49759649-751e-4e98-b74c-f33d41d30410
kind: InstanceList
metadata:
  resourceVersion: ""
