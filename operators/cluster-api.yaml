# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: cluster-api
title: Cluster API
source:
  - { url: https://github.com/kubernetes-sigs/cluster-api, version: ae7ff047db }
seenRunning: 1.14.0
notes:
  - Its finalizers delete the children themselves, so `--cascade=orphan` keeps no machine.
  - Topologies, MachinePools and pre-drain hooks were only read.
  - A drain that a PodDisruptionBudget blocks is in the workload cluster, so the capture does not show it.
images: [cluster-api-controller]
finalizers:
  - machinedeployment.topology.cluster.x-k8s.io
  - machineset.topology.cluster.x-k8s.io
  - addons.cluster.x-k8s.io
resources:
  - match: Cluster.cluster.x-k8s.io
    pauses:
      - field: spec.paused
        equals: true
        effect: Cluster API does not reconcile the cluster or any of its machines.
      - &paused-annotation
        annotation: cluster.x-k8s.io/paused
    finalizer: cluster.cluster.x-k8s.io
    hangsWhen: [{ field: spec.paused, equals: true }, *paused-annotation]
    waits: true
    # The workers go first, then the control plane, and then the network.
    deletes:
      - kind: [MachineDeployment.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
        fields: &of-cluster { spec.clusterName: "{name}" }
      - kind: [MachineSet.cluster.x-k8s.io, Machine.cluster.x-k8s.io]
        fields: *of-cluster
        where: { label: cluster.x-k8s.io/control-plane, notEquals: "*" }
      - ref: spec.controlPlaneRef
      - { kind: Machine.cluster.x-k8s.io, fields: *of-cluster }
      - ref: spec.infrastructureRef
    destroys:
      what: the machines and the network
      through: Machine.cluster.x-k8s.io
    onEdit:
      - field: spec.topology.workers.machineDeployments[*].name
        deletes:
          kind: MachineDeployment.cluster.x-k8s.io
          labels: { cluster.x-k8s.io/cluster-name: "{name}", topology.cluster.x-k8s.io/deployment-name: "{removed}" }
        destroys: &worker-pool
          what: the machines of worker pool {removed} in cluster {name}
          remedy: Add the capacity that replaces these machines, and copy what you need from their disks, first.
      - field: spec.topology.workers.machinePools[*].name
        deletes:
          kind: MachinePool.cluster.x-k8s.io
          labels: { cluster.x-k8s.io/cluster-name: "{name}", topology.cluster.x-k8s.io/pool-name: "{removed}" }
        destroys: *worker-pool
  # A set that is being deleted reports that it is scaling down for as long as one of its machines hangs.
  - match: [Cluster.cluster.x-k8s.io, MachineDeployment.cluster.x-k8s.io, MachineSet.cluster.x-k8s.io]
    health:
      - { all: [{ field: metadata.deletionTimestamp }, { condition: ScalingDown }], means: unknown }
      - { condition: ScalingDown, means: progressing }
  - match: MachineDeployment.cluster.x-k8s.io
    pauses:
      - *paused-annotation
      - field: spec.paused
        equals: true
        effect: Cluster API does not roll out changes to its machines.
    recreates: { kind: MachineSet.cluster.x-k8s.io, renamed: true }
    needs: &needs-cluster
      kind: Cluster.cluster.x-k8s.io
      name: "{spec.clusterName}"
      role: cluster
      required: true
      toDelete: true
      without: it can be neither reconciled nor deleted
    finalizer: cluster.x-k8s.io/machinedeployment
    hangsWhen: &paused
      - *paused-annotation
      - &cluster-paused
        field: spec.paused
        in: &cluster { kind: Cluster.cluster.x-k8s.io, name: "{spec.clusterName}" }
        equals: true
    waits: true
    deletes:
      kind: MachineSet.cluster.x-k8s.io
      fields: &owned { "metadata.ownerReferences[*].uid": "{metadata.uid}" }
    destroys: &machines { what: the machines, through: Machine.cluster.x-k8s.io, uncertain: manifest }
  - match: MachineSet.cluster.x-k8s.io
    pauses: *paused-annotation
    recreates: { kind: Machine.cluster.x-k8s.io, renamed: true }
    needs: *needs-cluster
    finalizer: cluster.x-k8s.io/machineset
    hangsWhen: *paused
    waits: true
    deletes: { kind: Machine.cluster.x-k8s.io, fields: *owned }
    destroys: *machines
  - match: [Machine.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
    pauses: *paused-annotation
    health:
      - { field: status.phase, equals: Failed, means: degraded, messageField: status.failureMessage }
    needs: *needs-cluster
    finalizer: [machine.cluster.x-k8s.io, machinepool.cluster.x-k8s.io]
    hangsWhen:
      - *paused-annotation
      - *cluster-paused
      # A machine is drained only if it has a Node, and its cluster stays.
      - all: [{ field: status.nodeRef.name | spec.providerID }, { annotation: pre-drain.delete.hook.machine.cluster.x-k8s.io/* }]
        because: a pre-drain hook holds it
        remedy: &hook-remedy "Let the controller that set the hook finish. To skip its work instead:"
        untilDeleting: *cluster
      - annotation: pre-terminate.delete.hook.machine.cluster.x-k8s.io/*
        except: &control-plane-hook pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup
        because: a pre-terminate hook holds it
        remedy: *hook-remedy
    # A KubeadmControlPlane removes its own hook. One that is being deleted does so only when the workers are gone.
    waitsFor:
      when: { annotation: *control-plane-hook }
      whileDeleting: { ref: "metadata.ownerReferences[?kind=KubeadmControlPlane]" }
      kind: [Machine.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
      fields: { spec.clusterName: "{spec.clusterName}" }
      where: { label: cluster.x-k8s.io/control-plane, notEquals: "*" }
      because: the control plane is deleted after the workers
    waits: true
    deletes:
      - ref: spec.infrastructureRef | spec.template.spec.infrastructureRef
      - ref: spec.bootstrap.configRef | spec.template.spec.bootstrap.configRef
      # The Node is in the capture only if the cluster manages itself.
      - { kind: Node, fields: { spec.providerID: "{spec.providerID}" } }
  # The infrastructure object of a manifest may be in no file.
  - match: [Machine.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
    unless: { field: metadata.uid }
    destroys: { what: the instances, uncertain: manifest }
