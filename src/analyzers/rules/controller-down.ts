import { causes, STUCK_AFTER } from '../../graph/causes.js';
import type { Graph } from '../../graph/graph.js';
import { isDown } from '../../graph/installations.js';
import type { Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { getNumber } from '../../model/json.js';
import { memoized } from '../../model/lazy.js';
import { append } from '../../model/order.js';
import { counted, listed, nameOf } from '../../model/words.js';
import { aboveFailures } from '../diagnosis/causes.js';
import { findOnset } from '../diagnosis/unhealthy-since.js';

export const controllerDown: Rule = {
  id: 'controller-down',
  severity: 'error',
  about: 'failure',
  nextCommand: 'timeline',
  summary: 'A controller that objects depend on is not running',
  description:
    'It is scaled to zero, failing, or has had no ready Pod for five minutes. Its objects keep their last status, so they may all say Ready, and deleting one hangs.',
  remedy: 'Scale it up, or fix its Pods. Look for pending deletions first, because it will carry them out.',
  check: (graph) =>
    Array.from(downControllersIn(graph), ([object, related]) => {
      const state = isScaledToZero(object) ? 'is scaled to zero' : 'has no ready Pod';
      return {
        object,
        path: ['spec', 'replicas'],
        message: `${nameOf(object)} ${state}, so nothing reconciles ${counted(related.length, 'object')}, whatever their status says: ${listed(related.map(nameOf), 2)}.`,
        related,
        cause: [causes.health(object), `edit ${object.id}`],
      };
    }),
};

/** Each controller workload that is down, with the objects that it should reconcile. */
export const downControllersIn = memoized((graph: Graph) => {
  const workloads = ['Deployment.apps', 'StatefulSet.apps'].flatMap((type) => graph.index.ofType(type));
  const down = new Set(workloads.filter((workload) => isDown(workload) && staysDown(workload, graph)));
  const unreconciled = new Map<Resource, Resource[]>();
  if (down.size === 0) return unreconciled;
  for (const object of graph.index.objects.filter(({ live }) => live)) {
    for (const workload of graph.controllerWorkloadsOf(object) ?? []) {
      if (down.has(workload)) append(unreconciled, workload, object);
    }
  }
  return unreconciled;
});

function isScaledToZero({ body }: Resource): boolean {
  return getNumber(body, 'spec', 'replicas') === 0;
}

/** A controller that is only restarting has no ready Pod either. */
function staysDown(workload: Resource, graph: Graph): boolean {
  if (isScaledToZero(workload) || aboveFailures(graph).has(workload)) return true;
  return (graph.index.ageOf(findOnset(workload, graph)?.time) ?? 0) >= STUCK_AFTER;
}
