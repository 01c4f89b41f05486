# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: cert-manager
title: cert-manager
source:
  - { url: https://github.com/cert-manager/cert-manager, version: v1.18.2 }
seenRunning: 1.18.2
notes:
  - A Secret outlives its Certificate, unless `--enable-certificate-owner-ref` gave it an ownerReference.
  - Since 1.18, a reissue deletes the old CertificateRequest by default. Earlier versions keep it.
  - A Certificate stays Ready after its issuer breaks, until it is next renewed.
images: [cert-manager-controller]
managers: [cert-manager-*]
# These remove the DNS record or the Pod that answered an ACME challenge.
finalizers: [finalizer.acme.cert-manager.io, acme.cert-manager.io/finalizer]
settings:
  cluster-resource-namespace:
    from:
      - flag: --cluster-resource-namespace
resources:
  - match: Secret
    owner:
      kind: Certificate.cert-manager.io
      name: "{metadata.annotations[cert-manager.io/certificate-name]}"
      mayBeGone: true
  # A deleted Secret is issued again, and the new CertificateRequest replaces the old one.
  - match: Secret
    when:
      - annotation: cert-manager.io/certificate-name
      - field: spec.secretName
        in: &certificate
          kind: Certificate.cert-manager.io
          name: "{metadata.annotations[cert-manager.io/certificate-name]}"
        equals: "{name}"
    unless:
      - all:
          - { field: spec.revisionHistoryLimit, in: *certificate }
          - { field: spec.revisionHistoryLimit, in: *certificate, notEquals: 1 }
      - field: status.conditions[*].status
        in: { kind: Issuer.cert-manager.io, name: "{metadata.annotations[cert-manager.io/issuer-name]}" }
        equals: "False"
      - field: status.conditions[*].status
        in: { kind: ClusterIssuer.cert-manager.io, name: "{metadata.annotations[cert-manager.io/issuer-name]}" }
        equals: "False"
    deletes:
      kind: CertificateRequest.cert-manager.io
      fields:
        metadata.annotations[cert-manager.io/certificate-name]: "{metadata.annotations[cert-manager.io/certificate-name]}"
  - match: Certificate.cert-manager.io
    owns: &secret { kind: Secret, name: "{spec.secretName}" }
    recreates: *secret
    needs:
      ref: spec.issuerRef
      kind: Issuer.cert-manager.io
      role: issuer
      required: true
      without: it cannot be issued or renewed
  - match: Issuer.cert-manager.io
    needs:
      kind: Secret
      name: "{spec.ca.secretName}"
      role: signing key
      required: true
      without: it cannot sign certificates
  - match: ClusterIssuer.cert-manager.io
    needs:
      kind: Secret
      name: "{spec.ca.secretName}"
      namespace: "{settings.cluster-resource-namespace}"
      role: signing key
      required: true
      without: it cannot sign certificates
  - match: [Ingress.networking.k8s.io, Gateway.gateway.networking.k8s.io]
    when:
      field: >-
        metadata.annotations[cert-manager.io/issuer] | metadata.annotations[cert-manager.io/cluster-issuer] |
        metadata.annotations[kubernetes.io/tls-acme]
    recreates: { kind: Certificate.cert-manager.io }
