// What Pods need in order to start. It is stated once, on the workload, rather than on each of its Pods.
import { dependency, type Dependency } from '../../graph/facts.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { referencesOf } from '../../graph/owner-references.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf } from '../../model/conditions.js';
import { proof } from '../../model/evidence.js';
import { typeOf } from '../../model/id.js';
import { getBoolean, getField, getList, getString, type Path } from '../../model/json.js';
import { isNotReady } from './health/node.js';

const TEMPLATE = ['spec', 'template', 'spec'];

/** Where each kind keeps its Pod spec. */
export const POD_SPECS: ReadonlyMap<string, Path> = new Map([
  ['Pod', ['spec']],
  ['Deployment.apps', TEMPLATE],
  ['StatefulSet.apps', TEMPLATE],
  ['DaemonSet.apps', TEMPLATE],
  ['Job.batch', TEMPLATE],
  ['CronJob.batch', ['spec', 'jobTemplate', ...TEMPLATE]],
]);

/** The children of these repeat a template that is read further up. A Node owns its static Pods, which read nothing. */
const TEMPLATE_OWNERS = new Set(['ReplicaSet.apps', 'Node', ...POD_SPECS.keys()].filter((type) => type !== 'Pod'));

export function templateDependencies(object: Resource, index: Index): Dependency[] {
  const spec = POD_SPECS.get(object.type);
  if (!spec || referencesOf(object).some(({ ref }) => TEMPLATE_OWNERS.has(typeOf(ref)))) return [];

  const finished = hasFinished(object);
  const found = new Map<string, Dependency>();
  const add = (type: string, holder: Path, key: string, role: string, optional = false): void => {
    const name = getString(object.body, ...holder, key);
    if (name === undefined || found.get(`${type}/${name}`)?.weight === 'used') return;
    const isOptional = optional || finished || getBoolean(object.body, ...holder, 'optional') === true;
    found.set(
      `${type}/${name}`,
      dependency({
        object,
        target: index.resolve(refTo(type, object.namespace, name), object),
        role,
        weight: isOptional ? 'optional' : 'used',
        proof: proof(object, [...holder, key], `is ${name}`),
        without: 'new Pods cannot start',
      }),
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
  // A StatefulSet's claim template takes the place of a volume of the same name.
  const replaced = getList(object.body, 'spec', 'volumeClaimTemplates').map((claim) =>
    getString(claim, 'metadata', 'name'),
  );
  for (const volume of each([...spec, 'volumes'])) {
    if (replaced.includes(getString(object.body, ...volume, 'name'))) continue;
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
  // The API server makes the two `system-` classes itself.
  if (!getString(object.body, ...spec, 'priorityClassName')?.startsWith('system-')) {
    add('PriorityClass.scheduling.k8s.io', spec, 'priorityClassName', 'priority class');
  }
  add('RuntimeClass.node.k8s.io', spec, 'runtimeClassName', 'runtime class');
  return [...found.values()];
}

/** A Job or Pod that has finished starts nothing more. Helm hooks often outlive the Secrets that they used. */
function hasFinished(object: Resource): boolean {
  if (object.type === 'Pod') return getString(object.body, 'status', 'phase') === 'Succeeded';
  return object.type === 'Job.batch' && conditionOf(object, 'Complete', 'True') !== undefined;
}

/** Only what may explain why this Pod is not ready: its Node if that is NotReady, and its claims while it is Pending. */
export function podDependencies(pod: Resource, index: Index): Dependency[] {
  const { body, namespace } = pod;
  const uses = (target: Resource, role: string, path: Path): Dependency =>
    dependency({ object: pod, target, role, weight: 'used', proof: proof(pod, path, 'names it') });
  const node = index.get(`Node/${getString(body, 'spec', 'nodeName') ?? ''}`);
  const found = node && isNotReady(node) ? [uses(node, 'node', ['spec', 'nodeName'])] : [];
  if (getString(body, 'status', 'phase') !== 'Pending' || referencesOf(pod).length === 0) return found;
  getList(body, 'spec', 'volumes').forEach((volume, position) => {
    const name = getString(volume, 'persistentVolumeClaim', 'claimName') ?? '';
    const claim = index.find(refTo('PersistentVolumeClaim', namespace, name));
    if (claim) found.push(uses(claim, 'volume', ['spec', 'volumes', position]));
  });
  return found;
}
