// Chooses a log as `kubectl logs` does, and says what the input has when that one is not there.
import { isFailing } from '../analyzers/diagnosis/causes.js';
import { byId } from '../analyzers/objects/find.js';
import { findLogs, readLogs, type Log } from '../analyzers/objects/logs.js';
import type { Graph } from '../graph/graph.js';
import type { Resource } from '../graph/resource.js';
import type { ContainerLog } from '../model/container-logs.js';
import { Failure } from '../model/failure.js';
import { getList, getRecord, getString } from '../model/json.js';
import { labelSelector } from '../model/selector.js';
import { listed, nameOf } from '../model/words.js';

export interface LogOptions {
  /** Defaults to the Pod's default container, or else to its first. */
  readonly container?: string;
  /** The log of the run before the last restart. */
  readonly previous?: boolean;
  /** How many lines to take from the end. Defaults to all. */
  readonly tail?: number;
}

/** The log of a Pod's container, masked. For a workload it takes one of its Pods, a failing one if there is any. */
export async function logOf(graph: Graph, object: Resource, options: LogOptions = {}): Promise<Log> {
  const chosen = chooseLog(graph, choosePod(graph, object), options);
  const [log] = await readLogs(graph, [chosen], options.tail);
  if (!log || (log.problem !== undefined && log.lines.length === 0))
    throw new Failure(`${chosen.file} could not be read: ${log?.problem ?? 'it is no longer there'}`);
  return log;
}

/** The logs of all the Pod's containers that the input has, init containers first. */
export async function allLogsOf(
  graph: Graph,
  object: Resource,
  options: Omit<LogOptions, 'container'> = {},
): Promise<Log[]> {
  const pod = choosePod(graph, object);
  const order = ['initContainers', 'containers'].flatMap((field) => containersIn(pod, field));
  const logs = findLogs(graph, pod)
    .filter(({ previous }) => previous === (options.previous ?? false))
    .sort((a, b) => order.indexOf(a.container ?? '') - order.indexOf(b.container ?? ''));
  // Without any, choosing one fails with a message that says what the input has.
  return readLogs(graph, logs.length > 0 ? logs : [chooseLog(graph, pod, options)], options.tail);
}

function containersIn({ body }: Resource, field: string): string[] {
  return getList(body, 'spec', field).flatMap((each) => getString(each, 'name') ?? []);
}

/** The Pods that the object's selector matches, as for a Service, or a Deployment whose ReplicaSets were not captured. */
function selectedPods({ body, namespace }: Resource, { index }: Graph): Resource[] {
  const selector = getRecord(body, 'spec', 'selector');
  if (Object.keys(selector).length === 0) return [];
  const selects = labelSelector(
    'matchLabels' in selector || 'matchExpressions' in selector ? selector : { matchLabels: selector },
  );
  return index.inNamespace(namespace).filter((each) => each.type === 'Pod' && selects(each.labels));
}

function choosePod(graph: Graph, object: Resource): Resource {
  if (object.type === 'Pod') return object;
  const owned = graph.descendantsOf(object).filter(({ type }) => type === 'Pod');
  const pods = byId(owned.length > 0 ? owned : selectedPods(object, graph));
  const withLogs = pods.filter((pod) => findLogs(graph, pod).length > 0);
  const pod = withLogs.find((each) => isFailing(each, graph)) ?? withLogs[0] ?? pods[0];
  if (!pod) throw new Failure(`${nameOf(object)} has no Pod in the input`);
  return pod;
}

function chooseLog(graph: Graph, pod: Resource, { container, previous = false }: LogOptions): ContainerLog {
  const logs = findLogs(graph, pod);
  if (logs.length === 0) {
    const sources = 'A must-gather, a support bundle or kubectl cluster-info dump has logs, and kubectl get has none.';
    throw new Failure(`the input has no log of ${nameOf(pod)}`, [sources]);
  }
  const names = ['containers', 'initContainers', 'ephemeralContainers'].flatMap((field) => containersIn(pod, field));
  const wanted = container ?? pod.annotations['kubectl.kubernetes.io/default-container'] ?? names[0];
  if (container !== undefined && names.length > 0 && !names.includes(container))
    throw new Failure(`${nameOf(pod)} has no container ${container}; it has ${listed(names, 20)}`);
  const ofRun = logs.filter((log) => log.previous === previous);
  // A log that names no container was collected without -c, and so is the default container's.
  const isDefault = container === undefined || container === names[0];
  const found =
    ofRun.find((log) => log.container === (wanted ?? log.container)) ??
    ofRun.find((log) => isDefault && log.container === undefined);
  if (found) return found;
  const available = logs.map(
    (log) =>
      [log.container && `-c ${log.container}`, log.previous && '--previous'].filter(Boolean).join(' ') || '(no flag)',
  );
  const missing = `${previous ? 'previous ' : ''}log of container ${wanted ?? '?'} of ${nameOf(pod)}`;
  throw new Failure(`the input has no ${missing}. It has these:`, available);
}
