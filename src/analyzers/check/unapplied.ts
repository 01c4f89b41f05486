// A repository holds much that never reaches a cluster: leftover patches, unused overlays, templates and test data.
// A mistake there breaks nothing, so it is a warning and not an error.
import type { Graph } from '../../graph/graph.js';
import { fileOf, pathOf } from '../../manifests/file-tree.js';
import type { DeployerRun, Placement, Repository } from '../../manifests/repository.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { severityOf } from './findings.js';
import { type Raised } from './raised.js';

/** A plain `test` is left out, because it is just as often the name of an environment. */
const TEST_FOLDER = /(^|\/)(tests|test[-_]?data|fixtures|__tests__|\.chainsaw-test)\//;
const TEMPLATE_FOLDER = /(^|\/)(_?template|skeleton)\//;
const NOT_APPLIED = 'No deployer here applies it.';

const placementsOf = memoized(({ placements }: Repository) => groupBy(placements, ({ object }) => object));
const runsOf = memoized(({ runs }: Repository) => groupBy(runs, ({ deployer }) => deployer));
/** The deployers that apply others of their own kind. */
const rootsOf = memoized(
  ({ runs }: Repository) =>
    new Set(runs.flatMap(({ parent, deployer }) => (parent?.deployer.type === deployer.type ? parent : []))),
);

export function lowerIfUnapplied(raised: Raised): Raised {
  const why = severityOf(raised) === 'error' ? whyUnapplied(raised, raised.graph) : undefined;
  if (why === undefined) return raised;
  const message = `${raised.report.message.replace(/\.?$/, '.')} ${why}`;
  return { ...raised, report: { ...raised.report, severity: 'warning', message } };
}

function whyUnapplied({ report: { object, source } }: Raised, { index: { repository } }: Graph): string | undefined {
  if (!repository) return undefined;
  const { tree, filesRead } = repository;
  const isTestData = (file: string): boolean => !filesRead.has(file) && TEST_FOLDER.test(tree.relative(file));
  if (!object) return source && isTestData(pathOf(source.file)) ? 'It is taken to be test data.' : undefined;
  const placements = placementsOf(repository).get(object) ?? [];
  const runs = [...placements.flatMap(({ by }) => by?.run ?? []), ...(runsOf(repository).get(object) ?? [])];
  if (runs.length > 0 && runs.every((run) => startsInTemplate(run, repository)))
    return 'It is taken to be a template that is copied before use.';
  if (placements.length === 0) return undefined;
  if (runs.length > 0)
    return runs.every((run) => run.dormant === true || isLeftover(run, placements, repository))
      ? NOT_APPLIED
      : undefined;
  if (placements.every(({ overlay }) => isTestData(overlay?.file ?? fileOf(object))))
    return 'It is taken to be test data.';
  const isRead = placements.some(({ by, overlay }) => !by && filesRead.has(overlay?.file ?? fileOf(object)));
  return filesRead.size === 0 || isRead ? undefined : NOT_APPLIED;
}

/** Where a root applies the deployers, one that no kustomization lists and that is no root itself is a leftover. */
function isLeftover(run: DeployerRun, placements: readonly Placement[], repository: Repository): boolean {
  const roots = rootsOf(repository);
  const isTop = !run.parent && !roots.has(run) && roots.size > 0;
  return isTop && placements.every(({ by, unlisted }) => !by && unlisted);
}

function startsInTemplate(run: DeployerRun, repository: Repository): boolean {
  return TEMPLATE_FOLDER.test(repository.tree.relative(fileOf(topOf(run).deployer)));
}

function topOf(run: DeployerRun): DeployerRun {
  return run.parent ? topOf(run.parent) : run;
}
