# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: object-bucket-claims
title: Bucket provisioner
source:
  - { url: https://github.com/kube-object-storage/lib-bucket-provisioner, version: "5164e37" }
  - { url: https://github.com/rook/rook, version: d0c3b9ce6 }
notes:
  - Rook and NooBaa both use this library. Only Rook's provisioner was read, and it purges a bucket with every object in it.
  - A bucket that its StorageClass names existed before the claim, and is never deleted.
settings:
  reclaimPolicy:
    from:
      - field: spec.reclaimPolicy
        in: &bucket { kind: ObjectBucket.objectbucket.io, name: "obc-{namespace}-{name}", namespace: "" }
      - field: reclaimPolicy
        in: &class { kind: StorageClass.storage.k8s.io, name: "{spec.storageClassName}", namespace: "" }
    default: Delete
resources:
  - match: ObjectBucketClaim.objectbucket.io
    health:
      - { field: status.phase, equals: Bound, means: healthy }
      - { field: status.phase, equals: Failed, means: degraded }
      - { field: status.phase, equals: Pending, means: progressing }
    owns: *bucket
    finalizer: &finalizer objectbucket.io/finalizer
    deletes: *bucket
    destroys:
      what: the bucket
      idField: spec.bucketName
      when: { setting: reclaimPolicy, equals: Delete }
      unless: { field: parameters.bucketName, in: *class }
      remedy: To keep the bucket, first set spec.reclaimPolicy of its ObjectBucket to Retain.
  # Only the deletion of the claim releases these.
  - match: [ObjectBucket.objectbucket.io, Secret, ConfigMap]
    when: { finalizer: *finalizer }
    finalizer: *finalizer
    hangsWhen:
      finalizer: *finalizer
      because: its ObjectBucketClaim still exists
      remedy: It goes when its ObjectBucketClaim is deleted. Run impact on the claim before you do that.
      untilDeleting:
        ref: spec.claimRef | metadata.ownerReferences[?kind=ObjectBucketClaim]
        kind: ObjectBucketClaim.objectbucket.io
