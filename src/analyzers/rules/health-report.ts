// What the rules `unhealthy` and `not-progressing` have in common.
import { causes } from '../../graph/causes.js';
import { describeWarning, explainingWarningOf, recentWarningOf } from '../../graph/events.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Report } from '../../graph/rule.js';
import { isBuiltInGroup } from '../../model/kinds.js';
import { nameOf } from '../../model/words.js';
import { findBlockingBackend, isFailing, isWorkloadLink, workloadsAbove } from '../diagnosis/causes.js';

/** The fields of a report about an object's own health. */
export function aboutHealthOf(object: Resource, graph: Graph): Pick<Report, 'object' | 'path' | 'remedy' | 'key'> {
  const { proof, remedy } = graph.healthOf(object);
  return { object, path: proof?.object === object ? proof.path : undefined, remedy, key: '' };
}

/** The reason, the controller's message, and the recent Warning Event that adds something to them. */
export function describeStatus(object: Resource, graph: Graph): string {
  const { reason, message = '' } = graph.healthOf(object);
  const said = message === '' ? reason : `${reason}: ${graph.quote(message, 280)}`;
  const warning =
    explainingWarningOf(object, graph.index) ?? (message ? undefined : recentWarningOf(object, graph.index));
  // Controllers often put one error in both places, with different words before it.
  const repeats = (text: string): boolean =>
    message !== '' &&
    (message.includes(text.slice(-40)) || text.startsWith(message.slice(0, 20)) || text.includes(message));
  return warning && !repeats(warning.message)
    ? `${said}. Its latest warning is ${describeWarning(warning, graph)}`
    : said;
}

/** Objects that one operator runs or reconciles share a cause when they fail in the same way. */
export function likeFailureCausesOf(object: Resource, graph: Graph): string[] {
  const { reason, message, sharedCause, old } = graph.healthOf(object);
  const { type, namespace, name, labels } = object;
  const operator = graph.ownerOf(workloadsAbove(object, graph).at(-1) ?? object);
  const keys = sharedCause === undefined ? [] : [sharedCause];
  if (old) return [...keys, `old ${type} ${namespace} ${operator?.owner.id ?? labels[MANAGED_BY] ?? ''}`];
  if (!message) return keys;
  // All objects of a custom kind have one controller. Built-in kinds are alike only under the same custom resource.
  if (!isBuiltInGroup(object.group)) keys.push(`${type} ${reason} ${message.replaceAll(name, '')}`);
  else if (operator?.collected) keys.push(`${operator.owner.id} ${type} ${reason} ${message}`);
  return keys;
}

const MANAGED_BY = 'app.kubernetes.io/managed-by';

/** Replicas of one workload share a cause, and so do any objects of one owner that say the same thing. */
export function siblingCausesOf(object: Resource, graph: Graph): string[] {
  const link = graph.ownerOf(object);
  if (!link) return [];
  const { reason, message = '', past } = graph.healthOf(object);
  const replicas = causes.replicas(link.owner, object);
  if (isWorkloadLink(link)) return [past ? `${replicas} past` : replicas];
  return link.collected ? [`${replicas} ${reason} ${message}`] : [];
}

/**
 * A webhook whose Pods are ready can still fail, for instance over an expired certificate. Only the errors of the
 * objects that it blocks show that.
 */
export function reportBlockingBackends(blocked: readonly Resource[], graph: Graph): Report[] {
  const reports = new Map<Resource, Report>();
  for (const object of blocked) {
    const { backend, error = '' } = findBlockingBackend(object, graph) ?? {};
    if (!backend || isFailing(backend, graph)) continue;
    const message = `The API server failed to call ${nameOf(backend)}, which blocks ${nameOf(object)}: ${graph.quote(error)}.`;
    // The report that is kept must not depend on the order of the input.
    if (message > (reports.get(backend)?.message ?? message)) continue;
    reports.set(backend, {
      object: backend,
      message,
      remedy: 'Check its Service, its CA bundle, and the network path from the API server to its Pods.',
      cause: causes.health(backend),
      urgency: 'platform',
      key: '',
    });
  }
  return [...reports.values()];
}
