// Admission webhooks, conversion webhooks and APIServices depend on their Services, and those on their workloads.
import { API_SERVICE, WEBHOOK_CONFIGURATIONS } from '../../../graph/api-errors.js';
import type { KindSupport } from '../../../graph/controller.js';
import { EVERY_KIND } from '../../../graph/dispatch.js';
import { dependency, type Dependency } from '../../../graph/facts.js';
import type { Graph } from '../../../graph/graph.js';
import { healthFrom, type Health } from '../../../graph/health.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { proof } from '../../../model/evidence.js';
import { CRD } from '../../../model/kind-table.js';
import { memoized } from '../../../model/lazy.js';
import { CALLERS, callsOf, requiredCallsIn } from './calls.js';
import { namespaceFacts, webhookFacts } from './deletion.js';
import { whyUnreachable, workloadsBehind } from './endpoints.js';
import { remedyFor } from './remedy.js';

export const API_BACKENDS: readonly KindSupport[] = [
  { match: CALLERS, facts: serviceDependencies },
  { match: 'Service', facts: workloadDependency },
  { match: [...WEBHOOK_CONFIGURATIONS, CRD], health: webhookHealth },
  { match: API_SERVICE, health: apiServiceHealth },
  { match: 'Namespace', deletion: namespaceFacts },
  { match: EVERY_KIND, deletion: webhookFacts },
];

/** Several webhooks of one configuration usually share a Service, which is then stated once. */
function serviceDependencies(object: Resource, index: Index): Dependency[] {
  const found = new Map<Resource, Dependency>();
  for (const { service: target, role, required, without, proof: evidence } of callsOf(object, index)) {
    if (found.get(target)?.weight === 'required') continue;
    const weight = required ? 'required' : 'optional';
    found.set(target, dependency({ object, target, role, weight, without, proof: evidence }));
  }
  return [...found.values()];
}

const calledServices = memoized((index: Index) => new Set(requiredCallsIn(index).map(({ service }) => service)));

function workloadDependency(service: Resource, index: Index): Dependency[] {
  if (!calledServices(index).has(service)) return [];
  const workloads = workloadsBehind(service, index);
  return workloads.map((target) =>
    dependency({
      object: service,
      target,
      role: 'workload',
      // While another workload serves it too, the Service goes on answering.
      weight: workloads.length === 1 ? 'required' : 'optional',
      without: "nothing answers the API server's calls to it",
      proof: proof(service, ['spec', 'selector'], `selects the Pods of ${target.name}`),
    }),
  );
}

/** Neither kind of webhook has a status that says whether it can be called. */
function webhookHealth(caller: Resource, graph: Graph): Health | undefined {
  for (const call of caller.live ? callsOf(caller, graph.index) : []) {
    const down = call.required ? whyUnreachable(call.service, graph.index) : undefined;
    if (down === undefined) continue;
    return { status: 'degraded', reason: `${down}, so ${call.without}`, proof: call.proof, ...outageOf(caller, graph) };
  }
  return undefined;
}

function apiServiceHealth(service: Resource, graph: Graph): Health | undefined {
  const available = conditionOf(service, 'Available');
  if (!available) return undefined;
  if (available.status === 'True') return healthFrom('healthy', service, available);
  return { ...healthFrom('degraded', service, available), ...outageOf(service, graph) };
}

function outageOf(caller: Resource, { index }: Graph): Partial<Health> {
  const causedBy = callsOf(caller, index)
    .filter(({ required, service }) => required && whyUnreachable(service, index) !== undefined)
    .flatMap(({ service }) => workloadsBehind(service, index));
  return { own: true, platform: true, causedBy, remedy: remedyFor(caller) };
}
