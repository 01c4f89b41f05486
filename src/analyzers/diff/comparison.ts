import type { Edit, Merge } from '../../graph/change-facts.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { DeployerRun } from '../../manifests/follow.js';
import { once } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import { Captured } from './captured.js';
import { differencesOf, type Difference } from './changes.js';
import { pairCopies } from './pairs.js';
import { sidesOf, type Copy, type Side } from './side.js';

/** Two sides with their objects matched to each other, and to the capture if there is one. */
export class Comparison {
  readonly old: Side;
  readonly next: Side;
  readonly captured: Captured;
  readonly differences: readonly Difference[];
  readonly uncompared: readonly Resource[];
  /** The deployers of the old side that apply something from the input. */
  readonly followed: readonly DeployerRun[];

  private readonly edits = new Map<Resource, Edit>();
  private readonly successors = new Map<Resource, Resource>();
  private readonly nextCopies = once(() => groupBy(this.next.copies, ({ node }) => node.id));
  private readonly nextRuns: ReadonlyMap<Resource, readonly DeployerRun[]>;

  constructor(before: Graph, after: Graph, cluster: Graph | undefined) {
    [this.old, this.next] = sidesOf(before, after);
    this.captured = new Captured(cluster, this.old);
    this.followed = this.old.repository?.runs.filter(({ feeds }) => feeds.length > 0) ?? [];
    const pairs = pairCopies(this.old, this.next);
    ({ differences: this.differences, uncompared: this.uncompared } = differencesOf(pairs, this.old, this.next));
    for (const pair of pairs) if (pair.before && pair.after) this.successors.set(pair.before.node, pair.after.node);
    this.nextRuns = groupBy(this.next.repository?.runs ?? [], ({ deployer }) => deployer);
    for (const difference of this.differences) {
      const edit = this.editOf(difference);
      // A move between clusters that look alike is a removal and an addition of one live object.
      if (edit.live && !this.edits.get(edit.live)?.after) this.edits.set(edit.live, edit);
    }
  }

  editOf({ before, after }: Difference): Edit {
    if (before?.node.live && !after?.node.live) return { before: undefined, after: after?.node, live: before.node };
    const copy = before ?? after;
    return { before: before?.node, after: after?.node, live: copy && this.captured.liveOf(copy) };
  }

  editOfLive(live: Resource): Edit | undefined {
    return this.edits.get(live);
  }

  /** The merge, as the cluster of this copy meets it. */
  mergeFor(copy: Copy): Merge {
    const cluster = this.captured.clusterOf(copy);
    return { before: this.old.graph, after: this.next.graph, cluster, editOf: (live) => this.editOfLive(live) };
  }

  remaining(id: string): readonly Copy[] {
    return this.nextCopies().get(id) ?? [];
  }

  /** The same deployer after the merge. */
  successorOf({ deployer }: DeployerRun): DeployerRun | undefined {
    const next = this.successors.get(deployer);
    return next && this.nextRuns.get(next)?.[0];
  }
}
