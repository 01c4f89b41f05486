// One side of a comparison, with its paths made relative so that the two sides can be matched.
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Placement, Repository, DeployerRun } from '../../manifests/follow.js';
import { clusterFolderIn, type TargetCluster } from '../../manifests/target-cluster.js';
import { below, fileOf, foldersAbove, pathOf } from '../../manifests/file-tree.js';
import { groupBy } from '../../model/order.js';
import type { Diagnostic } from '../../model/snapshot.js';

/** One object in one cluster. */
export interface Copy {
  readonly node: Resource;
  readonly site: TargetCluster;
  readonly file: string;
  /** Its id as its file has it. */
  readonly written: string;
  /** The file that makes it count: its overlay's, or else its own. */
  readonly entry: string;
  /** Every deployer that applies it. */
  readonly runs: readonly DeployerRun[];
  readonly placement: Placement | undefined;
}

export interface Side {
  readonly graph: Graph;
  readonly repository: Repository | undefined;
  /** The folder that was read. A single file is its own root. */
  readonly root: string;
  /** It is a capture, and not a tree of manifests. */
  readonly live: boolean;
  readonly unreadable: ReadonlySet<string>;
  readonly copies: readonly Copy[];
  /** Copies that are in the files, and that nothing applies on this side. */
  readonly dormant: readonly Copy[];
}

export function sidesOf(before: Graph, after: Graph): [Side, Side] {
  const [old, next] = [readSide(before), readSide(after)];
  // A deployer that gains a parent was at work all along, unless it lay unlisted.
  return [settle(old, next, (top) => top.placement?.unlisted === true), settle(next, old, () => true)];
}

/** The same place on the other side. */
export function moved(path: string, from: Side, to: Side): string {
  const inner = below(from.root, path);
  return inner === path && from.root !== '.' ? path : pathOf(to.root, inner);
}

/** A render that yields nothing, or at most a `---`, is a side with no objects and not a fault. */
export function isBlank({ snapshot: { inputs, objects, diagnostics } }: Graph): boolean {
  const isEmptiness = ({ message }: Diagnostic): boolean => message.includes('no Kubernetes object');
  return objects.length === 0 && inputs.every(({ bytes }) => bytes <= 4) && diagnostics.every(isEmptiness);
}

function readSide(graph: Graph): Side {
  const repository = graph.index.repository;
  const root = rootOf(graph, repository);
  const live = graph.index.objects.filter((node) => node.live).map((node) => liveCopy(node));
  const placed = groupBy(repository?.placements ?? [], ({ object }) => object);
  // Overlays share one node for what they leave as it is, while rival deployers share one copy.
  const manifests = [...placed.values()]
    .flatMap((placements) => [...groupBy(placements, ({ overlay }) => overlay).values()])
    .flatMap((placements) => manifestCopy(placements, root));
  const faults = isBlank(graph) ? [] : graph.snapshot.diagnostics.filter(({ severity }) => severity === 'error');
  const unreadable = new Set(faults.map(({ file }) => below(root, pathOf(file))));
  const copies = [...live, ...manifests];
  return { graph, repository, root, live: live.length > manifests.length, unreadable, copies, dormant: [] };
}

function rootOf({ snapshot }: Graph, repository: Repository | undefined): string {
  const [input, ...others] = snapshot.inputs;
  const isWhole = input?.directory || (input && repository?.tree.files.every((file) => file === pathOf(input.path)));
  if (input && isWhole && others.length === 0) return pathOf(input.path);
  const [first = '.', ...rest] = repository?.tree.files ?? [];
  if (rest.length === 0) return first;
  return foldersAbove(first).find((folder) => rest.every((file) => below(folder, file) !== file)) ?? '.';
}

function liveCopy(node: Resource): Copy {
  const site = { clusterPath: '.', distinct: false, remote: '' };
  return { node, site, file: '', written: node.id, entry: '', runs: [], placement: undefined };
}

function manifestCopy(placements: readonly Placement[], root: string): Copy[] {
  const [placement] = placements;
  if (!placement) return [];
  const { object: node, original, overlay, by } = placement;
  const clusterPath = below(root, placement.site.clusterPath);
  // With no deployer, the names of folders are all that tells one cluster from another.
  const named = by ? undefined : (clusterFolderIn(clusterPath) ?? /^(.*\/)?overlays\/[^/]+/.exec(clusterPath)?.[0]);
  return [
    {
      node,
      site: {
        ...placement.site,
        clusterPath: named ?? clusterPath,
        distinct: placement.site.distinct || named !== undefined,
      },
      file: below(root, fileOf(original)),
      written: original.id,
      entry: below(root, overlay?.file ?? fileOf(original)),
      runs: placements.flatMap((each) => each.by?.run ?? []),
      placement,
    },
  ];
}

/** How firmly a copy is applied: by a deployer, by an overlay or its mere presence, or not at all. */
export function levelOf({ runs, placement }: Copy): number {
  if (runs.length > 0) return 2;
  return placement?.unlisted ? 0 : 1;
}

/** Sets aside what the other side applies, and what on this side is only still, or already, lying about. */
function settle(side: Side, other: Side, mayRest: (deployer: Copy) => boolean): Side {
  if (!side.repository || !other.repository) return side;
  const [here, there] = [groupBy(side.copies, (copy) => copy.written), groupBy(other.copies, (copy) => copy.written)];
  const feeds = other.repository.runs.flatMap((run) => run.feeds);
  const applied = new Set(feeds.flatMap(({ build }) => [...build.files].map((file) => below(other.root, file))));
  const isIdle = (copy: Copy): boolean => {
    const level = levelOf(copy);
    const [ours, theirs] = [here.get(copy.written) ?? [], there.get(copy.written) ?? []];
    const firmer = (copies: readonly Copy[]): number => copies.filter((each) => levelOf(each) > level).length;
    if (level === 2 || theirs.some((each) => each.entry === copy.entry && levelOf(each) === level)) return false;
    return applied.has(copy.entry) || firmer(theirs) > firmer(ours);
  };
  const deployers = new Set(side.repository.runs.map(({ deployer }) => deployer));
  const idle = new Set(
    side.copies.filter((copy) => isIdle(copy) && (!deployers.has(copy.node) || mayRest(copy))).map(({ node }) => node),
  );
  const rests = (run: DeployerRun): boolean => (run.parent ? rests(run.parent) : idle.has(run.deployer));
  const isDormant = ({ node, runs }: Copy): boolean => idle.has(node) || (runs.length > 0 && runs.every(rests));
  return { ...side, copies: side.copies.filter((copy) => !isDormant(copy)), dormant: side.copies.filter(isDormant) };
}
