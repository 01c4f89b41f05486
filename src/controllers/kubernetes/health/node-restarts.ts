// Finds the moments at which a Node restarted. No object records one, but the containers of the Node all end together.
import { containerStatusesOf, type ContainerExit, type ContainerStatus } from '../../../graph/containers.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { getString } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy, unique } from '../../../model/order.js';
import { groupByTime, MINUTE, parseTime } from '../../../model/time.js';
import { BACK_OFF_RESET, runTimeOf } from './crash-loop.js';

export interface NodeRestart {
  readonly node: string;
  /** When the first of the containers ended, in milliseconds. */
  readonly time: number;
  /** When the first of them started again, which is much later if the machine was off. Otherwise the same as `time`. */
  readonly resumed: number;
  /** The containers that ended with it, earliest first. */
  readonly ended: readonly EndedContainer[];
  /** The Pods of those containers. */
  readonly pods: ReadonlySet<Resource>;
}

export interface EndedContainer {
  readonly pod: Resource;
  readonly container: ContainerStatus;
  readonly exit: ContainerExit;
  readonly time: number;
}

/** An orderly shutdown gives each Pod 30 seconds by default. */
const TOGETHER = MINUTE / 2;
/** How long after a restart the kubelet may take to notice a Pod, and a container to find what it connects to. */
const START_UP = 3 * MINUTE;

/**
 * Whether the container's process vanished instead of exiting. containerd records code 255 and the reason Unknown for
 * each task that is gone when it starts, and the kubelet ContainerStatusUnknown for a container that it cannot find.
 * https://github.com/containerd/containerd/blob/301026e58c61/internal/cri/server/restart.go
 */
export function isLost({ code, reason }: ContainerExit): boolean {
  return (code === 255 && reason === 'Unknown') || reason === 'ContainerStatusUnknown';
}

/** By the Node's name, earliest first. The kubelet keeps only a container's last exit, so earlier restarts fade. */
export const nodeRestartsIn = memoized((index: Index): ReadonlyMap<string, readonly NodeRestart[]> => {
  const running = index.ofType('Pod').filter(({ body }) => getString(body, 'status', 'phase') === 'Running');
  const restarts = [...groupBy(running, nodeNameOf)].flatMap(([node, pods]) => (node ? findRestarts(node, pods) : []));
  return groupBy(restarts, ({ node }) => node);
});

function nodeNameOf({ body }: Resource): string {
  return getString(body, 'spec', 'nodeName') ?? '';
}

function findRestarts(node: string, pods: readonly Resource[]): NodeRestart[] {
  const containers = pods.flatMap((pod) =>
    containerStatusesOf(pod).flatMap((container) => (container.init ? [] : { pod, container })),
  );
  const oldestRunning = containers.reduce(
    (oldest, { container }) => Math.min(oldest, parseTime(container.runningSince) ?? Infinity),
    Infinity,
  );
  const exits = containers.flatMap(({ pod, container }): EndedContainer[] => {
    const exit = container.exit ?? container.previousExit;
    const time = parseTime(exit?.finishedAt);
    // Containers that are in a crash loop end together by chance. Docker gives a lost one code 255 and no reason of its own.
    const mayBeLost = exit && (isLost(exit) || (exit.code === 255 && container.runningSince !== undefined));
    const isSudden = exit && (mayBeLost === true || (runTimeOf(exit) ?? 0) > BACK_OFF_RESET);
    return isSudden && time !== undefined ? [{ pod, container, exit, time }] : [];
  });
  return groupByTime(exits, ({ time }) => time, TOGETHER).flatMap((ended) => {
    const time = ended[0]?.time ?? 0;
    const countPods = (among: readonly EndedContainer[]): number => unique(among.map(({ pod }) => pod)).length;
    // Ordinary exits may follow from an outage of something else, which leaves the Node's other containers running.
    const noneSurvived = oldestRunning >= time;
    const isRestart =
      countPods(ended.filter(({ exit }) => isLost(exit))) >= 2 || (countPods(ended) >= 3 && noneSurvived);
    if (!isRestart) return [];
    const starts = ended.flatMap(({ container }) => parseTime(container.runningSince) ?? []);
    return {
      node,
      time,
      resumed: starts.sort((a, b) => a - b)[0] ?? time,
      ended,
      pods: new Set(ended.map(({ pod }) => pod)),
    };
  });
}

/** The restart of the Pod's Node during which this time falls, up to the end of the Node's start-up. */
export function findRestartAround(pod: Resource, time: string | undefined, index: Index): NodeRestart | undefined {
  const moment = parseTime(time);
  const restarts = moment === undefined ? [] : (nodeRestartsIn(index).get(nodeNameOf(pod)) ?? []);
  return restarts.findLast(
    (restart) => (moment ?? 0) >= restart.time - TOGETHER && (moment ?? 0) <= restart.resumed + START_UP,
  );
}

/** The restart of its Node that a Pod has not come back from. A container that has failed since has a fault of its own. */
export function findRestartBehind(pod: Resource, index: Index): NodeRestart | undefined {
  const ready = conditionOf(pod, 'Ready');
  if (ready?.status === 'True' || getString(pod.body, 'status', 'phase') !== 'Running') return undefined;
  const containers = containerStatusesOf(pod).filter(({ init }) => !init);
  if (containers.some(({ waiting }) => waiting?.reason.endsWith('BackOff'))) return undefined;
  const exit = containers.find((container) => container.exit)?.exit;
  if (!exit) return findRestartAround(pod, ready?.since, index);
  const restart = findRestartAround(pod, exit.finishedAt, index);
  return restart?.pods.has(pod) ? restart : undefined;
}

/** The key under which the reports about the Pods of a restarted Node become one finding. */
export function causeOfRestart({ node }: NodeRestart): string {
  return `restart ${node}`;
}
