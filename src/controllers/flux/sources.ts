// Where a deployer's manifests or chart come from.
import type { Origin } from '../../graph/description.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { proof } from '../../model/evidence.js';
import { getString, type Path } from '../../model/json.js';
import { sourceOf } from './dependencies.js';
import { KUSTOMIZATION } from './names.js';

const ORIGIN_TYPES = new Map<string, Origin['type']>([
  ['GitRepository', 'git'],
  ['OCIRepository', 'oci'],
  ['Bucket', 'bucket'],
  ['HelmRepository', 'chart'],
]);

export function originsOf(deployer: Resource, graph: Graph): Origin[] {
  const direct = sourceOf(deployer, graph);
  if (!direct) return [];
  const chartObject = direct.target.kind === 'HelmChart' ? direct.target : undefined;
  const source = (chartObject && sourceOf(chartObject, graph)?.target) ?? direct.target;
  const spec = (...path: Path): string | undefined => getString(source.body, 'spec', ...path);
  const shared = {
    type: ORIGIN_TYPES.get(source.kind) ?? 'other',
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
    return [own, ...commitOfArtifact(source, getString(body, 'status', 'lastAppliedOriginRevision'))];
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
function commitOfArtifact(source: Resource, applied: string | undefined): Origin[] {
  const path = (key: string): Path => ['status', 'artifact', 'metadata', `org.opencontainers.image.${key}`];
  const url = getString(source.body, ...path('source'));
  if (url === undefined) return [];
  const revision = applied ?? getString(source.body, ...path('revision'));
  return [{ type: 'git', url, revision, proof: proof(source, path('source'), 'is what the artifact was built from') }];
}
