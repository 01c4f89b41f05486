import type { Edit, Merge } from '../../graph/change-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { DeployerRun } from '../../manifests/repository.js';
import { once } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import type { Captured } from '../cluster/captured.js';
import { Clusters } from '../cluster/clusters.js';
import type { PlacedObject } from '../cluster/placed-objects.js';
import { findDifferences, type Difference } from './changes.js';
import { pairCopies, type Pair } from './pairs.js';
import { readSides, type DiffInput } from './side.js';

/** Two sides with their objects matched to each other, and to the capture if there is one. */
export class Comparison {
  readonly old: DiffInput;
  readonly next: DiffInput;
  /** The clusters that the old side is applied to. */
  readonly clusters: Clusters;
  readonly captured: Captured;
  readonly pairs: readonly Pair[];
  readonly differences: readonly Difference[];
  readonly uncompared: readonly Resource[];
  /** The deployers of the old side that apply a folder of the input. */
  readonly folderDeployers: readonly DeployerRun[];

  private readonly edits = new Map<Resource, Edit>();
  private readonly afterByBefore = new Map<Resource, Resource>();
  private readonly nextCopies = once(() => groupBy(this.next.copies, ({ object }) => object.id));
  private readonly nextRuns = once(() => groupBy(this.next.repository?.runs ?? [], ({ deployer }) => deployer));

  constructor(before: Graph, after: Graph, cluster: Graph | undefined) {
    [this.old, this.next] = readSides(before, after);
    this.clusters = new Clusters(before, this.old.copies, cluster);
    ({ captured: this.captured, folderDeployers: this.folderDeployers } = this.clusters);
    this.pairs = pairCopies(this.old, this.next);
    const { differences, uncompared } = findDifferences(this.pairs, this.old, this.next);
    this.differences = differences;
    this.uncompared = uncompared;
    for (const pair of this.pairs) {
      if (pair.before && pair.after) this.afterByBefore.set(pair.before.object, pair.after.object);
    }
    for (const difference of differences) {
      const edit = this.editOf(difference);
      // A move between two clusters that both match the capture is a removal and an addition of one live object.
      if (edit.live && !this.edits.get(edit.live)?.after) this.edits.set(edit.live, edit);
    }
  }

  editOf({ before, after }: Difference): Edit {
    if (before?.object.live && !after?.object.live)
      return { before: undefined, after: after?.object, live: before.object };
    const copy = before ?? after;
    return { before: before?.object, after: after?.object, live: copy && this.captured.liveOf(copy) };
  }

  editOfLive(live: Resource): Edit | undefined {
    return this.edits.get(live);
  }

  /** The merge as the controllers in this copy's cluster see it. */
  mergeFor(copy: PlacedObject): Merge {
    const cluster = this.captured.clusterOf(copy);
    return { before: this.old.graph, after: this.next.graph, cluster, editOf: (live) => this.editOfLive(live) };
  }

  copiesAfterMerge(id: string): readonly PlacedObject[] {
    return this.nextCopies().get(id) ?? [];
  }

  /** The same deployer after the merge. */
  runAfterMerge({ deployer }: DeployerRun): DeployerRun | undefined {
    const next = this.afterByBefore.get(deployer);
    return next && this.nextRuns().get(next)?.[0];
  }
}
