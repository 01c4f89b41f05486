# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: cluster-api-providers
title: Cluster API's provider
source:
  - { url: https://github.com/kubernetes-sigs/cluster-api, version: ae7ff047db }
  - { url: https://github.com/kubernetes-sigs/cluster-api-provider-aws, version: 0456aab }
notes:
  - Of the infrastructure providers, only AWS's API types were read. The others are assumed to follow the same contract.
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
    recreates: { kind: Machine.cluster.x-k8s.io, renamed: true }
    finalizer: kubeadm.controlplane.cluster.x-k8s.io
    hangsWhen: *paused
    waits: true
    deletes:
      kind: Machine.cluster.x-k8s.io
      fields: { "metadata.ownerReferences[*].uid": "{metadata.uid}" }
    destroys: { what: the control plane and its etcd data, through: Machine.cluster.x-k8s.io }
