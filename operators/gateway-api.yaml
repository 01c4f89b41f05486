# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: gateway-api
title: Gateway API
source:
  - { url: https://github.com/kubernetes-sigs/gateway-api, version: 4564255ac }
notes:
  - This is the API alone. What an implementation creates for a Gateway is known through its ownerReferences.
resources:
  - match: GatewayClass.gateway.networking.k8s.io
    when: { finalizer: gateway-exists-finalizer.gateway.networking.k8s.io }
    finalizer: gateway-exists-finalizer.gateway.networking.k8s.io
    waitsFor: { kind: Gateway.gateway.networking.k8s.io, namespace: "*", fields: { spec.gatewayClassName: "{name}" } }
  - match: Gateway.gateway.networking.k8s.io
    needs:
      - kind: GatewayClass.gateway.networking.k8s.io
        name: "{spec.gatewayClassName}"
        namespace: ""
        role: class
        required: true
        without: no controller runs it
      - ref: spec.listeners[*].tls.certificateRefs[*]
        kind: Secret
        role: TLS certificate
        without: its listener cannot serve TLS
  - match: "*Route.gateway.networking.k8s.io"
    needs:
      - ref: spec.parentRefs[*]
        kind: Gateway.gateway.networking.k8s.io
        role: gateway
        without: it gets no traffic from there
      - ref: spec.rules[*].backendRefs[*]
        kind: Service
        role: backend
        without: requests for that backend fail
