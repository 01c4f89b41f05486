apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: |
        {"kind":"StatefulSet","apiVersion":"apps/v1","metadata":{"name":"audit","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/last-plan-execution-uid":"9b3e0e40-518f-488d-80a7-fc765a0adb88","kudo.dev/phase":"brokers","kudo.dev/plan":"deploy","kudo.dev/step":"brokers"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit","uid":"456d416c-14db-4cc8-a858-74fded40f6e6","controller":true,"blockOwnerDeletion":true}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"audit"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"audit","heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"},"annotations":{"kudo.dev/operator-version":"1.4.0"}},"spec":{"containers":[{"name":"broker","image":"example.org/broker:2.8","resources":{}}]}},"volumeClaimTemplates":[{"metadata":{"name":"data","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit","kudo.dev/operator":"broker"}},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"status":{}}],"serviceName":"audit","updateStrategy":{}},"status":{"replicas":0}}
      kudo.dev/last-plan-execution-uid: 9b3e0e40-518f-488d-80a7-fc765a0adb88
      kudo.dev/phase: brokers
      kudo.dev/plan: deploy
      kudo.dev/step: brokers
    creationTimestamp: "2026-12-25T05:54:41Z"
    generation: 1
    labels:
      heritage: kudo
      kudo.dev/instance: audit
      kudo.dev/operator: broker
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kudo.dev/last-applied-configuration: {}
            f:kudo.dev/last-plan-execution-uid: {}
            f:kudo.dev/phase: {}
            f:kudo.dev/plan: {}
            f:kudo.dev/step: {}
          f:labels:
            .: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"456d416c-14db-4cc8-a858-74fded40f6e6"}: {}
        f:spec:
          f:persistentVolumeClaimRetentionPolicy:
            .: {}
            f:whenDeleted: {}
            f:whenScaled: {}
          f:podManagementPolicy: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:serviceName: {}
          f:template:
            f:metadata:
              f:annotations:
                .: {}
                f:kudo.dev/operator-version: {}
              f:labels:
                .: {}
                f:app: {}
                f:heritage: {}
                f:kudo.dev/instance: {}
                f:kudo.dev/operator: {}
            f:spec:
              f:containers:
                k:{"name":"broker"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
          f:updateStrategy:
            f:rollingUpdate:
              .: {}
              f:partition: {}
            f:type: {}
          f:volumeClaimTemplates: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:42Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:collisionCount: {}
          f:currentReplicas: {}
          f:currentRevision: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updateRevision: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:43Z"
    name: audit
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit
      uid: 456d416c-14db-4cc8-a858-74fded40f6e6
    resourceVersion: "1063"
    uid: fd0f4aa0-b8ef-4e7f-a58d-38554e20d690
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: audit
    serviceName: audit
    template:
      metadata:
        annotations:
          kudo.dev/operator-version: 1.4.0
        labels:
          app: audit
          heritage: kudo
          kudo.dev/instance: audit
          kudo.dev/operator: broker
      spec:
        containers:
        - image: example.org/broker:2.8
          imagePullPolicy: IfNotPresent
          name: broker
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        labels:
          heritage: kudo
          kudo.dev/instance: audit
          kudo.dev/operator: broker
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 2
    collisionCount: 0
    currentReplicas: 2
    currentRevision: audit-7646fff89
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updateRevision: audit-7646fff89
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kudo.dev/last-applied-configuration: |
        {"kind":"StatefulSet","apiVersion":"apps/v1","metadata":{"name":"audit-coordinator","namespace":"streaming","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit-coordinator","kudo.dev/operator":"coordinator"},"annotations":{"kudo.dev/last-plan-execution-uid":"49759649-751e-4e98-b74c-f33d41d30410","kudo.dev/phase":"ensemble","kudo.dev/plan":"deploy","kudo.dev/step":"nodes"},"ownerReferences":[{"apiVersion":"kudo.dev/v1beta1","kind":"Instance","name":"audit-coordinator","uid":"448f1a22-868a-4f90-9f6d-0775326658ad","controller":true,"blockOwnerDeletion":true}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"audit-coordinator"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"audit-coordinator","heritage":"kudo","kudo.dev/instance":"audit-coordinator","kudo.dev/operator":"coordinator"},"annotations":{"kudo.dev/operator-version":"0.3.0"}},"spec":{"containers":[{"name":"coordinator","image":"example.org/coordinator:3.8","resources":{}}]}},"volumeClaimTemplates":[{"metadata":{"name":"data","creationTimestamp":null,"labels":{"heritage":"kudo","kudo.dev/instance":"audit-coordinator","kudo.dev/operator":"coordinator"}},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}},"status":{}}],"serviceName":"audit-coordinator","updateStrategy":{}},"status":{"replicas":0}}
      kudo.dev/last-plan-execution-uid: 49759649-751e-4e98-b74c-f33d41d30410
      kudo.dev/phase: ensemble
      kudo.dev/plan: deploy
      kudo.dev/step: nodes
    creationTimestamp: "2026-12-25T05:54:40Z"
    generation: 1
    labels:
      heritage: kudo
      kudo.dev/instance: audit-coordinator
      kudo.dev/operator: coordinator
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:collisionCount: {}
          f:currentReplicas: {}
          f:currentRevision: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:updateRevision: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T05:54:41Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kudo.dev/last-applied-configuration: {}
            f:kudo.dev/last-plan-execution-uid: {}
            f:kudo.dev/phase: {}
            f:kudo.dev/plan: {}
            f:kudo.dev/step: {}
          f:labels:
            .: {}
            f:heritage: {}
            f:kudo.dev/instance: {}
            f:kudo.dev/operator: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"448f1a22-868a-4f90-9f6d-0775326658ad"}: {}
        f:spec:
          f:persistentVolumeClaimRetentionPolicy:
            .: {}
            f:whenDeleted: {}
            f:whenScaled: {}
          f:podManagementPolicy: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:serviceName: {}
          f:template:
            f:metadata:
              f:annotations:
                .: {}
                f:kudo.dev/operator-version: {}
              f:labels:
                .: {}
                f:app: {}
                f:heritage: {}
                f:kudo.dev/instance: {}
                f:kudo.dev/operator: {}
            f:spec:
              f:containers:
                k:{"name":"coordinator"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
          f:updateStrategy:
            f:rollingUpdate:
              .: {}
              f:partition: {}
            f:type: {}
          f:volumeClaimTemplates: {}
      manager: manager
      operation: Update
      time: "2026-12-25T05:54:41Z"
    name: audit-coordinator
    namespace: streaming
    ownerReferences:
    - apiVersion: kudo.dev/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Instance
      name: audit-coordinator
      uid: 448f1a22-868a-4f90-9f6d-0775326658ad
    resourceVersion: "891"
    uid: 706b65b0-d14f-4466-8a72-96747c2608ae
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: audit-coordinator
    serviceName: audit-coordinator
    template:
      metadata:
        annotations:
          kudo.dev/operator-version: 0.3.0
        labels:
          app: audit-coordinator
          heritage: kudo
          kudo.dev/instance: audit-coordinator
          kudo.dev/operator: coordinator
      spec:
        containers:
        - image: example.org/coordinator:3.8
          imagePullPolicy: IfNotPresent
          name: coordinator
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        labels:
          heritage: kudo
          kudo.dev/instance: audit-coordinator
          kudo.dev/operator: coordinator
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: audit-coordinator-666c9b6779
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: audit-coordinator-666c9b6779
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: ""
