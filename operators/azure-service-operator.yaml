# yaml-language-server: $schema=../schemas/operator.schema.json
version: 1
name: azure-service-operator
title: Azure Service Operator
source:
  - { url: https://github.com/Azure/azure-service-operator, version: 0f36bef }
notes:
  - The operator's own default policy is not read, so it is assumed to be `manage`.
  - Deleting a ResourceGroup also destroys what others put in that group, which no capture shows.
images: [azureserviceoperator]
settings:
  reconcile-policy:
    from:
      - annotation: serviceoperator.azure.com/reconcile-policy
      - { annotation: serviceoperator.azure.com/reconcile-policy, in: namespace }
    default: manage
resources:
  - match: "*.azure.com"
    # Other Azure controllers have groups under azure.com too. This one puts a date in its API versions, except in
    # those of database users.
    unless:
      all:
        - { field: apiVersion, equals: ["*/v1", "*/v1alpha", "*/v1alpha1", "*/v1alpha2", "*/v1beta1", "*/v1beta2"] }
        - { field: apiVersion, notEquals: [sql.azure.com/v1, dbformysql.azure.com/v1, dbforpostgresql.azure.com/v1] }
        - { field: "metadata.finalizers[*]", notEquals: serviceoperator.azure.com/finalizer }
    controls:
      identity: the Azure resource {status.id}
      unless: { setting: reconcile-policy, equals: skip }
    health:
      - all: [{ field: "status.conditions[*].severity", equals: Error }, { condition: Ready, status: "False" }]
        means: degraded
      - all: [{ field: "status.conditions[*].severity", equals: Info }, { condition: Ready, status: "False" }]
        means: progressing
    finalizer: serviceoperator.azure.com/finalizer
    destroys:
      what: the Azure resource
      idField: status.id | metadata.annotations[serviceoperator.azure.com/resource-id]
      # A value that the operator does not know counts as the default.
      unless: { setting: reconcile-policy, equals: [detach-on-delete, skip] }
