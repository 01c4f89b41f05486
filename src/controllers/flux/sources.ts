import type { Origin } from '../../graph/controller.js';
import { proof } from '../../model/evidence.js';
import { dependency, type Dependency } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { getBoolean, getList, getString, type Path } from '../../model/json.js';
import { HELM_RELEASE, KUSTOMIZATION, SOURCE_GROUP } from './names.js';

const SOURCE_REFS = [
  ['spec', 'sourceRef'],
  ['spec', 'chartRef'],
  ['spec', 'chart', 'spec', 'sourceRef'],
];
const SECRET_REFS = [
  ['spec', 'secretRef'],
  ['spec', 'certSecretRef'],
  ['spec', 'decryption', 'secretRef'],
  ['spec', 'kubeConfig', 'secretRef'],
];

export function needsOf(object: Resource, index: Index): Dependency[] {
  const { body } = object;
  const each = (...path: Path): Path[] => getList(body, ...path).map((_, position) => [...path, position]);
  const kindAt = (path: Path): string => getString(body, ...path, 'kind') ?? '';
  const needAt = (path: Path, type: string, role: string, weight: Dependency['weight']): Dependency[] => {
    const name = getString(body, ...path, 'name');
    if (name === undefined || type === '') return [];
    const target = index.resolve(refTo(type, getString(body, ...path, 'namespace') ?? object.namespace, name), object);
    const says = proof(object, [...path, 'name'], `is ${name}`);
    const optional = getBoolean(body, ...path, 'optional') === true;
    return [
      dependency({
        object,
        target,
        role,
        weight: optional ? 'optional' : weight,
        proof: says,
        without: 'Flux applies nothing new for it',
      }),
    ];
  };
  return [
    ...SOURCE_REFS.flatMap((path) => needAt(path, `${kindAt(path)}.${SOURCE_GROUP}`, 'source', 'required')),
    // The last artifact is still served when a source can no longer log in.
    ...SECRET_REFS.flatMap((path) =>
      needAt(path, 'Secret', 'credentials', object.group === SOURCE_GROUP ? 'used' : 'required'),
    ),
    ...each('spec', 'dependsOn').flatMap((path) => needAt(path, object.type, 'dependency', 'required')),
    ...[...each('spec', 'valuesFrom'), ...each('spec', 'postBuild', 'substituteFrom')].flatMap((path) =>
      needAt(path, kindAt(path), 'values', 'required'),
    ),
  ];
}

const TYPES = new Map<string, Origin['type']>([
  ['GitRepository', 'git'],
  ['OCIRepository', 'oci'],
  ['Bucket', 'bucket'],
  ['HelmRepository', 'chart'],
]);

export function originsOf(deployer: Resource, graph: Graph): Origin[] {
  if (deployer.type !== KUSTOMIZATION && deployer.type !== HELM_RELEASE) return [];
  const sourceOf = (node: Resource): Dependency | undefined =>
    graph.needsOf(node).find(({ role }) => role === 'source');
  const direct = sourceOf(deployer);
  if (!direct) return [];
  const chartObject = direct.target.kind === 'HelmChart' ? direct.target : undefined;
  const source = (chartObject && sourceOf(chartObject)?.target) ?? direct.target;
  const spec = (...path: Path): string | undefined => getString(source.body, 'spec', ...path);
  const shared = {
    type: TYPES.get(source.kind) ?? 'other',
    url: spec('url') ?? (spec('bucketName') && `${spec('endpoint') ?? ''}/${spec('bucketName') ?? ''}`),
    ref: ['commit', 'digest', 'name', 'semver', 'tag', 'branch'].map((key) => spec('ref', key)).find(Boolean),
    proof: source.absence ? direct.proof : proof(source, ['spec', 'url'], 'is where it fetches from'),
  };
  const { body } = deployer;
  if (deployer.type === KUSTOMIZATION) {
    const own = {
      ...shared,
      path: getString(body, 'spec', 'path') ?? './',
      revision: getString(body, 'status', 'lastAppliedRevision'),
    };
    return [own, ...gitBehind(source, getString(body, 'status', 'lastAppliedOriginRevision'))];
  }
  const template = (key: string): string | undefined =>
    getString(body, 'spec', 'chart', 'spec', key) ?? getString(chartObject?.body, 'spec', key);
  const revision =
    getString(body, 'status', 'history', 0, 'chartVersion') ?? getString(body, 'status', 'lastAppliedRevision');
  const place =
    shared.type === 'git' || shared.type === 'bucket'
      ? { path: template('chart') }
      : { chart: template('chart'), ref: template('version') ?? shared.ref };
  return [{ ...shared, ...place, revision }];
}

/** An OCI artifact can say which commit it was built from. */
function gitBehind(source: Resource, applied: string | undefined): Origin[] {
  const path = (key: string): Path => ['status', 'artifact', 'metadata', `org.opencontainers.image.${key}`];
  const url = getString(source.body, ...path('source'));
  if (url === undefined) return [];
  const revision = applied ?? getString(source.body, ...path('revision'));
  return [{ type: 'git', url, revision, proof: proof(source, path('source'), 'is what the artifact was built from') }];
}
