import { health, type Health } from '../../graph/health.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf } from '../../model/conditions.js';
import { getNumber, getList, getString, type Path } from '../../model/json.js';
import { counted } from '../../model/words.js';

const FAILING = /BackOff$|^Err|Error$|^InvalidImageName$/;

export function podHealth(pod: Resource): Health | undefined {
  const phase = getString(pod.body, 'status', 'phase');
  const path = ['status', 'phase'];
  if (phase === undefined) return undefined;
  if (phase === 'Succeeded') return health('healthy', 'Completed', pod, path);
  if (phase === 'Failed') {
    const message = getString(pod.body, 'status', 'message');
    return health('degraded', getString(pod.body, 'status', 'reason') ?? 'Failed', pod, path, { message, past: true });
  }
  const ready = conditionOf(pod, 'Ready');
  if (ready?.status === 'True') return health('healthy', 'Ready', pod, ready.path);
  const since = ready?.since ?? getString(pod.body, 'metadata', 'creationTimestamp');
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

function failingContainer(pod: Resource): Health | undefined {
  for (const field of ['initContainerStatuses', 'containerStatuses']) {
    for (const [position, status] of getList(pod.body, 'status', field).entries()) {
      const path: Path = ['status', field, position, 'state'];
      const waiting = getString(status, 'state', 'waiting', 'reason');
      const restarts = getNumber(status, 'restartCount') ?? 0;
      // Between two back-offs a crashing container shows as terminated.
      const crashed = restarts > 0 && (getNumber(status, 'state', 'terminated', 'exitCode') ?? 0) !== 0;
      if (!crashed && !FAILING.test(waiting ?? '')) continue;
      const last = crashed ? ['state', 'terminated'] : ['lastState', 'terminated'];
      const code = getNumber(status, ...last, 'exitCode');
      const killed = getString(status, ...last, 'reason') === 'OOMKilled' ? ', out of memory' : '';
      const container = `container ${getString(status, 'name') ?? '?'} (${getString(status, 'image') ?? 'no image'})`;
      const exit = code === undefined ? '' : ` exits with code ${code}${killed} after ${counted(restarts, 'restart')}`;
      const said = code === undefined ? getString(status, 'state', 'waiting', 'message') : undefined;
      return health('degraded', waiting ?? 'CrashLoopBackOff', pod, path, {
        message: `${container}${exit}${said ? `: ${said}` : ''}`,
      });
    }
  }
  return undefined;
}
