// The builds that are in use before a merge, each with what becomes of it.
import type { Build } from '../../../manifests/delivery.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import type { Comparison } from '../comparison.js';
import { translatePath } from '../side.js';

export interface BuildPair {
  /** The deployer after the merge. It is absent for an overlay that no deployer applies. */
  readonly run?: DeployerRun;
  readonly before: readonly Build[];
  readonly after: readonly Build[];
}

export function buildsOfRun({ followedPaths }: DeployerRun): Build[] {
  return followedPaths.map(({ build }) => build);
}

/** The deployers that stay. What a removed one deletes is simulated. */
export function pairRuns(comparison: Comparison): [before: DeployerRun, after: DeployerRun][] {
  return (comparison.old.repository?.runs ?? []).flatMap((run) => {
    const after = run.dormant ? undefined : comparison.runAfterMerge(run);
    return after ? [[run, after] as [DeployerRun, DeployerRun]] : [];
  });
}

/** In a repository without deployers, someone runs kustomize on the overlays, so those count too. */
export function pairBuilds(comparison: Comparison): BuildPair[] {
  const { old, next } = comparison;
  const overlays = new Map(next.repository?.overlays.map(({ folder, build }) => [folder, build]));
  const byHand = old.repository?.filesRead.size === 0 ? old.repository.overlays.filter(({ partial }) => !partial) : [];
  return [
    ...pairRuns(comparison).map(([was, run]) => ({ run, before: buildsOfRun(was), after: buildsOfRun(run) })),
    ...byHand.map(({ folder, build }) => ({
      before: [build],
      after: [overlays.get(translatePath(folder, old, next)) ?? []].flat(),
    })),
  ];
}
