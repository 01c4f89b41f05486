// A local chart that is removed, when no deployer that could be followed installs it.
import { posix } from 'node:path';
import { pathOf } from '../../manifests/file-tree.js';
import { readChartFile } from '../../manifests/helm/chart.js';
import { formatPath } from '../../model/json.js';
import { listed } from '../../model/words.js';
import type { Raised } from '../check/findings.js';
import { buildsOf } from './builds.js';
import type { Comparison } from './comparison.js';
import { findChartRequests } from './inferred-claims.js';
import { layoutOf } from './layout.js';
import { mergeDestroysData, mergeRisksData } from './rules.js';
import { translatePath, type DiffInput } from './side.js';

export function reportRemovedCharts(comparison: Comparison): Raised[] {
  const { old, next } = comparison;
  const tree = old.repository?.tree;
  const pruning = layoutOf(comparison).byHiddenDeployers;
  if (!tree || !pruning || next.live) return [];
  const installed = new Set(buildsOf(old).flatMap(({ charts }) => charts.map(({ folder }) => folder)));
  const remaining = listChartFolders(next);
  const remainingNames = new Set([...remaining].map((folder) => posix.basename(folder)));
  return [...listChartFolders(old)].flatMap((folder): Raised[] => {
    if (installed.has(folder) || remaining.has(translatePath(folder, old, next))) return [];
    const requests = findChartRequests({ folder, values: readChartFile(folder, 'values.yaml', tree) }, tree);
    const places = requests.filter(({ onUninstall }) => onUninstall === 'deleted').map(({ path }) => formatPath(path));
    if (places.length === 0) return [];
    // Applications are usually named after their folders, so a folder that keeps its name may be the same release.
    const isSure = pruning.outcome === 'deleted' && !remainingNames.has(posix.basename(folder));
    const key = tree.relative(folder);
    const message = `The merge removes the chart in ${key} (${pruning.because}), and ${isSure ? 'destroys' : 'may destroy'} the storage that it asks for at ${listed(places)}.`;
    const report = {
      object: null,
      source: { file: pathOf(translatePath(folder, old, next), 'Chart.yaml'), line: 1 },
      message,
      key,
    };
    return [{ rule: isSure ? mergeDestroysData : mergeRisksData, graph: old.graph, report }];
  });
}

function listChartFolders({ repository }: DiffInput): Set<string> {
  const files = repository?.tree.files.filter((file) => posix.basename(file) === 'Chart.yaml');
  return new Set(files?.map((file) => posix.dirname(file)));
}
