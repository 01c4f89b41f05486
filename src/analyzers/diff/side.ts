// One side of a comparison. Its paths are made relative, so that the two sides can be matched.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { roleOf } from '../../loaders/files/names.js';
import { below, fileOf, foldersAbove, pathOf } from '../../manifests/file-tree.js';
import type { DeployerRun, Placement, Repository } from '../../manifests/repository.js';
import { clusterFolderIn, type TargetCluster } from '../../manifests/target-cluster.js';
import { groupBy } from '../../model/order.js';

/** One object in one cluster. A base that two clusters use gives two copies of each of its objects. */
export interface PlacedObject {
  readonly object: Resource;
  readonly target: TargetCluster;
  readonly file: string;
  /** Its id as it is written in its file, before a build changes its name or namespace. */
  readonly writtenId: string;
  /** The kustomization that includes it if no deployer does, or else its own file. */
  readonly entryFile: string;
  /** Every deployer that applies it. */
  readonly runs: readonly DeployerRun[];
  readonly placement: Placement | undefined;
}

export interface DiffInput {
  readonly graph: Graph;
  readonly repository: Repository | undefined;
  /** The folder that was read. A single file is its own root. */
  readonly root: string;
  /** Whether it is a capture, as opposed to a tree of manifests. */
  readonly live: boolean;
  readonly unreadableFiles: ReadonlySet<string>;
  readonly copies: readonly PlacedObject[];
  /** Copies that are still in the files, although only the other side applies them. */
  readonly unapplied: readonly PlacedObject[];
}

/** How sure it is that a copy reaches a cluster. A higher number is surer. */
export const Usage = { unlisted: 0, undeployed: 1, deployed: 2 } as const;

export function usageOf({ runs, placement }: PlacedObject): number {
  if (runs.length > 0) return Usage.deployed;
  return placement?.unlisted ? Usage.unlisted : Usage.undeployed;
}

export function readSides(before: Graph, after: Graph): [DiffInput, DiffInput] {
  const [old, next] = [readSide(before), readSide(after)];
  // A deployer that gains a parent in the merge was already running, unless its kustomization left it out.
  return [
    setAsideUnapplied(old, next, (deployer) => deployer.placement?.unlisted === true),
    setAsideUnapplied(next, old, () => true),
  ];
}

/** The path of the same file or folder on the other side. */
export function translatePath(path: string, from: DiffInput, to: DiffInput): string {
  const inner = below(from.root, path);
  return inner === path && from.root !== '.' ? path : pathOf(to.root, inner);
}

/**
 * Rendered output that holds at most `---`, or a folder with no YAML or JSON yet, is a side with no objects and not an
 * error. A YAML file that holds something else may be the output of a command that failed.
 */
export function isBlank({ snapshot: { inputs, objects, diagnostics, pathsWithoutObjects = [] } }: Graph): boolean {
  const hasDataFile = (): boolean => pathsWithoutObjects.some((path) => roleOf(path) === 'data');
  return (
    objects.length === 0 &&
    inputs.every(({ bytes, directory }) => bytes <= 4 || (directory && !hasDataFile())) &&
    diagnostics.every(({ code }) => code === 'no-objects')
  );
}

function readSide(graph: Graph): DiffInput {
  const { repository } = graph.index;
  const root = findRoot(graph, repository);
  const live = graph.index.objects.filter((object) => object.live).map((object) => liveCopy(object));
  const placed = groupBy(repository?.placements ?? [], ({ object }) => object);
  // Overlays that leave an object unchanged share its node, and each is a copy. Rival deployers share one copy.
  const manifests = [...placed.values()]
    .flatMap((placements) => [...groupBy(placements, ({ overlay }) => overlay).values()])
    .flatMap((placements) => manifestCopy(placements, root));
  const errors = isBlank(graph) ? [] : graph.snapshot.diagnostics.filter(({ severity }) => severity === 'error');
  return {
    graph,
    repository,
    root,
    live: live.length > manifests.length,
    unreadableFiles: new Set(errors.map(({ file }) => below(root, pathOf(file)))),
    copies: [...live, ...manifests],
    unapplied: [],
  };
}

function findRoot({ snapshot }: Graph, repository: Repository | undefined): string {
  const [input, ...others] = snapshot.inputs;
  const isWhole = input?.directory || (input && repository?.tree.files.every((file) => file === pathOf(input.path)));
  if (input && isWhole && others.length === 0) return pathOf(input.path);
  const [first = '.', ...rest] = repository?.tree.files ?? [];
  if (rest.length === 0) return first;
  return foldersAbove(first).find((folder) => rest.every((file) => below(folder, file) !== file)) ?? '.';
}

const CAPTURED_CLUSTER: TargetCluster = { clusterPath: '.', distinct: false, remote: '' };

function liveCopy(object: Resource): PlacedObject {
  return {
    object,
    target: CAPTURED_CLUSTER,
    file: '',
    writtenId: object.id,
    entryFile: '',
    runs: [],
    placement: undefined,
  };
}

function manifestCopy(placements: readonly Placement[], root: string): PlacedObject[] {
  const [placement] = placements;
  if (!placement) return [];
  const { object, original, overlay, by, targetCluster } = placement;
  const clusterPath = below(root, targetCluster.clusterPath);
  // With no deployer, only the names of folders tell one cluster from another.
  const folder = by ? undefined : (clusterFolderIn(clusterPath) ?? /^(.*\/)?overlays\/[^/]+/.exec(clusterPath)?.[0]);
  return [
    {
      object,
      target: {
        ...targetCluster,
        clusterPath: folder ?? clusterPath,
        distinct: targetCluster.distinct || folder !== undefined,
      },
      file: below(root, fileOf(original)),
      writtenId: original.id,
      entryFile: below(root, overlay?.file ?? fileOf(original)),
      runs: placements.flatMap((each) => each.by?.run ?? []),
      placement,
    },
  ];
}

/**
 * A file that stays in the repository while its entry in a kustomization is removed is no longer applied, and must
 * count as removed. The same goes for everything below a deployer in such a file, and for the reverse change.
 */
function setAsideUnapplied(
  side: DiffInput,
  other: DiffInput,
  mayBeStopped: (deployer: PlacedObject) => boolean,
): DiffInput {
  if (!side.repository || !other.repository) return side;
  const here = groupBy(side.copies, ({ writtenId }) => writtenId);
  const there = groupBy(other.copies, ({ writtenId }) => writtenId);
  const builds = new Set(other.repository.runs.flatMap(({ followedPaths }) => followedPaths.map(({ build }) => build)));
  const appliedThere = new Set([...builds].flatMap(({ files }) => [...files].map((file) => below(other.root, file))));
  const isAppliedOnlyThere = (copy: PlacedObject): boolean => {
    const usage = usageOf(copy);
    if (usage === Usage.deployed) return false;
    const [ours, theirs] = [here.get(copy.writtenId) ?? [], there.get(copy.writtenId) ?? []];
    if (theirs.some((each) => each.entryFile === copy.entryFile && usageOf(each) === usage)) return false;
    const countSurer = (copies: readonly PlacedObject[]): number =>
      copies.filter((each) => usageOf(each) > usage).length;
    return appliedThere.has(copy.entryFile) || countSurer(theirs) > countSurer(ours);
  };
  const deployers = new Set(side.repository.runs.map(({ deployer }) => deployer));
  const stopped = new Set(
    side.copies
      .filter((copy) => isAppliedOnlyThere(copy) && (!deployers.has(copy.object) || mayBeStopped(copy)))
      .map(({ object }) => object),
  );
  const isStopped = (run: DeployerRun): boolean => (run.parent ? isStopped(run.parent) : stopped.has(run.deployer));
  const isUnapplied = ({ object, runs }: PlacedObject): boolean =>
    stopped.has(object) || (runs.length > 0 && runs.every(isStopped));
  return {
    ...side,
    copies: side.copies.filter((copy) => !isUnapplied(copy)),
    unapplied: side.copies.filter(isUnapplied),
  };
}
