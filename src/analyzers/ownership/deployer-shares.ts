// Which tool deploys each workload, and what share of a namespace's workloads each tool has.
import { KUBERNETES } from '../../graph/controller.js';
import type { RankedCandidate } from '../../graph/choose-owner.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { groupBy, sortedBy } from '../../model/order.js';

/** A workload that no tool deploys: it, or the object at the top of its chain, was applied by hand. */
const NO_DEPLOYER = 'none';
/** A workload whose chain ends at an owner that was not captured, before any tool is seen. */
const UNKNOWN_DEPLOYER = 'unknown';

export interface DeployerShares {
  /** How many workloads there are. */
  workloads: number;
  /** The largest share first. */
  deployers: {
    /** A system such as `flux`, or `none` for what was applied by hand, or `unknown` if an owner was not captured. */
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
export function activeChainOf(object: Resource, graph: Graph): RankedCandidate[] {
  const chain = graph.chainOf(object);
  const broken = chain.findIndex(({ owner, droppedFromInventory }) => droppedFromInventory ?? isGone(owner));
  return broken < 0 ? chain : chain.slice(0, broken);
}

/** The nearest system in the chain that applies manifests from a repository, or else the topmost tool. */
function deployerOf(object: Resource, graph: Graph): string {
  const links = activeChainOf(object, graph);
  const fromRepository = links.find(({ system }) => graph.controllerOf(system)?.deployer?.delivery);
  const link = fromRepository ?? links.findLast(({ system }) => system !== KUBERNETES);
  return link?.system ?? (links.at(-1)?.owner.absence ? UNKNOWN_DEPLOYER : NO_DEPLOYER);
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
