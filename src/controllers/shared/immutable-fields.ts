// The fields of Kubernetes' own kinds that cannot be updated.

const SELECTOR = 'spec.selector';

/** Each field is a dotted path, with `=value` after it if it has a default. */
export const IMMUTABLE: ReadonlyMap<string, readonly string[]> = new Map([
  ['Deployment.apps', [SELECTOR]],
  ['DaemonSet.apps', [SELECTOR]],
  ['ReplicaSet.apps', [SELECTOR]],
  [
    'StatefulSet.apps',
    [SELECTOR, 'spec.serviceName', 'spec.volumeClaimTemplates', 'spec.podManagementPolicy=OrderedReady'],
  ],
  ['PersistentVolumeClaim', ['spec.accessModes', 'spec.storageClassName', 'spec.volumeMode=Filesystem']],
  ['Secret', ['type=Opaque']],
  ['RoleBinding.rbac.authorization.k8s.io', ['roleRef.kind', 'roleRef.name']],
  ['ClusterRoleBinding.rbac.authorization.k8s.io', ['roleRef.name']],
  ['StorageClass.storage.k8s.io', ['provisioner', 'parameters', 'reclaimPolicy=Delete', 'volumeBindingMode=Immediate']],
]);
