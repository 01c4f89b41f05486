# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: kyverno
title: Kyverno
source:
  - { url: https://github.com/kyverno/kyverno, version: 111e07bbec }
notes:
  - This covers what generate rules make. What a policy would refuse or mutate is not predicted.
  - Without a capture, the objects that a policy generated are not known.
images: [kyverno/background-controller]
genericManagers: [background-controller, kyverno]
settings:
  synchronize:
    from:
      - field: &synchronize spec.rules[?name={metadata.labels[generate.kyverno.io/rule-name]}].generate.synchronize
        in: &policy
          kind: Policy.kyverno.io
          name: &policy-name "{metadata.labels[generate.kyverno.io/policy-name]}"
          namespace: &policy-namespace "{metadata.labels[generate.kyverno.io/policy-namespace]}"
      - field: *synchronize
        in: &cluster-policy { kind: ClusterPolicy.kyverno.io, name: *policy-name, namespace: "" }
      - field: spec.evaluation.synchronize.enabled
        in: &generating-policy { kind: GeneratingPolicy.policies.kyverno.io, name: *policy-name, namespace: "" }
  orphanDownstreamOnPolicyDelete:
    from:
      - field: &orphan spec.rules[?name={metadata.labels[generate.kyverno.io/rule-name]}].generate.orphanDownstreamOnPolicyDelete
        in: *policy
      - { field: *orphan, in: *cluster-policy }
      - { field: spec.evaluation.orphanDownstreamOnPolicyDelete.enabled, in: *generating-policy }
resources:
  - match: "*"
    when: [{ label: generate.kyverno.io/policy-name }, { field: "metadata.labels[generate.kyverno.io/policy-namespace]" }]
    owner: { kind: Policy.kyverno.io, name: *policy-name, namespace: *policy-namespace, mayBeGone: true }
  - match: "*"
    when: { label: generate.kyverno.io/policy-name }
    unless:
      - field: metadata.labels[generate.kyverno.io/policy-namespace]
      - { field: metadata.name, in: *generating-policy }
    owner: { kind: ClusterPolicy.kyverno.io, name: *policy-name, namespace: "", mayBeGone: true }
  - match: "*"
    when: [{ label: generate.kyverno.io/policy-name }, { field: metadata.name, in: *generating-policy }]
    owner: { kind: GeneratingPolicy.policies.kyverno.io, name: *policy-name, namespace: "" }
  # With synchronize, a generated object goes with its policy, with its trigger and with the source of a clone.
  - match: "*"
    when: [{ label: generate.kyverno.io/policy-name }, &synchronized { setting: synchronize, equals: true }]
    goesWith:
      - kind: Policy.kyverno.io
        name: *policy-name
        namespace: *policy-namespace
        unless: &orphaned { setting: orphanDownstreamOnPolicyDelete, equals: true }
      - kind: [ClusterPolicy.kyverno.io, GeneratingPolicy.policies.kyverno.io]
        name: *policy-name
        namespace: ""
        unless: [*orphaned, { field: "metadata.labels[generate.kyverno.io/policy-namespace]" }]
      - kind: &trigger-kind "{metadata.labels[generate.kyverno.io/trigger-kind]}.{metadata.labels[generate.kyverno.io/trigger-group] |}"
        namespace: "*"
        fields: { metadata.uid: "{metadata.labels[generate.kyverno.io/trigger-uid]}" }
      # Older versions name the trigger instead.
      - kind: *trigger-kind
        name: "{metadata.labels[generate.kyverno.io/trigger-name]}"
        namespace: "{metadata.labels[generate.kyverno.io/trigger-namespace] |}"
        unless: { label: generate.kyverno.io/trigger-uid }
      - kind: "{metadata.labels[generate.kyverno.io/source-kind]}.{metadata.labels[generate.kyverno.io/source-group] |}"
        name: "{metadata.labels[generate.kyverno.io/source-name]}"
        namespace: "{metadata.labels[generate.kyverno.io/source-namespace] |}"
  - match: [ClusterPolicy.kyverno.io, Policy.kyverno.io, GeneratingPolicy.policies.kyverno.io]
    recreates: { kind: "*", where: *synchronized }
    onEdit:
      field: spec.rules[?generate.synchronize=true].name
      deletes:
        kind: "*"
        namespace: "*"
        labels: { generate.kyverno.io/policy-name: "{name}", generate.kyverno.io/rule-name: "{removed}" }
        where: { setting: orphanDownstreamOnPolicyDelete, notEquals: true }
    destroys:
      kind: volume
      what: the Namespaces or volume claims that policy {name} generated
      uncertain: manifest
      when:
        - field: spec.rules[?generate.orphanDownstreamOnPolicyDelete!=true].generate.kind
          equals: &stateful [Namespace, PersistentVolumeClaim]
        - { field: "spec.rules[?generate.synchronize=true].generate.kind", equals: *stateful }
      unless: { field: metadata.uid }
      remedy: To keep them, first set orphanDownstreamOnPolicyDelete in the rule, and let that be applied.
