operators:
  - queues.yaml
