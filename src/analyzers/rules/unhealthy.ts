import { causes } from '../../graph/causes.js';
import type { Graph } from '../../graph/graph.js';
import { isDown } from '../../graph/installations.js';
import type { Resource } from '../../graph/resource.js';
import type { Report, Rule } from '../../graph/rule.js';
import { formatDuration, parseTime } from '../../model/time.js';
import { nameOf } from '../../model/words.js';
import {
  brokenDependenciesOf,
  causeOfBroken,
  isFailureItsOwn,
  withDependents,
  workloadsAbove,
} from '../diagnosis/causes.js';
import { stuckDeletionsIn } from '../deletion/stuck.js';
import { downControllersIn } from './controller-down.js';
import {
  aboutHealthOf,
  describeStatus,
  likeFailureCausesOf,
  reportBlockingBackends,
  siblingCausesOf,
} from './health-report.js';

export const unhealthy: Rule = {
  id: 'unhealthy',
  severity: 'error',
  about: 'failure',
  nextCommand: 'explain',
  summary: 'An object reports a failure',
  description:
    'The finding names the deepest failing object. Its owners are listed as related, even where they still say Ready. A failure of only one part is a warning, and a failure that is over is a note.',
  remedy:
    'Fix the error in the message. Run trace to see where the object comes from, and timeline to see what changed before it failed.',
  *check(graph) {
    const degraded = graph.index.objects.filter(
      (object) => object.live && graph.healthOf(object).status === 'degraded' && isFailureItsOwn(object, graph),
    );
    // `stuck-deletion` already quotes the error of an object that fails to be deleted.
    const stuck = new Set(stuckDeletionsIn(graph).flatMap(({ object, waiters }) => [object, ...waiters]));
    const isExplained = (object: Resource): boolean =>
      object.deletedAt !== undefined && stuck.has(object) && brokenDependenciesOf(object, graph).length === 0;
    const failing = degraded.filter((object) => !graph.healthOf(object).past && !isExplained(object));
    for (const object of failing) yield reportFailure(object, graph);
    for (const object of degraded) if (graph.healthOf(object).past) yield reportPastFailure(object, graph);
    yield* reportBlockingBackends(failing, graph);
  },
};

function reportPastFailure(object: Resource, graph: Graph): Report {
  return {
    ...aboutHealthOf(object, graph),
    severity: 'note',
    message: `${nameOf(object)} failed: ${describeStatus(object, graph)}.`,
    cause: siblingCausesOf(object, graph),
  };
}

function reportFailure(object: Resource, graph: Graph): Report {
  const { partial, old, since, sinceEstimated, platform, causedBy = [] } = graph.healthOf(object);
  const broken = brokenDependenciesOf(object, graph);
  const failingOwners = partial ? [] : ownersThatFailWith(object, graph);
  // A run that failed long ago may be what its owner still waits for.
  const waitingOwners = old
    ? graph
        .chainOf(object)
        .slice(0, 1)
        .map(({ owner }) => owner)
    : [];
  const age = formatDuration(graph.index.ageOf(parseTime(since)) ?? 0);
  const verb = old ? `failed ${age} before the capture` : partial ? 'has a problem' : 'is failing';
  const reassuring = graph
    .chainOf(object)
    .map(({ owner }) => owner)
    .findLast((owner) => graph.healthOf(owner).status === 'healthy' && graph.healthOf(owner).proof && !owner.derived);
  const hidden = reassuring && !old ? ` Its owner ${nameOf(reassuring)} still looks healthy.` : '';
  const users = platform ? graph.dependenciesOn(object).map((need) => need.object) : [];
  return {
    ...aboutHealthOf(object, graph),
    severity: partial ? 'warning' : undefined,
    message: `${nameOf(object)} ${verb}: ${describeStatus(object, graph)}.${hidden}`,
    related: [...withDependents([object, ...failingOwners], graph), ...causedBy, ...users],
    cause: [
      ...[object, ...workloadsAbove(object, graph), ...failingOwners, ...waitingOwners].map(causes.health),
      ...likeFailureCausesOf(object, graph),
      ...siblingCausesOf(object, graph),
      ...broken.map(causeOfBroken),
      ...sharedErrorCausesOf(object, graph),
    ],
    // No rule reports an ordinary workload for being scaled to zero, so the webhook that it served leads the finding.
    symptom: broken.some((each) => !isScaledDown(each, graph)),
    urgency: platform ? 'platform' : old ? 'last' : undefined,
    sinceEstimated,
  };
}

/**
 * An owner that others depend on fails them too, unless it has a failure of its own. The failure of a derived object,
 * such as a Helm release, is also that of whatever installed it.
 */
function ownersThatFailWith(object: Resource, graph: Graph): Resource[] {
  return graph
    .chainOf(object)
    .map(({ owner }) => owner)
    .filter((owner, depth) => {
      const { own, status } = graph.healthOf(owner);
      return (
        (graph.dependenciesOn(owner).length > 0 && !own && status !== 'healthy') || (depth === 0 && object.derived)
      );
    });
}

/** Objects that depend on one thing and fail with the same error have one cause, even where that is not captured. */
function sharedErrorCausesOf(object: Resource, graph: Graph): string[] {
  const { reason, message, own } = graph.healthOf(object);
  const [first] = graph.requiredDependenciesOf(object);
  return first && (message !== undefined || own) ? [`${first.target.id} ${message ?? reason}`] : [];
}

function isScaledDown(workload: Resource, graph: Graph): boolean {
  return isDown(workload) && graph.healthOf(workload).status === 'healthy' && !downControllersIn(graph).has(workload);
}
