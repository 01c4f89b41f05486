// Changes to the templates and values of charts that were not rendered.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Build, ChartRelease } from '../../../manifests/delivery.js';
import { mergeDeep } from '../../../manifests/edit.js';
import { below, fileOf, foldersAbove, pathOf } from '../../../manifests/file-tree.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import { getList, getString, type JsonObject } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy } from '../../../model/order.js';
import type { Comparison } from '../comparison.js';
import type { DiffInput } from '../side.js';
import { filesOf, listChangedFiles, textIn, type ChangedFile } from './changed-files.js';
import type { UnreadChange } from './entry.js';
import { findTemplateRisks, makesDeployers } from './templates.js';
import { findValueRisks, listsDeployers, parseValues } from './values.js';

export const RENDER_ROOT_CHART =
  'Declare the chart and its values files under charts in the config, and pass --render.';

/** The outermost chart that holds the path, as a path from the root. Its subcharts are rendered with it. */
export function chartFolderOf(path: string, side: DiffInput): string | undefined {
  const folders = foldersAbove(path).filter((folder) => filesOf(side).has(pathOf(folder, 'Chart.yaml')));
  return folders.find(
    (folder) => posix.basename(posix.dirname(folder)) !== 'charts' || !folders.includes(pathOf(folder, '../..')),
  );
}

/** The folders of the charts whose templates make deployers. */
export const appOfAppsIn = memoized((side: DiffInput): ReadonlySet<string> => {
  const templates = side.graph.snapshot.attachments.filter(
    ({ file, text }) => isTemplate(file) && makesDeployers(text),
  );
  return new Set(templates.flatMap(({ file }) => chartFolderOf(below(side.root, pathOf(file)), side) ?? []));
});

function isTemplate(path: string): boolean {
  return /(^|\/)(templates|crds)\//.test(path);
}

export function remedyFor({ folder }: ChartRelease): string {
  return folder === undefined
    ? 'Fetch the chart with helm pull, and pass its folder as --charts.'
    : 'Pass --render, and fetch the dependencies of the chart into the folder of --charts.';
}

interface Release {
  readonly chart: ChartRelease;
  readonly build: Build;
}

function releasesOf(run: DeployerRun | undefined): Release[] {
  return run?.followedPaths.flatMap(({ build }) => build.charts.map((chart) => ({ chart, build }))) ?? [];
}

/** The releases that stay, and whose chart or values change. What a removed release deletes is simulated. */
export function readReleases(comparison: Comparison): UnreadChange[] {
  const { old, next } = comparison;
  const changed = new Set(listChangedFiles(comparison).map(({ path }) => pathOf(next.root, path)));
  return (old.repository?.runs ?? []).flatMap((run) => {
    const after = run.dormant ? undefined : comparison.runAfterMerge(run);
    if (!after) return [];
    return releasesOf(run).flatMap(({ chart: was }) => {
      const release = releasesOf(after).find(({ chart }) => chart.releaseName === was.releaseName);
      if (!release || (was.rendered && release.chart.rendered)) return [];
      const { chart, build } = release;
      const describe = ({ name, version, values }: ChartRelease): unknown => [name, version, values];
      if (isDeepStrictEqual(describe(was), describe(chart))) return [];
      const isAppOfApps =
        was.folder === undefined ? listsDeployers(was.values) : appOfAppsIn(old).has(below(old.root, was.folder));
      const isValues = (file: string): boolean => changed.has(file) && !isTemplate(file);
      const places = [fileOf(chart), ...build.files, ...parentFilesOf(after)];
      const entry = {
        file: below(next.root, places.find(isValues) ?? fileOf(chart)),
        reason: `the chart ${was.name} was not rendered`,
        remedy: remedyFor(chart.rendered ? was : chart),
        deployer: after.deployer,
        chart: was.name,
      };
      const risks = was.name === chart.name ? findValueRisks(was.values, chart.values, isAppOfApps) : [];
      return [entry, ...risks.map((risk) => ({ ...entry, risk }))];
    });
  });
}

/** A patch or a ConfigMap of values is read by the deployer above the release. */
function parentFilesOf({ parent }: DeployerRun): string[] {
  return parent?.followedPaths.flatMap(({ build }) => [...build.files]) ?? [];
}

/** `files` are changed files of local charts that were not rendered. Values that a release reads are not among them. */
export function readChartFiles(files: readonly ChangedFile[], { old, next }: Comparison): UnreadChange[] {
  const byChart = groupBy(files, ({ path }) => chartFolderOf(path, old) ?? chartFolderOf(path, next) ?? '.');
  const installed = new Set(
    old.repository?.runs.flatMap(releasesOf).map(({ chart }) => chart.folder && below(old.root, chart.folder)),
  );
  const movedHere = files.flatMap(({ before, after }) => (before === undefined ? (after ?? []) : []));
  return [...byChart].flatMap(([folder, own]) => {
    const description = pathOf(folder, 'Chart.yaml');
    const chart = getString(parseValues(textIn(old, description) ?? textIn(next, description)), 'name') ?? folder;
    const isInstalled = installed.has(folder);
    const entry = {
      chart,
      reason: `the chart ${chart} was not rendered`,
      remedy: isInstalled
        ? 'Pass --render, and fetch the dependencies of the chart into the folder of --charts.'
        : RENDER_ROOT_CHART,
    };
    const isRemoved = !filesOf(next).has(description);
    // What the removal of a release deletes is simulated.
    if (isRemoved && isInstalled) return [];
    const defaults = (side: DiffInput): JsonObject => parseValues(textIn(side, pathOf(folder, 'values.yaml')));
    const findRisks = ({ path, before, after }: ChangedFile): string[] => {
      if (before === undefined) return [];
      if (isTemplate(below(folder, path)))
        return findTemplateRisks(
          before,
          own.map((each) => each.after ?? ''),
        );
      if (/(^|\/)(Chart|requirements)\.yaml$/.test(path)) return findLostDependencies(before, after ?? '');
      if (!/\.ya?ml$/.test(path) || (!isRemoved && after === undefined && movedHere.includes(before))) return [];
      return findValueRisks(
        withDefaults(before, defaults(old)),
        withDefaults(after, defaults(next)),
        appOfAppsIn(old).has(folder),
      );
    };
    const placeOf = ({ path }: ChangedFile): string => (isRemoved ? description : path);
    return own.flatMap((file) =>
      [undefined, ...findRisks(file)].map((risk) => ({ ...entry, file: placeOf(file), risk })),
    );
  });
}

function withDefaults(text: string | undefined, defaults: JsonObject): JsonObject {
  return mergeDeep(defaults, parseValues(text));
}

function findLostDependencies(before: string, after: string): string[] {
  const namesIn = (text: string): string[] =>
    getList(parseValues(text), 'dependencies').flatMap(
      (each) => getString(each, 'alias') ?? getString(each, 'name') ?? [],
    );
  const remaining = namesIn(after);
  // By convention, a chart of this name only holds helpers for other charts.
  return namesIn(before)
    .filter((name) => !remaining.includes(name) && name !== 'common')
    .map((name) => `removes the dependency ${name}`);
}
