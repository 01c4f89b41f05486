apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: wiki:apps/StatefulSet:wiki/wiki
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"wiki:apps/StatefulSet:wiki/wiki"},"labels":{"app.kubernetes.io/instance":"wiki","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"cache","helm.sh/chart":"cache-0.4.0"},"name":"wiki","namespace":"wiki"},"spec":{"replicas":1,"selector":{"matchLabels":{"app.kubernetes.io/instance":"wiki"}},"serviceName":"wiki","template":{"metadata":{"labels":{"app.kubernetes.io/instance":"wiki","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"cache","helm.sh/chart":"cache-0.4.0"}},"spec":{"containers":[{"image":"example.org/cache:7.2","name":"cache"}]}},"volumeClaimTemplates":[{"metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}]}}
    creationTimestamp: "2026-12-25T05:57:17Z"
    generation: 4
    labels:
      app.kubernetes.io/instance: wiki
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: cache
      helm.sh/chart: cache-0.4.0
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:labels:
            .: {}
            f:app.kubernetes.io/instance: {}
            f:app.kubernetes.io/managed-by: {}
            f:app.kubernetes.io/name: {}
            f:helm.sh/chart: {}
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
              f:labels:
                .: {}
                f:app.kubernetes.io/instance: {}
                f:app.kubernetes.io/managed-by: {}
                f:app.kubernetes.io/name: {}
                f:helm.sh/chart: {}
            f:spec:
              f:containers:
                k:{"name":"cache"}:
                  .: {}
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
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T06:04:49Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          f:template:
            f:spec:
              f:containers:
                k:{"name":"cache"}:
                  f:image: {}
      manager: kubectl-set
      operation: Update
      time: "2026-12-25T06:06:27Z"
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
      time: "2026-12-25T06:06:29Z"
    name: wiki
    namespace: wiki
    resourceVersion: "9348"
    uid: 6197f9eb-a1b2-4a93-b7cc-56847dc8bb20
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app.kubernetes.io/instance: wiki
    serviceName: wiki
    template:
      metadata:
        labels:
          app.kubernetes.io/instance: wiki
          app.kubernetes.io/managed-by: Helm
          app.kubernetes.io/name: cache
          helm.sh/chart: cache-0.4.0
      spec:
        containers:
        - image: example.org/cache:7.4
          imagePullPolicy: IfNotPresent
          name: cache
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
    currentRevision: wiki-7c69847bb
    observedGeneration: 4
    readyReplicas: 1
    replicas: 1
    updateRevision: wiki-7c69847bb
    updatedReplicas: 1
kind: StatefulSetList
metadata:
  resourceVersion: ""
