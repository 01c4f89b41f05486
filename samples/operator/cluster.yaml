# A made-up operator, for the guide in docs/custom-operators.md.
apiVersion: queues.example.org/v1
kind: Queue
metadata:
  name: orders
  namespace: shop
  uid: 0b1c5a52-7f0e-4c57-9d0a-3a1f6f1d2e01
  finalizers: [queues.example.org/cleanup]
spec:
  deletionPolicy: Delete
status:
  phase: Ready
  url: amqps://mq.example.org/orders
---
apiVersion: v1
kind: Secret
metadata:
  name: orders-credentials
  namespace: shop
  uid: 0b1c5a52-7f0e-4c57-9d0a-3a1f6f1d2e02
  labels:
    queues.example.org/queue: orders
type: Opaque
