// One side of a comparison. Its paths are made relative, so that the two sides can be matched.
import type { Graph } from '../../graph/graph.js';
import { roleOf } from '../../loaders/files/names.js';
import { below, pathOf } from '../../manifests/file-tree.js';
import type { DeployerRun, Repository } from '../../manifests/repository.js';
import { groupBy } from '../../model/order.js';
import { placeInput, Usage, usageOf, type PlacedObject } from '../cluster/placed-objects.js';
import { toolOf } from './unread/other-tools.js';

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
 * error. A YAML file that holds something else may be the output of a command that failed, unless the folder is that of
 * a tool such as helmfile, which keeps values in such files.
 */
export function isBlank({ snapshot }: Graph): boolean {
  const { inputs, objects, diagnostics, pathsWithoutObjects = [], readFile } = snapshot;
  const isOfTool = (path: string): boolean => toolOf(path, new TextDecoder().decode(readFile?.(path))) !== undefined;
  const hasDataFile = (): boolean =>
    pathsWithoutObjects.some((path) => roleOf(path) === 'data') && !pathsWithoutObjects.some(isOfTool);
  return (
    objects.length === 0 &&
    inputs.every(({ bytes, directory }) => bytes <= 4 || (directory && !hasDataFile())) &&
    diagnostics.every(({ code }) => code === 'no-objects')
  );
}

function readSide(graph: Graph): DiffInput {
  const { root, copies } = placeInput(graph);
  const errors = isBlank(graph) ? [] : graph.snapshot.diagnostics.filter(({ severity }) => severity === 'error');
  return {
    graph,
    repository: graph.index.repository,
    root,
    live: copies.filter(({ object }) => object.live).length * 2 > copies.length,
    unreadableFiles: new Set(errors.map(({ file }) => below(root, pathOf(file)))),
    copies,
    unapplied: [],
  };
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
    // A root that is in no file only borrows the file that suggests it.
    if (usage === Usage.deployed || copy.placement?.implied) return false;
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
