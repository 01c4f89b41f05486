# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: cluster-api-providers
title: Cluster API's provider
source:
  - { url: https://github.com/kubernetes-sigs/cluster-api, version: ae7ff047db }
  - { url: https://github.com/kubernetes-sigs/cluster-api-provider-aws, version: 2cf09d785 }
seenRunning: KubeadmControlPlane 1.14.0, and no real infrastructure provider
notes:
  - Of the infrastructure providers, only AWS's was read. The others are assumed to follow the same contract.
resources:
  - match: ["*Machine.infrastructure.cluster.x-k8s.io", "*MachinePool.infrastructure.cluster.x-k8s.io"]
    finalizer: "*.infrastructure.cluster.x-k8s.io"
    hangsWhen: &paused
      - annotation: cluster.x-k8s.io/paused
      - field: spec.paused
        in: { kind: Cluster.cluster.x-k8s.io, name: "{metadata.labels[cluster.x-k8s.io/cluster-name]}" }
        equals: true
    destroys:
      what: the instance
      idField: spec.providerID
      remedy: Copy anything that you need from the machine's local disks first.
  - match: "*Cluster.infrastructure.cluster.x-k8s.io"
    finalizer: "*.infrastructure.cluster.x-k8s.io"
    hangsWhen: *paused
    destroys:
      what: the network and the load balancers
      unless: { annotation: cluster.x-k8s.io/managed-by }
  - match: KubeadmControlPlane.controlplane.cluster.x-k8s.io
    images: [kubeadm-control-plane-controller]
    recreates:
      - { kind: Machine.cluster.x-k8s.io, renamed: true }
      # The certificates of a cluster that is running are never made again.
      - { kind: Secret, name: "{metadata.labels[cluster.x-k8s.io/cluster-name]}-kubeconfig" }
    finalizer: kubeadm.controlplane.cluster.x-k8s.io
    hangsWhen: *paused
    waitsFor:
      kind: [Machine.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
      fields: { spec.clusterName: "{metadata.labels[cluster.x-k8s.io/cluster-name]}" }
      where: { label: cluster.x-k8s.io/control-plane, notEquals: "*" }
      because: the control plane is deleted after the workers
      remedy: To delete the whole cluster, delete its Cluster. Run impact on it before you do.
    waits: true
    deletes:
      kind: Machine.cluster.x-k8s.io
      fields: { "metadata.ownerReferences[*].uid": "{metadata.uid}" }
    destroys: { what: the control plane and its etcd data, through: Machine.cluster.x-k8s.io }
  # A control plane that the cloud runs, such as EKS. A provider may keep its kind in either group.
  - match:
      - "*ManagedControlPlane.controlplane.cluster.x-k8s.io"
      - "*ManagedControlPlane.infrastructure.cluster.x-k8s.io"
      - ROSAControlPlane.controlplane.cluster.x-k8s.io
    finalizer: "*.cluster.x-k8s.io"
    hangsWhen: *paused
    destroys:
      what: the managed Kubernetes cluster and its network
      idField: spec.eksClusterName | spec.rosaClusterName
      remedy: Back up the workloads and the volumes of that cluster first.
