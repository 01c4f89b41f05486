// From an object that is unwell down to what makes it so.
import type { Graph } from '../graph/graph.js';
import { isGone, type Node } from '../graph/node.js';
import { memoized } from '../model/lazy.js';

export function isFailing(node: Node, graph: Graph): boolean {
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

export function ancestorsOf(nodes: readonly Node[], graph: Graph): Set<Node> {
  const found = new Set<Node>();
  for (const node of nodes) {
    for (let link = graph.ownerOf(node); link && !found.has(link.owner); link = graph.ownerOf(link.owner))
      found.add(link.owner);
  }
  return found;
}

/** What the node, or the workload that it runs for, relies on and cannot have. */
export function brokenNeedsOf(node: Node, graph: Graph): Node[] {
  const workloads = graph
    .chainOf(node)
    .filter(({ system }, depth) => system === 'kubernetes' && depth < 2)
    .map(({ owner }) => owner);
  const used = [node, ...workloads]
    .flatMap((each) => graph.needsOf(each))
    .filter(({ weight, target }) => weight === 'used' && isGone(target));
  const vital = graph.vitalNeedsOf(node).map(({ target }) => target);
  const failing = (target: Node): boolean => isFailing(target, graph) || aboveFailures(graph).has(target);
  const gone = [...vital.filter(isGone), ...used.map(({ target }) => target)];
  return gone.length > 0 ? gone : vital.filter(failing);
}

/** The failing objects at the bottom of the node's tree, or among what those need. */
export function failuresBeneath(node: Node, graph: Graph): Node[] {
  const above = aboveFailures(graph);
  const found = [node, ...graph.descendantsOf(node)].filter((each) => isFailing(each, graph) && !above.has(each));
  const causes = found.flatMap((each) => {
    const needs = brokenNeedsOf(each, graph);
    return needs.length > 0 ? needs : each;
  });
  return [...new Set(causes)].filter((each) => each !== node);
}
