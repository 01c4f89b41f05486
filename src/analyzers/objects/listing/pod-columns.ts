// READY, STATUS and RESTARTS of a Pod, as kubectl shows them.
// https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/printers/internalversion/printers.go
import { containerStatusesOf, type ContainerStatus } from '../../../graph/containers.js';
import type { Graph } from '../../../graph/graph.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { getBoolean, getList, getString } from '../../../model/json.js';
import { formatDuration, parseTime } from '../../../model/time.js';

/** An init container that is always restarted runs beside the others. */
function sidecarsOf({ body }: Resource): (string | undefined)[] {
  return getList(body, 'spec', 'initContainers')
    .filter((container) => getString(container, 'restartPolicy') === 'Always')
    .map((container) => getString(container, 'name'));
}

function lastingContainersOf(pod: Resource): ContainerStatus[] {
  return containerStatusesOf(pod).filter(({ init, name }) => !init || sidecarsOf(pod).includes(name));
}

export function podReady(pod: Resource): string {
  const ready = lastingContainersOf(pod).filter(({ path }) => getBoolean(pod.body, ...path, 'ready'));
  return `${ready.length}/${getList(pod.body, 'spec', 'containers').length + sidecarsOf(pod).length}`;
}

export function podStatus(pod: Resource): string {
  const phase = getString(pod.body, 'status', 'phase') ?? '';
  if (pod.deletedAt !== undefined && phase !== 'Succeeded' && phase !== 'Failed') return 'Terminating';
  const containers = containerStatusesOf(pod);
  const initializing = findUnfinishedInit(pod);
  if (initializing) {
    const why = reasonOf(initializing);
    const position = containers.findIndex(({ name }) => name === initializing.name);
    const progress = `${position}/${getList(pod.body, 'spec', 'initContainers').length}`;
    return `Init:${why === undefined || why === 'PodInitializing' ? progress : why}`;
  }
  const main = containers.filter(({ init }) => !init);
  const why = main.map(reasonOf).find(Boolean);
  if (why === 'Completed' && main.some(({ runningSince }) => runningSince))
    return conditionOf(pod, 'Ready', 'True') ? 'Running' : 'NotReady';
  const isGated = conditionOf(pod, 'PodScheduled')?.reason === 'SchedulingGated';
  return why ?? (isGated ? 'SchedulingGated' : (getString(pod.body, 'status', 'reason') ?? phase));
}

function findUnfinishedInit(pod: Resource): ContainerStatus | undefined {
  const isRunningSidecar = ({ name, path }: ContainerStatus): boolean =>
    sidecarsOf(pod).includes(name) && getBoolean(pod.body, ...path, 'started') === true;
  if (conditionOf(pod, 'Initialized', 'True')) return undefined;
  return containerStatusesOf(pod).find((each) => each.init && each.exit?.code !== 0 && !isRunningSidecar(each));
}

function reasonOf({ waiting, exit }: ContainerStatus): string | undefined {
  return waiting?.reason ?? exit?.reason ?? (exit && `ExitCode:${exit.code}`);
}

export function podRestarts(pod: Resource, { index }: Graph): string {
  const containers = findUnfinishedInit(pod)
    ? containerStatusesOf(pod).filter(({ init }) => init)
    : lastingContainersOf(pod);
  const restarts = containers.reduce((sum, container) => sum + container.restarts, 0);
  const ages = containers.flatMap(({ previousExit }) => index.ageOf(parseTime(previousExit?.finishedAt)) ?? []);
  return restarts > 0 && ages.length > 0 ? `${restarts} (${formatDuration(Math.min(...ages))} ago)` : String(restarts);
}
