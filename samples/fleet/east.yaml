apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T14:20:32Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "5"
    uid: 5e3b63ae-9af1-45a2-9ea1-1035e010f78c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T14:49:18Z"
    generateName: sauna-54fd487656-
    generation: 1
    labels:
      app: sauna
      pod-template-hash: 54fd487656
    name: sauna-54fd487656-zbvd4
    namespace: studio
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sauna-54fd487656
      uid: 47c166e9-c6e6-4d77-b8bd-0472272fa882
    resourceVersion: "2493"
    uid: bf3c0f21-97a5-466a-a2b7-1d7c8535ed69
  spec:
    containers:
    - image: registry.example.org/transit/service:2.4.0
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4247c
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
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
    - name: kube-api-access-4247c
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
      lastTransitionTime: "2026-12-25T14:49:20Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T14:49:20Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T14:49:20Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T14:49:19Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example.org/transit/service:2.4.0
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T14:49:20Z"
    phase: Running
    podIP: 10.244.0.19
    podIPs:
    - ip: 10.244.0.19
    qosClass: BestEffort
    startTime: "2026-12-25T14:49:20Z"
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T14:49:23Z"
    labels:
      kro.run/instance-id: d9c977a3-3031-483a-9154-93e14e8d2cef
      kro.run/instance-name: sauna
      kro.run/instance-namespace: studio
      kro.run/kro-version: v0.4.1
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: fa9e37f1-06bc-40bd-b2a1-fd6f6e9be9d2
      kro.run/resource-graph-definition-name: microservice
    name: sauna
    namespace: studio
    resourceVersion: "2562"
    uid: 3cd1d1cf-9be3-4acc-9941-4c711d284f9a
  spec:
    clusterIP: 10.96.136.0
    clusterIPs:
    - 10.96.136.0
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: http
      port: 80
      protocol: TCP
      targetPort: 8080
    selector:
      app: sauna
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T14:49:16Z"
    generation: 1
    labels:
      kro.run/instance-id: d9c977a3-3031-483a-9154-93e14e8d2cef
      kro.run/instance-name: sauna
      kro.run/instance-namespace: studio
      kro.run/kro-version: v0.4.1
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: fa9e37f1-06bc-40bd-b2a1-fd6f6e9be9d2
      kro.run/resource-graph-definition-name: microservice
    name: sauna
    namespace: studio
    resourceVersion: "2525"
    uid: 60549979-3d56-4e6d-aa03-05c14702864a
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: sauna
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: sauna
      spec:
        containers:
        - image: registry.example.org/transit/service:2.4.0
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T14:49:21Z"
      lastUpdateTime: "2026-12-25T14:49:21Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T14:49:17Z"
      lastUpdateTime: "2026-12-25T14:49:21Z"
      message: ReplicaSet "sauna-54fd487656" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T14:49:17Z"
    generation: 1
    labels:
      app: sauna
      pod-template-hash: 54fd487656
    name: sauna-54fd487656
    namespace: studio
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: sauna
      uid: 60549979-3d56-4e6d-aa03-05c14702864a
    resourceVersion: "2504"
    uid: 47c166e9-c6e6-4d77-b8bd-0472272fa882
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: sauna
        pod-template-hash: 54fd487656
    template:
      metadata:
        labels:
          app: sauna
          pod-template-hash: 54fd487656
      spec:
        containers:
        - image: registry.example.org/transit/service:2.4.0
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps.transit.example.org/v1alpha1
  kind: Microservice
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps.transit.example.org/v1alpha1","kind":"Microservice","metadata":{"annotations":{},"name":"sauna","namespace":"studio"},"spec":{"exposed":true}}
    creationTimestamp: "2026-12-25T14:49:14Z"
    finalizers:
    - kro.run/finalizer
    generation: 1
    labels:
      kro.run/kro-version: v0.4.1
      kro.run/owned: "true"
      kro.run/resource-graph-definition-id: fa9e37f1-06bc-40bd-b2a1-fd6f6e9be9d2
      kro.run/resource-graph-definition-name: microservice
    name: sauna
    namespace: studio
    resourceVersion: "2833"
    uid: d9c977a3-3031-483a-9154-93e14e8d2cef
  spec:
    exposed: true
    image: registry.example.org/transit/service:2.4.0
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T14:49:35Z"
      message: Instance reconciled successfully
      observedGeneration: 1
      reason: ReconciliationSucceeded
      status: "True"
      type: InstanceSynced
    state: ACTIVE
kind: List
metadata:
  resourceVersion: ""
