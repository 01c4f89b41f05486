// Changes to the releases whose charts were not rendered.
import { isDeepStrictEqual } from 'node:util';
import type { ChartRelease } from '../../../manifests/delivery.js';
import { below, fileOf, pathOf } from '../../../manifests/file-tree.js';
import { valuesShowAllStorage } from '../../../manifests/helm/storage.js';
import type { Comparison } from '../comparison.js';
import type { DiffInput } from '../side.js';
import { buildsOfRun, pairBuilds } from './build-pairs.js';
import { listChangedFiles } from './changed-files.js';
import { appOfAppsIn, isTemplate, RENDER_LOCAL_CHART } from './charts.js';
import type { UnreadChange } from './entry.js';
import { findValueRisks, listsDeployers } from './values.js';

const FETCH_CHART = 'Fetch the chart with helm pull, and pass its folder as --charts.';

export function readReleases(comparison: Comparison): UnreadChange[] {
  const { old, next } = comparison;
  const changed = new Set(listChangedFiles(comparison).map(({ path }) => pathOf(next.root, path)));
  const isChangedValues = (file: string): boolean => changed.has(file) && !isTemplate(file);
  return pairBuilds(comparison).flatMap(({ run, before, after }) =>
    before
      .flatMap(({ charts }) => charts)
      .flatMap((was) => {
        const chart = after.flatMap(({ charts }) => charts).find(({ releaseName }) => releaseName === was.releaseName);
        const unrendered = [was, chart].find((each) => each?.rendered === false);
        if (!unrendered || (chart && isSame(was, chart))) return [];
        const entry = {
          reason: `the chart ${unrendered.name} was not rendered`,
          remedy: unrendered.folder === undefined ? FETCH_CHART : RENDER_LOCAL_CHART,
          deployer: run?.deployer,
          chart: was.name,
        };
        if (!chart) {
          // What a deployer uninstalls is simulated, and a build that fails applies nothing.
          if (run ?? after.some(({ failures }) => failures.length > 0)) return [];
          return { ...entry, file: below(old.root, fileOf(was)), risk: `removes the release ${was.releaseName}` };
        }
        // A patch or a ConfigMap of values is read by the deployer above the release.
        const builds = [...after, ...(run?.parent ? buildsOfRun(run.parent) : [])];
        const places = [fileOf(chart), ...chart.valuesFiles, ...builds.flatMap(({ files }) => [...files])];
        const file = below(next.root, places.find(isChangedValues) ?? fileOf(chart));
        return [undefined, ...findRisks(was, chart, old)].map((risk) => ({ ...entry, file, risk }));
      }),
  );
}

function isSame(was: ChartRelease, is: ChartRelease): boolean {
  return isDeepStrictEqual([was.name, was.version, was.values], [is.name, is.version, is.values]);
}

function findRisks(was: ChartRelease, is: ChartRelease, old: DiffInput): string[] {
  // The objects of a chart that was rendered are compared, and the volumes that values ask for are simulated.
  if (was.name !== is.name)
    return was.rendered || valuesShowAllStorage(was) ? [] : [`replaces the chart ${was.name} with ${is.name}`];
  const isAppOfApps =
    was.folder === undefined ? listsDeployers(was.values) : appOfAppsIn(old).has(below(old.root, was.folder));
  return findValueRisks(was.values, is.values, isAppOfApps);
}
