// Edits to a deployer that makes objects from its own spec, where some of what it makes could not be worked out.
import { below, fileOf } from '../../../manifests/file-tree.js';
import type { DeployerRun } from '../../../manifests/repository.js';
import { getRecord, type Json } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import type { Comparison } from '../comparison.js';
import { pairRuns } from './build-pairs.js';
import type { UnreadChange } from './entry.js';

export function readGenerators(comparison: Comparison): UnreadChange[] {
  return pairRuns(comparison).flatMap(([before, after]) => {
    const [was, is] = [gapsOf(before), gapsOf(after)];
    const growth = growthOf(before.deployer.body.spec, after.deployer.body.spec);
    const lost = was.find((what) => !is.includes(what));
    // A new gap that comes with a new entry is about that entry alone.
    const gained = growth.some((change) => change > 0) ? undefined : is.find((what) => !was.includes(what));
    const gap = lost ?? gained ?? (growth.some((change) => change < 0) ? was[0] : undefined);
    if (gap === undefined) return [];
    const { deployer } = after;
    return {
      file: below(comparison.next.root, fileOf(deployer)),
      reason: gap,
      remedy: 'Look at what it has made in the cluster, and at what the change leaves of that.',
      risk: `may drop a part of what ${nameOf(deployer)} makes`,
      deployer,
    };
  });
}

/** Charts are left out, because their values are judged. */
function gapsOf({ followedPaths }: DeployerRun): string[] {
  return followedPaths
    .filter(({ sourcePath, build }) => sourcePath.inline && build.charts.length === 0)
    .flatMap(({ build }) => build.gaps.map(({ what }) => what));
}

/** For each field of the spec, how many entries its list gains, or how many objects its template does. */
function growthOf(before: Json | undefined, after: Json | undefined): number[] {
  const sizeOf = (value: Json | undefined): number =>
    Array.isArray(value) ? value.length : typeof value === 'string' ? value.split(/^kind:/m).length - 1 : 0;
  const [old, next] = [getRecord(before), getRecord(after)];
  return Object.keys({ ...old, ...next }).map((key) => sizeOf(next[key]) - sizeOf(old[key]));
}
