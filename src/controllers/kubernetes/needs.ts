import { proof } from '../../model/evidence.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { conditionOf } from '../../model/conditions.js';
import { getField, getBoolean, getList, getString, type Path } from '../../model/json.js';

const TEMPLATE = ['spec', 'template', 'spec'];
const POD_SPECS = new Map<string, Path>([
  ['Pod', ['spec']],
  ['Deployment.apps', TEMPLATE],
  ['StatefulSet.apps', TEMPLATE],
  ['DaemonSet.apps', TEMPLATE],
  ['Job.batch', TEMPLATE],
  ['CronJob.batch', ['spec', 'jobTemplate', ...TEMPLATE]],
]);
const WORKLOAD_KINDS = new Set(['ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'CronJob', 'Node']);

export function needsOf(object: Resource, index: Index): Dependency[] {
  if (object.type === 'PersistentVolumeClaim') return storageNeeds(object, index);
  return object.type === 'Pod'
    ? [...templateNeeds(object, index), ...podNeeds(object, index)]
    : templateNeeds(object, index);
}

function storageNeeds(object: Resource, index: Index): Dependency[] {
  const phase = getString(object.body, 'status', 'phase');
  const [field, type, role] =
    phase === 'Pending'
      ? ['storageClassName', 'StorageClass.storage.k8s.io', 'storage class']
      : ['volumeName', 'PersistentVolume', 'volume'];
  const name = phase === undefined ? undefined : getString(object.body, 'spec', field);
  if (name === undefined) return [];
  const target = index.resolve(refTo(type, '', name), object);
  return [
    dependency({
      object,
      target,
      role,
      weight: 'used',
      proof: proof(object, ['spec', field], `is ${name}`),
      without: 'it has no storage',
    }),
  ];
}

/** Only what may explain why this Pod is not ready: its node if that is unwell, and its claims while it is pending. */
function podNeeds(object: Resource, index: Index): Dependency[] {
  const { body, namespace } = object;
  const node = index.get(`Node/${getString(body, 'spec', 'nodeName') ?? ''}`);
  const says = proof(object, ['spec', 'nodeName'], 'names it');
  const needs =
    node && conditionOf(node, 'Ready')?.status !== 'True'
      ? [dependency({ object, target: node, role: 'node', weight: 'used', proof: says })]
      : [];
  const owned = getList(body, 'metadata', 'ownerReferences').length > 0;
  (owned && getString(body, 'status', 'phase') === 'Pending' ? getList(body, 'spec', 'volumes') : []).forEach(
    (volume, position) => {
      const target = index.find(
        refTo('PersistentVolumeClaim', namespace, getString(volume, 'persistentVolumeClaim', 'claimName') ?? ''),
      );
      if (target)
        needs.push(
          dependency({
            object,
            target,
            role: 'volume',
            weight: 'used',
            proof: proof(object, ['spec', 'volumes', position], 'names it'),
          }),
        );
    },
  );
  return needs;
}

/** What a workload's Pods read. It is stated once, on the workload, rather than on each Pod. */
function templateNeeds(object: Resource, index: Index): Dependency[] {
  const spec = POD_SPECS.get(object.type);
  if (!spec) return [];
  const owners = getList(object.body, 'metadata', 'ownerReferences');
  if (owners.some((owner) => WORKLOAD_KINDS.has(getString(owner, 'kind') ?? ''))) return [];

  const found = new Map<string, Dependency>();
  const add = (type: string, holder: Path, key: string, role: string, optional = false): void => {
    const name = getString(object.body, ...holder, key);
    if (name === undefined) return;
    const weight = optional || getBoolean(object.body, ...holder, 'optional') === true ? 'optional' : 'used';
    if (found.get(`${type}/${name}`)?.weight === 'used') return;
    const target = index.resolve(refTo(type, object.namespace, name), object);
    const says = proof(object, [...holder, key], `is ${name}`);
    found.set(
      `${type}/${name}`,
      dependency({ object, target, role, weight, proof: says, without: 'new Pods cannot start' }),
    );
  };
  const each = (path: Path): Path[] => getList(object.body, ...path).map((_, position) => [...path, position]);

  for (const container of [...each([...spec, 'initContainers']), ...each([...spec, 'containers'])]) {
    for (const source of each([...container, 'envFrom'])) {
      add('Secret', [...source, 'secretRef'], 'name', 'environment');
      add('ConfigMap', [...source, 'configMapRef'], 'name', 'environment');
    }
    getList(object.body, ...container, 'env').forEach((variable, position) => {
      if (getField(variable, 'valueFrom') === undefined) return;
      add('Secret', [...container, 'env', position, 'valueFrom', 'secretKeyRef'], 'name', 'environment');
      add('ConfigMap', [...container, 'env', position, 'valueFrom', 'configMapKeyRef'], 'name', 'environment');
    });
  }
  for (const volume of each([...spec, 'volumes'])) {
    add('Secret', [...volume, 'secret'], 'secretName', 'volume');
    add('ConfigMap', [...volume, 'configMap'], 'name', 'volume');
    add('PersistentVolumeClaim', [...volume, 'persistentVolumeClaim'], 'claimName', 'volume');
    for (const source of each([...volume, 'projected', 'sources'])) {
      add('Secret', [...source, 'secret'], 'name', 'volume');
      add('ConfigMap', [...source, 'configMap'], 'name', 'volume');
    }
  }
  // The kubelet only warns of a missing pull secret.
  for (const secret of each([...spec, 'imagePullSecrets'])) add('Secret', secret, 'name', 'pull secret', true);
  if (getString(object.body, ...spec, 'serviceAccountName') !== 'default') {
    add('ServiceAccount', spec, 'serviceAccountName', 'service account');
  }
  return [...found.values()];
}
