// A removed manifest that no deployer in the input applies: rendered output, or a repository whose deployers are
// declared somewhere else. Only a capture can say for sure who applies it.
import type { Pruning } from '../../../graph/change-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { appliesFolder } from '../../../manifests/repository.js';
import { nameOf } from '../../../model/words.js';
import { isSameDeployer } from '../../cluster/captured.js';
import type { Comparison } from '../comparison.js';
import { layoutOf } from '../layout.js';
import { askPruning, NOT_PRUNED, prunedOnceResumed } from './filters.js';
import type { PlacedObject } from '../../cluster/placed-objects.js';

type PruningBy = Pruning & { readonly via: Resource | undefined };

const ASSUMED: Pruning = {
  outcome: 'deleted',
  because: 'its manifest is removed, and whatever applies it is assumed to prune',
};

/** Returns undefined if the live object comes from another manifest. */
export function pruneUndeployed(
  copy: PlacedObject,
  live: Resource | undefined,
  comparison: Comparison,
): PruningBy | undefined {
  const { captured, folderDeployers, old } = comparison;
  const assumed = { ...guessPruning(copy, comparison), via: undefined };
  const { graph } = captured;
  if (!live || !graph) return assumed;
  const managed = findLivePruning(live, graph);
  const owner = graph.ownerOf(live)?.owner;
  if (!managed && owner) return { via: owner, outcome: 'kept', because: `${nameOf(owner)} still owns it` };
  if (managed && folderDeployers.some(({ deployer }) => isSameDeployer(managed.via, deployer))) return undefined;

  const paths = managed && old.repository ? captured.pathsOf(managed.via, old.repository.tree) : [];
  const isInDeployedPath = ({ entryFile }: PlacedObject): boolean =>
    paths.some((path) => `/${entryFile}`.includes(`/${path}/`));
  const remaining = comparison.copiesAfterMerge(copy.object.id);
  if (remaining.some(isInDeployedPath)) return undefined;
  // The capture shows that no deployer manages it.
  const pruning = managed ?? (folderDeployers.length > 0 ? { ...NOT_PRUNED, via: undefined } : assumed);
  if (pruning.outcome !== 'deleted') return pruning;
  const pause = managed && graph.pauseOf(managed.via);
  if (pause) return { ...pruning, ...prunedOnceResumed(pause) };
  const [other] = isInDeployedPath(copy) ? [] : remaining;
  if (!other) return pruning;
  return {
    ...pruning,
    outcome: 'maybe',
    because: `${other.entryFile} also declares it, and may deploy to this cluster`,
  };
}

/** In a repository that has deployers, a file that none of them reads was applied by hand, or never. */
function guessPruning({ object }: PlacedObject, comparison: Comparison): Pruning {
  if (comparison.folderDeployers.length === 0) return ASSUMED;
  const { hasRoot, deployerTypes, byHiddenDeployers } = layoutOf(comparison);
  const [run] = comparison.clusters.runsOf(object);
  if (run?.dormant) return NOT_PRUNED;
  // If no deployer applies other deployers, then something outside the input applies all of them.
  if (!hasRoot && deployerTypes.has(object.type)) return ASSUMED;
  if (run && appliesFolder(run))
    return { outcome: 'maybe', because: 'it is applied from outside the input, by something that may prune' };
  return byHiddenDeployers ?? NOT_PRUNED;
}

function findLivePruning(live: Resource, graph: Graph): (Pruning & { via: Resource }) | undefined {
  for (const { owner: now, standing } of graph.ownerCandidatesOf(live)) {
    const deployer = { now, before: undefined, after: undefined, emptied: false };
    const pruning = standing === 'copied' ? undefined : askPruning(live, deployer, graph);
    if (pruning) return { ...pruning, via: now };
  }
  return undefined;
}
