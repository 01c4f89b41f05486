// A local chart that is removed, when no deployer that could be followed installs it.
import { posix } from 'node:path';
import { inferClaim } from '../../../controllers/shared/requested-claims.js';
import { emptyResource } from '../../../graph/resource.js';
import { pathOf } from '../../../manifests/file-tree.js';
import { readChartFile } from '../../../manifests/helm/chart.js';
import { findChartRequests } from '../../../manifests/helm/storage.js';
import { proof } from '../../../model/evidence.js';
import { formatPath } from '../../../model/json.js';
import { buildsOf } from '../builds.js';
import type { Comparison } from '../comparison.js';
import { layoutOf } from '../layout.js';
import { translatePath, type DiffInput } from '../side.js';
import type { PruneRequest } from './request.js';

export function findRemovedCharts(comparison: Comparison): PruneRequest[] {
  const { old, next, clusters } = comparison;
  const tree = old.repository?.tree;
  const pruning = layoutOf(comparison).byHiddenDeployers;
  if (!tree || !pruning || next.live) return [];
  const installed = new Set(buildsOf(old).flatMap(({ charts }) => charts.map(({ folder }) => folder)));
  const remaining = listChartFolders(next);
  const remainingNames = new Set([...remaining].map((folder) => posix.basename(folder)));
  const cluster = clusters.clusterOf({ target: { clusterPath: '.', distinct: false, remote: '' }, runs: [] });
  return [...listChartFolders(old)].flatMap((folder) => {
    if (installed.has(folder) || remaining.has(translatePath(folder, old, next))) return [];
    const name = tree.relative(folder);
    const source = { file: pathOf(translatePath(folder, old, next), 'Chart.yaml'), line: 1 };
    const ref = { group: '', kind: 'Chart', namespace: '', name };
    const origin = emptyResource(ref, { source, live: false }, { derived: true });
    // Applications are usually named after their folders, so a folder that keeps its name may be the same release.
    const outcome = remainingNames.has(posix.basename(folder)) ? 'maybe' : pruning.outcome;
    return findChartRequests({ folder, values: readChartFile(folder, 'values.yaml', tree) }, tree)
      .filter(({ onUninstall }) => onUninstall === 'deleted')
      .map((request): PruneRequest => {
        const place = formatPath(request.path);
        const object = inferClaim(`chart ${name}: ${place}`, '', request, {
          creator: origin,
          description: `the volume that it asks for at ${place}`,
          proof: proof(origin, [], 'asks for storage'),
          deletedBy: 'nobody',
        });
        return { ...pruning, outcome, object, cluster, origin, via: undefined, label: `the chart in ${name}` };
      });
  });
}

function listChartFolders({ repository }: DiffInput): Set<string> {
  const files = repository?.tree.files.filter((file) => posix.basename(file) === 'Chart.yaml');
  return new Set(files?.map((file) => posix.dirname(file)));
}
