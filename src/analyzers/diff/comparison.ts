import type { Edit, Merge } from '../../graph/change-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import { appliesFolder, type DeployerRun } from '../../manifests/repository.js';
import { once } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { Captured } from './captured.js';
import { findDifferences, type Difference } from './changes.js';
import { pairCopies, type Pair } from './pairs.js';
import { readSides, type PlacedObject, type DiffInput } from './side.js';

/** Two sides with their objects matched to each other, and to the capture if there is one. */
export class Comparison {
  readonly old: DiffInput;
  readonly next: DiffInput;
  readonly captured: Captured;
  readonly pairs: readonly Pair[];
  readonly differences: readonly Difference[];
  readonly uncompared: readonly Resource[];
  /** The deployers of the old side that apply a folder of the input. */
  readonly folderDeployers: readonly DeployerRun[];

  private readonly edits = new Map<Resource, Edit>();
  private readonly afterByBefore = new Map<Resource, Resource>();
  private readonly oldCopies = once(() => new Map(this.old.copies.map((copy) => [copy.object, copy])));
  private readonly nextCopies = once(() => groupBy(this.next.copies, ({ object }) => object.id));
  private readonly oldRuns = once(() => groupBy(this.old.repository?.runs ?? [], ({ deployer }) => deployer));
  private readonly nextRuns = once(() => groupBy(this.next.repository?.runs ?? [], ({ deployer }) => deployer));

  constructor(before: Graph, after: Graph, cluster: Graph | undefined) {
    [this.old, this.next] = readSides(before, after);
    this.captured = new Captured(cluster, this.old);
    this.folderDeployers = this.old.repository?.runs.filter(appliesFolder) ?? [];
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

  oldCopyOf(manifest: Resource): PlacedObject | undefined {
    return this.oldCopies().get(manifest);
  }

  /** What an object of the old side applies, if it is a deployer. */
  oldRunsOf(deployer: Resource): readonly DeployerRun[] {
    return this.oldRuns().get(deployer) ?? [];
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
