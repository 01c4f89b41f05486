// The remote charts that would have to be at hand to render what a merge changes. Nothing here downloads them.
import { isDeepStrictEqual } from 'node:util';
import type { ChartRelease } from '../../manifests/delivery.js';
import { below, foldersAbove } from '../../manifests/file-tree.js';
import { addressOf } from '../../manifests/helm/chart-folder.js';
import { listDependencies } from '../../manifests/helm/dependencies.js';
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

export function listNeededCharts(comparison: Comparison): NeededChart[] {
  const { old, next } = comparison;
  const changedFolders = new Set(listChangedFiles(comparison).flatMap(({ path }) => foldersAbove(path)));
  const neededBy = (side: DiffInput, other: DiffInput): NeededChart[] => {
    const there = groupBy(listReleases(other), ({ key }) => key);
    return listReleases(side).flatMap(({ key, chart }) => {
      const isSame = there.get(key)?.some((each) => isDeepStrictEqual(each.chart.values, chart.values));
      if (chart.rendered || !side.repository) return [];
      if (chart.folder !== undefined) {
        const { folders, remote } = listDependencies(chart.folder, side.repository.tree);
        const isEdited = folders.some((folder) => changedFolders.has(below(side.root, folder)));
        return isSame && !isEdited
          ? []
          : remote.map(({ name, version, repository }) => toNeeded(name, version, repository));
      }
      if (isSame) return [];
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

function toNeeded(name: string, version: string | undefined, repository: string | undefined): NeededChart {
  return { name, version: version ?? null, repository: addressOf(repository) ?? null };
}
