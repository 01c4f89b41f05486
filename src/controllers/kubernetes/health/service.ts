// A Service has no status that says whether anything answers on it, so its health is worked out from its Pods.
import type { Graph } from '../../../graph/graph.js';
import { health, type Health } from '../../../graph/health.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionsOf } from '../../../model/conditions.js';
import { proof } from '../../../model/evidence.js';
import { formatId } from '../../../model/id.js';
import { getField, getList, getNumber, getRecord, getString, type Json } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { writersOf, type Writer } from '../../../model/managed-fields.js';
import { append } from '../../../model/order.js';
import { listed, nameOf } from '../../../model/words.js';
import { selectsNoPod, workloadsBehind } from '../api-backends/endpoints.js';

export function serviceHealth(service: Resource, graph: Graph): Health | undefined {
  return withoutPods(service, graph) ?? withoutAddress(service);
}

function isLoadBalancer({ body }: Resource): boolean {
  return getString(body, 'spec', 'type') === 'LoadBalancer';
}

function withoutAddress(service: Resource): Health | undefined {
  const { body } = service;
  if (!isLoadBalancer(service) || getField(body, 'status', 'loadBalancer') === undefined) return undefined;
  if (getList(body, 'status', 'loadBalancer', 'ingress').length > 0) return undefined;
  if (getField(body, 'spec', 'externalIPs') !== undefined) return undefined;
  // Some load balancer controllers, such as Cilium, say why in a condition.
  const refusal = conditionsOf(service).find(({ status }) => status === 'False');
  return health('progressing', 'no load balancer address yet', service, refusal?.path ?? ['status'], {
    message: refusal?.message,
    since: refusal?.since,
    sharedCause: `load balancer ${getString(body, 'spec', 'loadBalancerClass') ?? ''} ${refusal?.reason ?? ''}`,
  });
}

/** A Service may well be a leftover, so it is judged only if it is sent requests or someone edited its selector. */
function withoutPods(service: Resource, graph: Graph): Health | undefined {
  const { index } = graph;
  const routes = routesByService(graph).get(service.id) ?? [];
  const edit = findSelectorEdit(service);
  if ((routes.length === 0 && !isLoadBalancer(service) && !edit) || !selectsNoPod(service, index)) return undefined;
  const workloads = workloadsBehind(service, index).filter(({ live }) => live);
  const stopped = workloads.filter(({ body }) => getNumber(body, 'spec', 'replicas') === 0);
  // A workload that wants Pods and has none is reported by itself.
  if (stopped.length < workloads.length) return undefined;
  const why = stopped.length > 0 ? `, because ${listed(stopped.map(nameOf))} is scaled to zero` : '';
  const entrance = isLoadBalancer(service) ? 'its load balancer' : 'it';
  const through = routes.length > 0 ? listed(routes.map(nameOf)) : entrance;
  return {
    status: 'degraded',
    reason: `it selects no Pod${why}, so requests through ${through} fail`,
    proof: proof(service, ['spec', 'selector'], 'matches no Pod'),
    own: true,
    since: stopped.length === 0 ? edit?.time : undefined,
    partial: routes.length === 0 || stopped.length > 0,
    causedBy: stopped,
    remedy: 'Correct its selector, or bring back the workload that served it. If it is no longer wanted, remove it.',
  };
}

/** A field manager that holds the selector and not the ports did not create the Service, and changed its selector later. */
function findSelectorEdit(service: Resource): Writer | undefined {
  return writersOf(service).find(({ path }) => {
    const held = getRecord(service.body, ...path, 'fieldsV1', 'f:spec');
    return 'f:selector' in held && !('f:ports' in held);
  });
}

const GATEWAY_ROUTES = ['HTTP', 'GRPC', 'TCP', 'TLS', 'UDP'].map((kind) => `${kind}Route.gateway.networking.k8s.io`);

/** The Ingresses and routes that send requests to each Service, by its id. */
const routesByService = memoized(({ index, needs }: Graph) => {
  const found = new Map<string, Resource[]>();
  for (const { object, target } of needs) {
    if (object.type === 'Ingress.networking.k8s.io' && object.live) append(found, target.id, object);
  }
  for (const [route, backends] of backendsOfRoutes(index)) {
    // A backend with a weight of zero gets no requests, as between two canary releases.
    const ids = backends
      .filter(
        (backend) => (getString(backend, 'kind') ?? 'Service') === 'Service' && getNumber(backend, 'weight') !== 0,
      )
      .map((backend) => {
        const namespace = getString(backend, 'namespace') ?? route.namespace;
        return formatId({ group: '', kind: 'Service', namespace, name: getString(backend, 'name') ?? '' });
      });
    for (const id of route.live ? new Set(ids) : []) append(found, id, route);
  }
  return found;
});

function* backendsOfRoutes(index: Index): Iterable<[Resource, readonly Json[]]> {
  for (const route of GATEWAY_ROUTES.flatMap((type) => index.ofType(type))) {
    yield [route, getList(route.body, 'spec', 'rules').flatMap((rule) => getList(rule, 'backendRefs'))];
  }
  for (const route of index.ofType('Route.route.openshift.io')) {
    yield [route, [getRecord(route.body, 'spec', 'to'), ...getList(route.body, 'spec', 'alternateBackends')]];
  }
}
