import type { Graph } from '../../../graph/graph.js';
import { healthFrom, type Health } from '../../../graph/health.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionOf, conditionsOf } from '../../../model/conditions.js';
import { memoized } from '../../../model/lazy.js';
import { sortedBy } from '../../../model/order.js';
import { shellWord } from '../../../model/words.js';

/** The kubelet's own problem conditions, and the permanent ones of node-problem-detector. */
const PROBLEM = /Pressure$|^NetworkUnavailable$|^KernelDeadlock$|^ReadonlyFilesystem$|Unhealthy$/;

export function nodeHealth(node: Resource): Health | undefined {
  const ready = conditionOf(node, 'Ready');
  if (!ready) return undefined;
  if (ready.status !== 'True') {
    const remedy = {
      text: 'Check that the machine is up, and that its kubelet and network plugin are running:',
      command: `kubectl describe node ${shellWord(node.name)}`,
    };
    // A Node owns its static Pods, but it never fails because they do.
    return { ...healthFrom('degraded', node, ready), own: true, platform: true, remedy };
  }
  const problem = conditionsOf(node).find(({ type, status }) => status === 'True' && PROBLEM.test(type));
  if (!problem) return healthFrom('healthy', node, ready);
  return { ...healthFrom('degraded', node, problem), own: true, partial: true };
}

export function isNotReady(node: Resource): boolean {
  return (conditionOf(node, 'Ready')?.status ?? 'True') !== 'True';
}

/** The taints that the node controller sets, each with the first Node that is in that state. */
const failingNodesByTaint = memoized((index: Index) => {
  const nodes = sortedBy(index.ofType('Node'), ({ name }) => name);
  const withCondition = (type: string): Resource | undefined => nodes.find((node) => conditionOf(node, type, 'True'));
  const notReady = nodes.find(isNotReady);
  return {
    noneReady: nodes.every(isNotReady) ? notReady : undefined,
    byTaint: Object.entries({
      'not-ready': nodes.find((node) => conditionOf(node, 'Ready', 'False')) ?? notReady,
      unreachable: nodes.find((node) => conditionOf(node, 'Ready')?.status === 'Unknown') ?? notReady,
      'disk-pressure': withCondition('DiskPressure'),
      'memory-pressure': withCondition('MemoryPressure'),
      'pid-pressure': withCondition('PIDPressure'),
      'network-unavailable': withCondition('NetworkUnavailable'),
    }),
  };
});

/** The failing Node that keeps a Pod from being scheduled, going by the taints that the scheduler's message lists. */
export function nodesBlamedBy(schedulerMessage: string | undefined, { index }: Graph): Resource[] {
  const { noneReady, byTaint } = failingNodesByTaint(index);
  const tainted = byTaint.find(([taint, node]) => node && schedulerMessage?.includes(`node.kubernetes.io/${taint}`));
  const node = tainted?.[1] ?? noneReady;
  return node ? [node] : [];
}
