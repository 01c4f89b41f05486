import { posix } from 'node:path';
import type { Proof } from '../model/evidence.js';
import type { KubeObject } from '../model/object.js';
import { Queue } from '../model/queue.js';
import type { ClusterContents } from './cluster-contents.js';
import type { Rendered } from './delivery.js';
import { fileOf } from './file-tree.js';
import type { Place } from './namespace.js';
import type { Planner, Recognised } from './planner.js';
import type { DeployerRun, Placement } from './repository.js';
import { destinationOf, clusterKey, type TargetCluster } from './target-cluster.js';
import type { Candidate } from './top-deployers.js';

/** Far more than any fleet has. Deployers that rename or relay each other without end stop here. */
const MOST_RUNS = 200_000;
const DEEPEST = 32;

interface Start {
  readonly deployer: KubeObject;
  /** The cluster that the deployer itself is in. */
  readonly from: TargetCluster;
  readonly parent: DeployerRun | undefined;
  readonly depth: number;
  readonly dormant: boolean;
  readonly impliedBy?: Proof;
}

/** Runs deployers, and then the deployers that they apply. */
export class Walk {
  readonly runs: DeployerRun[] = [];
  readonly placements: Placement[] = [];
  /** Every manifest that some deployer has applied, as it is written. */
  readonly reached = new Set<KubeObject>();

  private readonly started = new Set<string>();
  private readonly objects = new Map<string, KubeObject>();
  private readonly ready = new Queue();
  /** Deployers that look up objects in their cluster wait until the others have applied theirs. */
  private readonly waiting = new Queue();

  constructor(
    private readonly planner: Planner,
    private readonly contents: ClusterContents,
    private readonly place: Place,
  ) {}

  startAt(candidate: Candidate, targetCluster: TargetCluster, dormant: boolean): Placement {
    const { placement, itself, proof } = candidate;
    // A deployer that applies itself has the name and namespace that its own build gives it.
    const namespace = this.planner.recognise(placement.object)?.delivery.namespace;
    const object = this.objectIn(
      targetCluster,
      itself ? { ...itself, object: this.place(itself.object, namespace) } : placement,
    );
    this.enqueue({ deployer: object, from: targetCluster, parent: undefined, depth: 0, dormant, impliedBy: proof });
    return { ...placement, object, targetCluster };
  }

  finish(): void {
    for (let task = this.next(); task; task = this.next()) task();
  }

  private next(): (() => void) | undefined {
    return this.ready.take() ?? this.waiting.take();
  }

  private enqueue(start: Start): void {
    const { deployer, from, depth } = start;
    const recognised = this.planner.recognise(deployer);
    if (!recognised || depth > DEEPEST || this.started.size >= MOST_RUNS) return;
    const key = [clusterKey(from), deployer.id, deployer.source.file].join('\n');
    if (this.started.has(key)) return;
    this.started.add(key);
    (recognised.delivery.readsCluster ? this.waiting : this.ready).add(() => {
      this.run(start, recognised);
    });
  }

  private run(
    { deployer, from, parent, depth, dormant, impliedBy }: Start,
    { system, delivery: own }: Recognised,
  ): void {
    // The evidence for a root that is in no file is whatever shows that it exists.
    const delivery = impliedBy
      ? { ...own, sourcePaths: own.sourcePaths.map((path) => ({ ...path, proof: impliedBy })) }
      : own;
    const declared = this.planner.tools.clusters.find(
      ({ server }) => server !== undefined && server === delivery.remote,
    );
    const targetCluster = destinationOf(from, declared?.name ?? delivery.remote);
    const followedPaths = this.planner.follow(delivery, from);
    const run = {
      deployer,
      system,
      delivery,
      targetCluster,
      parent,
      followedPaths,
      dormant,
      implied: impliedBy !== undefined,
    };
    this.runs.push(run);
    for (const followedPath of followedPaths) {
      for (const { object: built, original } of followedPath.build.items) {
        // A deployer that applies itself through a guess would be found again under every chain of guesses.
        const startsAnew = delivery.isGuess === true && this.planner.recognise(built)?.system === system;
        const cluster = startsAnew
          ? { clusterPath: posix.dirname(fileOf(original)), distinct: false, remote: '' }
          : targetCluster;
        const object = this.objectIn(cluster, { object: this.place(built, delivery.namespace), original });
        this.reached.add(original);
        this.placements.push({ object, original, targetCluster: cluster, by: { run, followedPath } });
        this.enqueue({ deployer: object, from: cluster, parent: run, depth: depth + 1, dormant });
      }
    }
  }

  /** Two deployers that reach one manifest in one cluster share one object, and so does one that reaches itself. */
  private objectIn(cluster: TargetCluster, { object, original }: Rendered): KubeObject {
    const key = [clusterKey(cluster), object.id, original.source.file, original.source.line].join('\n');
    const known = this.objects.get(key);
    if (known) return known;
    const copy = { ...object };
    this.objects.set(key, copy);
    this.contents.add(cluster, copy);
    return copy;
  }
}
