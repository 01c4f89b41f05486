// Changes to the releases whose charts were not rendered.
import { isDeepStrictEqual } from 'node:util';
import type { Build, ChartRelease } from '../../../manifests/delivery.js';
import { below, fileOf, pathOf } from '../../../manifests/file-tree.js';
import { valuesShowAllStorage } from '../../../manifests/helm/storage.js';
import type { DeployerRun } from '../../../manifests/repository.js';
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
        const file = below(next.root, findChangedSource(chart, after, run, changed));
        return [undefined, ...findRisks(was, chart, old)].map((risk) => ({ ...entry, file, risk }));
      }),
  );
}

/** The changed file that the release most likely has its change from. A deployer above it may patch it or give it values. */
function findChangedSource(
  chart: ChartRelease,
  builds: readonly Build[],
  run: DeployerRun | undefined,
  changed: ReadonlySet<string>,
): string {
  const own = [fileOf(chart), ...chart.valuesFiles].find((file) => changed.has(file));
  if (own !== undefined) return own;
  const read = builds.flatMap(({ files }) => [...files].filter((file) => changed.has(file) && !isTemplate(file)));
  const likeliest = read.find((file) => file.includes(chart.releaseName)) ?? read[0];
  return (
    likeliest ?? (run?.parent ? findChangedSource(chart, buildsOfRun(run.parent), run.parent, changed) : fileOf(chart))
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
