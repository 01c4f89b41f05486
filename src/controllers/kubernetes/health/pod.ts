import { containerStatusesOf, describeExit, findFailingContainer } from '../../../graph/containers.js';
import type { ContainerStatus } from '../../../graph/containers.js';
import type { HistoryEntry } from '../../../graph/description.js';
import type { Graph } from '../../../graph/graph.js';
import { health, type Health } from '../../../graph/health.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { proof } from '../../../model/evidence.js';
import { getString } from '../../../model/json.js';
import { counted } from '../../../model/words.js';
import { findLoopStart } from './crash-loop.js';
import { causeOfRestart, findRestartBehind, isLost } from './node-restarts.js';
import { nodesBlamedBy } from './node.js';

const PHASE = ['status', 'phase'];

export function podHealth(pod: Resource, graph: Graph): Health | undefined {
  const phase = getString(pod.body, ...PHASE);
  if (phase === undefined) return undefined;
  if (phase === 'Succeeded') return health('healthy', 'Completed', pod, PHASE);
  if (phase === 'Failed') {
    const message = getString(pod.body, 'status', 'message') ?? describeFailedContainer(pod);
    return health('degraded', getString(pod.body, 'status', 'reason') ?? 'Failed', pod, PHASE, { message, past: true });
  }
  const ready = conditionOf(pod, 'Ready');
  if (ready?.status === 'True') return health('healthy', 'Ready', pod, ready.path);

  const since = ready?.since ?? getString(pod.body, 'metadata', 'creationTimestamp');
  const restart = findRestartBehind(pod, graph.index);
  const sharedCause = restart && causeOfRestart(restart);
  const stopped = containerStatusesOf(pod).find(({ init, exit }) => !init && exit && (restart ?? isLost(exit)));
  if (stopped?.exit) {
    const how = restart ? `ended when Node ${restart.node} restarted` : 'was lost by the container runtime';
    return health('degraded', 'not running', pod, stopped.exit.path, {
      message: `container ${stopped.name} ${how}, and has not been started again`,
      since: stopped.exit.finishedAt ?? since,
      sharedCause,
    });
  }
  const failing = findFailingContainer(pod);
  if (failing) return containerFailure(pod, failing, since, graph);
  const scheduled = conditionOf(pod, 'PodScheduled', 'False');
  if (scheduled?.reason === 'Unschedulable') {
    const { message, path } = scheduled;
    // A cluster that is full is one cause, whichever Pods it turns away.
    const isFull = /Insufficient |Too many pods/.test(message ?? '');
    const causedBy = nodesBlamedBy(message, graph);
    return health('degraded', 'Unschedulable', pod, path, {
      message,
      since,
      causedBy,
      sharedCause: isFull ? message : undefined,
    });
  }
  // A queueing system such as Kueue holds a Pod back for as long as it sees fit.
  if (scheduled?.reason === 'SchedulingGated') {
    return health('progressing', 'SchedulingGated', pod, scheduled.path, { since, longRunning: true });
  }
  const reason = phase === 'Running' ? 'running but not ready' : phase;
  return health('progressing', reason, pod, ready?.path ?? PHASE, { since, sharedCause });
}

function containerFailure(
  pod: Resource,
  container: ContainerStatus,
  since: string | undefined,
  { index }: Graph,
): Health {
  const { name, image = 'no image', restarts, waiting, exit, previousExit, path } = container;
  const subject = `container ${name} (${image})`;
  // The reason is the one that kubectl shows.
  const reason = waiting?.reason ?? exit?.reason ?? 'Error';
  // A container that crashed once may now be waiting for another reason, such as an image that cannot be pulled.
  const crash = !waiting || waiting.reason === 'CrashLoopBackOff' ? (exit ?? previousExit) : undefined;
  if (crash) {
    const start = findLoopStart(pod, container, index);
    const message = `${subject} exits with ${describeExit(crash)} after ${counted(restarts, 'restart')}`;
    return health('degraded', reason, pod, [...path, 'state'], { message, ...start, since: start.since ?? since });
  }
  return health('degraded', reason, pod, [...path, 'state'], {
    message: waiting?.message === undefined ? subject : `${subject}: ${waiting.message}`,
    since,
    // Pull secrets belong to a namespace, so the same image may fail for another reason elsewhere.
    sharedCause: reason.includes('ImagePull') && container.image ? `image ${pod.namespace} ${image}` : undefined,
  });
}

function describeFailedContainer(pod: Resource): string | undefined {
  const failed = containerStatusesOf(pod).find(({ exit }) => exit?.code);
  return failed?.exit && `container ${failed.name} exited with ${describeExit(failed.exit)}`;
}

/** The exits of the Pod's containers. An init container that did its job is not worth a line. */
export function containerHistory(pod: Resource): HistoryEntry[] {
  return containerStatusesOf(pod).flatMap(({ name, init, restarts, exit, previousExit }) => {
    const restarted = restarts > 0 ? `; it has restarted ${counted(restarts, 'time')}` : '';
    return [previousExit, exit].flatMap((each): HistoryEntry[] => {
      if (!each || (init && each.code === 0)) return [];
      return [
        {
          time: each.finishedAt,
          type: 'container',
          warning: each.code !== 0 || each.reason === 'OOMKilled',
          what: `container ${name} exited with ${describeExit(each)}${restarted}`,
          proof: proof(pod, each.path, 'records the exit'),
        },
      ];
    });
  });
}
