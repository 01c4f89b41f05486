apiVersion: kudo.dev/v1beta1
items:
- apiVersion: kudo.dev/v1beta1
  kind: OperatorVersion
  metadata:
    creationTimestamp: "2026-12-25T05:54:38Z"
    generation: 1
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:appVersion: {}
          f:operator:
            .: {}
            f:kind: {}
            f:name: {}
          f:parameters: {}
          f:plans:
            .: {}
            f:cleanup:
              .: {}
              f:phases: {}
              f:strategy: {}
            f:deploy:
              .: {}
              f:phases: {}
              f:strategy: {}
            f:set-quota:
              .: {}
              f:phases: {}
              f:strategy: {}
            f:update:
              .: {}
              f:phases: {}
              f:strategy: {}
          f:tasks: {}
          f:templates:
            .: {}
            f:auth.yaml: {}
            f:brokers.yaml: {}
            f:drain.yaml: {}
            f:exporter.yaml: {}
            f:quota.yaml: {}
            f:racks.yaml: {}
            f:service.yaml: {}
            f:settings.yaml: {}
          f:version: {}
        f:status: {}
      manager: kubectl-kudo
      operation: Update
      time: "2026-12-25T05:54:38Z"
    name: broker-2.8.0-1.4.0
    namespace: streaming
    resourceVersion: "665"
    uid: a91296e0-1991-4d66-94fb-0fde504019de
  spec:
    appVersion: 2.8.0
    operator:
      kind: Operator
      name: broker
    parameters:
    - default: "2"
      immutable: false
      name: BROKERS
      required: true
      trigger: deploy
    - default: example.org/broker:2.8
      immutable: false
      name: IMAGE
      required: true
    - default: example.org/broker-tools:2.8
      immutable: false
      name: TOOLS_IMAGE
      required: true
    - default: "168"
      immutable: false
      name: RETENTION_HOURS
      required: true
    - default: "true"
      immutable: false
      name: METRICS
      required: true
    - default: "100"
      immutable: false
      name: QUOTA
      required: true
      trigger: set-quota
    - default: changeme
      immutable: false
      name: PASSWORD
      required: true
    plans:
      cleanup:
        phases:
        - name: drain
          steps:
          - name: drain
            tasks:
            - drain
          strategy: serial
        strategy: serial
      deploy:
        phases:
        - name: prepare
          steps:
          - name: coordinator
            tasks:
            - coordinator
          - name: config
            tasks:
            - config
          strategy: parallel
        - name: brokers
          steps:
          - name: brokers
            tasks:
            - brokers
          - name: exporter
            tasks:
            - exporter
          strategy: serial
        strategy: serial
      set-quota:
        phases:
        - name: quota
          steps:
          - name: quota
            tasks:
            - quota
          strategy: serial
        strategy: serial
      update:
        phases:
        - name: roll
          steps:
          - name: config
            tasks:
            - config
          - name: brokers
            tasks:
            - brokers
          - name: exporter
            tasks:
            - exporter
          strategy: serial
        strategy: serial
    tasks:
    - kind: KudoOperator
      name: coordinator
      spec:
        appVersion: 3.8.0
        operatorVersion: 0.3.0
        package: coordinator
    - kind: Apply
      name: config
      spec:
        resources:
        - settings.yaml
        - auth.yaml
        - racks.yaml
    - kind: Apply
      name: brokers
      spec:
        resources:
        - service.yaml
        - brokers.yaml
    - kind: Toggle
      name: exporter
      spec:
        parameter: METRICS
        resources:
        - exporter.yaml
    - kind: Apply
      name: quota
      spec:
        resources:
        - quota.yaml
    - kind: Apply
      name: drain
      spec:
        resources:
        - drain.yaml
    templates:
      auth.yaml: |
        apiVersion: v1
        kind: Secret
        metadata:
          name: {{ .Name }}-auth
        stringData:
          password: {{ .Params.PASSWORD }}
      brokers.yaml: |
        apiVersion: apps/v1
        kind: StatefulSet
        metadata:
          name: {{ .Name }}
        spec:
          serviceName: {{ .Name }}
          replicas: {{ .Params.BROKERS }}
          selector:
            matchLabels:
              app: {{ .Name }}
          template:
            metadata:
              labels:
                app: {{ .Name }}
            spec:
              containers:
                - name: broker
                  image: {{ .Params.IMAGE }}
          volumeClaimTemplates:
            - metadata:
                name: data
              spec:
                accessModes: [ReadWriteOnce]
                resources:
                  requests:
                    storage: 1Gi
      drain.yaml: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          name: {{ .Name }}-drain
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: drain
                  image: {{ .Params.TOOLS_IMAGE }}
      exporter.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Name }}-exporter
        data:
          port: "9094"
      quota.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Name }}-quota
        data:
          limit: "{{ if eq .Params.QUOTA "auto" }}{{ fail "QUOTA=auto needs a metrics source" }}{{ end }}{{ .Params.QUOTA }}"
      racks.yaml: |
        apiVersion: rbac.authorization.k8s.io/v1
        kind: ClusterRole
        metadata:
          name: {{ .Namespace }}-{{ .Name }}-racks
        rules:
          - apiGroups: [""]
            resources: [nodes]
            verbs: [get]
      service.yaml: |
        apiVersion: v1
        kind: Service
        metadata:
          name: {{ .Name }}
        spec:
          clusterIP: None
          selector:
            app: {{ .Name }}
          ports:
            - port: 9092
      settings.yaml: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Name }}-settings
        data:
          retention: "{{ .Params.RETENTION_HOURS }}"
    version: 1.4.0
  status: {}
- apiVersion: kudo.dev/v1beta1
  kind: OperatorVersion
  metadata:
    creationTimestamp: "2026-12-25T05:54:38Z"
    generation: 1
    managedFields:
    - apiVersion: kudo.dev/v1beta1
      fieldsType: FieldsV1
      fieldsV1:
        f:spec:
          .: {}
          f:appVersion: {}
          f:operator:
            .: {}
            f:kind: {}
            f:name: {}
          f:parameters: {}
          f:plans:
            .: {}
            f:deploy:
              .: {}
              f:phases: {}
              f:strategy: {}
          f:tasks: {}
          f:templates:
            .: {}
            f:nodes.yaml: {}
            f:service.yaml: {}
          f:version: {}
        f:status: {}
      manager: kubectl-kudo
      operation: Update
      time: "2026-12-25T05:54:38Z"
    name: coordinator-3.8.0-0.3.0
    namespace: streaming
    resourceVersion: "664"
    uid: ae57aeb6-b0b1-4755-a10a-de8ef06bb606
  spec:
    appVersion: 3.8.0
    operator:
      kind: Operator
      name: coordinator
    parameters:
    - default: "1"
      immutable: false
      name: NODES
      required: true
    - default: example.org/coordinator:3.8
      immutable: false
      name: IMAGE
      required: true
    plans:
      deploy:
        phases:
        - name: ensemble
          steps:
          - name: nodes
            tasks:
            - nodes
          strategy: serial
        strategy: serial
    tasks:
    - kind: Apply
      name: nodes
      spec:
        resources:
        - service.yaml
        - nodes.yaml
    templates:
      nodes.yaml: |
        apiVersion: apps/v1
        kind: StatefulSet
        metadata:
          name: {{ .Name }}
        spec:
          serviceName: {{ .Name }}
          replicas: {{ .Params.NODES }}
          selector:
            matchLabels:
              app: {{ .Name }}
          template:
            metadata:
              labels:
                app: {{ .Name }}
            spec:
              containers:
                - name: coordinator
                  image: {{ .Params.IMAGE }}
          volumeClaimTemplates:
            - metadata:
                name: data
              spec:
                accessModes: [ReadWriteOnce]
                resources:
                  requests:
                    storage: 1Gi
      service.yaml: |
        apiVersion: v1
        kind: Service
        metadata:
          name: {{ .Name }}
        spec:
          clusterIP: None
          selector:
            app: {{ .Name }}
          ports:
            - port: 2181
    version: 0.3.0
  status: {}
kind: OperatorVersionList
metadata:
  resourceVersion: ""
