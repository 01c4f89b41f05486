# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: capsule
title: Capsule
source:
  - { url: https://github.com/projectcapsule/capsule, version: v0.14.0 }
seenRunning: 0.14.0
notes:
  - A Tenant's finalizer deletes its Namespaces, so `--cascade=orphan` does not keep them.
  - The administrators in the CapsuleConfiguration may delete what Capsule manages. Answers are for everyone else.
  - What a cordoned Tenant refuses depends on who asks, and is not predicted. Replicated resources were only read.
images: [projectcapsule/capsule, clastix/capsule]
genericManagers: [manager]
resources:
  - match: Tenant.capsule.clastix.io
    recreates:
      kind:
        - RoleBinding.rbac.authorization.k8s.io
        - NetworkPolicy.networking.k8s.io
        - LimitRange
        - ResourceQuota
        - RuleStatus.capsule.clastix.io
    refusedWhen: { field: spec.preventDeletion, equals: true, because: the tenant is protected }
    finalizer: &finalizer controller.projectcapsule.dev/finalize
    waits: true
    deletes:
      kind: Namespace
      fields: { "metadata.ownerReferences[*].uid": "{metadata.uid}" }
  # Before it had a finalizer, the garbage collector took the Namespaces.
  - match: Tenant.capsule.clastix.io
    destroys:
      kind: volume
      what: everything in the namespaces
      through: Namespace
      uncertain: manifest
      remedy: Move the Namespaces to another Tenant first, or set spec.preventDeletion.
  - match: "*"
    refusedWhen:
      label: projectcapsule.dev/managed-by
      equals: controller
      because: its controller manages it
      remedy: Take it out of the Tenant that it was made for.
      untilDeleting: { kind: Namespace, name: "{namespace}", namespace: "" }
  - match: CapsuleConfiguration.capsule.clastix.io
    recreates:
      kind:
        - ValidatingWebhookConfiguration.admissionregistration.k8s.io
        - MutatingWebhookConfiguration.admissionregistration.k8s.io
  - match: [TenantResource.capsule.clastix.io, GlobalTenantResource.capsule.clastix.io]
    finalizer: [*finalizer, capsule.clastix.io/resources]
    deletes:
      ref: status.processedItems[*]
      unless: { field: spec.pruningOnDelete, equals: false }
  - match: ResourcePool.capsule.clastix.io
    finalizer: *finalizer
