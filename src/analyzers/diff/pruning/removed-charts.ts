// The volumes of a chart that is removed or uninstalled, when no deployer that could be followed installs it.
import { posix } from 'node:path';
import { inferClaim } from '../../../controllers/shared/requested-claims.js';
import type { Pruning } from '../../../graph/change-facts.js';
import { emptyResource } from '../../../graph/resource.js';
import { pathOf } from '../../../manifests/file-tree.js';
import { readChartFile } from '../../../manifests/helm/chart.js';
import { findChartRequests } from '../../../manifests/helm/storage.js';
import { proof } from '../../../model/evidence.js';
import { formatPath } from '../../../model/json.js';
import { groupBy } from '../../../model/order.js';
import { claimsInValues, type StorageRequest } from '../../../model/storage-requests.js';
import { buildsOf } from '../builds.js';
import type { Comparison } from '../comparison.js';
import { layoutOf } from '../layout.js';
import { translatePath, type DiffInput } from '../side.js';
import { listChangedFiles } from '../unread/changed-files.js';
import {
  HELMFILE_NAME,
  HELMFILE_TEXT,
  isUninstalled,
  listItems,
  nameOfRelease,
  valuesOfRelease,
} from '../unread/helmfile.js';
import type { PruneRequest } from './request.js';

export function findRemovedCharts(comparison: Comparison): PruneRequest[] {
  return [...findRemovedFolders(comparison), ...findUninstalledReleases(comparison)];
}

function findRemovedFolders(comparison: Comparison): PruneRequest[] {
  const { old, next } = comparison;
  const tree = old.repository?.tree;
  const pruning = layoutOf(comparison).byHiddenDeployers;
  if (!tree || !pruning || next.live) return [];
  const installed = new Set(buildsOf(old).flatMap(({ charts }) => charts.map(({ folder }) => folder)));
  const remaining = listChartFolders(next);
  const remainingNames = new Set([...remaining].map((folder) => posix.basename(folder)));
  return [...listChartFolders(old)].flatMap((folder) => {
    if (installed.has(folder) || remaining.has(translatePath(folder, old, next))) return [];
    const name = tree.relative(folder);
    // Applications are usually named after their folders, so a folder that keeps its name may be the same release.
    const outcome = remainingNames.has(posix.basename(folder)) ? 'maybe' : pruning.outcome;
    const requests = findChartRequests({ folder, values: readChartFile(folder, 'values.yaml', tree) }, tree);
    const file = pathOf(translatePath(folder, old, next), 'Chart.yaml');
    return pruneClaims({ name, label: `the chart in ${name}`, file, requests }, { ...pruning, outcome }, comparison);
  });
}

/** helmfile uninstalls a release that has `installed: false`. It forgets one that is only taken off its list. */
function findUninstalledReleases(comparison: Comparison): PruneRequest[] {
  const { old, next } = comparison;
  const pruning: Pruning = { outcome: 'deleted', because: 'helmfile uninstalls it' };
  return listChangedFiles(comparison).flatMap(({ path, before = '', after = '' }) => {
    if (!HELMFILE_NAME.test(path) || !HELMFILE_TEXT.test(after)) return [];
    const remaining = groupBy(listItems(after, 'releases'), nameOfRelease);
    return listItems(before, 'releases').flatMap((release) => {
      const name = nameOfRelease(release);
      if (isUninstalled(release) || !remaining.get(name)?.every(isUninstalled)) return [];
      const requests = claimsInValues(valuesOfRelease(release, path, old));
      const chart = { name, label: `the release ${name}`, file: pathOf(next.root, path), requests };
      return pruneClaims(chart, pruning, comparison);
    });
  });
}

function pruneClaims(
  { name, label, file, requests }: { name: string; label: string; file: string; requests: readonly StorageRequest[] },
  pruning: Pruning,
  { clusters }: Comparison,
): PruneRequest[] {
  const cluster = clusters.clusterOf({ target: { clusterPath: '.', distinct: false, remote: '' }, runs: [] });
  const ref = { group: '', kind: 'Chart', namespace: '', name };
  const origin = emptyResource(ref, { source: { file, line: 1 }, live: false }, { derived: true });
  return requests
    .filter(({ onUninstall }) => onUninstall === 'deleted')
    .map((request): PruneRequest => {
      const place = formatPath(request.path);
      const object = inferClaim(`chart ${name}: ${place}`, '', request, {
        creator: origin,
        description: `the volume that it asks for at ${place}`,
        proof: proof(origin, [], 'asks for storage'),
        deletedBy: 'nobody',
      });
      return { ...pruning, object, cluster, origin, via: undefined, label };
    });
}

function listChartFolders({ repository }: DiffInput): Set<string> {
  const files = repository?.tree.files.filter((file) => posix.basename(file) === 'Chart.yaml');
  return new Set(files?.map((file) => posix.dirname(file)));
}
