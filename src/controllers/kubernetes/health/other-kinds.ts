// The health of the built-in kinds that are neither workloads, Nodes nor storage.
import { recentWarningOf } from '../../../graph/events.js';
import type { Graph } from '../../../graph/graph.js';
import { health, healthFrom, type Health } from '../../../graph/health.js';
import type { Index } from '../../../graph/object-index.js';
import type { Resource } from '../../../graph/resource.js';
import { conditionOf, conditionsOf } from '../../../model/conditions.js';
import { getField, getList, getNumber, getString, parseJson } from '../../../model/json.js';
import { memoized } from '../../../model/lazy.js';
import { groupBy } from '../../../model/order.js';
import { labelSelector } from '../../../model/selector.js';

function hasAddress({ body }: Resource): boolean {
  return getList(body, 'status', 'loadBalancer', 'ingress').length > 0;
}

function ingressClassOf({ body, annotations }: Resource): string | undefined {
  return getString(body, 'spec', 'ingressClassName') ?? annotations['kubernetes.io/ingress.class'];
}

const classesWithAddresses = memoized(
  (index: Index) => new Set(index.ofType('Ingress.networking.k8s.io').filter(hasAddress).map(ingressClassOf)),
);

/** Many ingress controllers never publish an address, so its absence counts only beside some other sign. */
export function ingressHealth(ingress: Resource, { index }: Graph): Health | undefined {
  if (hasAddress(ingress)) return undefined;
  const expected = classesWithAddresses(index).has(ingressClassOf(ingress)) || recentWarningOf(ingress, index);
  const sharedCause = recentWarningOf(ingress, index) ? undefined : `ingress class ${ingressClassOf(ingress) ?? ''}`;
  return expected ? health('progressing', 'no address yet', ingress, ['status'], { sharedCause }) : undefined;
}

const V1_CONDITIONS = 'autoscaling.alpha.kubernetes.io/conditions';

export function autoscalerHealth(autoscaler: Resource): Health | undefined {
  // autoscaling/v1 has no field for conditions, and carries them in an annotation.
  const annotated = parseJson(autoscaler.annotations[V1_CONDITIONS]);
  const conditions =
    annotated === undefined
      ? conditionsOf(autoscaler)
      : conditionsOf({ ...autoscaler, body: { status: { conditions: annotated } } }).map((condition) => ({
          ...condition,
          path: ['metadata', 'annotations', V1_CONDITIONS],
        }));
  // ScalingDisabled means that the target was scaled to zero, and a backoff is the wait between two changes.
  const failure = conditions.find(
    ({ type, status, reason = '' }) =>
      (type === 'AbleToScale' || type === 'ScalingActive') &&
      status === 'False' &&
      !/^(ScalingDisabled|Backoff)/.test(reason),
  );
  if (failure) return { ...healthFrom('degraded', autoscaler, failure), partial: true };
  const active = conditions.find(({ type, status }) => type === 'ScalingActive' && status === 'True');
  return active && healthFrom('healthy', autoscaler, active);
}

const unreadyPodsByNamespace = memoized((graph: Graph) =>
  groupBy(
    graph.index.ofType('Pod').filter((pod) => graph.healthOf(pod).status !== 'healthy'),
    ({ namespace }) => namespace,
  ),
);

/** A budget that allows no disruption is doing its job. One that has fewer healthy Pods than it demands is not. */
export function disruptionBudgetHealth(budget: Resource, graph: Graph): Health | undefined {
  const failed = conditionsOf(budget).find(({ status, reason }) => status === 'False' && reason === 'SyncFailed');
  if (failed) return { ...healthFrom('degraded', budget, failed), partial: true };
  const count = (field: string): number => getNumber(budget.body, 'status', field) ?? 0;
  if (count('expectedPods') === 0 || count('currentHealthy') >= count('desiredHealthy')) return undefined;
  const reason = `${count('currentHealthy')} of the ${count('desiredHealthy')} Pods that it requires are healthy`;
  const selects = labelSelector(getField(budget.body, 'spec', 'selector'));
  const unready = unreadyPodsByNamespace(graph)
    .get(budget.namespace)
    ?.some(({ labels }) => selects(labels));
  // A Pod that is not ready is reported by itself, if it stays so.
  return unready
    ? health('progressing', reason, budget, ['status', 'currentHealthy'], { longRunning: true })
    : health('degraded', reason, budget, ['status', 'currentHealthy'], { partial: true });
}

export function signingRequestHealth(request: Resource): Health {
  const failed = conditionOf(request, 'Failed', 'True');
  if (failed) return { ...healthFrom('degraded', request, failed), partial: true };
  const denied = conditionOf(request, 'Denied', 'True');
  if (denied) return { ...healthFrom('degraded', request, denied), past: true };
  const approved = conditionOf(request, 'Approved');
  if (approved) return healthFrom('healthy', request, approved);
  // The API server gives a pending request an empty status, so one with none at all comes from a backup.
  if (request.body.status === undefined) return { status: 'unknown', reason: 'no status' };
  const sharedCause = `signer ${getString(request.body, 'spec', 'signerName') ?? ''}`;
  return health('progressing', 'waiting for approval', request, ['status'], { sharedCause });
}

export function flowSchemaHealth(schema: Resource): Health | undefined {
  const dangling = conditionOf(schema, 'Dangling', 'True');
  return dangling && { ...healthFrom('degraded', schema, dangling), partial: true };
}

/** The conditions are set in kubernetes/pkg/controller/namespace/deletion/status_condition_utils.go. */
export function namespaceHealth(namespace: Resource): Health | undefined {
  const failure = conditionsOf(namespace).find(
    // The controller also counts it as a failure when objects are simply still terminating.
    ({ type, status, message = '' }) =>
      status === 'True' && type.endsWith('Failure') && !/remaining: unexpected items still remain/.test(message),
  );
  return failure && healthFrom('degraded', namespace, failure);
}

export function crdHealth(crd: Resource): Health | undefined {
  const refused = conditionsOf(crd).find(
    ({ type, status, reason }) =>
      ['NamesAccepted', 'Established'].includes(type) && status === 'False' && reason !== 'Installing',
  );
  if (refused) return healthFrom('degraded', crd, refused);
  // Under apiextensions.k8s.io/v1beta1 such a schema was allowed and common, and the kind is still served, so it
  // is only worth a note.
  const flawed = conditionOf(crd, 'NonStructuralSchema', 'True');
  if (flawed) return { ...healthFrom('degraded', crd, flawed), past: true };
  const established = conditionOf(crd, 'Established');
  return established && healthFrom(established.status === 'True' ? 'healthy' : 'progressing', crd, established);
}
