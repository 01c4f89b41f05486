# Part of a capture of a test cluster, without managedFields. ConfigMaps in the namespace cloud play external resources.
apiVersion: v1
data:
  region: eu-west-1
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T05:54:51Z"
  name: bucket-product-images
  namespace: cloud
  resourceVersion: "1505"
  uid: 5ab1ffd6-81aa-41b0-9fce-8e49628a6598
---
apiVersion: v1
data:
  access: private
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T05:54:52Z"
  name: policy-product-images
  namespace: cloud
  resourceVersion: "1544"
  uid: e7d67074-ccb4-423d-b4af-26bed103ba8a
---
apiVersion: v1
data:
  domain: example.org
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  labels:
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: web-defaults
  namespace: default
  resourceVersion: "1180"
  uid: b6b5f29a-e27d-4242-ad0b-49966ed82f94
---
apiVersion: v1
data:
  domain: example.org
kind: ConfigMap
metadata:
  creationTimestamp: "2026-12-25T05:54:51Z"
  labels:
    app.kubernetes.io/managed-by: kro
    applyset.kubernetes.io/part-of: applyset-Wtk_Gc7ZSbeRq0yS3ZMWf5m6lkkk_oH9_F6FNx6UKCc-v1
    kro.run/instance-group: kro.run
    kro.run/instance-id: 655a8a69-1258-4c1e-8007-0c007aa940c8
    kro.run/instance-kind: WebApp
    kro.run/instance-name: storefront
    kro.run/instance-namespace: shop
    kro.run/instance-version: v1alpha1
    kro.run/kro-version: v0.9.3
    kro.run/node-id: config
    kro.run/owned: "true"
  name: storefront-config
  namespace: shop
  resourceVersion: "1455"
  uid: a8f33261-be65-4951-8b8f-b01747f7677d
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T05:54:51Z"
  labels:
    kubernetes.io/metadata.name: shop
    kustomize.toolkit.fluxcd.io/name: shop
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: shop
  resourceVersion: "1372"
  uid: 1b9dff18-a333-4bb5-a110-11f879f2bb57
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
    volume.beta.kubernetes.io/storage-provisioner: kubernetes.io/host-path
    volume.kubernetes.io/storage-provisioner: kubernetes.io/host-path
  creationTimestamp: "2026-12-25T05:54:51Z"
  finalizers:
  - kubernetes.io/pvc-protection
  labels:
    kustomize.toolkit.fluxcd.io/name: shop
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: uploads
  namespace: shop
  resourceVersion: "1415"
  uid: e2c6c308-1ccb-48b1-8453-5e8a52f624e8
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: standard
  volumeMode: Filesystem
  volumeName: pvc-e2c6c308-1ccb-48b1-8453-5e8a52f624e8
status:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  phase: Bound
---
apiVersion: v1
kind: PersistentVolume
metadata:
  annotations:
    kubernetes.io/createdby: hostpath-dynamic-provisioner
    pv.kubernetes.io/bound-by-controller: "yes"
    pv.kubernetes.io/provisioned-by: kubernetes.io/host-path
  creationTimestamp: "2026-12-25T05:54:51Z"
  finalizers:
  - kubernetes.io/pv-controller
  - kubernetes.io/pv-protection
  name: pvc-e2c6c308-1ccb-48b1-8453-5e8a52f624e8
  resourceVersion: "1404"
  uid: b62b1e92-ab81-4261-9a0f-cdf16eae82bf
spec:
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
  claimRef:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: uploads
    namespace: shop
    resourceVersion: "1396"
    uid: e2c6c308-1ccb-48b1-8453-5e8a52f624e8
  hostPath:
    path: /mnt/volumes/a9387e43-efa9-44db-b90e-c88c71ea8bff
    type: ""
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  lastPhaseTransitionTime: "2026-12-25T05:54:51Z"
  phase: Bound
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2026-12-25T05:54:58Z"
  labels:
    app.kubernetes.io/managed-by: kro
    applyset.kubernetes.io/part-of: applyset-Wtk_Gc7ZSbeRq0yS3ZMWf5m6lkkk_oH9_F6FNx6UKCc-v1
    kro.run/instance-group: kro.run
    kro.run/instance-id: 655a8a69-1258-4c1e-8007-0c007aa940c8
    kro.run/instance-kind: WebApp
    kro.run/instance-name: storefront
    kro.run/instance-namespace: shop
    kro.run/instance-version: v1alpha1
    kro.run/kro-version: v0.9.3
    kro.run/node-id: service
    kro.run/owned: "true"
  name: storefront
  namespace: shop
  resourceVersion: "2275"
  uid: ec7e208e-b029-4d1f-b4b1-22516d720a3e
spec:
  clusterIP: 10.96.62.32
  clusterIPs:
  - 10.96.62.32
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: storefront
  sessionAffinity: None
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T05:54:53Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: kro
    applyset.kubernetes.io/part-of: applyset-Wtk_Gc7ZSbeRq0yS3ZMWf5m6lkkk_oH9_F6FNx6UKCc-v1
    kro.run/instance-group: kro.run
    kro.run/instance-id: 655a8a69-1258-4c1e-8007-0c007aa940c8
    kro.run/instance-kind: WebApp
    kro.run/instance-name: storefront
    kro.run/instance-namespace: shop
    kro.run/instance-version: v1alpha1
    kro.run/kro-version: v0.9.3
    kro.run/node-id: deployment
    kro.run/owned: "true"
  name: storefront
  namespace: shop
  resourceVersion: "1833"
  uid: 0eca7b3a-c11b-4b71-b987-f983cfa05d3c
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: storefront
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: storefront
    spec:
      containers:
      - envFrom:
        - configMapRef:
            name: storefront-config
        image: example.org/storefront:2.4
        imagePullPolicy: IfNotPresent
        name: web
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
  - lastTransitionTime: "2026-12-25T05:54:54Z"
    lastUpdateTime: "2026-12-25T05:54:54Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T05:54:53Z"
    lastUpdateTime: "2026-12-25T05:54:54Z"
    message: ReplicaSet "storefront-6fdbbb4fc5" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  finalizers:
  - kro.run/finalizer
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: webapp
  resourceVersion: "1290"
  uid: 5c310817-22a9-425b-8a7d-1df23ea57295
spec:
  resources:
  - externalRef:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: web-defaults
        namespace: default
    id: defaults
  - id: config
    template:
      apiVersion: v1
      data:
        domain: ${defaults.data.domain}
      kind: ConfigMap
      metadata:
        name: ${schema.metadata.name}-config
  - id: deployment
    readyWhen:
    - ${deployment.status.availableReplicas == deployment.spec.replicas}
    template:
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: ${schema.metadata.name}
      spec:
        replicas: ${schema.spec.replicas}
        selector:
          matchLabels:
            app: ${schema.metadata.name}
        template:
          metadata:
            labels:
              app: ${schema.metadata.name}
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: ${config.metadata.name}
              image: ${schema.spec.image}
              name: web
  - id: service
    template:
      apiVersion: v1
      kind: Service
      metadata:
        name: ${schema.metadata.name}
      spec:
        ports:
        - port: 80
        selector:
          app: ${deployment.metadata.name}
  - id: ingress
    includeWhen:
    - ${schema.spec.public}
    template:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: ${schema.metadata.name}
      spec:
        defaultBackend:
          service:
            name: ${service.metadata.name}
            port:
              number: 80
  schema:
    apiVersion: v1alpha1
    group: kro.run
    kind: WebApp
    scope: Namespaced
    spec:
      image: string | required=true
      public: boolean | default=false
      replicas: integer | default=1
    status:
      available: ${deployment.status.availableReplicas}
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:47Z"
    message: resource graph and schema are valid
    observedGeneration: 1
    reason: Valid
    status: "True"
    type: GraphAccepted
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    message: revision 1 compiled and active
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: GraphRevisionsResolved
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    message: kind WebApp has been accepted and ready
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: KindReady
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    message: controller is running
    observedGeneration: 1
    reason: Running
    status: "True"
    type: ControllerReady
  - lastTransitionTime: "2026-12-25T05:54:48Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  lastIssuedRevision: 1
  resources:
  - dependencies:
    - id: defaults
    id: config
  - dependencies:
    - id: config
    id: deployment
  - dependencies:
    - id: deployment
    id: service
  - dependencies:
    - id: service
    id: ingress
  state: Active
  topologicalOrder:
  - defaults
  - config
  - deployment
  - service
  - ingress
---
apiVersion: kro.run/v1alpha1
kind: WebApp
metadata:
  annotations:
    applyset.kubernetes.io/additional-namespaces: ""
    applyset.kubernetes.io/contains-group-kinds: ConfigMap,Deployment.apps,Ingress.networking.k8s.io,Service
    applyset.kubernetes.io/tooling: kro/v0.9.3
  creationTimestamp: "2026-12-25T05:54:51Z"
  finalizers:
  - kro.run/finalizer
  generation: 1
  labels:
    applyset.kubernetes.io/id: applyset-Wtk_Gc7ZSbeRq0yS3ZMWf5m6lkkk_oH9_F6FNx6UKCc-v1
    kro.run/kro-version: v0.9.3
    kro.run/owned: "true"
    kro.run/resource-graph-definition-id: 5c310817-22a9-425b-8a7d-1df23ea57295
    kro.run/resource-graph-definition-name: webapp
    kustomize.toolkit.fluxcd.io/name: shop
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: storefront
  namespace: shop
  resourceVersion: "2695"
  uid: 655a8a69-1258-4c1e-8007-0c007aa940c8
spec:
  image: example.org/storefront:2.4
  public: true
  replicas: 1
status:
  available: 1
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:51Z"
    message: instance is properly managed with finalizers and labels
    observedGeneration: 1
    reason: Managed
    status: "True"
    type: InstanceManaged
  - lastTransitionTime: "2026-12-25T05:54:51Z"
    message: runtime graph created and all resources resolved
    observedGeneration: 1
    reason: Resolved
    status: "True"
    type: GraphResolved
  - lastTransitionTime: "2026-12-25T05:55:01Z"
    message: all resources are created and ready
    observedGeneration: 1
    reason: AllResourcesReady
    status: "True"
    type: ResourcesReady
  - lastTransitionTime: "2026-12-25T05:55:01Z"
    message: ""
    observedGeneration: 1
    reason: Ready
    status: "True"
    type: Ready
  state: ACTIVE
---
apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: policy
    crossplane.io/external-create-pending: "2026-12-25T05:54:52Z"
    crossplane.io/external-create-succeeded: "2026-12-25T05:54:52Z"
    crossplane.io/external-name: product-images-9565d-4720ed62a6d6
  creationTimestamp: "2026-12-25T05:54:52Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generateName: product-images-9565d-
  generation: 2
  labels:
    crossplane.io/claim-name: product-images
    crossplane.io/claim-namespace: shop
    crossplane.io/composite: product-images-9565d
  name: product-images-9565d-4720ed62a6d6
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XAccessPolicy
    name: product-images-9565d-4e1fa846d9e5
    uid: 1d9b6d57-2c2c-41bb-948d-d9664f73419c
  resourceVersion: "1762"
  uid: 4af65642-c925-4978-b578-84bc50c96faf
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        access: private
      kind: ConfigMap
      metadata:
        name: policy-product-images
        namespace: cloud
  managementPolicies:
  - "*"
  providerConfigRef:
    name: cloud
  readiness:
    policy: SuccessfulCreate
  watch: false
status:
  atProvider:
    manifest:
      apiVersion: v1
      data:
        access: private
      kind: ConfigMap
      metadata:
        creationTimestamp: "2026-12-25T05:54:52Z"
        managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
              f:access: {}
          manager: provider-kubernetes/product-images-9565d-4720ed62a6d6
          operation: Apply
          time: "2026-12-25T05:54:52Z"
        name: policy-product-images
        namespace: cloud
        resourceVersion: "1544"
        uid: e7d67074-ccb4-423d-b4af-26bed103ba8a
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:53Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:54:52Z"
    observedGeneration: 2
    reason: ReconcileSuccess
    status: "True"
    type: Synced
---
apiVersion: kubernetes.crossplane.io/v1alpha2
kind: Object
metadata:
  annotations:
    crossplane.io/composition-resource-name: bucket
    crossplane.io/external-create-pending: "2026-12-25T05:54:51Z"
    crossplane.io/external-create-succeeded: "2026-12-25T05:54:51Z"
    crossplane.io/external-name: product-images-9565d-db810042078e
  creationTimestamp: "2026-12-25T05:54:51Z"
  finalizers:
  - finalizer.managedresource.crossplane.io
  generateName: product-images-9565d-
  generation: 2
  labels:
    crossplane.io/claim-name: product-images
    crossplane.io/claim-namespace: shop
    crossplane.io/composite: product-images-9565d
  name: product-images-9565d-db810042078e
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XBucket
    name: product-images-9565d
    uid: 417981e4-9651-432f-9e13-209dc22aa654
  resourceVersion: "1533"
  uid: 96aa180f-cb99-4a8d-b239-5cf3d94220f9
spec:
  deletionPolicy: Delete
  forProvider:
    manifest:
      apiVersion: v1
      data:
        region: eu-west-1
      kind: ConfigMap
      metadata:
        name: bucket-product-images
        namespace: cloud
  managementPolicies:
  - "*"
  providerConfigRef:
    name: cloud
  readiness:
    policy: SuccessfulCreate
  watch: false
status:
  atProvider:
    manifest:
      apiVersion: v1
      data:
        region: eu-west-1
      kind: ConfigMap
      metadata:
        creationTimestamp: "2026-12-25T05:54:51Z"
        managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
              f:region: {}
          manager: provider-kubernetes/product-images-9565d-db810042078e
          operation: Apply
          time: "2026-12-25T05:54:51Z"
        name: bucket-product-images
        namespace: cloud
        resourceVersion: "1505"
        uid: 5ab1ffd6-81aa-41b0-9fce-8e49628a6598
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:52Z"
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:54:51Z"
    observedGeneration: 2
    reason: ReconcileSuccess
    status: "True"
    type: Synced
---
apiVersion: kubernetes.crossplane.io/v1alpha1
kind: ProviderConfig
metadata:
  creationTimestamp: "2026-12-25T05:54:46Z"
  finalizers:
  - in-use.crossplane.io
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: platform
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: cloud
  resourceVersion: "3517"
  uid: 954458e1-2d5e-4cde-9d10-fe8cd4adf5e3
spec:
  credentials:
    secretRef:
      key: kubeconfig
      name: cloud-credentials
      namespace: crossplane-system
    source: Secret
status:
  users: 17
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  creationTimestamp: "2026-12-25T05:54:41Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: fleet
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: fleet
  namespace: flux-system
  resourceVersion: "6017"
  uid: 984fa402-9606-48ca-97a6-4474c986c81e
spec:
  force: false
  interval: 15s
  path: ./clusters/lab
  prune: true
  sourceRef:
    kind: GitRepository
    name: fleet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T06:01:30Z"
    message: "Applied revision: main@sha1:7fc0fda1a79044cef6c1435df045c5b9206c3966"
    observedGeneration: 1
    reason: ReconciliationSucceeded
    status: "True"
    type: Ready
  inventory:
    entries:
    - id: flux-system_fleet_kustomize.toolkit.fluxcd.io_Kustomization
      v: v1
    - id: flux-system_shop_kustomize.toolkit.fluxcd.io_Kustomization
      v: v1
    - id: flux-system_fleet_source.toolkit.fluxcd.io_GitRepository
      v: v1
  lastAppliedRevision: main@sha1:7fc0fda1a79044cef6c1435df045c5b9206c3966
  lastAttemptedRevision: main@sha1:7fc0fda1a79044cef6c1435df045c5b9206c3966
  observedGeneration: 1
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  creationTimestamp: "2026-12-25T05:54:45Z"
  finalizers:
  - finalizers.fluxcd.io
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: fleet
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: shop
  namespace: flux-system
  resourceVersion: "6089"
  uid: 86b2abd0-5e78-45f1-bb64-d1995e0174ce
spec:
  force: false
  interval: 15s
  path: ./apps/shop
  prune: true
  sourceRef:
    kind: GitRepository
    name: fleet
status:
  conditions:
  - lastTransitionTime: "2026-12-25T06:01:37Z"
    message: "Applied revision: main@sha1:7fc0fda1a79044cef6c1435df045c5b9206c3966"
    observedGeneration: 1
    reason: ReconciliationSucceeded
    status: "True"
    type: Ready
  inventory:
    entries:
    - id: _shop__Namespace
      v: v1
    - id: shop_uploads__PersistentVolumeClaim
      v: v1
    - id: shop_storefront_kro.run_WebApp
      v: v1alpha1
    - id: shop_product-images_storage.example.org_Bucket
      v: v1alpha1
  lastAppliedRevision: main@sha1:7fc0fda1a79044cef6c1435df045c5b9206c3966
  lastAttemptedRevision: main@sha1:7fc0fda1a79044cef6c1435df045c5b9206c3966
  observedGeneration: 1
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  creationTimestamp: "2026-12-25T05:55:00Z"
  generation: 1
  labels:
    app.kubernetes.io/managed-by: kro
    applyset.kubernetes.io/part-of: applyset-Wtk_Gc7ZSbeRq0yS3ZMWf5m6lkkk_oH9_F6FNx6UKCc-v1
    kro.run/instance-group: kro.run
    kro.run/instance-id: 655a8a69-1258-4c1e-8007-0c007aa940c8
    kro.run/instance-kind: WebApp
    kro.run/instance-name: storefront
    kro.run/instance-namespace: shop
    kro.run/instance-version: v1alpha1
    kro.run/kro-version: v0.9.3
    kro.run/node-id: ingress
    kro.run/owned: "true"
  name: storefront
  namespace: shop
  resourceVersion: "2570"
  uid: 6e4b21e1-4acc-4cbc-8f4e-c3a83d2ac328
spec:
  defaultBackend:
    service:
      name: storefront
      port:
        number: 80
status:
  loadBalancer: {}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  creationTimestamp: "2026-12-25T05:54:41Z"
  generation: 1
  labels:
    kustomize.toolkit.fluxcd.io/name: fleet
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: fleet
  namespace: flux-system
  resourceVersion: "1107"
  uid: 4e9308ef-b9d1-4364-8ebc-5b4903553c9f
spec:
  interval: 1m
  ref:
    branch: main
  timeout: 60s
  url: https://git.lab.local/fleet.git
status:
  artifact:
    digest: sha256:e7585d1032cd45cc66dcf7b249a8b40956c95b7d49120cd39cadf834d3b3bc23
    lastUpdateTime: "2026-12-25T05:54:41Z"
    path: gitrepository/7fc0fda1a79044cef6c1435df045c5b9206c3966.tar.gz
    revision: main@sha1:7fc0fda1a79044cef6c1435df045c5b9206c3966
    url: http://source-controller.flux-system.svc.cluster.local/gitrepository/7fc0fda1a79044cef6c1435df045c5b9206c3966.tar.gz
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:41Z"
    message: stored artifact for revision 'main@sha1:7fc0fda1a79044cef6c1435df045c5b9206c3966'
    observedGeneration: 1
    reason: Succeeded
    status: "True"
    type: Ready
  observedGeneration: 1
---
apiVersion: storage.example.org/v1alpha1
kind: Bucket
metadata:
  creationTimestamp: "2026-12-25T05:54:51Z"
  finalizers:
  - finalizer.apiextensions.crossplane.io
  generation: 3
  labels:
    kustomize.toolkit.fluxcd.io/name: shop
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: product-images
  namespace: shop
  resourceVersion: "2050"
  uid: f95e7dda-0749-4f51-b12d-2f935a23b3ff
spec:
  compositeDeletePolicy: Background
  compositionRef:
    name: bucket
  compositionRevisionRef:
    name: bucket-0368619
  onDelete: Delete
  region: eu-west-1
  resourceRef:
    apiVersion: storage.example.org/v1alpha1
    kind: XBucket
    name: product-images-9565d
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:51Z"
    observedGeneration: 3
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-25T05:54:55Z"
    observedGeneration: 3
    reason: Available
    status: "True"
    type: Ready
---
apiVersion: storage.example.org/v1alpha1
kind: XAccessPolicy
metadata:
  annotations:
    crossplane.io/composition-resource-name: access
  creationTimestamp: "2026-12-25T05:54:51Z"
  finalizers:
  - composite.apiextensions.crossplane.io
  generateName: product-images-9565d-
  generation: 4
  labels:
    crossplane.io/claim-name: product-images
    crossplane.io/claim-namespace: shop
    crossplane.io/composite: product-images-9565d
  name: product-images-9565d-4e1fa846d9e5
  ownerReferences:
  - apiVersion: storage.example.org/v1alpha1
    blockOwnerDeletion: true
    controller: true
    kind: XBucket
    name: product-images-9565d
    uid: 417981e4-9651-432f-9e13-209dc22aa654
  resourceVersion: "1907"
  uid: 1d9b6d57-2c2c-41bb-948d-d9664f73419c
spec:
  bucket: product-images
  compositionRef:
    name: access-policy
  compositionRevisionRef:
    name: access-policy-b7d1c5e
  compositionUpdatePolicy: Automatic
  resourceRefs:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: product-images-9565d-4720ed62a6d6
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:52Z"
    observedGeneration: 4
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-25T05:54:54Z"
    observedGeneration: 4
    reason: Available
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:54:52Z"
    observedGeneration: 4
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
---
apiVersion: storage.example.org/v1alpha1
kind: XBucket
metadata:
  creationTimestamp: "2026-12-25T05:54:51Z"
  finalizers:
  - composite.apiextensions.crossplane.io
  generation: 4
  labels:
    crossplane.io/claim-name: product-images
    crossplane.io/claim-namespace: shop
    crossplane.io/composite: product-images-9565d
    kustomize.toolkit.fluxcd.io/name: shop
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  name: product-images-9565d
  resourceVersion: "2028"
  uid: 417981e4-9651-432f-9e13-209dc22aa654
spec:
  claimRef:
    apiVersion: storage.example.org/v1alpha1
    kind: Bucket
    name: product-images
    namespace: shop
  compositionRef:
    name: bucket
  compositionRevisionRef:
    name: bucket-0368619
  compositionUpdatePolicy: Automatic
  onDelete: Delete
  region: eu-west-1
  resourceRefs:
  - apiVersion: kubernetes.crossplane.io/v1alpha2
    kind: Object
    name: product-images-9565d-db810042078e
  - apiVersion: storage.example.org/v1alpha1
    kind: XAccessPolicy
    name: product-images-9565d-4e1fa846d9e5
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:54:51Z"
    observedGeneration: 4
    reason: WatchCircuitClosed
    status: "True"
    type: Responsive
  - lastTransitionTime: "2026-12-25T05:54:52Z"
    observedGeneration: 4
    reason: ReconcileSuccess
    status: "True"
    type: Synced
  - lastTransitionTime: "2026-12-25T05:54:54Z"
    observedGeneration: 4
    reason: Available
    status: "True"
    type: Ready
