// Which tool deploys each workload, and what share of a namespace's workloads each tool has.
import { KUBERNETES } from '../../graph/controller.js';
import type { RankedCandidate } from '../../graph/choose-owner.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { groupBy, sortedBy } from '../../model/order.js';
import { isClusterComponent, makerOf, type Maker } from './maker.js';

/** What stands for the deployer of a workload that no tool claims, by who made the object at the top of its chain. */
const WITHOUT_TOOL: Readonly<Record<Maker['is'], string>> = { person: 'none', system: 'system', unknown: 'unknown' };

export interface DeployerShares {
  /** How many workloads there are. */
  workloads: number;
  /** The largest share first. */
  deployers: {
    /** A system such as `flux`, `none` for what was applied by hand or abandoned, `system` for the cluster's own, or `unknown`. */
    system: string;
    workloads: number;
  }[];
}

export interface DeployerSummary {
  total: DeployerShares;
  namespaces: (DeployerShares & { namespace: string })[];
}

const WORKLOAD_KINDS = new Set([
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'CronJob',
  'Job',
  'ReplicaSet',
  'ReplicationController',
  'Pod',
]);
/** These stand in for a Deployment, and own its ReplicaSets or ReplicationControllers. */
const CUSTOM_WORKLOADS = new Set(['Rollout.argoproj.io', 'DeploymentConfig.apps.openshift.io']);

function runsPods({ group, kind, type }: Resource): boolean {
  return isBuiltInGroup(group) ? WORKLOAD_KINDS.has(kind) : CUSTOM_WORKLOADS.has(type);
}

/** An object that runs Pods and is not part of another that does: a Deployment counts, and its ReplicaSets do not. */
export function isWorkload(object: Resource, graph: Graph): boolean {
  const owner = graph.ownerOf(object)?.owner;
  return runsPods(object) && !(owner && runsPods(owner));
}

/** The chain of owners, up to the first that is gone or has dropped the object from its inventory. */
export function activeChainOf(object: Resource, graph: Graph): readonly RankedCandidate[] {
  const chain = graph.chainOf(object);
  const broken = chain.findIndex(({ owner, droppedFromInventory }) => droppedFromInventory ?? isGone(owner));
  return broken < 0 ? chain : chain.slice(0, broken);
}

/** The nearest system in the chain that applies manifests from a repository, or else the topmost tool. */
function deployerOf(object: Resource, graph: Graph): string {
  const links = activeChainOf(object, graph);
  const fromRepository = links.find(
    ({ system, owner }) => !owner.derived && graph.controllerOf(system)?.deployer?.delivery,
  );
  const link = fromRepository ?? links.findLast(({ system }) => system !== KUBERNETES);
  if (link) return link.system;
  const top = links.at(-1)?.owner ?? object;
  const isAbandoned = graph.ownerOf(top) !== undefined;
  if (isAbandoned || !object.live) return top.absence ? WITHOUT_TOOL.unknown : WITHOUT_TOOL.person;
  const maker = top.absence ? 'unknown' : makerOf(top, graph).is;
  return WITHOUT_TOOL[maker === 'unknown' && isClusterComponent(object) ? 'system' : maker];
}

export function summarizeDeployers(workloads: readonly Resource[], graph: Graph): DeployerSummary {
  const sharesOf = (among: readonly Resource[]): DeployerShares => {
    const bySystem = sortedBy(
      groupBy(among, (workload) => deployerOf(workload, graph)),
      ([system]) => system,
    );
    const deployers = bySystem.map(([system, own]) => ({ system, workloads: own.length }));
    return { workloads: among.length, deployers: deployers.sort((a, b) => b.workloads - a.workloads) };
  };
  const byNamespace = sortedBy(
    groupBy(workloads, ({ namespace }) => namespace),
    ([namespace]) => namespace,
  );
  return {
    total: sharesOf(workloads),
    namespaces: byNamespace.map(([namespace, among]) => ({ namespace, ...sharesOf(among) })),
  };
}
