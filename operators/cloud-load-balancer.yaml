# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: cloud-load-balancer
title: Kubernetes' cloud provider
source:
  - { url: https://github.com/kubernetes/cloud-provider, version: "4666611" }
notes:
  - This covers Services of type LoadBalancer. One that has no finalizer, as under MetalLB, gives no loss.
resources:
  - match: Service
    when: { field: spec.type, equals: LoadBalancer }
    finalizer: service.kubernetes.io/load-balancer-cleanup
    destroys:
      # A Service that never got an address has nothing to lose, and a manifest does not show whether it will.
      unless: { all: [{ field: metadata.uid }, { field: "status.loadBalancer.ingress[*].hostname | status.loadBalancer.ingress[*].ip", notEquals: "*" }] }
      what: the load balancer
      idField: status.loadBalancer.ingress[0].hostname | status.loadBalancer.ingress[0].ip
      uncertain: manifest
      remedy: &new-address A new load balancer may get another address. Reserve this one, or move the DNS records that use it, first.
  # The load balancer also goes when the Service gets another type. Only a cloud provider has one to lose.
  - match: Service
    onEdit:
      field: spec[?type=LoadBalancer].type
      destroys: { what: "the load balancer of Service {name}", uncertain: always, remedy: *new-address }
# The finalizer stays for a moment on a Service whose type has changed.
finalizers: [service.kubernetes.io/load-balancer-cleanup]
