import { causes } from '../../../graph/causes.js';
import { containerStatusesOf, describeExit, type ContainerStatus } from '../../../graph/containers.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import type { Rule } from '../../../graph/rule.js';
import { getString } from '../../../model/json.js';
import { formatDuration, MINUTE, parseTime } from '../../../model/time.js';
import { counted, kubectlTarget, nameOf, shellWord } from '../../../model/words.js';

const REPEATED = 3;
const RECENT = 60 * MINUTE;
const DAY = 24 * 60 * MINUTE;
/** The kubelet forgets a container's back-off once it has run for this long. */
const STABLE = 10 * MINUTE;

export const containerRestarts: Rule = {
  id: 'container-restarts',
  severity: 'warning',
  about: 'failure',
  nextCommand: 'explain',
  summary: 'A container keeps restarting, although it is running now',
  description:
    'It has restarted at least three times, most recently within an hour of the capture. Between two crashes its Pod can be Ready, so nothing else shows the fault.',
  remedy: 'Read the log of its previous run. If it ran out of memory, raise its memory limit or find the leak.',
  *check(graph) {
    for (const pod of graph.index.ofType('Pod')) {
      if (getString(pod.body, 'status', 'phase') !== 'Running' || pod.deletedAt !== undefined) continue;
      const container = containerStatusesOf(pod).find((each) => keepsRestarting(each, pod, graph.index));
      const exit = container?.previousExit;
      // A container that is in back-off right now is reported by `unhealthy`.
      if (!container || !exit || graph.healthOf(pod).status === 'degraded') continue;
      const ago = formatDuration(graph.index.ageOf(parseTime(exit.finishedAt)) ?? 0);
      const owner = graph.ownerOf(pod)?.owner;
      const readLog = {
        text: 'Read the log of its previous run:',
        command: `kubectl logs ${kubectlTarget(pod)} -c ${shellWord(container.name)} --previous`,
      };
      yield {
        object: pod,
        path: [...container.path, 'restartCount'],
        message: `Container ${container.name} of ${nameOf(pod)} has restarted ${counted(container.restarts, 'time')}. It last exited ${ago} before the capture, with ${describeExit(exit)}.`,
        remedy:
          exit.reason === 'OOMKilled' ? [{ text: 'Raise its memory limit, or find the leak.' }, readLog] : readLog,
        since: exit.finishedAt,
        cause: [causes.health(pod), ...(owner ? [causes.replicas(owner, pod)] : [])],
        key: container.name,
      };
    }
  },
};

function keepsRestarting({ restarts, exit, previousExit }: ContainerStatus, pod: Resource, index: Index): boolean {
  if (restarts < REPEATED || !previousExit || exit?.code === 0) return false;
  const ageOf = (time: string | undefined): number | undefined => index.ageOf(parseTime(time));
  const sinceExit = ageOf(previousExit.finishedAt);
  if (sinceExit === undefined || sinceExit > RECENT) return false;
  const podAge = ageOf(getString(pod.body, 'metadata', 'creationTimestamp')) ?? 0;
  const lastRun = (ageOf(previousExit.startedAt) ?? Infinity) - sinceExit;
  // A container often crashes a few times while what it connects to is starting, and then settles.
  const settled = sinceExit > STABLE && sinceExit > 3 * lastRun;
  // The count covers the Pod's whole life, so a few restarts in months are no pattern.
  const frequent = lastRun < RECENT || restarts >= podAge / DAY;
  return frequent && !(settled && restarts < 10);
}
