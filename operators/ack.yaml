# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: ack
title: ACK
source:
  - { url: https://github.com/aws-controllers-k8s/runtime, version: "95428e7" }
seenRunning: s3-controller 1.3.1
notes:
  - This covers every service controller of AWS Controllers for Kubernetes.
  - A capture cannot show that a bucket is not empty. Its deletion then hangs until the bucket is emptied.
  - Adopted resources are destroyed like any other, and `--cascade=orphan` does not keep them.
images: ["aws-controllers-k8s/{groupPrefix}-controller"]
genericManagers: [controller]
settings:
  # The key differs between the object and its Namespace, and neither works in the other's place.
  deletion-policy:
    from:
      - annotation: services.k8s.aws/deletion-policy
      - { annotation: "{group}/deletion-policy", in: namespace }
      - flag: --deletion-policy
    default: delete
finalizers:
  - finalizers.services.k8s.aws/FieldExport
  - finalizers.services.k8s.aws/AdoptedResource
resources:
  - match: "*.services.k8s.aws"
    # The kinds in the bare group, such as FieldExport, stand for nothing in AWS.
    unless: { field: apiVersion, equals: services.k8s.aws/* }
    health:
      - { condition: ACK.Terminal, means: degraded }
      # A resource that cannot be deleted still says Ready, and only this condition gives the error.
      - { condition: ACK.Recoverable, means: degraded }
      - { condition: ACK.ReferencesResolved, status: ["False", Unknown], means: progressing }
      - { condition: ACK.ResourceSynced, means: healthy }
      - { condition: ACK.ResourceSynced, status: ["False", Unknown], means: progressing }
    controls:
      identity: the AWS resource {status.ackResourceMetadata.arn}
      unless: &read-only { annotation: services.k8s.aws/read-only, equals: ["true", "True", "TRUE"] }
    finalizer: finalizers.{group}/{kind}
    hangsWhen:
      - all: [{ field: metadata.deletionTimestamp }, { condition: ACK.Recoverable }]
      - all: [{ field: metadata.deletionTimestamp }, { condition: ACK.Terminal }]
    destroys:
      what: the AWS resource
      idField: status.ackResourceMetadata.arn
      # Every other value retains it, even "Delete".
      when: { setting: deletion-policy, equals: delete }
      unless:
        - { annotation: services.k8s.aws/deletion-policy, equals: retain }
        # The annotation is ignored when its feature gate, which is on by default, is switched off.
        - all: [*read-only, { flag: --feature-gates, notEquals: "*ReadOnlyResources=false*" }]
