// What following a repository finds: which deployer applies which manifest to which cluster.
import type { KubeObject } from '../model/object.js';
import type { Build, Delivery, Overlay, Rendered, SourcePath } from './delivery.js';
import type { FileTree } from './file-tree.js';
import type { TargetCluster } from './target-cluster.js';

/** One deployer at work in one cluster. */
export interface DeployerRun {
  readonly deployer: KubeObject;
  readonly system: string;
  readonly delivery: Delivery;
  /** Where its objects go. */
  readonly targetCluster: TargetCluster;
  /** The run that applies this deployer. */
  readonly parent: DeployerRun | undefined;
  /** Those of its paths that are in the input, each with what it builds. */
  readonly followedPaths: readonly FollowedPath[];
  /** Nothing seems to apply the topmost deployer above it, as when a kustomization lists its siblings and omits it. */
  readonly dormant?: boolean;
  /** It is a root deployer that is in no file, such as the Kustomization that a FluxInstance makes. */
  readonly implied?: boolean;
}

export interface FollowedPath {
  readonly sourcePath: SourcePath;
  /** The root of the repository that the path starts at. */
  readonly root: string;
  readonly folder: string;
  readonly build: Build;
}

/** One manifest on its way to one cluster. */
export interface Placement extends Rendered {
  readonly targetCluster: TargetCluster;
  readonly by?: { readonly run: DeployerRun; readonly followedPath: FollowedPath };
  /** The overlay that builds it, when no deployer does. */
  readonly overlay?: Overlay;
  /** It lies in an overlay's folder, and nothing lists it. */
  readonly unlisted?: boolean;
  /** It is a root deployer that is in no file. */
  readonly implied?: boolean;
}

export interface Repository {
  readonly tree: FileTree;
  readonly placements: readonly Placement[];
  readonly runs: readonly DeployerRun[];
  readonly overlays: readonly Overlay[];
  /**
   * Every file that a deployer reads or that declares a topmost deployer, whether or not it could be parsed. Dormant
   * deployers do not count. The set is empty if no deployer applies a folder of the input.
   */
  readonly filesRead: ReadonlySet<string>;
}

/** Whether it applies a folder of the repository, and not only a chart or what it generates. */
export function appliesFolder({ followedPaths }: DeployerRun): boolean {
  return followedPaths.some(({ sourcePath }) => !sourcePath.inline);
}

export function buildsNothing({ followedPaths }: DeployerRun): boolean {
  return followedPaths.every(({ build }) => build.items.length + build.charts.length === 0);
}

/** Whether all that it applies is in the input, apart from the objects of charts that were not rendered. */
export function isFullyFollowed({ followedPaths, delivery }: DeployerRun): boolean {
  const isWhole = followedPaths.every(
    ({ build }) =>
      build.failures.every(({ tentative }) => tentative) &&
      build.gaps.every(({ chart, fieldsOnly }) => chart ?? fieldsOnly),
  );
  return isWhole && followedPaths.length === delivery.sourcePaths.length;
}

/** A deployer whose build fails applies nothing and prunes nothing. */
export function hasFailed({ followedPaths }: DeployerRun): boolean {
  return followedPaths.some(({ build }) => build.failures.length > 0);
}

export function filesReadBy(runs: readonly DeployerRun[]): Set<string> {
  const builds = new Set(runs.flatMap(({ followedPaths }) => followedPaths.map(({ build }) => build.files)));
  return new Set([...builds].flatMap((files) => [...files]));
}
