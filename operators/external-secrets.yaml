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
  - secretstore.externalsecrets.io/finalizer
resources:
  - match: ExternalSecret.external-secrets.io
    # The default policy, Owner, sets an ownerReference. With Merge, the Secret is someone else's.
    owns:
      kind: Secret
      name: "{spec.target.name | name}"
      when: { field: spec.target.creationPolicy, equals: Orphan }
    recreates: { kind: Secret, timing: at its next refresh }
    needs:
      ref: spec.secretStoreRef
      kind: SecretStore.external-secrets.io
      role: secret store
      required: true
      without: its Secret is not refreshed
  - match: PushSecret.external-secrets.io
    finalizer: pushsecret.externalsecrets.io/finalizer
    destroys:
      what: the secret in the provider
      idField: spec.data[0].match.remoteRef.remoteKey
      when: { field: spec.deletionPolicy, equals: Delete }
      unless: { field: spec.deletionPolicy, equals: None }
