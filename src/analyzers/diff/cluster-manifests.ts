// The old manifests of one cluster as a graph of their own. The deletion simulation knows objects by id, and a
// repository repeats ids across clusters and in files that nothing applies.
import { Dispatcher } from '../../graph/dispatch.js';
import { ownerCandidate, type Fact, type OwnerCandidate } from '../../graph/facts.js';
import { Graph } from '../../graph/graph.js';
import { Index } from '../../graph/object-index.js';
import type { Resource } from '../../graph/resource.js';
import type { DeployerRun } from '../../manifests/repository.js';
import type { TargetCluster } from '../../manifests/target-cluster.js';
import { proof } from '../../model/evidence.js';
import { memoized } from '../../model/lazy.js';
import { groupBy } from '../../model/order.js';
import type { Comparison } from './comparison.js';
import { inferChartClaims, inferObjectClaims, type ChartClaim, type InferredClaim } from './inferred-claims.js';
import { Usage, usageOf, type PlacedObject } from './side.js';

export interface ClusterManifests {
  readonly graph: Graph;
  readonly members: ReadonlySet<Resource>;
  /** The volume claims that are in no file, by id. */
  readonly inferred: ReadonlyMap<string, InferredClaim>;
}

/** Folders that are not plainly a cluster of their own all count as one. */
export function simulatedClusterKey({ clusterPath, distinct, remote }: TargetCluster): string {
  return `${distinct ? clusterPath : ''}\n${remote}`;
}

export const chartClaimsOf = memoized(({ old: { repository } }: Comparison) =>
  memoized((run: DeployerRun): ChartClaim[] => (repository ? inferChartClaims(run, repository.tree) : [])),
);

/** The deployers that apply to the cluster, and the objects that are applied there, by the cluster's key. */
const groupByCluster = memoized((comparison: Comparison) => {
  const { old, folderDeployers } = comparison;
  const isApplied = (copy: PlacedObject): boolean => {
    if (copy.object.live) return false;
    if (copy.runs.length > 0) return copy.runs.some(({ dormant }) => !dormant);
    return usageOf(copy) === Usage.undeployed && folderDeployers.length === 0;
  };
  const runs = old.repository?.runs.filter(({ dormant }) => !dormant) ?? [];
  return {
    copies: groupBy(old.copies.filter(isApplied), ({ target }) => simulatedClusterKey(target)),
    runs: groupBy(runs, (run) => simulatedClusterKey(targetOf(run, comparison))),
  };
});

/** Where the deployer's objects go, with the relative path that copies have. */
export function targetOf({ deployer, targetCluster }: DeployerRun, comparison: Comparison): TargetCluster {
  return { ...(comparison.oldCopyOf(deployer)?.target ?? targetCluster), remote: targetCluster.remote };
}

/** `removed` are manifests to include even if nothing shows that they are applied. */
export function selectCluster(key: string, removed: readonly Resource[], comparison: Comparison): ClusterManifests {
  const whole = comparison.old.graph;
  const groups = groupByCluster(comparison);
  const runs = groups.runs.get(key) ?? [];
  const members = new Set([...removed, ...(groups.copies.get(key) ?? []).map(({ object }) => object)]);
  // A deployer in a hub cluster decides what happens to the objects that it applies here.
  for (const run of runs) {
    for (let above: DeployerRun | undefined = run; above; above = above.parent) members.add(above.deployer);
  }

  const inferred: InferredClaim[] = [];
  const facts: Fact[] = [];
  for (const object of members) {
    facts.push(...whole.ownerCandidatesOf(object).filter(({ owner }) => owner.absence ?? members.has(owner)));
    facts.push(...whole.pausesOf(object), ...whole.dependenciesOf(object));
    if (comparison.oldRunsOf(object).length > 0) continue;
    for (const claim of inferObjectClaims(object, whole)) {
      inferred.push(claim);
      if (claim.deleted !== 'no') facts.push(toOwnerCandidate(claim, { system: 'inferred', collected: 'plain' }));
    }
  }
  for (const run of runs) {
    for (const claim of chartClaimsOf(comparison)(run)) {
      inferred.push(claim);
      const reconcilePolicy = run.delivery.reconcilePolicy(claim.object);
      if (claim.deleted !== 'no') facts.push(toOwnerCandidate(claim, { system: run.system, reconcilePolicy }));
    }
  }
  for (const { object } of inferred) members.add(object);

  const { snapshot, kinds, repository, time, version, cluster } = whole.index;
  // Definitions may be in files that no deployer applies, so the whole repository supplies them if no capture does.
  const index = new Index({ snapshot, kinds, repository, time, version, cluster: cluster ?? whole.index });
  index.add([...members]);
  return {
    graph: new Graph(index, new Dispatcher(whole.controllers), facts),
    members,
    inferred: new Map(inferred.map((claim) => [claim.object.id, claim])),
  };
}

function toOwnerCandidate(
  { object, requestedBy }: InferredClaim,
  link: Pick<OwnerCandidate, 'system' | 'collected' | 'reconcilePolicy'>,
): OwnerCandidate {
  const proofs = [proof(requestedBy, ['spec'], 'asks for storage')];
  return ownerCandidate({ child: object, owner: requestedBy, strength: 'inventory', proofs, ...link });
}
