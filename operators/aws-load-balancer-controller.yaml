# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: aws-load-balancer-controller
title: AWS Load Balancer Controller
source:
  - { url: https://github.com/kubernetes-sigs/aws-load-balancer-controller, version: 225f44568 }
notes:
  - The load balancer of an IngressGroup goes with the group's last Ingress. Deleting any of them is reported as a possible loss.
images: [aws-load-balancer-controller]
finalizers:
  - gateway.k8s.aws/gatewayclass
  - gateway.k8s.aws/targetgroupconfigurations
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
      remedy: A new load balancer gets a new DNS name. Move the DNS records and clients that use this one first.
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
  # Its finalizer only deregisters targets. The target group stays.
  - match: TargetGroupBinding.elbv2.k8s.aws
    finalizer: elbv2.k8s.aws/resources
