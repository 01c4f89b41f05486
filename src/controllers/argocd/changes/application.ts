// What a change to an Application's own manifest sets off.
import { drop, type Consequence, type Merge, type Update } from '../../../graph/change-facts.js';
import { caveat } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { getField } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { changesField } from '../../shared/applying.js';
import { isRendered } from '../../shared/deployer-builds.js';
import { automates, sourcePaths } from '../application.js';
import { inventoryOf } from '../inventory.js';
import { pruningOf } from './pruning.js';

export function onApplicationUpdate(edit: Update, merge: Merge): Consequence[] {
  const { after, live } = edit;
  if (!live || !merge.cluster) return [];
  const changesChart = sourcePaths(after).some(
    (path) => ['chart', 'helm'].some((key) => getField(after.body, ...path, key)) && changesField(edit, path),
  );
  const unrendered =
    changesChart && !isRendered(after, merge.after)
      ? [caveat(`The chart of ${nameOf(after)} is not rendered, so what its next sync drops is not known.`)]
      : [];
  return [...unrendered, ...pruneLeftovers(edit, live, merge.cluster)];
}

/** Turning pruning on also deletes everything that has been waiting for it. */
function pruneLeftovers({ before, after }: Update, now: Resource, cluster: Graph): Consequence[] {
  if (automates(now, 'prune') || !automates(after, 'prune')) return [];
  return [...(inventoryOf(now, cluster.index) ?? [])].flatMap(([object, { requiresPruning }]) => {
    if (object.absence || !requiresPruning) return [];
    const pruning = pruningOf(object, { now, before, after, emptied: false }, cluster);
    if (pruning?.outcome !== 'deleted') return [];
    return drop(object, now, { ...pruning, because: 'it is not in Git, and pruning is turned on' });
  });
}
