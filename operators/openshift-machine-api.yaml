# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: openshift-machine-api
title: OpenShift's Machine API
source:
  - { url: https://github.com/openshift/machine-api-operator, version: "951196122" }
notes:
  - Its images are named by digest, so a controller that is down is not detected.
managers: [machine-controller-manager, machineset-controller, nodelink-controller]
resources:
  - match: [MachineSet.machine.openshift.io, Machine.machine.openshift.io]
    pauses:
      field: status.authoritativeAPI
      equals: [ClusterAPI, Migrating]
      summary: is handed over to Cluster API
      effect: The Machine API does not reconcile it.
      remedy: Work on its copy in Cluster API, or set spec.authoritativeAPI back to MachineAPI.
  - match: MachineSet.machine.openshift.io
    recreates: { kind: Machine.machine.openshift.io, renamed: true }
    destroys:
      unless: { field: spec.replicas, equals: 0 }
      what: the instances
      through: Machine.machine.openshift.io
      uncertain: manifest
      remedy: &drain-first Add the capacity that replaces these nodes, and copy what you need from their disks, first.
  - match: Machine.machine.openshift.io
    health:
      - field: status.phase
        equals: Failed
        means: degraded
        messageField: status.errorMessage
        remedy: A failed Machine is never retried. Fix the cause, and delete it so that its MachineSet makes another.
    finalizer: machine.machine.openshift.io
    hangsWhen:
      - field: spec.lifecycleHooks.preDrain[*].name | spec.lifecycleHooks.preTerminate[*].name
        because: a lifecycle hook holds it
        remedy: Let the owner of the hook finish. To skip its work instead, take the hook out of spec.lifecycleHooks.
      - field: status.authoritativeAPI
        equals: [ClusterAPI, Migrating]
        remedy: Delete its copy in Cluster API, or set spec.authoritativeAPI back to MachineAPI.
    deletes: { kind: Node, name: "{status.nodeRef.name}" }
    destroys:
      what: the instance
      idField: spec.providerID
      remedy: *drain-first
