import type { Graph } from '../../graph/graph.js';
import type { Report, Rule, Severity } from '../../graph/rule.js';
import type { BuildFailure } from '../../manifests/delivery.js';
import { filesReadBy, type DeployerRun, type Repository } from '../../manifests/repository.js';
import { sortedBy } from '../../model/order.js';
import { nameOf } from '../../model/words.js';

export const brokenBuild: Rule = {
  id: 'broken-build',
  severity: 'error',
  summary: 'A deployer or kustomization cannot be built',
  description:
    'A path or file that the build needs does not exist, a patch cannot be applied, or kustomize or Helm refuses the input for another reason. The deployer then applies and prunes nothing, so no later change reaches the cluster either.',
  remedy: 'Restore the file, or correct the path, patch or field that the message names.',
  // `duplicate-object` reports an object that is declared twice, and names both places.
  check: (graph) => reportBuildFailures(graph, ({ duplicate, tentative }) => !duplicate && !tentative),
};

interface FailedBuild {
  readonly failure: BuildFailure;
  readonly run: DeployerRun | undefined;
  readonly severity: Severity;
}

/** One report for each failure, however many deployers and overlays it stops. Its key is the same in any checkout. */
export function reportBuildFailures(graph: Graph, isWanted?: (failure: BuildFailure) => boolean): Report[] {
  const { repository } = graph.index;
  const reports = new Map<string, Report>();
  for (const { failure, run, severity } of repository ? failedBuildsOf(repository) : []) {
    if (reports.has(failure.key) || isWanted?.(failure) === false) continue;
    reports.set(failure.key, {
      object: run?.deployer ?? null,
      source: failure.source,
      message: describe(graph.quote(failure.what, 400), run, severity),
      severity,
      key: failure.key,
    });
  }
  return [...reports.values()];
}

function describe(what: string, run: DeployerRun | undefined, severity: Severity): string {
  if (severity === 'warning')
    return `In this kustomization, ${what}. Its deployer ignores the field, and kustomize build refuses it.`;
  const outcome = severity === 'error' ? 'Nothing is applied or pruned until it can.' : 'No deployer here applies it.';
  return `${run ? nameOf(run.deployer) : 'The kustomization'} cannot be built: ${what}. ${outcome}`;
}

/** Errors come first, so that a failure is reported for a build that is in use. */
function failedBuildsOf({ runs, overlays, filesRead }: Repository): FailedBuild[] {
  const ofRuns = (dormant: boolean, severity: Severity): FailedBuild[] =>
    runs
      .filter((run) => (run.dormant ?? false) === dormant)
      .flatMap((run) =>
        run.followedPaths.flatMap(({ build }) => build.failures.map((failure) => ({ failure, run, severity }))),
      );
  // A deployer may add components or resources to an overlay, so its own build is the one that counts.
  const deployed = filesReadBy(runs);
  const ofOverlays = overlays.flatMap(({ partial, file, build }) => {
    if (deployed.has(file)) {
      const ignored = build.failures.filter(({ unknownField }) => unknownField);
      return ignored.map((failure): FailedBuild => ({ failure, run: undefined, severity: 'warning' }));
    }
    if (partial) return [];
    // Without deployers, someone runs kustomize on the overlays. With them, an overlay that none reads is not in use.
    const severity: Severity = filesRead.size === 0 || filesRead.has(file) ? 'error' : 'note';
    return build.failures.map((failure) => ({ failure, run: undefined, severity }));
  });
  const all = [...ofRuns(false, 'error'), ...ofOverlays, ...ofRuns(true, 'note')];
  return sortedBy(all, ({ severity }) => severity);
}
