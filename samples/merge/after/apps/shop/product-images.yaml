apiVersion: storage.example.org/v1alpha1
kind: Bucket
metadata:
  name: images
  namespace: shop
spec:
  region: eu-west-1
