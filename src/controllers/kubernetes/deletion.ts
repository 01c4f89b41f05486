import { API_SERVICE } from '../../graph/api-errors.js';
import { apiServicesOf, recreatedByCrd } from './crd-api-services.js';
import { refTo, type Index } from '../../graph/object-index.js';
import { groupBy } from '../../model/order.js';
import { memoized } from '../../model/lazy.js';
import type { KindSupport } from '../../graph/controller.js';
import { causes, STUCK_AFTER } from '../../graph/causes.js';
import { caveat, finalizer, keeps, type DeletionFact, type Obstacle } from '../../graph/deletion-facts.js';
import { proof } from '../../model/evidence.js';
import type { Graph } from '../../graph/graph.js';
import { CRD } from '../../model/kind-table.js';
import type { Resource } from '../../graph/resource.js';
import { conditionOf } from '../../model/conditions.js';
import { typeDefinedBy } from '../../model/crd.js';
import { UNKNOWN } from '../../model/id.js';
import { getList, getString } from '../../model/json.js';
import { parseTime } from '../../model/time.js';
import { nameOf } from '../../model/words.js';
import { volumeClaimDeletion, volumeDeletion } from './volumes.js';

/** The NamespaceLifecycle admission plugin refuses to delete these. */
const PROTECTED_NAMESPACES = new Set(['default', 'kube-system', 'kube-public']);

export const deletionSupport: readonly KindSupport[] = [
  { match: 'Namespace', deletion: namespaceDeletion },
  { match: CRD, deletion: (crd, graph) => [...crdDeletion(crd, graph), ...apiServicesOf(crd, graph)] },
  { match: API_SERVICE, deletion: recreatedByCrd },
  { match: 'PersistentVolumeClaim', deletion: volumeClaimDeletion },
  { match: 'PersistentVolume', deletion: volumeDeletion },
  {
    match: 'Service',
    deletion: (service, graph) => [...endpointsOf(service, graph), ...loadBalancer(service)],
  },
  { match: 'ServiceAccount', deletion: tokensOf },
  { match: 'StatefulSet.apps', deletion: keptClaims },
  { match: 'Node', deletion: podsOn },
];

function namespaceDeletion(namespace: Resource, graph: Graph): DeletionFact[] {
  if (PROTECTED_NAMESPACES.has(namespace.name)) {
    return [
      { is: 'guard', because: 'the API server never deletes this namespace', remedy: 'Delete its contents instead.' },
    ];
  }
  // A Helm release is not among the contents: deleting its Secrets does not uninstall it.
  const contents = graph.index.inNamespace(namespace.name).filter(({ derived }) => !derived);
  const steps = [contents.map((object) => ({ object, because: 'its namespace is deleted' }))];
  const facts: DeletionFact[] = [finalizer('kubernetes', { implicit: true, steps, waits: true })];
  const blocked = discoveryFailure(namespace, graph) ?? unseenContent(namespace, contents, graph);
  if (blocked) facts.push(finalizer('kubernetes (report)', { implicit: true, blocked, until: blocked.object }));
  if (namespace.live && !holdsEveryKind(graph.index, namespace.name)) {
    const because = 'not every kind was captured, so it may hold more than is listed';
    facts.push({ is: 'unknown-loss', because, remedy: `Capture every kind in ${nameOf(namespace)}.` });
  }
  return facts;
}

const unavailableApiService = memoized((index: Index) =>
  index.ofType(API_SERVICE).find((service) => conditionOf(service, 'Available', 'False')),
);

/** One aggregated API that does not answer keeps the namespace controller from finishing any deletion. */
function discoveryFailure(namespace: Resource, graph: Graph): Obstacle | undefined {
  const dead = unavailableApiService(graph.index);
  const reported = conditionOf(namespace, 'NamespaceDeletionDiscoveryFailure', 'True');
  if (!dead && !reported) return undefined;
  return {
    object: dead,
    because: `${dead ? nameOf(dead) : 'an APIService'} is unavailable, so the namespace cannot be shown to be empty${reported?.message ? ` ("${graph.quote(reported.message)}")` : ''}`,
    proof: dead
      ? proof(dead, ['status', 'conditions'], 'says Available=False')
      : proof(namespace, reported?.path ?? [], 'reports a discovery failure'),
    remedy: 'Repair the service behind the APIService, or delete the APIService if it is no longer wanted.',
    cause: dead && causes.health(dead),
  };
}

/** What a terminating namespace says that it waits for, when none of that is in the capture. */
function unseenContent(namespace: Resource, contents: readonly Resource[], graph: Graph): Obstacle | undefined {
  const left = conditionOf(namespace, 'NamespaceFinalizersRemaining', 'True');
  const age = graph.index.ageOf(parseTime(namespace.deletedAt)) ?? 0;
  if (!left || age < STUCK_AFTER || contents.some(({ deletedAt }) => deletedAt !== undefined)) return undefined;
  const kinds = conditionOf(namespace, 'NamespaceContentRemaining', 'True')?.message;
  return {
    because: `it waits for objects that were not captured (${graph.quote([kinds, left.message].filter(Boolean).join('. '), 400)})`,
    proof: proof(namespace, left.path, 'says that finalizers remain'),
    remedy: 'Capture those kinds too, to see what holds them.',
  };
}

function crdDeletion(crd: Resource, { index }: Graph): DeletionFact[] {
  const type = typeDefinedBy(crd);
  const says = proof(crd, ['spec', 'names', 'kind'], `defines ${type}`);
  const steps = [
    index.ofType(type).map((object) => ({
      object,
      because: 'its CRD is deleted',
      proof: says,
      skipsAdmission: true,
      withDefinition: true,
    })),
  ];
  const facts: DeletionFact[] = [
    finalizer('customresourcecleanup.apiextensions.k8s.io', { implicit: true, steps, waits: true }),
  ];
  if (crd.live && isCollectedEverywhere(type, index)) return facts;
  const because = `every ${type} is deleted with it, and the input need not have them all`;
  const remedy = `Add a capture that lists every ${type}, and the namespaces.`;
  return [...facts, { is: 'unknown-loss', because, proof: says, remedy }];
}

function holdsEveryKind(index: Index, namespace: string): boolean {
  return index.snapshot.coverage.everyKind || index.collected(`${UNKNOWN}.${UNKNOWN}`, namespace) !== undefined;
}

function isCollectedEverywhere(type: string, index: Index): boolean {
  if (index.snapshot.coverage.everyKind) return true;
  const places = index.kinds.isNamespaced(type) === false ? [''] : index.ofType('Namespace').map(({ name }) => name);
  return places.length + index.ofType(type).length > 0 && places.every((place) => index.collected(type, place));
}

/** The endpoints controller deletes the Endpoints of the same name, even for a Service that has no selector. */
function endpointsOf(service: Resource, { index }: Graph): DeletionFact[] {
  const endpoints = service.live ? index.find(refTo('Endpoints', service.namespace, service.name)) : undefined;
  if (!endpoints) return [];
  const says = proof(endpoints, ['metadata', 'name'], "is the Service's name");
  return [{ is: 'deleted-after', object: endpoints, because: 'its Service is deleted', proof: says }];
}

function tokensOf(account: Resource, graph: Graph): DeletionFact[] {
  return graph
    .childCandidatesOf(account)
    .filter(({ child, system, collected }) => child.type === 'Secret' && system === 'kubernetes' && !collected)
    .map(({ child, proofs }) => ({
      is: 'deleted-after',
      object: child,
      because: 'its ServiceAccount is deleted',
      proof: proofs[0],
    }));
}

function loadBalancer(service: Resource): DeletionFact[] {
  const [ingress] = getList(service.body, 'status', 'loadBalancer', 'ingress');
  const address = getString(ingress, 'hostname') ?? getString(ingress, 'ip');
  // A cloud's controller adds a finalizer, and its definition then reports the load balancer as a loss.
  return address === undefined || service.finalizers.length > 0
    ? []
    : [caveat(`${nameOf(service)} gives up its load balancer; a new one may not get the address ${address}.`)];
}

function keptClaims(set: Resource, graph: Graph): DeletionFact[] {
  const says = proof(set, ['spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted'], 'is not Delete');
  return graph
    .childCandidatesOf(set)
    .filter(({ child, collected }) => child.type === 'PersistentVolumeClaim' && !collected)
    .map(({ child }) => keeps(child, 'a StatefulSet leaves its volume claims', says));
}

const podsByNode = memoized((index: Index) =>
  groupBy(index.ofType('Pod'), ({ body }) => getString(body, 'spec', 'nodeName')),
);

function podsOn(node: Resource, { index }: Graph): DeletionFact[] {
  return (podsByNode(index).get(node.name) ?? []).map((pod) => ({
    is: 'deleted-after',
    object: pod,
    because: 'its node is deleted',
    proof: proof(pod, ['spec', 'nodeName'], `is ${node.name}`),
  }));
}
