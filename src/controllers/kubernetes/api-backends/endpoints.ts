// What stands behind a Service, and whether any of it is ready.
import type { Index } from '../../../graph/object-index.js';
import { isPresent, type Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { getBoolean, getList, getNumber, getRecord, getString, type StringMap } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { labelSelector, type Selector } from '../../../model/selector.js';
import { nameOf } from '../../../model/words.js';

const WORKLOADS = new Set(['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps']);

function selectorOf({ body }: Resource): Selector | undefined {
  const matchLabels = getRecord(body, 'spec', 'selector');
  return Object.keys(matchLabels).length > 0 ? labelSelector({ matchLabels }) : undefined;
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
  const selects = selectorOf(service);
  if (!selects) return [];
  const podLabelsOf = ({ body }: Resource): StringMap =>
    getRecord(body, 'spec', 'template', 'metadata', 'labels') as StringMap;
  return index.inNamespace(service.namespace).filter((each) => WORKLOADS.has(each.type) && selects(podLabelsOf(each)));
}

function findOutage(service: Resource, index: Index): string | undefined {
  if (service.absence?.state === 'gone') return `${nameOf(service)} is gone`;
  if (!isPresent(service) || !service.live || getString(service.body, 'spec', 'type') === 'ExternalName')
    return undefined;
  const selects = selectorOf(service);
  const neighbours = index.inNamespace(service.namespace);
  const endpoints = neighbours.filter(({ type, name, labels }) =>
    type === 'Endpoints'
      ? name === service.name
      : type === 'EndpointSlice.discovery.k8s.io' && labels['kubernetes.io/service-name'] === service.name,
  );
  const pods = neighbours.filter(({ type, labels }) => type === 'Pod' && selects?.(labels));
  const workloads = workloadsBehind(service, index).filter(({ live }) => live);
  const ready =
    endpoints.some(hasReadyAddress) ||
    pods.some((pod) => conditionOf(pod, 'Ready', 'True')) ||
    workloads.some(hasReadyPod);
  const shown = endpoints.length + workloads.length > 0 || (selects && index.collected('Pod', service.namespace));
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
