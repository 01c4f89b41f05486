// Traces an unhealthy object to the objects that cause its trouble: what it owns, and what it depends on.
import { findUnreachableBackend } from '../../graph/api-errors.js';
import { causes } from '../../graph/causes.js';
import type { RankedCandidate } from '../../graph/choose-owner.js';
import { recentWarningOf } from '../../graph/events.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, type Resource } from '../../graph/resource.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { memoized } from '../../model/lazy.js';
import { unique } from '../../model/order.js';

export function isFailing(object: Resource, graph: Graph): boolean {
  const { status, past } = graph.healthOf(object);
  return status === 'degraded' && !past;
}

/**
 * Every object that owns a failing one, directly or not. A partial failure is left out, because it does not explain
 * why its owner fails.
 */
export const aboveFailures = memoized((graph: Graph) =>
  ancestorsOf(
    graph.index.objects.filter((object) => object.live && isFailing(object, graph) && !graph.healthOf(object).partial),
    graph,
  ),
);

export function ancestorsOf(objects: readonly Resource[], graph: Graph): Set<Resource> {
  const found = new Set<Resource>();
  for (const object of objects) {
    for (let link = graph.ownerOf(object); link && !found.has(link.owner); link = graph.ownerOf(link.owner))
      found.add(link.owner);
  }
  return found;
}

/** Whether the child runs on its owner's behalf, as a Pod does for its ReplicaSet and that for its Deployment. */
export function isWorkloadLink({ child, owner, collected }: RankedCandidate): boolean {
  const isReplica = child.type === 'Pod' || child.type === 'ReplicaSet.apps';
  return isBuiltInGroup(owner.group) || (isReplica && collected !== undefined);
}

/** The workloads that the object runs for, nearest first. */
export function workloadsAbove(object: Resource, graph: Graph): Resource[] {
  const chain = graph.chainOf(object);
  const end = chain.findIndex((link) => !isWorkloadLink(link));
  return (end < 0 ? chain : chain.slice(0, end)).map(({ owner }) => owner);
}

/** The webhook, CRD or APIService that the object's own error says the API server could not reach, with that error. */
export function findBlockingBackend(object: Resource, graph: Graph): { backend: Resource; error: string } | undefined {
  for (const error of [graph.healthOf(object).message, recentWarningOf(object, graph.index)?.message]) {
    const backend = findUnreachableBackend(error, graph.index);
    if (error !== undefined && backend && backend !== object) return { backend, error };
  }
  return undefined;
}

/** What the object, or the workload that it runs for, relies on and cannot have. */
export function brokenDependenciesOf(object: Resource, graph: Graph): Resource[] {
  const usedBy = (users: readonly Resource[]): Resource[] =>
    users
      .flatMap((each) => graph.dependenciesOf(each))
      .flatMap(({ weight, target }) => (weight === 'used' ? target : []));
  const used = usedBy([object, ...workloadsAbove(object, graph).slice(0, 2)]);
  const required = graph.requiredDependenciesOf(object).map(({ target }) => target);
  const gone = [...required, ...used, ...usedBy(used)].filter(isGone);
  if (gone.length > 0) return gone;
  const blocking = findBlockingBackend(object, graph)?.backend;
  return unique([
    ...required.filter((target) => isFailing(target, graph) || aboveFailures(graph).has(target)),
    ...used.filter((target) => isFailing(target, graph) || isUnboundClaim(target, graph)),
    ...(graph.healthOf(object).causedBy ?? []),
    ...(blocking ? [blocking] : []),
  ]);
}

/** A claim never says that it has failed. It stays Pending, and so does every Pod that mounts it. */
function isUnboundClaim(target: Resource, graph: Graph): boolean {
  const { status, longRunning } = graph.healthOf(target);
  return target.type === 'PersistentVolumeClaim' && status === 'progressing' && !longRunning;
}

/** The key under which reports about a broken dependency become one finding. */
export function causeOfBroken(dependency: Resource): string {
  return isGone(dependency) ? causes.absence(dependency) : causes.health(dependency);
}

/** Whether it fails for a reason of its own, rather than because something that it owns does. */
export function isFailureItsOwn(object: Resource, graph: Graph): boolean {
  return graph.healthOf(object).own === true || !aboveFailures(graph).has(object);
}

/** The objects, and everything that cannot work without them. */
export function withDependents(objects: readonly Resource[], graph: Graph): Resource[] {
  const found = new Set(objects);
  for (const next of found)
    for (const { object, weight } of graph.dependenciesOn(next)) if (weight === 'required') found.add(object);
  return [...found];
}

/** The failing objects at the bottom of the object's tree, or among what those depend on. */
export function failuresBeneath(object: Resource, graph: Graph): Resource[] {
  const above = aboveFailures(graph);
  const reached = new Set([object]);
  for (const next of reached) for (const child of above.has(next) ? graph.childrenOf(next) : []) reached.add(child);
  const failures = [...reached]
    .filter((each) => isFailing(each, graph) && isFailureItsOwn(each, graph))
    .flatMap((each) => {
      const broken = brokenDependenciesOf(each, graph);
      return broken.length > 0 ? broken : each;
    });
  return unique(failures).filter((each) => each !== object);
}
