# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: sealed-secrets
title: Sealed Secrets
source:
  - { url: https://github.com/bitnami-labs/sealed-secrets, version: 86671a88 }
seenRunning: 0.30.0
images: [sealed-secrets-controller]
genericManagers: [controller]
resources:
  - match: SealedSecret.bitnami.com
    health:
      - { condition: Synced, means: healthy }
      - { condition: Synced, status: "False", means: degraded }
    owns:
      kind: Secret
      name: "{name}"
      when:
        - condition: Synced
        - &no-reference
          field: spec.template.metadata.annotations[sealedsecrets.bitnami.com/skip-set-owner-references]
          equals: "true"
    # It takes over a Secret that exists only if that has this annotation.
    overwrites:
      kind: Secret
      name: "{name}"
      where:
        - { annotation: sealedsecrets.bitnami.com/managed, equals: "true" }
        - { annotation: sealedsecrets.bitnami.com/patch, notEquals: "true" }
        - { field: data | stringData }
    # It reacts to the deletion of a Secret that it controls, or that is annotated as managed.
    recreates:
      - { kind: Secret, unless: [*no-reference, { condition: Synced, status: "False" }] }
      - kind: Secret
        fields: { "metadata.annotations[sealedsecrets.bitnami.com/managed]": "true" }
        when: { condition: Synced }
