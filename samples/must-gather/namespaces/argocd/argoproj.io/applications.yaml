apiVersion: argoproj.io/v1alpha1
items:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: root:argoproj.io/Application:argocd/payments
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"root:argoproj.io/Application:argocd/payments"},"finalizers":["resources-finalizer.argocd.argoproj.io"],"name":"payments","namespace":"argocd"},"spec":{"destination":{"namespace":"payments","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"argocd/payments","repoURL":"git://git.lab.local/fleet.git","targetRevision":"main"},"syncPolicy":{"automated":{"prune":true,"selfHeal":true},"syncOptions":["CreateNamespace=true"]}}}
    creationTimestamp: "2026-12-25T05:57:16Z"
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 66
    managedFields:
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:finalizers:
            .: {}
            v:"resources-finalizer.argocd.argoproj.io": {}
        f:spec:
          .: {}
          f:destination:
            .: {}
            f:namespace: {}
            f:server: {}
          f:project: {}
          f:source:
            .: {}
            f:path: {}
            f:repoURL: {}
            f:targetRevision: {}
          f:syncPolicy:
            .: {}
            f:automated:
              .: {}
              f:prune: {}
              f:selfHeal: {}
            f:syncOptions: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:16Z"
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:controllerNamespace: {}
          f:health:
            .: {}
            f:lastTransitionTime: {}
            f:status: {}
          f:history: {}
          f:operationState:
            .: {}
            f:finishedAt: {}
            f:message: {}
            f:operation:
              .: {}
              f:initiatedBy:
                .: {}
                f:automated: {}
              f:retry:
                .: {}
                f:limit: {}
              f:sync:
                .: {}
                f:prune: {}
                f:revision: {}
                f:source:
                  .: {}
                  f:path: {}
                  f:repoURL: {}
                  f:targetRevision: {}
                f:syncOptions: {}
            f:phase: {}
            f:startedAt: {}
            f:syncResult:
              .: {}
              f:resources: {}
              f:revision: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
          f:reconciledAt: {}
          f:resourceHealthSource: {}
          f:resources: {}
          f:sourceHydrator: {}
          f:sourceType: {}
          f:summary:
            .: {}
            f:images: {}
          f:sync:
            .: {}
            f:comparedTo:
              .: {}
              f:destination:
                .: {}
                f:namespace: {}
                f:server: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
            f:revision: {}
            f:status: {}
      manager: argocd-application-controller
      operation: Update
      time: "2026-12-25T06:10:29Z"
    name: payments
    namespace: argocd
    resourceVersion: "11459"
    uid: 0dfa4385-8b7b-4a23-94a3-943927a29d6b
  spec:
    destination:
      namespace: payments
      server: https://kubernetes.default.svc
    project: default
    source:
      path: argocd/payments
      repoURL: git://git.lab.local/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
        selfHeal: true
      syncOptions:
      - CreateNamespace=true
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: "2026-12-25T05:57:18Z"
      status: Healthy
    history:
    - deployStartedAt: "2026-12-25T05:57:16Z"
      deployedAt: "2026-12-25T05:57:17Z"
      id: 0
      initiatedBy:
        automated: true
      revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
      source:
        path: argocd/payments
        repoURL: git://git.lab.local/fleet.git
        targetRevision: main
    operationState:
      finishedAt: "2026-12-25T05:57:17Z"
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry:
          limit: 5
        sync:
          prune: true
          revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
          source:
            path: argocd/payments
            repoURL: git://git.lab.local/fleet.git
            targetRevision: main
          syncOptions:
          - CreateNamespace=true
      phase: Succeeded
      startedAt: "2026-12-25T05:57:16Z"
      syncResult:
        resources:
        - group: ""
          hookPhase: Running
          kind: Namespace
          message: namespace/payments created
          name: payments
          namespace: ""
          status: Synced
          syncPhase: PreSync
          version: v1
        - group: ""
          hookPhase: Running
          kind: PersistentVolumeClaim
          message: persistentvolumeclaim/ledger-journal created
          name: ledger-journal
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ""
          hookPhase: Running
          kind: Service
          message: service/ledger created
          name: ledger
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1
        - group: apps
          hookPhase: Running
          images:
          - example.org/ledger:7.1
          kind: Deployment
          message: deployment.apps/ledger created
          name: ledger
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1
        - group: kro.run
          hookPhase: Running
          kind: WebApp
          message: webapp.kro.run/checkout created
          name: checkout
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: storage.example.org
          hookPhase: Running
          kind: Bucket
          message: bucket.storage.example.org/receipts created
          name: receipts
          namespace: payments
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
        source:
          path: argocd/payments
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
    reconciledAt: "2026-12-25T06:10:27Z"
    resourceHealthSource: appTree
    resources:
    - kind: PersistentVolumeClaim
      name: ledger-journal
      namespace: payments
      status: Synced
      version: v1
    - kind: Service
      name: ledger
      namespace: payments
      status: Synced
      version: v1
    - group: apps
      kind: Deployment
      name: ledger
      namespace: payments
      status: Synced
      version: v1
    - group: kro.run
      kind: WebApp
      name: checkout
      namespace: payments
      status: Synced
      version: v1alpha1
    - group: storage.example.org
      kind: Bucket
      name: receipts
      namespace: payments
      status: Synced
      version: v1alpha1
    - group: storage.example.org
      kind: XBucket
      name: receipts-4828r
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    summary:
      images:
      - example.org/ledger:7.1
    sync:
      comparedTo:
        destination:
          namespace: payments
          server: https://kubernetes.default.svc
        source:
          path: argocd/payments
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
      revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{},"finalizers":["resources-finalizer.argocd.argoproj.io"],"name":"root","namespace":"argocd"},"spec":{"destination":{"namespace":"argocd","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"argocd/apps","repoURL":"git://git.lab.local/fleet.git","targetRevision":"main"},"syncPolicy":{"automated":{"prune":true,"selfHeal":true}}}}
    creationTimestamp: "2026-12-25T05:55:08Z"
    finalizers:
    - resources-finalizer.argocd.argoproj.io
    generation: 61
    managedFields:
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:finalizers:
            .: {}
            v:"resources-finalizer.argocd.argoproj.io": {}
        f:spec:
          .: {}
          f:destination:
            .: {}
            f:namespace: {}
            f:server: {}
          f:project: {}
          f:source:
            .: {}
            f:path: {}
            f:repoURL: {}
            f:targetRevision: {}
          f:syncPolicy:
            .: {}
            f:automated:
              .: {}
              f:prune: {}
              f:selfHeal: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T05:55:08Z"
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:controllerNamespace: {}
          f:health:
            .: {}
            f:lastTransitionTime: {}
            f:status: {}
          f:history: {}
          f:operationState:
            .: {}
            f:finishedAt: {}
            f:message: {}
            f:operation:
              .: {}
              f:initiatedBy:
                .: {}
                f:automated: {}
              f:retry:
                .: {}
                f:limit: {}
              f:sync:
                .: {}
                f:prune: {}
                f:revision: {}
                f:source:
                  .: {}
                  f:path: {}
                  f:repoURL: {}
                  f:targetRevision: {}
            f:phase: {}
            f:startedAt: {}
            f:syncResult:
              .: {}
              f:resources: {}
              f:revision: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
          f:reconciledAt: {}
          f:resourceHealthSource: {}
          f:resources: {}
          f:sourceHydrator: {}
          f:sourceType: {}
          f:summary:
            .: {}
            f:isAppOfApps: {}
          f:sync:
            .: {}
            f:comparedTo:
              .: {}
              f:destination:
                .: {}
                f:namespace: {}
                f:server: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
            f:revision: {}
            f:status: {}
      manager: argocd-application-controller
      operation: Update
      time: "2026-12-25T06:10:29Z"
    name: root
    namespace: argocd
    resourceVersion: "11455"
    uid: 562649a1-b8e2-4d7d-b85d-c2df2f2d508e
  spec:
    destination:
      namespace: argocd
      server: https://kubernetes.default.svc
    project: default
    source:
      path: argocd/apps
      repoURL: git://git.lab.local/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: true
        selfHeal: true
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: "2026-12-25T05:57:16Z"
      status: Healthy
    history:
    - deployStartedAt: "2026-12-25T05:57:15Z"
      deployedAt: "2026-12-25T05:57:16Z"
      id: 0
      initiatedBy:
        automated: true
      revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
      source:
        path: argocd/apps
        repoURL: git://git.lab.local/fleet.git
        targetRevision: main
    operationState:
      finishedAt: "2026-12-25T05:57:16Z"
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry:
          limit: 5
        sync:
          prune: true
          revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
          source:
            path: argocd/apps
            repoURL: git://git.lab.local/fleet.git
            targetRevision: main
      phase: Succeeded
      startedAt: "2026-12-25T05:57:15Z"
      syncResult:
        resources:
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/payments created
          name: payments
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        - group: argoproj.io
          hookPhase: Running
          kind: Application
          message: application.argoproj.io/wiki created
          name: wiki
          namespace: argocd
          status: Synced
          syncPhase: Sync
          version: v1alpha1
        revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
        source:
          path: argocd/apps
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
    reconciledAt: "2026-12-25T06:10:27Z"
    resourceHealthSource: appTree
    resources:
    - group: argoproj.io
      kind: Application
      name: payments
      namespace: argocd
      status: Synced
      version: v1alpha1
    - group: argoproj.io
      kind: Application
      name: wiki
      namespace: argocd
      status: Synced
      version: v1alpha1
    sourceHydrator: {}
    sourceType: Directory
    summary:
      isAppOfApps: true
    sync:
      comparedTo:
        destination:
          namespace: argocd
          server: https://kubernetes.default.svc
        source:
          path: argocd/apps
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
      revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
      status: Synced
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations:
      argocd.argoproj.io/tracking-id: root:argoproj.io/Application:argocd/wiki
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"argoproj.io/v1alpha1","kind":"Application","metadata":{"annotations":{"argocd.argoproj.io/tracking-id":"root:argoproj.io/Application:argocd/wiki"},"name":"wiki","namespace":"argocd"},"spec":{"destination":{"namespace":"wiki","server":"https://kubernetes.default.svc"},"project":"default","source":{"path":"charts/cache","repoURL":"git://git.lab.local/fleet.git","targetRevision":"main"},"syncPolicy":{"automated":{"prune":false,"selfHeal":false},"syncOptions":["CreateNamespace=true"]}}}
    creationTimestamp: "2026-12-25T05:57:16Z"
    generation: 77
    managedFields:
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:argocd.argoproj.io/tracking-id: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:destination:
            .: {}
            f:namespace: {}
            f:server: {}
          f:project: {}
          f:source:
            .: {}
            f:path: {}
            f:repoURL: {}
            f:targetRevision: {}
          f:syncPolicy:
            .: {}
            f:automated:
              .: {}
              f:prune: {}
              f:selfHeal: {}
            f:syncOptions: {}
      manager: argocd-controller
      operation: Update
      time: "2026-12-25T05:57:16Z"
    - apiVersion: argoproj.io/v1alpha1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:controllerNamespace: {}
          f:health:
            .: {}
            f:lastTransitionTime: {}
            f:status: {}
          f:history: {}
          f:operationState:
            .: {}
            f:finishedAt: {}
            f:message: {}
            f:operation:
              .: {}
              f:initiatedBy:
                .: {}
                f:automated: {}
              f:retry:
                .: {}
                f:limit: {}
              f:sync:
                .: {}
                f:revision: {}
                f:source:
                  .: {}
                  f:path: {}
                  f:repoURL: {}
                  f:targetRevision: {}
                f:syncOptions: {}
            f:phase: {}
            f:startedAt: {}
            f:syncResult:
              .: {}
              f:resources: {}
              f:revision: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
          f:reconciledAt: {}
          f:resourceHealthSource: {}
          f:resources: {}
          f:sourceHydrator: {}
          f:sourceType: {}
          f:summary:
            .: {}
            f:images: {}
          f:sync:
            .: {}
            f:comparedTo:
              .: {}
              f:destination:
                .: {}
                f:namespace: {}
                f:server: {}
              f:source:
                .: {}
                f:path: {}
                f:repoURL: {}
                f:targetRevision: {}
            f:revision: {}
            f:status: {}
      manager: argocd-application-controller
      operation: Update
      time: "2026-12-25T06:10:28Z"
    name: wiki
    namespace: argocd
    resourceVersion: "11448"
    uid: 44d64144-618b-4778-b082-750181b845e8
  spec:
    destination:
      namespace: wiki
      server: https://kubernetes.default.svc
    project: default
    source:
      path: charts/cache
      repoURL: git://git.lab.local/fleet.git
      targetRevision: main
    syncPolicy:
      automated:
        prune: false
        selfHeal: false
      syncOptions:
      - CreateNamespace=true
  status:
    controllerNamespace: argocd
    health:
      lastTransitionTime: "2026-12-25T06:06:29Z"
      status: Healthy
    history:
    - deployStartedAt: "2026-12-25T05:57:16Z"
      deployedAt: "2026-12-25T05:57:17Z"
      id: 0
      initiatedBy:
        automated: true
      revision: 7fc0fda1a79044cef6c1435df045c5b9206c3966
      source:
        path: charts/cache
        repoURL: git://git.lab.local/fleet.git
        targetRevision: main
    - deployStartedAt: "2026-12-25T06:04:47Z"
      deployedAt: "2026-12-25T06:04:49Z"
      id: 1
      initiatedBy:
        automated: true
      revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
      source:
        path: charts/cache
        repoURL: git://git.lab.local/fleet.git
        targetRevision: main
    operationState:
      finishedAt: "2026-12-25T06:04:49Z"
      message: successfully synced (all tasks run)
      operation:
        initiatedBy:
          automated: true
        retry:
          limit: 5
        sync:
          revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
          source:
            path: charts/cache
            repoURL: git://git.lab.local/fleet.git
            targetRevision: main
          syncOptions:
          - CreateNamespace=true
      phase: Succeeded
      startedAt: "2026-12-25T06:04:47Z"
      syncResult:
        resources:
        - group: ""
          hookPhase: Running
          kind: Secret
          message: secret/wiki-auth unchanged
          name: wiki-auth
          namespace: wiki
          status: Synced
          syncPhase: Sync
          version: v1
        - group: ""
          hookPhase: Running
          kind: Service
          message: service/wiki unchanged
          name: wiki
          namespace: wiki
          status: Synced
          syncPhase: Sync
          version: v1
        - group: apps
          hookPhase: Running
          images:
          - example.org/cache:7.2
          kind: StatefulSet
          message: statefulset.apps/wiki configured
          name: wiki
          namespace: wiki
          status: Synced
          syncPhase: Sync
          version: v1
        revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
        source:
          path: charts/cache
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
    reconciledAt: "2026-12-25T06:10:27Z"
    resourceHealthSource: appTree
    resources:
    - kind: Secret
      name: wiki-auth
      namespace: wiki
      status: Synced
      version: v1
    - kind: Service
      name: wiki
      namespace: wiki
      status: Synced
      version: v1
    - group: apps
      kind: StatefulSet
      name: wiki
      namespace: wiki
      status: OutOfSync
      version: v1
    sourceHydrator: {}
    sourceType: Helm
    summary:
      images:
      - example.org/cache:7.4
    sync:
      comparedTo:
        destination:
          namespace: wiki
          server: https://kubernetes.default.svc
        source:
          path: charts/cache
          repoURL: git://git.lab.local/fleet.git
          targetRevision: main
      revision: 7d41ed7e768899bce5a52a9d3212563ebdb716fb
      status: OutOfSync
kind: ApplicationList
metadata:
  resourceVersion: ""
