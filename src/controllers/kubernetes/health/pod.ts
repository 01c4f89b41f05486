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
  const failing = findFailingContainer(pod);
  if (failing) {
    const reason = failing.waiting?.reason ?? 'CrashLoopBackOff';
    return health('degraded', reason, pod, [...failing.path, 'state'], { message: describeFailure(failing), since });
  }
  const scheduled = conditionOf(pod, 'PodScheduled', 'False');
  if (scheduled?.reason === 'Unschedulable') {
    const { message, path } = scheduled;
    return health('degraded', 'Unschedulable', pod, path, { message, since, causedBy: nodesBlamedBy(message, graph) });
  }
  // A queueing system such as Kueue holds a Pod back for as long as it sees fit.
  if (scheduled?.reason === 'SchedulingGated') {
    return health('progressing', 'SchedulingGated', pod, scheduled.path, { since, longRunning: true });
  }
  const reason = phase === 'Running' ? 'running but not ready' : phase;
  return health('progressing', reason, pod, ready?.path ?? PHASE, { since });
}

function describeFailure({ name, image = 'no image', restarts, waiting, exit, previousExit }: ContainerStatus): string {
  const container = `container ${name} (${image})`;
  // A container that crashed once may now be waiting for another reason, such as an image that cannot be pulled.
  const crash = !waiting || waiting.reason === 'CrashLoopBackOff' ? (exit ?? previousExit) : undefined;
  if (crash) return `${container} exits with ${describeExit(crash)} after ${counted(restarts, 'restart')}`;
  return waiting?.message === undefined ? container : `${container}: ${waiting.message}`;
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
