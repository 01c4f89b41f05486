# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: aws-load-balancer-controller
title: AWS Load Balancer Controller
source:
  - { url: https://github.com/kubernetes-sigs/aws-load-balancer-controller, version: 225f44568 }
notes:
  - The load balancer of an IngressGroup goes with the group's last Ingress. Deleting any of them is reported as a possible loss.
  - The default scheme is taken to be `internal`.
images: [aws-load-balancer-controller]
finalizers:
  - gateway.k8s.aws/gatewayclass
  - gateway.k8s.aws/targetgroupconfigurations
  - gateway.k8s.aws/loadbalancerconfigurations
  - gateway.k8s.aws/listenerruleconfigurations
resources:
  - match: Service
    when: { finalizer: service.k8s.aws/resources }
    finalizer: service.k8s.aws/resources
    hangsWhen:
      annotation: service.beta.kubernetes.io/aws-load-balancer-attributes
      equals: "*deletion_protection.enabled=true*"
    destroys: &load-balancer
      what: the load balancer
      idField: status.loadBalancer.ingress[0].hostname | status.addresses[0].value
      remedy: &new-name A new load balancer gets a new DNS name. Move the DNS records and clients that use this one first.
  - match: Ingress.networking.k8s.io
    when: { finalizer: ingress.k8s.aws/resources }
    finalizer: ingress.k8s.aws/resources
    hangsWhen: &ingress-protection
      annotation: alb.ingress.kubernetes.io/load-balancer-attributes
      equals: "*deletion_protection.enabled=true*"
    destroys: *load-balancer
  - match: Ingress.networking.k8s.io
    when: { finalizer: group.ingress.k8s.aws/* }
    finalizer: group.ingress.k8s.aws/*
    hangsWhen: *ingress-protection
    destroys:
      what: the shared load balancer
      idField: status.loadBalancer.ingress[0].hostname
      uncertain: always
      remedy: The load balancer stays if another Ingress of the same group does. Check that one does.
  - match: Gateway.gateway.networking.k8s.io
    when: { field: "metadata.finalizers[*]", equals: [gateway.k8s.aws/alb, gateway.k8s.aws/nlb] }
    finalizer: [gateway.k8s.aws/alb, gateway.k8s.aws/nlb]
    destroys: *load-balancer
  # A load balancer cannot change its scheme or its type. The controller replaces it, and first switches its deletion
  # protection off.
  - match: Service
    onEdit:
      field: &service-scheme metadata.annotations[service.beta.kubernetes.io/aws-load-balancer-scheme]
      default: internal
      # A Service that names no scheme keeps the one that it has.
      when: [{ field: spec.type, equals: LoadBalancer }, { field: *service-scheme }]
      destroys: &replaced { what: "the {removed} load balancer of {kind} {name}", remedy: *new-name }
  - match: Ingress.networking.k8s.io
    onEdit:
      - field: metadata.annotations[alb.ingress.kubernetes.io/scheme]
        default: internal
        unless: &grouped { annotation: alb.ingress.kubernetes.io/group.name }
        destroys: *replaced
      # Another Ingress of the group may name the scheme too.
      - field: metadata.annotations[alb.ingress.kubernetes.io/scheme]
        when: *grouped
        destroys: { what: "the {removed} load balancer of the group of Ingress {name}", uncertain: always, remedy: *new-name }
  # The class of a Gateway decides the type of its load balancer.
  - match: Gateway.gateway.networking.k8s.io
    onEdit:
      field: spec.gatewayClassName
      when:
        - field: spec.controllerName
          in: { kind: GatewayClass.gateway.networking.k8s.io, name: "{removed}", namespace: "" }
          equals: gateway.k8s.aws/*
      destroys: { what: "the load balancer that Gateway {name} has from class {removed}", uncertain: always, remedy: *new-name }
  - match: [IngressClassParams.elbv2.k8s.aws, LoadBalancerConfiguration.gateway.k8s.aws]
    onEdit:
      field: spec.scheme
      destroys: { what: "the {removed} load balancers that use {kind} {name}", uncertain: always, remedy: *new-name }
  - match: GlobalAccelerator.aga.k8s.aws
    finalizer: aga.k8s.aws/resources
    destroys:
      what: the accelerator
      idField: status.dnsName
      remedy: A new accelerator gets new addresses. Move the DNS records and clients that use this one first.
  # Its finalizer only deregisters targets. The target group stays.
  - match: TargetGroupBinding.elbv2.k8s.aws
    finalizer: elbv2.k8s.aws/resources
