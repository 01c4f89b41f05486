// What a controller states about manifests that are yet to be applied.
import type { FileTree } from './file-tree.js';
import type { KubeObject, Source } from '../model/object.js';
import type { Proof } from '../model/evidence.js';
import type { ReconcilePolicy } from '../model/reconcile-policy.js';

/** A manifest as a build leaves it. */
export interface Rendered {
  readonly object: KubeObject;
  /** As its file has it. */
  readonly original: KubeObject;
  /** The names that it had on the way, by which a patch may still pick it. */
  readonly formerNames?: readonly string[];
}

/** Something that a build asks for and that was not followed. */
export interface BuildGap {
  readonly source: Source;
  /** A clause: `it includes a remote base`. */
  readonly what: string;
  /** The file or folder, when the gap is that nothing was read from there. */
  readonly missing?: string;
  /** It may change any field of the objects that were read, their names included. */
  readonly rewrites?: boolean;
  /** Its files are attachments, so a change to them is noticed. */
  readonly attached?: boolean;
}

export interface Build {
  readonly items: readonly Rendered[];
  /** Every file that it read, patches and build files included. */
  readonly files: ReadonlySet<string>;
  readonly gaps: readonly BuildGap[];
}

/** A folder that says how it is built, whether or not a deployer points at it. */
export interface Overlay {
  readonly folder: string;
  readonly file: string;
  readonly build: Build;
  /** Another overlay includes it, or it is only meant to be included. */
  readonly partial: boolean;
}

/** A folder of some repository that a deployer applies. */
export interface SourcePath {
  /** From the root of that repository. */
  readonly path: string;
  readonly proof: Proof;
  /** Its address, if the input gives one. */
  readonly url: string | undefined;
  /** The root of the repository, where the deployer's own place gives it away. */
  readonly root?: string;
  build(folder: string): Build;
}

/** What a deployer applies, and where. */
export interface Delivery {
  readonly feeds: readonly SourcePath[];
  /** Names the other cluster that it applies to. */
  readonly remote: string | undefined;
  /** For objects that are built without a namespace. */
  readonly namespace?: string;
  reconcilePolicy(child: KubeObject): ReconcilePolicy;
}

/** A system that applies manifests from a repository. */
export interface Deployer {
  readonly system: string;
  /** What the object applies. Returns undefined if the object is not one of this system's deployers. */
  readonly delivery: (object: KubeObject, tree: FileTree) => Delivery | undefined;
}

export function joinBuilds(builds: readonly Build[]): Build {
  return {
    items: builds.flatMap(({ items }) => items),
    files: new Set(builds.flatMap(({ files }) => [...files])),
    gaps: [...new Set(builds.flatMap(({ gaps }) => gaps))],
  };
}

export function isUnsure(build: Build | undefined): boolean {
  return build?.gaps.some(({ rewrites }) => rewrites) ?? false;
}

export function unfollowed(gap: BuildGap): Build {
  return { items: [], files: new Set(), gaps: [gap] };
}

export function buildOfFile(file: string, objects: readonly KubeObject[]): Build {
  return { items: objects.map((object) => ({ object, original: object })), files: new Set([file]), gaps: [] };
}
