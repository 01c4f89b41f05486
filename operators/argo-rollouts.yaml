# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: argo-rollouts
title: Argo Rollouts
source:
  - { url: https://github.com/argoproj/argo-rollouts, version: 9f8d111d8 }
images: [argoproj/argo-rollouts]
managers: [rollouts-controller]
resources:
  - match: Rollout.argoproj.io
    health:
      - { field: status.phase, equals: Healthy, means: healthy }
      - { field: status.phase, equals: Degraded, means: degraded, messageField: status.message }
      - { field: status.phase, equals: Progressing, means: progressing, messageField: status.message }
      # A pause step waits for a person for as long as it takes.
      - { field: status.phase, equals: Paused, means: unknown, messageField: status.message }
    pauses:
      field: spec.paused
      equals: true
      effect: Argo Rollouts does not move on to the next step, or start a new rollout.
    recreates:
      kind: ReplicaSet.apps
      labels: { rollouts-pod-template-hash: "{status.currentPodHash}" }
    needs:
      - { ref: spec.workloadRef, role: Pod template, required: true, without: it cannot roll out }
      - kind: Service
        name: "{spec.strategy.canary.stableService | spec.strategy.blueGreen.activeService}"
        role: stable Service
        without: it cannot roll out
      - kind: Service
        name: "{spec.strategy.canary.canaryService | spec.strategy.blueGreen.previewService}"
        role: Service for the new version
        without: it cannot roll out
