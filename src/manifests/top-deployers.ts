// Finds the deployers that no other deployer applies, and the cluster that each of them stands for.
import type { Proof } from '../model/evidence.js';
import type { KubeObject } from '../model/object.js';
import type { DeployerSystem, Overlay, Rendered } from './delivery.js';
import { below, fileOf, foldersAbove, pathOf, type FileTree } from './file-tree.js';
import { findDeclaredReleases, findPossibleReleases } from './helm/root-charts.js';
import { isKustomizationFile } from './kustomize/kustomization.js';
import type { Planner } from './planner.js';
import type { FollowedPath, Placement } from './repository.js';
import { clusterFolderIn, type TargetCluster } from './target-cluster.js';

/** A deployer that may be at the top, with a trial build that shows what it reaches. */
export interface Candidate {
  readonly placement: Placement;
  readonly paths: readonly FollowedPath[];
  /** The deployer as its own build has it, if it applies itself. */
  readonly itself: Rendered | undefined;
  /** The manifests that it applies, directly or through deployers that it generates. */
  readonly reaches: readonly KubeObject[];
  readonly isRelease: boolean;
  /** For an implied root, the field that shows that it exists. */
  readonly proof?: Proof;
}

const DEEPEST = 8;

export function tryCandidate(placement: Placement, planner: Planner): Candidate {
  const { object, original, targetCluster } = placement;
  const paths = trialBuild(object, targetCluster, planner);
  const reachedBy = (followed: readonly FollowedPath[], depth: number): KubeObject[] =>
    followed.flatMap(({ build }) =>
      build.items.flatMap((item) => {
        // A deployer that is written in a file is a candidate itself. One from a generator or a chart is not.
        const isMade =
          depth < DEEPEST && planner.recognise(item.object) && !isWritten(item.original, planner.tools.tree);
        return [
          item.original,
          ...(isMade ? reachedBy(trialBuild(item.object, targetCluster, planner), depth + 1) : []),
        ];
      }),
    );
  const itself = paths.flatMap(({ build }) => build.items).find((item) => item.original === original);
  const isRelease = planner.recognise(object)?.delivery.isRelease === true;
  return {
    placement,
    paths,
    itself,
    isRelease,
    reaches: reachedBy(paths, 0).filter((reached) => reached !== original),
  };
}

function isWritten(object: KubeObject, tree: FileTree): boolean {
  return tree.objectsIn(fileOf(object)).includes(object);
}

/** Remote charts are left out, since rendering them is slow and they reach no file. */
function trialBuild(object: KubeObject, cluster: TargetCluster, planner: Planner): FollowedPath[] {
  const delivery = planner.recognise(object)?.delivery;
  if (!delivery) return [];
  const sourcePaths = delivery.sourcePaths.filter(({ inline }) => !inline || delivery.generatesDeployers);
  return planner.follow({ ...delivery, sourcePaths }, cluster);
}

/** The releases of the root charts in the config, and of the app-of-apps charts that no deployer installs. */
export function findRootCharts(planner: Planner): Candidate[] {
  const declared = findDeclaredReleases(planner.tools);
  planner.learnPaths(declared);
  const isFree = (folder: string): boolean =>
    !declared.some((each) => each.folder === folder) &&
    planner
      .deployersOf(folder)
      .every((deployer) => deployer.renderedFrom && foldersAbove(fileOf(deployer)).includes(folder));
  const possible = findPossibleReleases(planner.tools).filter(({ folder }) => isFree(folder));
  // One of these charts may turn out to install another.
  planner.learnPaths(possible);
  return [...declared, ...possible.filter(({ folder }) => isFree(folder))].map(({ object, targetCluster, proof }) => ({
    ...tryCandidate({ object, original: object, targetCluster, implied: true }, planner),
    proof,
  }));
}

/** The root deployers that only files such as `fleet.yaml` suggest. */
export function findAssumedRoots(deployers: readonly DeployerSystem[], planner: Planner): Candidate[] {
  const { tree } = planner.tools;
  return deployers
    .flatMap(({ assumedRoots }) => assumedRoots?.(tree) ?? [])
    .map(({ object, proof }) => {
      const targetCluster = { clusterPath: tree.inputFolderOf(fileOf(object)), distinct: true, remote: '' };
      planner.learnPaths([{ object, targetCluster }]);
      return { ...tryCandidate({ object, original: object, targetCluster, implied: true }, planner), proof };
    });
}

/** The root deployers that are in no file. With a capture, the layout of the repository alone is not enough for one. */
export function findImpliedRoots(
  standalone: readonly Placement[],
  declared: readonly Candidate[],
  { deployers, planner, hasCapture }: { deployers: readonly DeployerSystem[]; planner: Planner; hasCapture: boolean },
): Candidate[] {
  const applied = new Set(
    declared.flatMap(({ reaches, itself }) => (itself ? [itself.original, ...reaches] : reaches)),
  );
  const found = standalone.flatMap((from) => {
    if (from.unlisted) return [];
    const context = planner.contextIn(from.targetCluster);
    return deployers.flatMap(({ impliedRoot }) => {
      const root = impliedRoot?.(from.object, context);
      if (!root || (root.assumed && (hasCapture || applied.has(from.original)))) return [];
      return { ...root, original: root.object, targetCluster: from.targetCluster, shownBy: from.original };
    });
  });
  planner.learnPaths(found.filter(({ assumed }) => !assumed));

  const folders = new Set(declared.flatMap(({ paths }) => paths.map(({ folder }) => folder)));
  const roots: Candidate[] = [];
  for (const { object, targetCluster, proof, assumed, shownBy } of found.toSorted(
    (a, b) => Number(a.assumed) - Number(b.assumed),
  )) {
    if (assumed && applied.has(shownBy)) continue;
    if (assumed) planner.learnPaths([{ object, targetCluster }]);
    const candidate = tryCandidate({ object, original: object, targetCluster, implied: true }, planner);
    const [path] = candidate.paths;
    if (!path || folders.has(path.folder)) continue;
    folders.add(path.folder);
    if (assumed && !isPlausibleRoot(path, applied)) continue;
    for (const reached of candidate.reaches) applied.add(reached);
    roots.push({ ...candidate, proof });
  }
  return roots;
}

/** Nothing applies a folder as a whole if others apply parts of it, or if it holds YAML that is not for Kubernetes. */
function isPlausibleRoot({ folder, build }: FollowedPath, applied: ReadonlySet<KubeObject>): boolean {
  const hasKustomization = [...build.files].some(
    (file) => isKustomizationFile(file) && !below(folder, file).includes('/'),
  );
  return (
    (hasKustomization || build.failures.length === 0) && !build.items.some(({ original }) => applied.has(original))
  );
}

/** Whether a kustomization lists other deployers of its kind and leaves this one out, as when it is commented out. */
export function isSwitchedOff(
  candidate: Candidate,
  overlays: ReadonlyMap<string, Overlay>,
  candidatesByManifest: ReadonlyMap<KubeObject, readonly Candidate[]>,
): boolean {
  const { placement, itself } = candidate;
  if (!placement.unlisted || itself) return false;
  const folder = foldersAbove(fileOf(placement.original)).find((each) => overlays.has(each));
  const items = overlays.get(folder ?? '')?.build.items ?? [];
  if (items.length === 0) return true;
  const listed = items.filter(({ object }) => object.group === placement.object.group);
  if (listed.length === 0) return false;
  // The deployer that bootstraps the cluster leads to all the listed ones, and is never switched off.
  const reached = new Set(candidate.reaches);
  for (const manifest of reached)
    for (const { reaches } of candidatesByManifest.get(manifest) ?? []) for (const next of reaches) reached.add(next);
  return !listed.every(({ original }) => reached.has(original));
}

/** Gives the cluster that a topmost deployer runs in. */
export function clusterFinder(
  candidates: readonly Candidate[],
  tree: FileTree,
): (candidate: Candidate) => TargetCluster {
  const groups = findClusterGroups(candidates, tree);
  const clusterAt = (clusterPath: string): TargetCluster => ({ clusterPath, distinct: true, remote: '' });
  return (candidate) => {
    const { placement, paths } = candidate;
    const { original, unlisted, implied, targetCluster } = placement;
    // The config or a root chart has settled it.
    if (targetCluster.distinct) return targetCluster;
    const file = fileOf(original);
    const own = paths.find(({ build }) => implied ?? build.files.has(file));
    // The folder that Flux is bootstrapped from is exactly one cluster, however deep it lies.
    if (own && (implied ?? own.sourcePath.root !== undefined)) return clusterAt(own.folder);
    if (unlisted && !own) return clusterAt(file);
    const { named, inner } = clusterFoldersOf(candidate, tree);
    if (named !== undefined) return clusterAt(groups.has(named) ? (inner ?? named) : named);
    return own ? clusterAt(own.folder) : targetCluster;
  };
}

/** The `clusters/NAME` that holds the deployer, and the first folder on the way down from there that holds YAML. */
function clusterFoldersOf({ placement, paths }: Candidate, tree: FileTree): { named?: string; inner?: string } {
  const root = paths[0]?.root;
  const file = placement.overlay?.file ?? fileOf(placement.original);
  const path = root === undefined ? undefined : clusterFolderIn(below(root, placement.overlay?.folder ?? file));
  if (root === undefined || path === undefined) return {};
  const named = pathOf(root, path);
  const folders = foldersAbove(file);
  const inside = folders.slice(0, folders.indexOf(named) + 1);
  return { named, inner: inside.findLast((folder) => tree.filesIn(folder).some((name) => /\.ya?ml$/.test(name))) };
}

/**
 * `clusters/europe` is a group of clusters, and not one, if a folder in it has a root that applies that whole folder,
 * or if two of its folders declare the same deployer.
 */
function findClusterGroups(candidates: readonly Candidate[], tree: FileTree): Set<string> {
  const groups = new Set<string>();
  const firstFolders = new Map<string, string>();
  for (const candidate of candidates) {
    const { named, inner } = clusterFoldersOf(candidate, tree);
    if (named === undefined || inner === undefined || inner === named) continue;
    const key = `${named}\n${candidate.placement.object.id}`;
    const hasOwnRoot = candidate.itself !== undefined && candidate.paths.some(({ folder }) => folder === inner);
    if (hasOwnRoot || (firstFolders.get(key) ?? inner) !== inner) groups.add(named);
    firstFolders.set(key, inner);
  }
  return groups;
}
