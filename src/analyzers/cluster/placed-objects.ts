// Each object of an input with the cluster that it goes to. Paths are relative, so that two checkouts can be matched.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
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

/** How sure it is that a copy reaches a cluster. A higher number is surer. */
export const Usage = { unlisted: 0, undeployed: 1, deployed: 2 } as const;

export function usageOf({ runs, placement }: PlacedObject): number {
  if (runs.length > 0) return Usage.deployed;
  return placement?.unlisted ? Usage.unlisted : Usage.undeployed;
}

/** `root` is the folder that was read. A single file is its own root. */
export function placeInput(graph: Graph): { root: string; copies: PlacedObject[] } {
  const { repository } = graph.index;
  const root = findRoot(graph, repository);
  const live = graph.index.objects.filter((object) => object.live).map((object) => liveCopy(object));
  const placed = groupBy(repository?.placements ?? [], ({ object }) => object);
  // Overlays that leave an object unchanged share one object, and each is a copy. Rival deployers share one copy.
  const manifests = [...placed.values()]
    .flatMap((placements) => [...groupBy(placements, ({ overlay }) => overlay).values()])
    .flatMap((placements) => manifestCopy(placements, root));
  return { root, copies: [...live, ...manifests] };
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
