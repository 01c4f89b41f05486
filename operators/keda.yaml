# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: keda
title: KEDA
source:
  - { url: https://github.com/kedacore/keda, version: 8b4f083ca }
images: [kedacore/keda]
managers: [keda]
resources:
  # The finalizer stops the scaling, and may restore the original number of replicas.
  - match: ["*.keda.sh"]
    finalizer: finalizer.keda.sh
  - match: [ScaledObject.keda.sh, ScaledJob.keda.sh]
    pauses:
      - annotation: autoscaling.keda.sh/paused-replicas
        effect: KEDA holds the workload at that number of replicas, whatever the load.
      # Every value that Go does not read as false counts as true.
      - all:
          - annotation: autoscaling.keda.sh/paused
          - { annotation: autoscaling.keda.sh/paused, notEquals: &off ["false", "False", "FALSE", f, F, "0"] }
        effect: KEDA does not scale the workload, whatever the load.
      - all:
          - annotation: autoscaling.keda.sh/paused-scale-in
          - { annotation: autoscaling.keda.sh/paused-scale-in, notEquals: *off }
        summary: has scaling in paused
        effect: KEDA never removes replicas, whatever the load.
      - all:
          - annotation: autoscaling.keda.sh/paused-scale-out
          - { annotation: autoscaling.keda.sh/paused-scale-out, notEquals: *off }
        summary: has scaling out paused
        effect: KEDA never adds replicas, whatever the load.
    needs:
      ref: spec.triggers[*].authenticationRef
      kind: TriggerAuthentication.keda.sh
      role: trigger authentication
      without: that trigger cannot read its metric
  - match: ScaledObject.keda.sh
    recreates: { kind: HorizontalPodAutoscaler.autoscaling }
    needs:
      ref: spec.scaleTargetRef
      kind: Deployment.apps
      role: scale target
      required: true
      without: it has nothing to scale
