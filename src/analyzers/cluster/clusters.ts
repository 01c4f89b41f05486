// Sorts the manifests of an input into the clusters that they are applied to, and builds the model of each.
import type { Graph } from '../../graph/graph.js';
import type { Inferred } from '../../graph/inference.js';
import type { Resource } from '../../graph/resource.js';
import { appliesFolder, type DeployerRun } from '../../manifests/repository.js';
import type { TargetCluster } from '../../manifests/target-cluster.js';
import { once } from '../../model/lazy.js';
import { groupBy, unique } from '../../model/order.js';
import { Captured } from './captured.js';
import { clusterModel } from './cluster-model.js';
import { Usage, usageOf, type PlacedObject } from './placed-objects.js';

export interface Cluster {
  /** Its folder, followed by the other clusters that deployers reach into. Undefined if the input shows neither. */
  readonly name: string | undefined;
  readonly capture: Graph | undefined;
}

export interface ClusterModel {
  readonly graph: Graph;
  /** The live object that a manifest describes in this cluster, or else the manifest. */
  objectFor(manifest: Resource): Resource;
}

export class Clusters {
  readonly captured: Captured;
  /** The deployers that apply a folder of the input. */
  readonly folderDeployers: readonly DeployerRun[];

  private readonly runs: readonly DeployerRun[];
  private readonly byKey = new Map<string, Cluster>();
  private readonly copiesByObject = once(() => new Map(this.copies.map((copy) => [copy.object, copy])));
  private readonly runsByDeployer = once(() => groupBy(this.runs, ({ deployer }) => deployer));
  private readonly runsByParent = once(() => groupBy(this.runs, ({ parent }) => parent));
  private readonly contents = once(() => ({
    copies: groupBy(
      this.copies.filter((copy) => this.isApplied(copy)),
      (copy) => this.clusterOf(copy),
    ),
    runs: groupBy(
      this.runs.filter(({ dormant }) => !dormant),
      (run) => this.destinationOf(run),
    ),
  }));

  constructor(
    private readonly input: Graph,
    private readonly copies: readonly PlacedObject[],
    capture?: Graph,
  ) {
    this.runs = input.index.repository?.runs ?? [];
    this.captured = new Captured(capture, copies, input.index.repository);
    this.folderDeployers = this.runs.filter(appliesFolder);
  }

  copyOf(manifest: Resource): PlacedObject | undefined {
    return this.copiesByObject().get(manifest);
  }

  /** What the manifest applies, if it is a deployer. */
  runsOf(deployer: Resource): readonly DeployerRun[] {
    return this.runsByDeployer().get(deployer) ?? [];
  }

  /** In a repository that has deployers, a file that none of them reads was applied by hand, or never. */
  isApplied(copy: PlacedObject): boolean {
    if (copy.object.live) return false;
    if (copy.runs.length > 0) return copy.runs.some(({ dormant }) => !dormant);
    return usageOf(copy) === Usage.undeployed && this.folderDeployers.length === 0;
  }

  /** Folders that are not plainly a cluster of their own all count as one, and so do all the ways into a capture. */
  clusterOf(copy: Pick<PlacedObject, 'target' | 'runs'>): Cluster {
    const capture = this.captured.clusterOf(copy);
    const name = nameOfCluster(capture ? { ...copy.target, remote: '' } : copy.target);
    const key = JSON.stringify([name, capture !== undefined]);
    const cluster = this.byKey.get(key) ?? { name, capture };
    this.byKey.set(key, cluster);
    return cluster;
  }

  /** Where the deployer's objects go. */
  destinationOf(run: DeployerRun): Cluster {
    const { deployer, targetCluster } = run;
    const target = { ...(this.copyOf(deployer)?.target ?? targetCluster), remote: targetCluster.remote };
    return this.clusterOf({ target, runs: [run] });
  }

  /** The clusters that a deployer and the deployers below it apply to. */
  reachedBy(deployer: Resource): Cluster[] {
    const runs = new Set(this.runsOf(deployer));
    for (const run of runs) for (const child of this.runsByParent().get(run) ?? []) runs.add(child);
    return unique([...runs].map((run) => this.destinationOf(run)));
  }

  /** `included` are manifests and inferred objects to include even if nothing shows that they are in the cluster. */
  modelOf(cluster: Cluster, included: readonly Resource[] = []): ClusterModel {
    const { copies, runs } = this.contents();
    const { input } = this;
    const { capture } = cluster;
    const members = included.filter((object) => this.copyOf(object) && !object.live);
    // A hook is deleted after each run, so a capture that lacks one is not out of date.
    for (const { object } of copies.get(cluster) ?? []) if (!capture || !input.isHook(object)) members.push(object);
    // A deployer in a hub cluster decides what happens to the objects that it applies here.
    for (const run of runs.get(cluster) ?? [])
      for (let above: DeployerRun | undefined = run; above; above = above.parent) members.push(above.deployer);
    const liveOf = (manifest: Resource): Resource | undefined => {
      const copy = capture && this.copyOf(manifest);
      return copy && this.captured.liveOf(copy);
    };
    const manifests = new Map(members.map((manifest) => [manifest, liveOf(manifest) ?? manifest]));
    const inferred = included.filter((object): object is Inferred => object.inferred !== undefined);
    return {
      graph: clusterModel({ input, manifests, capture, included: inferred }),
      objectFor: (manifest) => manifests.get(manifest) ?? manifest,
    };
  }
}

export function nameOfCluster({ clusterPath, distinct, remote, name }: TargetCluster): string | undefined {
  const parts = [name ?? (distinct ? clusterPath : ''), ...remote.split('>')].filter(Boolean);
  return parts.length === 0 ? undefined : parts.join(' > ');
}
