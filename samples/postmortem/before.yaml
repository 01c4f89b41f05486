apiVersion: v1
items:
- apiVersion: v1
  data:
    mode: standard
  kind: ConfigMap
  metadata:
    creationTimestamp: "2026-12-31T12:09:39Z"
    name: old-banner
    namespace: shop
    resourceVersion: "557"
    uid: 22909cfa-96ef-4306-8f43-9bec539f7235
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
    creationTimestamp: "2026-12-31T12:09:40Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: books
    name: data-books-0
    namespace: ledger
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: books
      uid: 22d8ff34-865b-4008-8f9b-c2640b4992e6
    resourceVersion: "820"
    uid: 8aeffa9f-8510-448a-a87e-98b7f5344b37
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 80Gi
    storageClassName: durable
    volumeMode: Filesystem
    volumeName: pvc-8aeffa9f-8510-448a-a87e-98b7f5344b37
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 80Gi
    phase: Bound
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
    name: log-broker-1
    namespace: queue
    resourceVersion: "677"
    uid: 3b7a0725-fa51-4b45-b116-0a5e62822bb7
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 50Gi
    storageClassName: fast
    volumeMode: Filesystem
    volumeName: pvc-3b7a0725-fa51-4b45-b116-0a5e62822bb7
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 50Gi
    phase: Bound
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
    name: log-broker-2
    namespace: queue
    resourceVersion: "654"
    uid: 7960c6a5-da55-44cb-abb5-e73962716832
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 50Gi
    storageClassName: fast
    volumeMode: Filesystem
    volumeName: pvc-7960c6a5-da55-44cb-abb5-e73962716832
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 50Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      volume.beta.kubernetes.io/storage-provisioner: disk.example.org
      volume.kubernetes.io/storage-provisioner: disk.example.org
    creationTimestamp: "2026-12-31T12:09:38Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-0
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 9ad98541-b55b-4f4d-a59a-91bbb80129dc
    resourceVersion: "591"
    uid: 9e3f143f-66ca-4388-9413-a82a243d6d27
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 200Gi
    storageClassName: fast
    volumeMode: Filesystem
    volumeName: pvc-9e3f143f-66ca-4388-9413-a82a243d6d27
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 200Gi
    phase: Bound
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
      app: db
    name: data-db-1
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 9ad98541-b55b-4f4d-a59a-91bbb80129dc
    resourceVersion: "877"
    uid: 4df3e81b-35b3-4644-97ce-33e98a680320
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 200Gi
    storageClassName: fast
    volumeMode: Filesystem
    volumeName: pvc-4df3e81b-35b3-4644-97ce-33e98a680320
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 200Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.org
    creationTimestamp: "2026-12-31T12:09:39Z"
    finalizers:
    - external-provisioner.volume.kubernetes.io/finalizer
    - kubernetes.io/pv-protection
    name: pvc-3b7a0725-fa51-4b45-b116-0a5e62822bb7
    resourceVersion: "666"
    uid: 5c071fc2-1426-4e06-9be7-48a0cf094191
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 50Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: log-broker-1
      namespace: queue
      resourceVersion: "598"
      uid: 3b7a0725-fa51-4b45-b116-0a5e62822bb7
    csi:
      driver: disk.example.org
      fsType: ext4
      volumeHandle: vol-3b7a0725fa514b45b
    persistentVolumeReclaimPolicy: Delete
    storageClassName: fast
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T12:09:39Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.org
    creationTimestamp: "2026-12-31T12:09:41Z"
    finalizers:
    - external-provisioner.volume.kubernetes.io/finalizer
    - kubernetes.io/pv-protection
    name: pvc-4df3e81b-35b3-4644-97ce-33e98a680320
    resourceVersion: "872"
    uid: 0c3fe25b-3d0d-42e3-8bac-2f16d3942243
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 200Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-1
      namespace: shop
      resourceVersion: "853"
      uid: 4df3e81b-35b3-4644-97ce-33e98a680320
    csi:
      driver: disk.example.org
      fsType: ext4
      volumeHandle: vol-4df3e81b35b346449
    persistentVolumeReclaimPolicy: Delete
    storageClassName: fast
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T12:09:41Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.org
    creationTimestamp: "2026-12-31T12:09:39Z"
    finalizers:
    - external-provisioner.volume.kubernetes.io/finalizer
    - kubernetes.io/pv-protection
    name: pvc-7960c6a5-da55-44cb-abb5-e73962716832
    resourceVersion: "639"
    uid: d95e2932-c042-4ac8-a2ac-29b7764fa57b
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 50Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: log-broker-2
      namespace: queue
      resourceVersion: "599"
      uid: 7960c6a5-da55-44cb-abb5-e73962716832
    csi:
      driver: disk.example.org
      fsType: ext4
      volumeHandle: vol-7960c6a5da5544cba
    persistentVolumeReclaimPolicy: Delete
    storageClassName: fast
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T12:09:39Z"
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
    resourceVersion: "816"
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
    lastPhaseTransitionTime: "2026-12-31T12:09:40Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    annotations:
      pv.kubernetes.io/provisioned-by: disk.example.org
    creationTimestamp: "2026-12-31T12:09:39Z"
    finalizers:
    - external-provisioner.volume.kubernetes.io/finalizer
    - kubernetes.io/pv-protection
    name: pvc-9e3f143f-66ca-4388-9413-a82a243d6d27
    resourceVersion: "579"
    uid: ad11ce84-e5d3-428f-b386-33407593c9d6
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 200Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-0
      namespace: shop
      resourceVersion: "564"
      uid: 9e3f143f-66ca-4388-9413-a82a243d6d27
    csi:
      driver: disk.example.org
      fsType: ext4
      volumeHandle: vol-9e3f143f66ca43889
    persistentVolumeReclaimPolicy: Delete
    storageClassName: fast
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-31T12:09:39Z"
    phase: Bound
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
    creationTimestamp: "2026-12-31T12:09:40Z"
    generateName: books-
    generation: 1
    labels:
      app: books
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: books-6dbdcf6cd8
      statefulset.kubernetes.io/pod-name: books-0
    name: books-0
    namespace: ledger
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: books
      uid: 22d8ff34-865b-4008-8f9b-c2640b4992e6
    resourceVersion: "858"
    uid: ca67b863-cea7-4fe4-bd83-86f0a90f5143
  spec:
    containers:
    - envFrom:
      - secretRef:
          name: books
      image: books:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /srv/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sqgmq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: books-0
    nodeName: worker-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: books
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
    - name: data
      persistentVolumeClaim:
        claimName: data-books-0
    - name: kube-api-access-sqgmq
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
      lastTransitionTime: "2026-12-31T12:09:41Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:41Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:41Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: books:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T12:09:41Z"
    phase: Running
    podIP: 10.244.0.29
    podIPs:
    - ip: 10.244.0.29
    qosClass: BestEffort
    startTime: "2026-12-31T12:09:41Z"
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
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T12:09:39Z"
    generateName: broker-
    generation: 1
    labels:
      app: broker
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: broker-7878856fcf
      statefulset.kubernetes.io/pod-name: broker-1
    name: broker-1
    namespace: queue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: broker
      uid: 6c1ee4d5-1422-4894-abb9-7bb33f4dad98
    resourceVersion: "793"
    uid: 68a993c5-62e2-4a43-bd2e-fa6f71622139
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
        name: kube-api-access-cmxvb
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: broker-1
    nodeName: worker-1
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
        claimName: log-broker-1
    - name: kube-api-access-cmxvb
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
      lastTransitionTime: "2026-12-31T12:09:40Z"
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
    podIP: 10.244.0.20
    podIPs:
    - ip: 10.244.0.20
    qosClass: BestEffort
    startTime: "2026-12-31T12:09:40Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T12:09:39Z"
    generateName: broker-
    generation: 1
    labels:
      app: broker
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: broker-7878856fcf
      statefulset.kubernetes.io/pod-name: broker-2
    name: broker-2
    namespace: queue
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: broker
      uid: 6c1ee4d5-1422-4894-abb9-7bb33f4dad98
    resourceVersion: "744"
    uid: fbebbfc5-adc2-4887-a5a1-6899ef1ef84e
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
        name: kube-api-access-cgbcp
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: broker-2
    nodeName: worker-1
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
        claimName: log-broker-2
    - name: kube-api-access-cgbcp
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
    podIP: 10.244.0.18
    podIPs:
    - ip: 10.244.0.18
    qosClass: BestEffort
    startTime: "2026-12-31T12:09:40Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T12:09:39Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-8655ccf9dd
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 9ad98541-b55b-4f4d-a59a-91bbb80129dc
    resourceVersion: "680"
    uid: 453a8fd0-c81a-48a8-91ec-317f0084193e
  spec:
    containers:
    - envFrom:
      - secretRef:
          name: db
      image: db:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /srv/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4lw2d
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-0
    nodeName: worker-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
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
    - name: data
      persistentVolumeClaim:
        claimName: data-db-0
    - name: kube-api-access-4lw2d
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
      lastTransitionTime: "2026-12-31T12:09:39Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:39Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:39Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:39Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: db:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T12:09:39Z"
    phase: Running
    podIP: 10.244.0.16
    podIPs:
    - ip: 10.244.0.16
    qosClass: BestEffort
    startTime: "2026-12-31T12:09:39Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T12:09:39Z"
    generateName: db-
    generation: 1
    labels:
      app: db
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: db-8655ccf9dd
      statefulset.kubernetes.io/pod-name: db-1
    name: db-1
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 9ad98541-b55b-4f4d-a59a-91bbb80129dc
    resourceVersion: "897"
    uid: c5895875-1988-45d5-850e-300942f4794d
  spec:
    containers:
    - envFrom:
      - secretRef:
          name: db
      image: db:1.0
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /srv/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5nxbd
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-1
    nodeName: worker-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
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
    - name: data
      persistentVolumeClaim:
        claimName: data-db-1
    - name: kube-api-access-5nxbd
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
      lastTransitionTime: "2026-12-31T12:09:41Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:41Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:41Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T12:09:41Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: db:1.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T12:09:41Z"
    phase: Running
    podIP: 10.244.0.30
    podIPs:
    - ip: 10.244.0.30
    qosClass: BestEffort
    startTime: "2026-12-31T12:09:41Z"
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
    creationTimestamp: "2026-12-31T12:09:40Z"
    generation: 1
    name: books
    namespace: ledger
    resourceVersion: "866"
    uid: 22d8ff34-865b-4008-8f9b-c2640b4992e6
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Delete
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: books
    serviceName: books
    template:
      metadata:
        labels:
          app: books
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: books
          image: books:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /srv/data
            name: data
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
            storage: 80Gi
        storageClassName: durable
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: books-6dbdcf6cd8
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: books-6dbdcf6cd8
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T12:09:39Z"
    generation: 1
    name: broker
    namespace: queue
    resourceVersion: "799"
    uid: 6c1ee4d5-1422-4894-abb9-7bb33f4dad98
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Delete
    podManagementPolicy: Parallel
    replicas: 3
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
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 3
    currentRevision: broker-7878856fcf
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: broker-7878856fcf
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-31T12:09:38Z"
    generation: 1
    name: db
    namespace: shop
    resourceVersion: "903"
    uid: 9ad98541-b55b-4f4d-a59a-91bbb80129dc
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Delete
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    serviceName: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: db
          image: db:1.0
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /srv/data
            name: data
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
            storage: 200Gi
        storageClassName: fast
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 2
    collisionCount: 0
    currentReplicas: 2
    currentRevision: db-8655ccf9dd
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updateRevision: db-8655ccf9dd
    updatedReplicas: 2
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
