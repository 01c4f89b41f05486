// What stands behind a Service, and whether any of it is ready.
import type { Index } from '../../../graph/object-index.js';
import { isPresent, type Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { getBoolean, getList, getNumber, getRecord, getString, type StringMap } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { append } from '../../../model/order.js';
import { labelSelector } from '../../../model/selector.js';
import { nameOf } from '../../../model/words.js';

const ENDPOINT_SLICE = 'EndpointSlice.discovery.k8s.io';
const WORKLOADS = new Set(['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps']);

function podLabelsOf({ type, body, labels }: Resource): StringMap {
  return type === 'Pod' ? labels : (getRecord(body, 'spec', 'template', 'metadata', 'labels') as StringMap);
}

/** The Pods and workloads of a namespace by each label of their Pods, and its endpoints by the name of their Service. */
const lookupsIn = memoized((neighbours: readonly Resource[]) => {
  const byLabel = new Map<string, Resource[]>();
  const endpoints = new Map<string | undefined, Resource[]>();
  for (const each of neighbours) {
    if (each.type === 'Endpoints') append(endpoints, each.name, each);
    else if (each.type === ENDPOINT_SLICE) append(endpoints, each.labels['kubernetes.io/service-name'], each);
    else if (each.type === 'Pod' || WORKLOADS.has(each.type))
      for (const label of Object.entries(podLabelsOf(each))) append(byLabel, JSON.stringify(label), each);
  }
  return { byLabel, endpoints };
});

/** The Pods and the workloads that the Service selects. Undefined if it has no selector. */
function selectedBy({ body, namespace }: Resource, index: Index): Resource[] | undefined {
  const matchLabels = getRecord(body, 'spec', 'selector');
  const { byLabel } = lookupsIn(index.inNamespace(namespace));
  const [fewest] = Object.entries(matchLabels)
    .map((label) => byLabel.get(JSON.stringify(label)) ?? [])
    .sort((a, b) => a.length - b.length);
  const selects = labelSelector({ matchLabels });
  return fewest?.filter((each) => selects(podLabelsOf(each)));
}

function endpointsOf({ name, namespace }: Resource, index: Index): readonly Resource[] {
  return lookupsIn(index.inNamespace(namespace)).endpoints.get(name) ?? [];
}

/** Whether the input shows that no Pod, ready or not, is behind the Service. */
export function selectsNoPod(service: Resource, index: Index): boolean {
  const selected = selectedBy(service, index);
  if (!selected || getString(service.body, 'spec', 'type') === 'ExternalName') return false;
  const isRunning = ({ type, body }: Resource): boolean =>
    type === 'Pod' && !['Succeeded', 'Failed'].includes(getString(body, 'status', 'phase') ?? '');
  const endpoints = endpointsOf(service, index).filter(({ live }) => live);
  const hasAddress = ({ body }: Resource): boolean =>
    getList(body, 'subsets').length + getList(body, 'endpoints').length > 0;
  const shown = endpoints.length > 0 || index.collected('Pod', service.namespace) !== undefined;
  return shown && !selected.some(isRunning) && !endpoints.some(hasAddress);
}

/** One Service can convert hundreds of CRDs, so each answer is worked out once. */
const answersIn = memoized((index: Index) => ({
  workloads: memoized((service: Resource) => findWorkloads(service, index)),
  outage: memoized((service: Resource) => findOutage(service, index)),
}));

/** The workloads whose Pods the Service selects. */
export function workloadsBehind(service: Resource, index: Index): readonly Resource[] {
  return answersIn(index).workloads(service);
}

/**
 * Why a request to the Service gets no answer, as a clause. Undefined when something behind it is ready, and also when
 * the input does not show.
 */
export function whyUnreachable(service: Resource, index: Index): string | undefined {
  return answersIn(index).outage(service);
}

function findWorkloads(service: Resource, index: Index): Resource[] {
  return selectedBy(service, index)?.filter(({ type }) => type !== 'Pod') ?? [];
}

function findOutage(service: Resource, index: Index): string | undefined {
  if (service.absence?.state === 'gone') return `${nameOf(service)} is gone`;
  if (!isPresent(service) || !service.live || getString(service.body, 'spec', 'type') === 'ExternalName')
    return undefined;
  const selected = selectedBy(service, index);
  const endpoints = endpointsOf(service, index);
  const pods = selected?.filter(({ type }) => type === 'Pod') ?? [];
  const workloads = workloadsBehind(service, index).filter(({ live }) => live);
  const ready =
    endpoints.some(hasReadyAddress) ||
    pods.some((pod) => conditionOf(pod, 'Ready', 'True')) ||
    workloads.some(hasReadyPod);
  const shown = endpoints.length + workloads.length > 0 || (selected && index.collected('Pod', service.namespace));
  if (ready || !shown) return undefined;
  const stopped = workloads.find(({ body }) => getNumber(body, 'spec', 'replicas') === 0);
  return `${nameOf(service)} has no ready Pod${stopped ? `, because ${nameOf(stopped)} is scaled to zero` : ''}`;
}

function hasReadyAddress({ body }: Resource): boolean {
  return (
    getList(body, 'subsets').some((subset) => getList(subset, 'addresses').length > 0) ||
    getList(body, 'endpoints').some((endpoint) => getBoolean(endpoint, 'conditions', 'ready') !== false)
  );
}

function hasReadyPod({ body }: Resource): boolean {
  return (getNumber(body, 'status', 'readyReplicas') ?? getNumber(body, 'status', 'numberReady') ?? 0) > 0;
}
