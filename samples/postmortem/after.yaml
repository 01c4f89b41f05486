apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T12:09:24Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "2"
    uid: 3b815f95-2e53-4e38-80b2-b6e838d8de45
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T12:09:30Z"
    labels:
      kubernetes.io/metadata.name: ledger
    name: ledger
    resourceVersion: "224"
    uid: 88da1992-76e4-499d-9384-42e2ee9f1bb8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T12:09:29Z"
    labels:
      kubernetes.io/metadata.name: queue
    name: queue
    resourceVersion: "211"
    uid: 3fa7d860-0b01-4309-9cd4-2a94250abce2
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-31T12:09:29Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "209"
    uid: 033a54e9-5d9a-40da-be0e-cadfd412e712
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: disk.example.org
      volume.kubernetes.io/storage-provisioner: disk.example.org
    creationTimestamp: "2026-12-31T12:09:39Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: broker
    name: log-broker-0
    namespace: queue
    resourceVersion: "663"
    uid: c6176e5d-c2b4-498c-9f2e-05162610de57
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 50Gi
    storageClassName: fast
    volumeMode: Filesystem
    volumeName: pvc-c6176e5d-c2b4-498c-9f2e-05162610de57
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 50Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.org
    creationTimestamp: "2026-12-31T12:09:40Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pvc-8aeffa9f-8510-448a-a87e-98b7f5344b37
    resourceVersion: "1985"
    uid: a336d0c7-a90f-4a64-90b8-4e8ddf1a8436
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 80Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-books-0
      namespace: ledger
      resourceVersion: "739"
      uid: 8aeffa9f-8510-448a-a87e-98b7f5344b37
    csi:
      driver: disk.example.org
      fsType: ext4
      volumeHandle: vol-8aeffa9f8510448aa
    persistentVolumeReclaimPolicy: Retain
    storageClassName: durable
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T12:10:51Z"
    phase: Released
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.org
    creationTimestamp: "2026-12-31T12:09:39Z"
    finalizers:
    - external-provisioner.volume.kubernetes.io/finalizer
    - kubernetes.io/pv-protection
    name: pvc-c6176e5d-c2b4-498c-9f2e-05162610de57
    resourceVersion: "656"
    uid: 1bc0c8ee-117f-4ae8-b71c-aed8fb935a39
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 50Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: log-broker-0
      namespace: queue
      resourceVersion: "600"
      uid: c6176e5d-c2b4-498c-9f2e-05162610de57
    csi:
      driver: disk.example.org
      fsType: ext4
      volumeHandle: vol-c6176e5dc2b4498c9
    persistentVolumeReclaimPolicy: Delete
    storageClassName: fast
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T12:09:39Z"
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T12:09:39Z"
    generateName: broker-
    generation: 1
    labels:
      app: broker
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: broker-7878856fcf
      statefulset.kubernetes.io/pod-name: broker-0
    name: broker-0
    namespace: queue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: broker
      uid: 6c1ee4d5-1422-4894-abb9-7bb33f4dad98
    resourceVersion: "743"
    uid: 49eb814e-48f1-4c67-a1ac-9d28c263b326
  spec:
    containers:
    - image: broker:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /srv/log
        name: log
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-trz66
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: broker-0
    nodeName: worker-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: broker
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: log
      persistentVolumeClaim:
        claimName: log-broker-0
    - name: kube-api-access-trz66
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:40Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:40Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:40Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:39Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: broker:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T12:09:40Z"
    phase: Running
    podIP: 10.244.0.17
    podIPs:
    - ip: 10.244.0.17
    qosClass: BestEffort
    startTime: "2026-12-31T12:09:40Z"
- apiVersion: v1
  data:
    password: Q0FOQVJZLWxlZGdlci1ib29rcw==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-31T12:09:40Z"
    name: books
    namespace: ledger
    resourceVersion: "711"
    uid: d5a8d901-179b-406f-b16e-80a5b34a704e
  type: Opaque
- apiVersion: v1
  data:
    password: Q0FOQVJZLXNob3AtZGI=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-31T12:09:38Z"
    name: db
    namespace: shop
    resourceVersion: "522"
    uid: 8d63302a-2ef2-4354-b771-d7f54cfe1c3d
  type: Opaque
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T12:09:31Z"
    name: default
    namespace: ledger
    resourceVersion: "299"
    uid: 22820d13-d27b-4201-b16b-c85f64616aa3
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T12:09:32Z"
    name: default
    namespace: queue
    resourceVersion: "312"
    uid: ad5559ce-4de8-4027-a953-9d7677862214
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: "2026-12-31T12:09:32Z"
    name: default
    namespace: shop
    resourceVersion: "321"
    uid: 932f1e41-2593-4022-8e22-75388b0a3279
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T12:09:40Z"
    name: books
    namespace: ledger
    resourceVersion: "724"
    uid: 96319809-9ee2-4ae1-bec3-53d0a4ef43fd
  spec:
    clusterIP: 10.96.116.245
    clusterIPs:
    - 10.96.116.245
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: main
      port: 80
      protocol: TCP
      targetPort: 8080
    selector:
      app: books
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T12:09:39Z"
    name: broker
    namespace: queue
    resourceVersion: "583"
    uid: 1608166e-9073-4b47-aa1a-e3dae62fc922
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: main
      port: 80
      protocol: TCP
      targetPort: 8080
    selector:
      app: broker
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-31T12:09:38Z"
    name: db
    namespace: shop
    resourceVersion: "539"
    uid: 52e12ab2-e70d-47d5-8766-42ebc460283d
  spec:
    clusterIP: 10.96.93.221
    clusterIPs:
    - 10.96.93.221
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: main
      port: 80
      protocol: TCP
      targetPort: 8080
    selector:
      app: db
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      reviewed: "yes"
    creationTimestamp: "2026-12-31T12:09:39Z"
    generation: 2
    name: broker
    namespace: queue
    resourceVersion: "1461"
    uid: 6c1ee4d5-1422-4894-abb9-7bb33f4dad98
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Delete
    podManagementPolicy: Parallel
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: broker
    serviceName: broker
    template:
      metadata:
        labels:
          app: broker
      spec:
        containers:
        - image: broker:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /srv/log
            name: log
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
        name: log
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 50Gi
        storageClassName: fast
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: broker-7878856fcf
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
    updateRevision: broker-7878856fcf
    updatedReplicas: 1
- allowVolumeExpansion: false
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-31T12:09:30Z"
    name: durable
    resourceVersion: "236"
    uid: 571071e0-9047-48a3-b92e-907789e0add3
  mountOptions:
  - noatime
  provisioner: disk.example.org
  reclaimPolicy: Retain
  volumeBindingMode: Immediate
- allowVolumeExpansion: true
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      storageclass.kubernetes.io/is-default-class: "true"
    creationTimestamp: "2026-12-31T12:09:30Z"
    name: fast
    resourceVersion: "235"
    uid: d3da15ed-afea-426c-9266-52146022da6a
  parameters:
    type: ssd
  provisioner: disk.example.org
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
kind: List
metadata:
  resourceVersion: ""
