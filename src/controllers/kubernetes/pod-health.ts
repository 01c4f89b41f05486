import { health, type Health } from '../../graph/health.js';
import type { Node } from '../../graph/node.js';
import { conditionOf } from '../../model/conditions.js';
import { count, list, text, type Path } from '../../model/json.js';
import { counted } from '../../model/words.js';

const FAILING = /BackOff$|^Err|Error$|^InvalidImageName$/;

export function podHealth(pod: Node): Health | undefined {
  const phase = text(pod.body, 'status', 'phase');
  const path = ['status', 'phase'];
  if (phase === undefined) return undefined;
  if (phase === 'Succeeded') return health('healthy', 'Completed', pod, path);
  if (phase === 'Failed') {
    const message = text(pod.body, 'status', 'message');
    return health('degraded', text(pod.body, 'status', 'reason') ?? 'Failed', pod, path, { message, past: true });
  }
  const ready = conditionOf(pod, 'Ready');
  if (ready?.status === 'True') return health('healthy', 'Ready', pod, ready.path);
  const since = ready?.since ?? text(pod.body, 'metadata', 'creationTimestamp');
  const failing = failingContainer(pod);
  if (failing) return { ...failing, since };
  const scheduled = conditionOf(pod, 'PodScheduled', 'False');
  if (scheduled?.reason === 'Unschedulable') {
    return health('degraded', 'Unschedulable', pod, scheduled.path, { message: scheduled.message, since });
  }
  return health('progressing', phase === 'Running' ? 'running but not ready' : phase, pod, ready?.path ?? path, {
    since,
  });
}

function failingContainer(pod: Node): Health | undefined {
  for (const field of ['initContainerStatuses', 'containerStatuses']) {
    for (const [position, status] of list(pod.body, 'status', field).entries()) {
      const path: Path = ['status', field, position, 'state'];
      const waiting = text(status, 'state', 'waiting', 'reason');
      const restarts = count(status, 'restartCount') ?? 0;
      // Between two back-offs a crashing container shows as terminated.
      const crashed = restarts > 0 && (count(status, 'state', 'terminated', 'exitCode') ?? 0) !== 0;
      if (!crashed && !FAILING.test(waiting ?? '')) continue;
      const last = crashed ? ['state', 'terminated'] : ['lastState', 'terminated'];
      const code = count(status, ...last, 'exitCode');
      const killed = text(status, ...last, 'reason') === 'OOMKilled' ? ', out of memory' : '';
      const container = `container ${text(status, 'name') ?? '?'} (${text(status, 'image') ?? 'no image'})`;
      const exit = code === undefined ? '' : ` exits with code ${code}${killed} after ${counted(restarts, 'restart')}`;
      const said = code === undefined ? text(status, 'state', 'waiting', 'message') : undefined;
      return health('degraded', waiting ?? 'CrashLoopBackOff', pod, path, {
        message: `${container}${exit}${said ? `: ${said}` : ''}`,
      });
    }
  }
  return undefined;
}
