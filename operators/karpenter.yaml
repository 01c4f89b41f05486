# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: karpenter
title: Karpenter
source:
  - { url: https://github.com/kubernetes-sigs/karpenter, version: "226646810" }
  - { url: https://github.com/aws/karpenter-provider-aws, version: 1d927085d }
seenRunning: 1.14.1, with kwok in place of a cloud
notes:
  - A PodDisruptionBudget can hold up a node's drain too. That is not predicted.
images: [karpenter/controller, karpenter]
managers: [karpenter]
resources:
  # The garbage collector takes its NodeClaims.
  - match: NodePool.karpenter.sh
    destroys:
      what: the instances
      through: NodeClaim.karpenter.sh
      uncertain: manifest
      remedy: &drain-first Add the capacity that replaces these nodes, and drain them at your own pace, first.
  - match: NodeClaim.karpenter.sh
    finalizer: karpenter.sh/termination
    waits: true
    deletes: { kind: Node, fields: { spec.providerID: "{status.providerID}" } }
    destroys:
      when: { field: status.providerID }
      what: the instance
      idField: status.providerID
      remedy: *drain-first
  - match: Node
    when: { finalizer: karpenter.sh/termination }
    finalizer: karpenter.sh/termination
    deletes: { kind: NodeClaim.karpenter.sh, fields: { status.providerID: "{spec.providerID}" } }
    destroys:
      what: the instance
      idField: spec.providerID
      through: NodeClaim.karpenter.sh
      remedy: *drain-first
  # The drain comes after the NodeClaim is marked for deletion, and before the instance is terminated.
  - match: Node
    when: { finalizer: karpenter.sh/termination }
    finalizer: karpenter.sh/termination
    waitsFor:
      kind: Pod
      namespace: "*"
      fields: { spec.nodeName: "{name}" }
      where:
        - { annotation: karpenter.sh/do-not-disrupt, equals: "true" }
        - { field: status.phase, notEquals: [Succeeded, Failed] }
      # When this period is over, the Pods are deleted whatever they ask for.
      unless:
        field: spec.terminationGracePeriod
        in: { kind: NodeClaim.karpenter.sh, name: "{metadata.ownerReferences[?kind=NodeClaim].name}", namespace: "" }
      because: it has the annotation karpenter.sh/do-not-disrupt
      remedy: "Wait for the Pod to finish. To give up its work instead:"
  - match: EC2NodeClass.karpenter.k8s.aws
    finalizer: karpenter.k8s.aws/termination
    waitsFor: { kind: NodeClaim.karpenter.sh, fields: { spec.nodeClassRef.name: "{name}" } }
  - match: NodePool.karpenter.sh
    needs:
      ref: spec.template.spec.nodeClassRef
      when: { field: spec.template.spec.nodeClassRef.group }
      role: node class
      without: it cannot launch nodes
