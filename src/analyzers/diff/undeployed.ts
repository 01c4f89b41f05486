// A manifest that no deployer in the input reaches: rendered output, or a repository whose deployers are declared
// elsewhere. Only the capture can say who applies it.
import type { Pruning } from '../../graph/change-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { nameOf } from '../../model/words.js';
import { isSameDeployer } from './captured.js';
import type { Comparison } from './comparison.js';
import { onceResumed, pruningBy, UNMANAGED } from './pruning.js';
import type { Copy } from './side.js';

export type Fate = Pruning & { readonly via: Resource | undefined };

const ASSUMED: Pruning = {
  fate: 'deleted',
  because: 'its manifest is removed, and whatever applies it is taken to prune',
};

/** Nothing comes of a manifest that is not the source of the live object. */
export function fateWithoutDeployer(copy: Copy, live: Resource | undefined, comparison: Comparison): Fate | undefined {
  const { captured, followed, old } = comparison;
  // Beside deployers, such a file is one that somebody applied by hand.
  const assumed = { ...(followed.length > 0 ? UNMANAGED : ASSUMED), via: undefined };
  const { graph } = captured;
  if (!live || !graph) return assumed;
  const managed = managerOf(live, graph);
  const owner = graph.ownerOf(live)?.owner;
  if (!managed && owner) return { via: owner, fate: 'kept', because: `${nameOf(owner)} still owns it` };
  if (managed && followed.some(({ deployer }) => isSameDeployer(managed.via, deployer))) return undefined;

  const paths = managed && old.repository ? captured.pathsOf(managed.via, old.repository.tree) : [];
  const isServed = ({ entry }: Copy): boolean => paths.some((path) => `/${entry}`.includes(`/${path}/`));
  const twins = comparison.remaining(copy.node.id);
  if (twins.some(isServed)) return undefined;
  const fate = managed ?? assumed;
  if (fate.fate !== 'deleted') return fate;
  const pause = managed && graph.pauseOf(managed.via);
  if (pause) return { ...fate, ...onceResumed(pause) };
  const [twin] = isServed(copy) ? [] : twins;
  if (!twin) return fate;
  return { ...fate, fate: 'maybe', because: `${twin.entry} still has it, and may be what this cluster gets` };
}

function managerOf(live: Resource, graph: Graph): (Pruning & { via: Resource }) | undefined {
  for (const { owner: now, standing } of graph.claimsOn(live)) {
    const deployer = { now, before: undefined, after: undefined, emptied: false };
    const pruning = standing === 'copied' ? undefined : pruningBy(live, deployer, graph);
    if (pruning) return { ...pruning, via: now };
  }
  return undefined;
}
