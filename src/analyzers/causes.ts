// From an object that is unwell down to what makes it so.
import type { Graph } from '../graph/graph.js';
import { isGone, type Resource } from '../graph/resource.js';
import { memoized } from '../model/lazy.js';

export function isFailing(node: Resource, graph: Graph): boolean {
  const { status, past } = graph.healthOf(node);
  return status === 'degraded' && !past;
}

/** Every node that has a failing one somewhere beneath it. */
export const aboveFailures = memoized((graph: Graph) =>
  ancestorsOf(
    graph.index.objects.filter((node) => node.live && isFailing(node, graph)),
    graph,
  ),
);

export function ancestorsOf(nodes: readonly Resource[], graph: Graph): Set<Resource> {
  const found = new Set<Resource>();
  for (const node of nodes) {
    for (let link = graph.ownerOf(node); link && !found.has(link.owner); link = graph.ownerOf(link.owner))
      found.add(link.owner);
  }
  return found;
}

/** What the node, or the workload that it runs for, relies on and cannot have. */
export function brokenNeedsOf(node: Resource, graph: Graph): Resource[] {
  const workloads = graph
    .chainOf(node)
    .filter(({ system }, depth) => system === 'kubernetes' && depth < 2)
    .map(({ owner }) => owner);
  const usedBy = (users: readonly Resource[]): Resource[] =>
    users.flatMap((each) => graph.needsOf(each)).flatMap(({ weight, target }) => (weight === 'used' ? target : []));
  const used = usedBy([node, ...workloads]);
  const vital = graph.requiredDependenciesOf(node).map(({ target }) => target);
  const gone = [...vital, ...used, ...usedBy(used)].filter(isGone);
  if (gone.length > 0) return gone;
  return [
    ...vital.filter((target) => isFailing(target, graph) || aboveFailures(graph).has(target)),
    ...used.filter((target) => isFailing(target, graph)),
  ];
}

/** Whether it fails for a reason of its own, rather than because something beneath it does. */
export function isFailureItsOwn(node: Resource, graph: Graph): boolean {
  return graph.healthOf(node).own === true || !aboveFailures(graph).has(node);
}

/** The users, and whatever cannot work without them. */
export function sufferersOf(users: readonly Resource[], graph: Graph): Resource[] {
  const found = new Set(users);
  for (const node of found)
    for (const { object, weight } of graph.neededBy(node)) if (weight === 'required') found.add(object);
  return [...found];
}

/** The failing objects at the bottom of the node's tree, or among what those need. */
export function failuresBeneath(node: Resource, graph: Graph): Resource[] {
  const above = aboveFailures(graph);
  const reached = new Set([node]);
  for (const next of reached) for (const child of above.has(next) ? graph.childrenOf(next) : []) reached.add(child);
  const found = [...reached].filter((each) => isFailing(each, graph) && isFailureItsOwn(each, graph));
  const causes = found.flatMap((each) => {
    const needs = brokenNeedsOf(each, graph);
    return needs.length > 0 ? needs : each;
  });
  return [...new Set(causes)].filter((each) => each !== node);
}
