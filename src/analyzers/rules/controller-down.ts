import { causes, STUCK_AFTER } from '../../graph/causes.js';
import type { Graph } from '../../graph/graph.js';
import { isDown } from '../../graph/installations.js';
import type { Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { conditionOf } from '../../model/conditions.js';
import { getNumber } from '../../model/json.js';
import { append } from '../../model/order.js';
import { parseTime } from '../../model/time.js';
import { counted, listed, nameOf } from '../../model/words.js';
import { aboveFailures } from '../causes.js';

export const controllerDown: Rule = {
  id: 'controller-down',
  severity: 'error',
  summary: 'A controller that objects depend on is not running',
  description:
    'It is scaled to zero, failing, or has had no ready Pod for five minutes. Its objects keep their last status, so they may all say Ready, and deleting one hangs.',
  remedy: 'Scale it up, or mend its Pods. Look for pending deletions first: it will carry them out.',
  *check(graph) {
    const workloads = ['Deployment.apps', 'StatefulSet.apps'].flatMap((type) => graph.index.ofType(type));
    const down = new Set(workloads.filter((workload) => isDown(workload) && staysDown(workload, graph)));
    const stranded = new Map<Resource, Resource[]>();
    for (const object of down.size > 0 ? graph.index.objects : []) {
      for (const runner of object.live ? (graph.controllerWorkloadsOf(object) ?? []) : [])
        if (down.has(runner)) append(stranded, runner, object);
    }
    for (const [object, related] of stranded) {
      const state = isScaledToZero(object) ? 'is scaled to zero' : 'has no ready Pod';
      const message = `${nameOf(object)} ${state}, so nothing reconciles ${counted(related.length, 'object')}, whatever their status says: ${listed(related.map(nameOf), 2)}.`;
      yield {
        object,
        path: ['spec', 'replicas'],
        message,
        related,
        cause: [causes.health(object), `edit ${object.id}`],
      };
    }
  },
};

function isScaledToZero({ body }: Resource): boolean {
  return getNumber(body, 'spec', 'replicas') === 0;
}

/** One that is only restarting has no ready Pod either. */
function staysDown(workload: Resource, graph: Graph): boolean {
  const age = graph.index.ageOf(parseTime(conditionOf(workload, 'Available', 'False')?.since)) ?? 0;
  return isScaledToZero(workload) || aboveFailures(graph).has(workload) || age >= STUCK_AFTER;
}
