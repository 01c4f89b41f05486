apiVersion: v1
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T15:17:07Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "5"
    uid: 3389666e-621f-4739-9433-92e5a4b2884c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: s3.services.k8s.aws/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"s3.services.k8s.aws/v1alpha1","kind":"Bucket","metadata":{"annotations":{},"name":"originals","namespace":"media"},"spec":{"name":"example-org-media-originals"}}
    creationTimestamp: "2026-12-25T15:30:19Z"
    generation: 1
    name: originals
    namespace: media
    resourceVersion: "2228"
    uid: fa6d0d1f-4144-4691-bdff-bec1b8c37f95
  spec:
    name: example-org-media-originals
  status:
    ackResourceMetadata:
      arn: arn:aws:s3:::example-org-media-originals
      ownerAccountID: "123456789012"
      region: eu-west-1
    conditions:
    - lastTransitionTime: "2026-12-25T15:30:19Z"
      message: Resource already exists
      reason: This resource already exists but is not managed by ACK. To bring the resource under ACK management, you should explicitly adopt the resource by enabling the ResourceAdoption feature gate and populating the `services.k8s.aws/adoption-policy` and `services.k8s.aws/adoption-fields` annotations.
      status: "True"
      type: ACK.Terminal
    - lastTransitionTime: "2026-12-25T15:30:19Z"
      message: Resource not synced
      reason: resource is in terminal condition
      status: "False"
      type: ACK.ResourceSynced
    - lastTransitionTime: "2026-12-25T15:30:19Z"
      message: Resource already exists
      reason: ACK.Terminal
      status: "False"
      type: Ready
kind: List
metadata:
  resourceVersion: ""
