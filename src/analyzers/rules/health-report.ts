// What the rules `unhealthy` and `not-progressing` have in common.
import { causes } from '../../graph/causes.js';
import { recentWarningOf } from '../../graph/events.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Report } from '../../graph/rule.js';
import { nameOf } from '../../model/words.js';
import { findBlockingBackend, isFailing, isWorkloadLink } from '../diagnosis/causes.js';

/** The fields of a report about an object's own health. */
export function aboutHealthOf(object: Resource, graph: Graph): Pick<Report, 'object' | 'path' | 'remedy' | 'key'> {
  const { proof, remedy } = graph.healthOf(object);
  return { object, path: proof?.object === object ? proof.path : undefined, remedy, key: '' };
}

/** The reason and the controller's message. Where the status has no message, a recent Warning Event takes its place. */
export function describeStatus(object: Resource, graph: Graph): string {
  const { reason, message } = graph.healthOf(object);
  if (message) return `${reason}: ${graph.quote(message, 200)}`;
  const warning = recentWarningOf(object, graph.index);
  return warning ? `${reason}. Its latest warning is ${warning.reason}: ${graph.quote(warning.message, 200)}` : reason;
}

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
