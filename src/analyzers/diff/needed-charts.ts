// The remote charts that would have to be at hand to render what a merge changes. Nothing here downloads them.
import { isDeepStrictEqual } from 'node:util';
import type { ChartRelease } from '../../manifests/delivery.js';
import { scalarText } from '../../manifests/edit.js';
import { below, foldersAbove, pathOf, type FileTree } from '../../manifests/file-tree.js';
import { addressOf } from '../../manifests/helm/chart-folder.js';
import { readChartFile } from '../../manifests/helm/chart.js';
import { getField, getList, getString } from '../../model/json.js';
import { groupBy, sortedBy } from '../../model/order.js';
import type { Comparison } from './comparison.js';
import type { DiffInput } from './side.js';
import { listChangedFiles } from './unread/changed-files.js';

export interface NeededChart {
  name: string;
  /** An exact version or a range, or null for the newest. */
  version: string | null;
  /** An `https://` or `oci://` address without the chart's name, or null if the input does not give one. */
  repository: string | null;
}

const DEEPEST_DEPENDENCY = 8;

export function listNeededCharts(comparison: Comparison): NeededChart[] {
  const { old, next } = comparison;
  const changedFolders = new Set(listChangedFiles(comparison).flatMap(({ path }) => foldersAbove(path)));
  const neededBy = (side: DiffInput, other: DiffInput): NeededChart[] => {
    const there = groupBy(listReleases(other), ({ key }) => key);
    return listReleases(side).flatMap(({ key, chart }) => {
      const isSame = there.get(key)?.some((each) => isDeepStrictEqual(each.chart.values, chart.values));
      const isEdited = chart.folder !== undefined && changedFolders.has(below(side.root, chart.folder));
      if (chart.rendered || (isSame && !isEdited) || !side.repository) return [];
      if (chart.folder !== undefined) return listDependencies(chart.folder, side.repository.tree, 0);
      return toNeeded(chart.name, chart.version, chart.repository);
    });
  };
  const needed = [...neededBy(old, next), ...neededBy(next, old)];
  const distinct = new Map(needed.map((chart) => [JSON.stringify(chart), chart]));
  return sortedBy(distinct, ([key]) => key).map(([, chart]) => chart);
}

function listReleases({ repository, root }: DiffInput): { key: string; chart: ChartRelease }[] {
  const running = repository?.runs.filter(({ dormant }) => !dormant) ?? [];
  return running.flatMap(({ deployer, followedPaths, targetCluster: { clusterPath, remote } }) =>
    followedPaths.flatMap(({ build }) =>
      build.charts.map((chart) => {
        const { name, version, releaseName, namespace } = chart;
        const place = [below(root, clusterPath), remote, deployer.id, namespace, releaseName];
        return { key: JSON.stringify([...place, name, version, chart.repository]), chart };
      }),
    ),
  );
}

function listDependencies(folder: string, tree: FileTree, depth: number): NeededChart[] {
  const dependencies = ['Chart.yaml', 'requirements.yaml'].flatMap((name) =>
    getList(readChartFile(folder, name, tree), 'dependencies'),
  );
  return dependencies.flatMap((dependency) => {
    const [name, repository] = [getString(dependency, 'name'), getString(dependency, 'repository')];
    if (name === undefined || repository === undefined) return [];
    if (!repository.startsWith('file://'))
      return toNeeded(name, scalarText(getField(dependency, 'version')), repository);
    const local = pathOf(folder, repository.slice('file://'.length));
    return depth < DEEPEST_DEPENDENCY ? listDependencies(local, tree, depth + 1) : [];
  });
}

function toNeeded(name: string, version: string | undefined, repository: string | undefined): NeededChart {
  return { name, version: version ?? null, repository: addressOf(repository) ?? null };
}
