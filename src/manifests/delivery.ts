// What a controller states about manifests that are yet to be applied.
import type { Proof } from '../model/evidence.js';
import type { JsonObject, Path } from '../model/json.js';
import type { KubeObject, Source } from '../model/object.js';
import type { ReconcilePolicy } from '../model/reconcile-policy.js';
import type { DeclaredCluster } from './declared-clusters.js';
import type { FileTree } from './file-tree.js';

/** A manifest as a build leaves it. */
export interface Rendered {
  readonly object: KubeObject;
  /** The object as it is written in its file, or as a generator or chart first made it. */
  readonly original: KubeObject;
  /** What it was under each name and namespace that it had on the way. A patch may still select it by those. */
  readonly former?: readonly KubeObject[];
  /** The name prefixes and suffixes that it was given, which tell apart two copies of one base. */
  readonly affixes?: string;
  /** A generator made it, and kustomize has yet to add the hash of its content to its name. */
  readonly needsHash?: boolean;
}

/** A part of a build that could not be followed. The real tool may well succeed. */
export interface BuildGap {
  readonly source: Source;
  /** A clause: `it includes a remote base`. */
  readonly what: string;
  /** A file or folder that is not in the input, and that may exist outside it. */
  readonly missing?: string;
  /** It may change any field of the objects that were read, their names included. */
  readonly rewrites?: boolean;
  /** It may change fields, but not which objects there are or what they are called. */
  readonly fieldsOnly?: boolean;
  /** Its files are in the input, so a change to them is noticed. */
  readonly attached?: boolean;
  /** It is a chart that was not rendered. The build's `charts` describes it. */
  readonly chart?: boolean;
}

/** Something that makes the real tool stop, so that nothing is applied or pruned. */
export interface BuildFailure {
  readonly source: Source;
  /** A clause: `it lists web.yaml, which does not exist`. */
  readonly what: string;
  /** Identifies the failure in any checkout. It holds no line number, absolute path or wording. */
  readonly key: string;
  /** The failure is an object that is declared twice. */
  readonly duplicate?: boolean;
  /** The failure is a field that kustomize does not know. */
  readonly unknownField?: boolean;
  /** It is a missing folder for a cluster that is only assumed. That shows a fault only if the folder was there before. */
  readonly tentative?: boolean;
}

/** A Helm chart, and the release that it is installed as. */
interface Chart {
  readonly name: string;
  /** An exact version or a range. */
  readonly version: string | undefined;
  /** The address that `helm pull` needs for a chart that is not in the input, without the chart's name. */
  readonly repository?: string;
  /** The chart's folder, if the chart is in the input. */
  readonly folder: string | undefined;
  readonly releaseName: string;
  readonly namespace: string | undefined;
  /** Where the release is declared. */
  readonly source: Source;
}

/** What a deployer asks Helm for. */
export interface ChartRequest extends Chart {
  /** Whether the CRDs in the chart's `crds` folder are installed. */
  readonly includeCrds: boolean;
  /** The values that could be read, whether those are all, and the files that they came from. */
  readonly values: { readonly merged: JsonObject; readonly known: boolean; readonly reading: Build };
  /** What `.Capabilities` says, where the deployer sets that itself. */
  readonly apiVersions?: readonly string[];
  readonly kubeVersion?: string;
}

/** Returns the chart's objects, or a failure, or a gap with `chart` set that says why it was not rendered. */
export type ChartRenderer = (request: ChartRequest) => Build;

/** A chart that a build installs. */
export interface ChartRelease extends Chart {
  /** All the values that could be read, merged as Helm merges them. A local chart's defaults are included. */
  readonly values: JsonObject;
  /** The values files that were read. */
  readonly valuesFiles: readonly string[];
  /** False if some values come from a Secret, or from a file or ConfigMap that is not in the input. */
  readonly valuesKnown: boolean;
  /** Whether `helm template` was run, so that the chart's objects are among the build's items. */
  readonly rendered: boolean;
}

export interface Build {
  readonly items: readonly Rendered[];
  /** Every file that it read, patches and build files included. */
  readonly files: ReadonlySet<string>;
  readonly gaps: readonly BuildGap[];
  readonly failures: readonly BuildFailure[];
  readonly charts: readonly ChartRelease[];
}

/** A folder that says how it is built, whether or not a deployer points at it. */
export interface Overlay {
  readonly folder: string;
  readonly file: string;
  readonly build: Build;
  /** Another overlay includes it, or it is only meant to be included. */
  readonly partial: boolean;
}

/** A path in some repository, which may or may not be the one in the input. */
export interface RepositoryPath {
  /** From the root of that repository. */
  readonly path: string;
  /** The field that names the path. */
  readonly proof: Proof;
  /** The repository's address, if the input gives one. */
  readonly url: string | undefined;
  /** The root of the repository, if the path of the deployer's file shows it. */
  readonly root?: string;
  /** The same for all paths in one revision of one Git repository. Absent if the source may hold other files too. */
  readonly checkout?: string;
  /** The path is only the fixed start of a glob. */
  readonly isPrefix?: boolean;
  /** The path is for a cluster that is only assumed, so it need not exist. */
  readonly tentative?: boolean;
}

/** A folder that a deployer applies. */
export interface SourcePath extends RepositoryPath {
  /** The objects come from the deployer's own spec, through generators or a chart, and `path` names no folder. */
  readonly inline?: boolean;
  build(folder: string, context: BuildContext): Build;
}

/** Another deployer of the same kind, in the same cluster. */
export interface Prerequisite {
  readonly namespace: string;
  readonly name: string;
  /** The field that names it. */
  readonly field: Path;
}

/** What a deployer applies, and where. */
export interface Delivery {
  readonly sourcePaths: readonly SourcePath[];
  /** Paths that its inline sources read. They help to find the root of the repository. */
  readonly otherPaths?: readonly RepositoryPath[];
  /** Names the other cluster that it applies to. */
  readonly remote: string | undefined;
  /** That cluster is one of several guesses at what a real cluster is like, and may not exist. */
  readonly isGuess?: boolean;
  /** For objects that are built without a namespace. */
  readonly namespace?: string;
  /** The deployers that must be ready before it starts. */
  readonly dependsOn?: readonly Prerequisite[];
  /** It makes other deployers from a template, as an ApplicationSet does. */
  readonly generatesDeployers?: boolean;
  /** All that it does is install one chart, as a HelmRelease does. */
  readonly isRelease?: boolean;
  /** Its build looks up objects in its cluster, so it is built after the deployers that may apply those. */
  readonly readsCluster?: boolean;
  reconcilePolicy(child: KubeObject): ReconcilePolicy;
}

export interface BuildTools {
  readonly tree: FileTree;
  /** Present if charts are to be rendered. */
  readonly helm?: ChartRenderer;
  readonly clusters: readonly DeclaredCluster[];
  /** Controller versions by system, as the config gives them. */
  readonly versions: Readonly<Record<string, string | undefined>>;
}

/** What a build can look up. */
export interface BuildContext extends BuildTools {
  /** An object in the cluster where the deployer runs. */
  find(type: string, namespace: string, name: string): KubeObject | undefined;
  /** The objects of a type in that cluster that pass the test. */
  list(type: string, test: (object: KubeObject) => boolean): readonly KubeObject[];
  /** The object as a capture has it, with the status that manifests lack. */
  findCaptured(id: string): KubeObject | undefined;
  /** The folder that the path starts at. Returns undefined if the path is in another repository. */
  findRoot(path: RepositoryPath): string | undefined;
  /** Builds the folder that the path names, or says that it is not there. Returns undefined for another repository. */
  buildAt(path: RepositoryPath, build: (folder: string) => Build): Build | undefined;
}

/** A deployer at the top that is in no file. */
export interface ImpliedRoot {
  readonly object: KubeObject;
  /** The field that shows that it exists. */
  readonly proof: Proof;
  /** Only the layout of the repository suggests it. */
  readonly assumed: boolean;
}

/** A system that applies manifests from a repository. */
export interface DeployerSystem {
  readonly system: string;
  /** What the object applies. Returns undefined if the object is not one of this system's deployers. */
  readonly delivery: (object: KubeObject, tree: FileTree) => Delivery | undefined;
  /** The root deployer whose existence this object shows, if any. */
  readonly impliedRoot?: (object: KubeObject, context: BuildContext) => ImpliedRoot | undefined;
  /** The root deployers whose existence is shown only by files that hold no object. */
  readonly assumedRoots?: (tree: FileTree) => ImpliedRoot[];
}

export const EMPTY_BUILD: Build = { items: [], files: new Set(), gaps: [], failures: [], charts: [] };

export function joinBuilds(builds: readonly Build[]): Build {
  return {
    items: builds.flatMap(({ items }) => items),
    files: new Set(builds.flatMap(({ files }) => [...files])),
    gaps: [...new Set(builds.flatMap(({ gaps }) => gaps))],
    failures: [...new Set(builds.flatMap(({ failures }) => failures))],
    charts: [...new Set(builds.flatMap(({ charts }) => charts))],
  };
}

/** Whether something that was not followed may have changed the objects of the build. */
export function isUnsure(build: Build | undefined): boolean {
  return build?.gaps.some(({ rewrites }) => rewrites) ?? false;
}

export function unfollowed(gap: BuildGap): Build {
  return { ...EMPTY_BUILD, gaps: [gap] };
}

export function failed(failure: BuildFailure): Build {
  return { ...EMPTY_BUILD, failures: [failure] };
}

export function buildOfObjects(objects: readonly KubeObject[]): Build {
  return { ...EMPTY_BUILD, items: objects.map((object) => ({ object, original: object })) };
}

export function buildOfFile(file: string, objects: readonly KubeObject[] = []): Build {
  return { ...buildOfObjects(objects), files: new Set([file]) };
}

/** For a file or folder that a build needs and that is not in the input. `use` is a clause that names it. */
export function notFound(path: string, use: string, source: Source, tree: FileTree): Build {
  return tree.isMissing(path)
    ? failed({ source, what: `${use}, which does not exist`, key: tree.relative(path) })
    : unfollowed({ source, what: `${use}, which was not read`, missing: path });
}

export function sourceOfField({ source, locator }: KubeObject, path: Path): Source {
  return { file: source.file, line: locator.lineOf(path) };
}

/** A source whose objects come from the deployer's own spec. */
export function inlineSource(proof: Proof, build: (context: BuildContext) => Build): SourcePath {
  return { path: '', proof, url: undefined, inline: true, build: (_, context) => build(context) };
}
