import { causes } from '../../../graph/causes.js';
import type { Graph } from '../../../graph/graph.js';
import { refTo } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import type { Report, Rule } from '../../../graph/rule.js';
import { append, unique } from '../../../model/order.js';
import { formatDuration, formatTime, groupByTime, MINUTE } from '../../../model/time.js';
import { counted, listed, nameOf, shellWord } from '../../../model/words.js';
import { causeOfRestart, findRestartBehind, nodeRestartsIn, type NodeRestart } from '../health/node-restarts.js';
import { isNotReady } from '../health/node.js';

/** A restart that every Pod has come back from is worth knowing of for this long. */
const RECENT = 60 * MINUTE;
/** Nodes that restart within this time of each other share a cause, such as their host or their power. */
const TOGETHER = 2 * MINUTE;

export const nodeRestart: Rule = {
  id: 'node-restart',
  severity: 'error',
  urgency: 'platform',
  nextCommand: 'explain',
  summary: 'A Node or its container runtime restarted',
  description:
    'The containers of several Pods on one Node ended together. It is an error while containers have not started again. It is a warning while Pods are not ready again, and for an hour after the restart.',
  remedy: 'Read the system log of the machine to see why it restarted.',
  *check(graph) {
    const restarts = [...nodeRestartsIn(graph.index).values()].flat();
    if (restarts.length === 0) return;
    const waiting = new Map<NodeRestart, Resource[]>();
    for (const pod of graph.index.ofType('Pod')) {
      const restart = findRestartBehind(pod, graph.index);
      if (restart) append(waiting, restart, pod);
    }
    const current = restarts.filter((each) => waiting.has(each) || (graph.index.ageOf(each.resumed) ?? 0) <= RECENT);
    for (const round of groupByTime(current, ({ time }) => time, TOGETHER)) {
      const pods = round.flatMap((restart) => waiting.get(restart) ?? []);
      yield* reportRound(round, pods, graph);
    }
  },
};

function reportRound(round: readonly NodeRestart[], waiting: readonly Resource[], graph: Graph): Report[] {
  const { index } = graph;
  const [first] = round.flatMap(({ ended }) => ended);
  if (!first) return [];
  const names = unique(round.map(({ node }) => node)).sort();
  const nodes = names.map((name) => index.resolve(refTo('Node', '', name), first.pod));
  const pods = unique(round.flatMap((restart) => [...restart.pods]));
  const ago = (time: number): string => formatDuration(index.ageOf(time) ?? 0);
  const resumed = round.reduce((earliest, restart) => Math.min(earliest, restart.resumed), Infinity);
  const happened =
    resumed - first.time > RECENT
      ? `stopped ${ago(first.time)} and came back ${ago(resumed)}`
      : `restarted ${ago(first.time)}`;
  const what = `${names.length > 1 ? 'Nodes' : 'Node'} ${listed(names)} ${happened}`;
  const outcome =
    waiting.length === 0
      ? 'None is still waiting to come back'
      : `${counted(waiting.length, 'Pod has', 'Pods have')} not come back: ${listed(waiting.map(nameOf), 2)}`;
  const describeNode = {
    text: 'Check that its kubelet and its network plugin run, because no Pod starts without them:',
    command: `kubectl describe node ${names.slice(0, 3).map(shellWord).join(' ')}`,
  };
  return [
    {
      object: nodes[0] ?? null,
      source: { file: first.pod.source.file, line: first.pod.locator.lineOf(first.exit.path) },
      severity: waiting.some((pod) => graph.healthOf(pod).status === 'degraded') ? undefined : 'warning',
      urgency: waiting.length > 0 ? undefined : 'normal',
      message: `${what} before the capture: the containers of ${counted(pods.length, 'Pod')} ended together. ${outcome}.`,
      related: [...nodes, ...waiting],
      remedy: waiting.length > 0 ? [describeNode, { text: nodeRestart.remedy }] : undefined,
      cause: [...round.map(causeOfRestart), ...nodes.filter(isNotReady).map(causes.health)],
      since: formatTime(first.time),
      summarizes: true,
      key: formatTime(first.time),
    },
  ];
}
