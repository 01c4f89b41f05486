# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: cluster-api
title: Cluster API
source:
  - { url: https://github.com/kubernetes-sigs/cluster-api, version: ae7ff047db }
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
    deletes:
      - kind: [MachineDeployment.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
        fields: { spec.clusterName: "{name}" }
      - ref: spec.controlPlaneRef
      - kind: [MachineSet.cluster.x-k8s.io, Machine.cluster.x-k8s.io]
        fields: { spec.clusterName: "{name}" }
      - ref: spec.infrastructureRef
    destroys:
      what: the machines and the network
      through: Machine.cluster.x-k8s.io
  - match: [MachineDeployment.cluster.x-k8s.io, MachineSet.cluster.x-k8s.io]
    pauses: *paused-annotation
    finalizer: [cluster.x-k8s.io/machinedeployment, cluster.x-k8s.io/machineset]
    hangsWhen: &paused
      - *paused-annotation
      - field: spec.paused
        in: { kind: Cluster.cluster.x-k8s.io, name: "{spec.clusterName}" }
        equals: true
  - match: MachineDeployment.cluster.x-k8s.io
    pauses:
      field: spec.paused
      equals: true
      effect: Cluster API does not roll out changes to its machines.
    destroys: { what: the machines, through: Machine.cluster.x-k8s.io, uncertain: manifest }
  - match: MachineSet.cluster.x-k8s.io
    recreates: { kind: Machine.cluster.x-k8s.io, renamed: true }
    destroys: { what: the machines, through: Machine.cluster.x-k8s.io, uncertain: manifest }
  - match: [Machine.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
    pauses: *paused-annotation
    health:
      - { field: status.phase, equals: Failed, means: degraded, messageField: status.failureMessage }
    finalizer: [machine.cluster.x-k8s.io, machinepool.cluster.x-k8s.io]
    hangsWhen: *paused
    waits: true
    deletes:
      - ref: spec.infrastructureRef | spec.template.spec.infrastructureRef
      - ref: spec.bootstrap.configRef | spec.template.spec.bootstrap.configRef
      # The Node is in the capture only if the cluster manages itself.
      - { kind: Node, fields: { spec.providerID: "{spec.providerID}" } }
