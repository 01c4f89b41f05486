# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: external-secrets
title: External Secrets
source:
  - { url: https://github.com/external-secrets/external-secrets, version: cc5bfbc22 }
notes:
  - Its controller, webhook and certificate controller share one image, so a controller that is down is not detected.
managers: [external-secrets, externalsecrets.external-secrets.io/*]
# What these delete has an ownerReference too, so the garbage collector would take it anyway.
finalizers:
  - externalsecrets.external-secrets.io/externalsecret-cleanup
  - externalsecrets.external-secrets.io/clusterexternalsecret-cleanup
  - externalsecrets.external-secrets.io/ces-*
resources:
  # The store waits for the PushSecrets that have to reach it in order to delete what they pushed.
  - match: [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io]
    finalizer: secretstore.externalsecrets.io/finalizer
    waitsFor:
      - when: { field: kind, equals: SecretStore }
        kind: PushSecret.external-secrets.io
        fields: { "spec.secretStoreRefs[?kind!=ClusterSecretStore].name": "{name}", spec.deletionPolicy: Delete }
      - when: { field: kind, equals: ClusterSecretStore }
        kind: PushSecret.external-secrets.io
        namespace: "*"
        fields: { "spec.secretStoreRefs[?kind=ClusterSecretStore].name": "{name}", spec.deletionPolicy: Delete }
  - match: ExternalSecret.external-secrets.io
    # The default policy, Owner, sets an ownerReference. With Merge, the Secret is someone else's.
    owns:
      kind: Secret
      name: "{spec.target.name | name}"
      when: { field: spec.target.creationPolicy, equals: Orphan }
    recreates: { kind: Secret, timing: at its next refresh }
    overwrites:
      kind: Secret
      name: "{spec.target.name | name}"
      where: { field: data | stringData }
      unless: { field: spec.target.creationPolicy, equals: [Merge, CreateOrMerge, None] }
    needs:
      ref: spec.secretStoreRef
      kind: SecretStore.external-secrets.io
      role: secret store
      required: true
      without: its Secret is not refreshed
  - match: PushSecret.external-secrets.io
    needs:
      ref: spec.secretStoreRefs[*]
      kind: SecretStore.external-secrets.io
      when: { field: spec.deletionPolicy, equals: Delete }
      role: secret store
      toDelete: true
      without: it can neither push its secret nor be deleted
    finalizer: pushsecret.externalsecrets.io/finalizer
    destroys:
      what: the secret in the provider
      idField: spec.data[0].match.remoteRef.remoteKey
      when: &deletes { field: spec.deletionPolicy | spec.pushSecretSpec.deletionPolicy, equals: Delete }
      unless: { field: spec.deletionPolicy, equals: None }
  # It owns a PushSecret in each Namespace that it selects, so the garbage collector takes those.
  - match: ClusterPushSecret.external-secrets.io
    recreates: { kind: PushSecret.external-secrets.io }
    destroys:
      what: the secrets in the provider
      through: PushSecret.external-secrets.io
      when: *deletes
      unless: { field: spec.pushSecretSpec.deletionPolicy, equals: None }
  - match: [PushSecret.external-secrets.io, ClusterPushSecret.external-secrets.io]
    onEdit:
      - field: spec.data[*].match.remoteRef.remoteKey | spec.pushSecretSpec.data[*].match.remoteRef.remoteKey
        when: *deletes
        destroys:
          what: the secret {removed} in the provider
          remedy: &keep-pushed To keep it, set deletionPolicy to None in the same merge.
      - field: spec.data[*].match.remoteRef.property | spec.pushSecretSpec.data[*].match.remoteRef.property
        when: *deletes
        destroys: { what: "the property {removed} of a secret in the provider", remedy: *keep-pushed }
      - field: spec.secretStoreRefs[*].name | spec.pushSecretSpec.secretStoreRefs[*].name
        when: *deletes
        destroys: { what: "what {kind} {name} pushed to the store {removed}", remedy: *keep-pushed }
