// Which files the deployers of a side read, or may read. All paths start at the root of that side.
import { posix } from 'node:path';
import { VALUES } from '../../../loaders/files/names.js';
import type { BuildGap } from '../../../manifests/delivery.js';
import { below, foldersAbove, pathOf } from '../../../manifests/file-tree.js';
import { listDependencies } from '../../../manifests/helm/dependencies.js';
import { memoized } from '../../../model/lazy.js';
import { unique } from '../../../model/order.js';
import type { DiffInput } from '../side.js';
import { filesOf, textIn } from './changed-files.js';
import { appOfAppsIn, chartFolderOf } from './charts.js';
import { toolOf } from './other-tools.js';
import { listsDeployers } from './values.js';

interface Deployed {
  /** The files that some build reads. */
  readonly files: ReadonlySet<string>;
  readonly valuesFiles: ReadonlySet<string>;
  readonly renderedCharts: ReadonlySet<string>;
  readonly unrenderedCharts: ReadonlySet<string>;
  /** The folders that deployers name, and the paths that their builds look for in vain. */
  readonly places: readonly string[];
  /** The folders that are built by a plugin, or in some other way that is not followed. */
  readonly foldersWithGaps: ReadonlySet<string>;
  /** Something that is not followed deploys from this repository, and it may read any file. */
  readonly hasUnknownDeployers: boolean;
}

const deployedOn = memoized((side: DiffInput): Deployed => {
  const { repository, root } = side;
  const fromRoot = (paths: readonly string[]): Set<string> => new Set(paths.map((path) => below(root, path)));
  const runs = repository?.runs.filter(({ dormant }) => !dormant) ?? [];
  const paths = runs.flatMap(({ followedPaths }) => followedPaths);
  const builds = unique([...paths, ...(repository?.overlays ?? [])].map(({ build }) => build));
  const charts = builds.flatMap((build) => build.charts);
  const isUnknown = ({ chart, attached, fieldsOnly }: BuildGap): boolean => !chart && !attached && !fieldsOnly;
  const withGaps = paths.filter(({ build }) => build.gaps.some(isUnknown));
  const chartFolders = (isRendered: boolean): Set<string> => {
    const folders = unique(charts.flatMap(({ rendered, folder }) => (rendered === isRendered && folder) || []));
    return fromRoot(repository ? folders.flatMap((folder) => listDependencies(folder, repository.tree).folders) : []);
  };
  const named = runs.flatMap(({ delivery }) => delivery.sourcePaths).filter(({ inline }) => !inline);
  const defaults = charts.flatMap(({ folder }) => (folder === undefined ? [] : pathOf(folder, 'values.yaml')));
  return {
    files: fromRoot(builds.flatMap(({ files }) => [...files])),
    valuesFiles: fromRoot([...defaults, ...charts.flatMap((chart) => chart.valuesFiles)]),
    renderedCharts: chartFolders(true),
    unrenderedCharts: chartFolders(false),
    places: [
      ...named.map(({ path }) => pathOf('.', path)),
      ...fromRoot(builds.flatMap(({ gaps }) => gaps.flatMap(({ missing }) => missing ?? []))),
    ],
    foldersWithGaps: fromRoot(withGaps.flatMap(({ sourcePath, folder }) => (sourcePath.inline ? [] : folder))),
    hasUnknownDeployers:
      (repository?.filesRead.size ?? 0) === 0 ||
      withGaps.some(({ sourcePath, build }) => sourcePath.inline && build.charts.length === 0) ||
      charts.some(({ rendered, values }) => !rendered && listsDeployers(values)) ||
      appOfAppsIn(side).size > 0 ||
      [...filesOf(side).keys()].some((path) => path.includes('helmfile') && toolOf(path, textIn(side, path))),
  };
});

/** Whether its objects were compared, or a build that was followed reads it. */
export function isFollowed(path: string, side: DiffInput): boolean {
  const objects = side.repository?.tree.objectsIn(pathOf(side.root, path)) ?? [];
  return !side.unreadableFiles.has(path) && (objects.length > 0 || deployedOn(side).files.has(path));
}

export function mayBeDeployed(path: string, side: DiffInput): boolean {
  const { files, foldersWithGaps, hasUnknownDeployers } = deployedOn(side);
  return hasUnknownDeployers || files.has(path) || foldersAbove(path).some((folder) => foldersWithGaps.has(folder));
}

/** For a folder whose files are not known. A deployer may name it, something in it, or a folder above it. */
export function mayHoldDeployed(folder: string, side: DiffInput): boolean {
  const { places, hasUnknownDeployers } = deployedOn(side);
  const overlaps = (place: string): boolean => below(folder, place) !== place || foldersAbove(folder).includes(place);
  return hasUnknownDeployers || places.some(overlaps);
}

export function isUnrenderedChartFile(path: string, side: DiffInput): boolean {
  const folder = chartFolderOf(path, side);
  if (folder === undefined || /^(tests?|ci|templates\/tests)\//.test(below(folder, path))) return false;
  const { renderedCharts, unrenderedCharts, valuesFiles, hasUnknownDeployers } = deployedOn(side);
  // The values of a release are compared once they are merged. Those of another environment may belong to no release.
  if (valuesFiles.has(path)) return false;
  if (isValuesFile(below(folder, path)) && posix.basename(path) !== 'values.yaml') return hasUnknownDeployers;
  return unrenderedCharts.has(folder) || (!renderedCharts.has(folder) && hasUnknownDeployers);
}

export function isValuesFile(path: string): boolean {
  if (/(^|\/)templates\//.test(path)) return false;
  const name = path.replace(/\.gotmpl$/, '');
  return VALUES.test(posix.basename(name)) || /(^|\/)(values|overrides|environments)\/.*\.ya?ml$/.test(name);
}
