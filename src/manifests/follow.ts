// Follows deployers down from the topmost, so that each manifest is placed once for every cluster that gets it.
import type { KubeObject } from '../model/object.js';
import { groupBy } from '../model/order.js';
import { ClusterContents } from './cluster-contents.js';
import type { BuildTools, DeployerSystem, Overlay } from './delivery.js';
import { fileOf, type FileTree } from './file-tree.js';
import { buildOverlays } from './kustomize/overlays.js';
import type { Place } from './namespace.js';
import { Planner } from './planner.js';
import { appliesFolder, filesReadBy, type DeployerRun, type Placement, type Repository } from './repository.js';
import { placeWithoutDeployers } from './standalone.js';
import {
  clusterFinder,
  findAssumedRoots,
  findImpliedRoots,
  findRootCharts,
  isSwitchedOff,
  tryCandidate,
  type Candidate,
} from './top-deployers.js';
import { Walk } from './walk.js';

export function followRepository(
  tools: BuildTools,
  deployers: readonly DeployerSystem[],
  place: Place,
  captured: readonly KubeObject[],
): Repository {
  const { tree } = tools;
  const overlays = buildOverlays(tools);
  const standalone = placeWithoutDeployers(tools, overlays, place);
  const contents = new ClusterContents(standalone, captured);
  const planner = new Planner(tools, deployers, contents);

  const written = standalone.filter(({ object }) => planner.recognise(object));
  planner.learnPaths(written);
  const outer = [...findRootCharts(planner), ...findAssumedRoots(deployers, planner)];
  const declared = written.map((placement) => tryCandidate(placement, planner));
  const implied = [
    ...outer,
    ...findImpliedRoots(standalone, [...outer, ...declared], {
      deployers,
      planner,
      hasCapture: captured.length > 0,
    }),
  ];
  const walk = new Walk(planner, contents, place);
  const tops = startFromTheTop([...implied, ...declared], overlays, walk, tree);

  const { runs, placements } = walk;
  const read = filesReadBy(runs);
  const deployed = new Set(placements.map(({ object }) => object));
  const notRead = standalone.filter(({ overlay, original }) => !read.has(overlay?.file ?? fileOf(original)));
  const rest = [...implied.map(({ placement }) => placement), ...notRead]
    .map((placement) => tops.get(placement) ?? placement)
    .filter(({ object }) => !deployed.has(object));
  return {
    tree,
    overlays,
    runs,
    filesRead: filesInUse(runs, [...tops.values()]),
    placements: [...placements, ...rest],
  };
}

/** Returns each topmost deployer as it is placed in its cluster, by its placement before that. */
function startFromTheTop(
  candidates: readonly Candidate[],
  overlays: readonly Overlay[],
  walk: Walk,
  tree: FileTree,
): Map<Placement, Placement> {
  const tops = new Map<Placement, Placement>();
  const overlaysByFolder = new Map(overlays.map((overlay) => [overlay.folder, overlay]));
  const byManifest = groupBy(candidates, ({ placement }) => placement.original);
  const clusterOf = clusterFinder(candidates, tree);
  const someApplyFolders = candidates.some(({ reaches }) => reaches.length > 0);
  const start = (group: readonly Candidate[]): void => {
    const waiting = group.filter(({ placement }) => !tops.has(placement) && !walk.reached.has(placement.original));
    for (const candidate of waiting) {
      // Where deployers apply the repository, a release that none of them applies is not installed.
      const isStrayRelease = someApplyFolders && candidate.isRelease;
      tops.set(
        candidate.placement,
        walk.startAt(
          candidate,
          clusterOf(candidate),
          isStrayRelease || isSwitchedOff(candidate, overlaysByFolder, byManifest),
        ),
      );
    }
    walk.finish();
  };
  const applied = new Set(candidates.flatMap(({ reaches }) => reaches));
  const unapplied = candidates.filter(({ placement }) => !applied.has(placement.original));
  // A trial build lacks the variables and patches that a deployer gets from above, so it may not reach everything.
  // Starting with the surest roots keeps what they do reach from being taken for a root too.
  start(unapplied.filter(({ placement, itself }) => placement.implied ?? itself));
  start(unapplied.filter(({ paths }) => paths.length > 0));
  start(unapplied);
  // What is left are deployers that apply each other.
  for (const candidate of candidates) start([candidate]);
  return tops;
}

function filesInUse(runs: readonly DeployerRun[], tops: readonly Placement[]): Set<string> {
  const running = runs.filter(({ dormant }) => !dormant);
  if (!running.some(appliesFolder)) return new Set();
  const files = filesReadBy(running);
  const deployers = new Set(
    running.filter(({ followedPaths }) => followedPaths.length > 0).map(({ deployer }) => deployer),
  );
  const inUse = tops.filter(({ object }) => deployers.has(object));
  for (const { original } of inUse) files.add(fileOf(original));
  for (const overlay of new Set(inUse.map((top) => top.overlay)))
    for (const file of overlay?.build.files ?? []) files.add(file);
  return files;
}
