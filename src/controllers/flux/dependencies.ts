// The other objects that a Flux object refers to.
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { refTo, type Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { groupOf, type Ref } from '../../model/id.js';
import { getBoolean, getField, getList, getString, type Path } from '../../model/json.js';
import { DEPLOYERS, isRemote, OPERATOR_GROUP, SOURCE_GROUP } from './names.js';

/** A field that holds a reference, or a list of them. */
interface ReferenceField {
  readonly path: Path;
  readonly role: string;
  /** The group and kind of the target, unless the reference gives its own. The default is the referring object's. */
  readonly target?: Pick<Ref, 'group' | 'kind'>;
}

const SOURCE = { group: SOURCE_GROUP, kind: 'GitRepository' };
const SECRET = { group: '', kind: 'Secret' };
const CONFIG_MAP = { group: '', kind: 'ConfigMap' };

const FIELDS: readonly ReferenceField[] = [
  { path: ['spec', 'sourceRef'], role: 'source', target: SOURCE },
  { path: ['spec', 'chartRef'], role: 'source', target: SOURCE },
  { path: ['spec', 'chart', 'spec', 'sourceRef'], role: 'source', target: SOURCE },
  { path: ['spec', 'secretRef'], role: 'credentials', target: SECRET },
  { path: ['spec', 'certSecretRef'], role: 'credentials', target: SECRET },
  { path: ['spec', 'proxySecretRef'], role: 'credentials', target: SECRET },
  { path: ['spec', 'decryption', 'secretRef'], role: 'credentials', target: SECRET },
  { path: ['spec', 'kubeConfig', 'secretRef'], role: 'credentials', target: SECRET },
  { path: ['spec', 'kubeConfig', 'configMapRef'], role: 'kubeconfig', target: CONFIG_MAP },
  { path: ['spec', 'dependsOn'], role: 'dependency' },
  { path: ['spec', 'valuesFrom'], role: 'values', target: CONFIG_MAP },
  { path: ['spec', 'postBuild', 'substituteFrom'], role: 'values', target: CONFIG_MAP },
  {
    path: ['spec', 'inputsFrom'],
    role: 'input provider',
    target: { group: OPERATOR_GROUP, kind: 'ResourceSetInputProvider' },
  },
];

export function dependenciesOf(object: Resource, index: Index): Dependency[] {
  const referred = FIELDS.flatMap((field) => {
    const { path } = field;
    const value = getField(object.body, ...path);
    if (value === undefined) return [];
    const paths = Array.isArray(value) ? getList(value).map((_, position) => [...path, position]) : [path];
    return paths.flatMap((each) => readReference(object, each, field, index) ?? []);
  });
  return [...referred, ...serviceAccountOf(object, index)];
}

/** Impersonation needs only the account's bindings, so Flux goes on applying. It looks for the account only to prune. */
function serviceAccountOf(deployer: Resource, index: Index): Dependency[] {
  const path = ['spec', 'serviceAccountName'];
  const name = getString(deployer.body, ...path);
  if (name === undefined || !deployer.live || !DEPLOYERS.has(deployer.type) || isRemote(deployer)) return [];
  return [
    dependency({
      object: deployer,
      target: index.resolve(refTo('ServiceAccount', deployer.namespace, name), deployer),
      role: 'ServiceAccount',
      weight: 'used',
      proof: proof(deployer, path, `is ${name}`),
      without: 'deleting it would prune nothing',
    }),
  ];
}

function readReference(
  object: Resource,
  path: Path,
  { role, target = object }: ReferenceField,
  index: Index,
): Dependency | undefined {
  const reference = getField(object.body, ...path);
  const name = getString(reference, 'name');
  if (name === undefined) return undefined;
  const apiVersion = getString(reference, 'apiVersion');
  const ref = {
    group: apiVersion === undefined ? target.group : groupOf(apiVersion),
    kind: getString(reference, 'kind') ?? target.kind,
    namespace: getString(reference, 'namespace') ?? object.namespace,
    name,
  };
  // A source that can no longer log in still serves its last artifact.
  const weight = role === 'credentials' && object.group === SOURCE_GROUP ? 'used' : 'required';
  return dependency({
    object,
    target: index.resolve(ref, object),
    role,
    weight: getBoolean(reference, 'optional') === true ? 'optional' : weight,
    proof: proof(object, [...path, 'name'], `is ${name}`),
    without: 'Flux applies nothing new for it',
  });
}

export function sourceOf(object: Resource, graph: Graph): Dependency | undefined {
  return graph.dependenciesOf(object).find(({ role }) => role === 'source');
}
