// Changes to the files of local charts that were not rendered.
import { posix } from 'node:path';
import { mergeDeep } from '../../../manifests/edit.js';
import { below, foldersAbove, pathOf } from '../../../manifests/file-tree.js';
import { getList, getString, type JsonObject } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy } from '../../../model/order.js';
import type { Comparison } from '../comparison.js';
import type { DiffInput } from '../side.js';
import { buildsOfRun } from './build-pairs.js';
import { filesOf, textIn, type ChangedFile } from './changed-files.js';
import type { UnreadChange } from './entry.js';
import { findTemplateRisks, identitiesIn, makesDeployers } from './templates.js';
import { findValueRisks, parseValues } from './values.js';

export const RENDER_ROOT_CHART =
  'Declare the chart and its values files under clusters in the config, and pass --render.';

export const RENDER_LOCAL_CHART = 'Pass --render, and fetch the dependencies of the chart into the folder of --charts.';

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

export function isTemplate(path: string): boolean {
  return /(^|\/)(templates|crds)\//.test(path);
}

/** `files` are changed files of local charts that were not rendered. Values that a release reads are not among them. */
export function readChartFiles(files: readonly ChangedFile[], { old, next }: Comparison): UnreadChange[] {
  const byChart = groupBy(files, ({ path }) => chartFolderOf(path, old) ?? chartFolderOf(path, next) ?? '.');
  const releases = old.repository?.runs.flatMap(buildsOfRun).flatMap(({ charts }) => charts) ?? [];
  const installed = new Set(releases.map(({ folder }) => folder && below(old.root, folder)));
  const movedHere = new Set(files.flatMap(({ before, after }) => (before === undefined ? (after ?? []) : [])));
  return [...byChart].flatMap(([folder, own]) => {
    const description = pathOf(folder, 'Chart.yaml');
    const chart = getString(parseValues(textIn(old, description) ?? textIn(next, description)), 'name') ?? folder;
    const isInstalled = installed.has(folder);
    const entry = {
      chart,
      reason: `the chart ${chart} was not rendered`,
      remedy: isInstalled ? RENDER_LOCAL_CHART : RENDER_ROOT_CHART,
    };
    const isRemoved = !filesOf(next).has(description);
    // What the removal of a release deletes is simulated.
    if (isRemoved && isInstalled) return [];
    const defaults = (side: DiffInput): JsonObject => parseValues(textIn(side, pathOf(folder, 'values.yaml')));
    const remaining = identitiesIn(own.map(({ after }) => after ?? ''));
    const findRisks = ({ path, before, after }: ChangedFile): string[] => {
      if (path.endsWith('.helmignore')) return findIgnoredTemplates(before ?? '', after ?? '');
      if (before === undefined) return [];
      if (isTemplate(below(folder, path))) return findTemplateRisks(before, remaining);
      if (/(^|\/)(Chart|requirements)\.yaml$/.test(path)) return findLostDependencies(before, after ?? '');
      if (!/\.ya?ml$/.test(path) || (!isRemoved && after === undefined && movedHere.has(before))) return [];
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

function findIgnoredTemplates(before: string, after: string): string[] {
  const added = after.split('\n').filter((line) => !before.split('\n').includes(line));
  return added.filter((line) => /^\/?(templates|crds|charts)\b/.test(line)).map((line) => `leaves out ${line}`);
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
