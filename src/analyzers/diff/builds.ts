// A build that fails applies nothing and prunes nothing, so it must be told apart from one that has lost objects.
import type { Reason } from '../../graph/deletion-facts.js';
import type { Report } from '../../graph/rule.js';
import type { Build, BuildFailure, BuildGap, ChartRelease, Overlay } from '../../manifests/delivery.js';
import { below, pathOf } from '../../manifests/file-tree.js';
import { appliesFolder, hasFailed, type DeployerRun } from '../../manifests/repository.js';
import { memoized, once } from '../../model/lazy.js';
import { nameOf } from '../../model/words.js';
import { reportBuildFailures } from '../rules/broken-build.js';
import type { Comparison } from './comparison.js';
import { translatePath, type DiffInput } from './side.js';

/** What the merge does to the build of a deployer that is on both sides. */
export interface BuildChange {
  /** The build worked before the merge, and fails after it. */
  readonly breaks: boolean;
  /** A part of the new build that could not be seen, and that the old build did not have. */
  readonly unseen: BuildGap | undefined;
  /** What the deployer does about the change to its chart, when that is not a plain upgrade. */
  readonly chart?: Reason & { readonly is: 'ignored' | 'reinstall' };
}

export function buildsOf({ repository }: DiffInput): Build[] {
  const ofRuns = repository?.runs.flatMap(({ followedPaths }) => followedPaths.map(({ build }) => build)) ?? [];
  return [...new Set([...ofRuns, ...(repository?.overlays.map(({ build }) => build) ?? [])])];
}

export class Builds {
  private readonly oldFailures = once(
    () => new Set(buildsOf(this.comparison.old).flatMap(({ failures }) => failures.map(({ key }) => key))),
  );
  private readonly nextOverlays = once(
    () => new Map(this.comparison.next.repository?.overlays.map((overlay) => [overlay.folder, overlay])),
  );

  /** `exists` says whether a path on the new side exists, although no object was read from it. */
  constructor(
    private readonly comparison: Comparison,
    private readonly exists: (path: string) => boolean,
  ) {}

  readonly changeOf = memoized((run: DeployerRun): BuildChange => {
    const next = this.comparison.runAfterMerge(run);
    if (!next) return { breaks: false, unseen: undefined };
    const lost = this.findLostPaths(run, next);
    const failures = next.followedPaths.flatMap(({ build }) => build.failures);
    const known = new Set(gapsOf(run).map(({ what }) => what));
    const unseen = [...gapsOf(next), ...lost.gaps].find(({ what }) => !known.has(what));
    const [before, after] = [onlyChartOf(run), onlyChartOf(next)];
    const { graph } = this.comparison.next;
    return {
      breaks: lost.failures.length > 0 || failures.some((each) => this.isNew(each)),
      unseen,
      chart: before && after && graph.askDeployers((system) => system.onChartChange?.(next.deployer, before, after)),
    };
  });

  /** Whether the merge leaves an overlay of the old side unable to be built. */
  breaksOverlay({ folder }: Overlay): boolean {
    const { old, next } = this.comparison;
    const failures = this.nextOverlays().get(translatePath(folder, old, next))?.build.failures ?? [];
    return failures.some((failure) => this.isNew(failure));
  }

  /** One report for each failure that the merge causes. */
  report(): Report[] {
    const { old, next } = this.comparison;
    const errorsOf = ({ graph }: DiffInput): Report[] =>
      reportBuildFailures(graph, ({ tentative }) => !tentative).filter(({ severity }) => severity === 'error');
    const known = new Set(errorsOf(old).map(({ key }) => key));
    const reports = errorsOf(next).filter(({ key }) => !known.has(key));
    for (const run of old.repository?.runs ?? []) {
      const after = this.comparison.runAfterMerge(run);
      if (run.dormant || after?.dormant) continue;
      if (!after && appliesItself(run, old)) reports.push(this.reportRemovedRoot(run));
      if (!after) continue;
      for (const { source, what, key } of [...this.findLostPaths(run, after).failures, ...confirmed(run, after)]) {
        const message = `${nameOf(after.deployer)} cannot be built: ${what}. Nothing is applied or pruned until it can.`;
        reports.push({ object: after.deployer, source, message, key });
      }
    }
    return [...new Map(reports.map((report) => [report.key === '' ? report : report.key, report])).values()];
  }

  private isNew({ key }: BuildFailure): boolean {
    return !this.oldFailures().has(key);
  }

  /** A deployer that applies itself has no parent that could delete it in an orderly way. */
  private reportRemovedRoot({ deployer }: DeployerRun): Report {
    return {
      object: deployer,
      message: `${nameOf(deployer)} applies itself, and the merge removes it. It then either fails to build, or prunes itself and all that it applied.`,
      // Without a capture, this may be a cluster that has been shut down.
      severity: this.comparison.captured.graph?.index.get(deployer.id) ? 'error' : 'warning',
      key: '',
      remedy: 'Uninstall or suspend it before you remove its manifests.',
    };
  }

  /**
   * Once a deployer's only folder is gone, nothing on the new side shows that its path belongs to this repository.
   * The old side still does.
   */
  private findLostPaths(run: DeployerRun, after: DeployerRun): Pick<Build, 'gaps' | 'failures'> {
    const { old, next } = this.comparison;
    const { deployer, delivery, followedPaths } = after;
    const elsewhere = { source: deployer.source, what: 'its new source is not in the input' };
    if (followedPaths.length >= run.followedPaths.length) return { gaps: [], failures: [] };
    const gaps: BuildGap[] = delivery.sourcePaths.length === 0 && appliesFolder(run) ? [elsewhere] : [];
    const failures: BuildFailure[] = [];
    for (const { url, path, proof } of delivery.sourcePaths.filter(
      (sourcePath) => !followedPaths.some((each) => each.sourcePath === sourcePath),
    )) {
      const root = run.followedPaths.find(({ sourcePath }) => sourcePath.url === url && !sourcePath.inline)?.root;
      const folder = root === undefined ? undefined : pathOf(translatePath(root, old, next), path);
      if (folder === undefined || next.repository?.tree.hasFolder(folder)) gaps.push(elsewhere);
      else if (!this.exists(folder)) {
        const source = { file: deployer.source.file, line: deployer.locator.lineOf(proof.path) };
        failures.push({ source, what: `its path ${path} does not exist`, key: below(next.root, folder) });
      }
    }
    return { gaps, failures };
  }
}

/** A folder that is missing for an assumed cluster is a fault if the deployer could be built before the merge. */
function confirmed(before: DeployerRun, { followedPaths }: DeployerRun): BuildFailure[] {
  return hasFailed(before)
    ? []
    : followedPaths.flatMap(({ build }) => build.failures.filter(({ tentative }) => tentative));
}

export function onlyChartOf({ followedPaths }: DeployerRun): ChartRelease | undefined {
  const charts = followedPaths.flatMap(({ build }) => build.charts);
  return charts.length === 1 ? charts[0] : undefined;
}

function gapsOf({ followedPaths }: DeployerRun): BuildGap[] {
  return followedPaths.flatMap(({ build }) => build.gaps);
}

function appliesItself({ deployer, implied }: DeployerRun, { graph }: DiffInput): boolean {
  return !implied && graph.ownerCandidatesOf(deployer).some(({ standing }) => standing === 'self');
}
