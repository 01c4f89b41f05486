// How a deletion depends on the Services that the API server calls. Each call is stated as an implicit finalizer that
// needs the Service, so the simulation sees both a backend that is down already and one that the same deletion removes.
import { API_SERVICE, findUnreachableBackend } from '../../../graph/api-errors.js';
import { causes } from '../../../graph/causes.js';
import { finalizer, type DeletionFact, type Finalizer, type Obstacle } from '../../../graph/deletion-facts.js';
import type { Graph } from '../../../graph/graph.js';
import type { Index } from '../../../graph/object-index.js';
import { isPresent, type Resource } from '../../../graph/resource.js';
import { conditionOf } from '../../../model/conditions.js';
import { proof } from '../../../model/evidence.js';
import { getStrings } from '../../../model/json.js';
import { CRD } from '../../../model/kind-table.js';
import { typeDefinedBy } from '../../../model/crd.js';
import { memoized } from '../../../model/lazy.js';
import { sortedBy } from '../../../model/order.js';
import { nameOf } from '../../../model/words.js';
import { requiredCallsIn, servedVersionsOf, type ApiCall } from './calls.js';
import { whyUnreachable, workloadsBehind } from './endpoints.js';
import { remedyFor } from './remedy.js';
import { coversKind, selectsObject, type Operation } from '../../shared/webhook-matching.js';

interface Backend extends ApiCall {
  readonly down: string | undefined;
  /** The Service, and its workload if there is only one. */
  readonly needs: readonly Resource[];
}

const backendsIn = memoized((index: Index) =>
  requiredCallsIn(index)
    .filter(({ caller }) => caller.live)
    .map((call): Backend => {
      const workloads = workloadsBehind(call.service, index);
      const needs = [call.service, ...(workloads.length === 1 ? workloads : [])].filter(isPresent);
      return { ...call, down: whyUnreachable(call.service, index), needs };
    }),
);

interface KindBackends {
  readonly onDelete: readonly Backend[];
  readonly onUpdate: readonly Backend[];
  readonly conversion: Backend | undefined;
}

const backendsByKind = memoized<Index, Map<string, KindBackends>>(() => new Map());

function backendsFor(object: Resource, index: Index): KindBackends {
  let found = backendsByKind(index).get(object.type);
  if (!found) {
    const all = backendsIn(index);
    const calledOn = (operation: Operation): Backend[] =>
      all.filter(({ webhook }) => webhook !== undefined && coversKind(webhook, operation, object, index));
    const conversion = all.find(({ caller }) => caller.type === CRD && convertsOnDeletion(caller, object.type));
    found = { onDelete: calledOn('DELETE'), onUpdate: calledOn('UPDATE'), conversion };
    backendsByKind(index).set(object.type, found);
  }
  return found;
}

/**
 * The namespace controller and the garbage collector ask for the preferred version, so they need the webhook for every
 * object that is stored in another one.
 */
function convertsOnDeletion(crd: Resource, type: string): boolean {
  if (typeDefinedBy(crd) !== type) return false;
  const preferred = sortedBy(servedVersionsOf(crd), versionPriority).at(-1);
  return getStrings(crd.body, 'status', 'storedVersions').some((version) => version !== preferred);
}

/** Sorts as Kubernetes prefers versions: `v1alpha1`, then `v2beta1`, then `v1`, then `v2`. */
function versionPriority(version: string): string {
  const [, major = '', stage = 'stable', minor = ''] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version) ?? [];
  return major === '' ? '' : `${stage} ${major.padStart(4, '0')} ${minor.padStart(4, '0')}`;
}

/** The webhooks that the API server must call to delete the object, or to remove its finalizers. */
export function webhookFacts(object: Resource, { index }: Graph): DeletionFact[] {
  if (!object.live || object.derived) return [];
  const { onDelete, onUpdate, conversion } = backendsFor(object, index);
  const selects = ({ webhook = null }: Backend): boolean => selectsObject(webhook, object, index);
  const refusing = object.deletedAt === undefined ? onDelete.filter(selects) : [];
  const holding = object.finalizers.length > 0 ? onUpdate.filter(selects) : [];
  const facts = [
    ...refusing.map((backend): DeletionFact => {
      const outcome = 'the API server refuses to delete it';
      return backend.down === undefined ? callTo(backend, outcome) : { is: 'guard', ...obstacleOf(backend, outcome) };
    }),
    ...holding.map((backend) => callTo(backend, 'the API server refuses to remove its finalizers')),
    ...(conversion ? [callTo(conversion, 'the API server cannot convert it from the version it is stored in')] : []),
  ];
  // A deletion that is under way and whose backends are up is held by something else.
  return facts.filter((fact) => object.deletedAt === undefined || (fact.is === 'finalizer' && fact.blocked));
}

/**
 * The namespace controller lists every API on each pass, and keeps its finalizer if one does not answer.
 * https://github.com/kubernetes/kubernetes/tree/master/pkg/controller/namespace/deletion
 */
export function namespaceFacts(namespace: Resource, graph: Graph): DeletionFact[] {
  if (namespace.deletedAt !== undefined) return reportedFailure(namespace, graph);
  // An APIService that is unavailable already is covered with the Namespace's own finalizer.
  return backendsIn(graph.index)
    .filter(({ caller, down }) => caller.type === API_SERVICE && !down && !conditionOf(caller, 'Available', 'False'))
    .map((backend) => callTo(backend, 'API discovery fails, and no Namespace can finish deleting'));
}

/** The objects that a webhook protects may not be in the input, above all when they cannot even be listed. */
function reportedFailure(namespace: Resource, graph: Graph): Finalizer[] {
  const failure = conditionOf(namespace, 'NamespaceDeletionContentFailure', 'True');
  const caller = findUnreachableBackend(failure?.message, graph.index);
  if (!failure?.message || !caller) return [];
  const blocked: Obstacle = {
    object: caller,
    because: `the API server cannot reach the backend of ${nameOf(caller)} (${graph.quote(failure.message)})`,
    proof: proof(namespace, failure.path, 'reports the failure'),
    remedy: remedyFor(caller),
    cause: causes.health(caller),
  };
  return [finalizer(nameOf(caller), { implicit: true, blocked, until: caller })];
}

function callTo(backend: Backend, outcome: string): Finalizer {
  const { caller, service, needs, down } = backend;
  const common = { implicit: true, until: caller };
  if (down !== undefined) return finalizer(nameOf(caller), { ...common, blocked: obstacleOf(backend, outcome) });
  const withoutNeeds = {
    because: `${nameOf(caller)} calls ${nameOf(service)}, which stops answering, so ${outcome}`,
    remedy:
      caller.type === CRD ? `Delete it, and wait, before ${nameOf(service)} goes.` : `Delete ${nameOf(caller)} first.`,
  };
  return finalizer(nameOf(caller), { ...common, needs, withoutNeeds });
}

function obstacleOf({ caller, down = '', proof: evidence }: Backend, outcome: string): Obstacle {
  return {
    object: caller,
    because: `${nameOf(caller)} cannot be called (${down}), so ${outcome}`,
    proof: evidence,
    remedy: remedyFor(caller),
    cause: causes.health(caller),
  };
}
