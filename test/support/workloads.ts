// Pods, workloads and Events for tests of health.
import { parseId } from '../../src/model/id.js';
import { minutesAgo, object } from './objects.js';

/** A condition that changed some minutes before the capture. */
export function condition(text: string, minutes: number, message?: string) {
  const [type, status, reason] = text.split(/[=/]/);
  return { type, status, reason, message, lastTransitionTime: minutesAgo(minutes) };
}

/** A Deployment whose Pods have the label `app` with its name. */
export function deployment(id: string, replicas: number, ready = replicas) {
  return object(id, {
    spec: { replicas, template: { metadata: { labels: { app: parseId(id).name } } } },
    status: {
      observedGeneration: 1,
      replicas,
      updatedReplicas: replicas,
      readyReplicas: ready,
      availableReplicas: ready,
    },
  });
}

export function crashingPod(id: string, more: object = {}) {
  const container = {
    name: 'main',
    restartCount: 4,
    state: { waiting: { reason: 'CrashLoopBackOff' } },
    lastState: { terminated: { exitCode: 1 } },
  };
  const status = { phase: 'Running', conditions: [condition('Ready=False', 30)], containerStatuses: [container] };
  return object(id, { status, ...more });
}

/** A Warning Event that was first and last seen so many minutes before the capture. */
export function warningAbout(id: string, reason: string, message: string, [first, last] = [30, 1]) {
  const { group, kind, namespace, name } = parseId(id);
  return object(`Event/${namespace || 'default'}/${name}.${reason}`, {
    involvedObject: { apiVersion: group ? `${group}/v1` : 'v1', kind, namespace, name, uid: id },
    type: 'Warning',
    reason,
    message,
    firstTimestamp: minutesAgo(first),
    lastTimestamp: minutesAgo(last),
  });
}
