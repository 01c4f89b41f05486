version: 1
name: queues
title: Queue Operator
images: [queue-operator]
resources:
  - match: Queue.queues.example.org
    finalizer: queues.example.org/cleanup
    deletes:
      kind: Secret
      labels: { queues.example.org/queue: "{name}" }
    destroys:
      what: the queue
      idField: status.url
      unless: { field: spec.deletionPolicy, equals: Retain }
