import { causes, STUCK_AFTER } from '../../graph/causes.js';
import type { Graph } from '../../graph/graph.js';
import type { Resource } from '../../graph/resource.js';
import type { Report, Rule } from '../../graph/rule.js';
import { formatDuration, formatTime } from '../../model/time.js';
import { nameOf } from '../../model/words.js';
import {
  aboveFailures,
  ancestorsOf,
  brokenDependenciesOf,
  causeOfBroken,
  workloadsAbove,
} from '../diagnosis/causes.js';
import { findOnset } from '../diagnosis/unhealthy-since.js';
import { aboutHealthOf, describeStatus, likeFailureCausesOf, reportBlockingBackends } from './health-report.js';

export const notProgressing: Rule = {
  id: 'not-progressing',
  severity: 'warning',
  about: 'failure',
  nextCommand: 'explain',
  summary: 'An object has not been ready for more than five minutes',
  description:
    'Neither it nor anything that it owns reports a failure, but it has not become ready. A controller that is down, or a wait without a timeout, looks like this.',
  remedy: 'Run explain on it to see what it waits for, and check that its controller is running.',
  *check(graph) {
    const waiting = graph.index.objects.filter((object) => {
      if (!object.live) return false;
      const { status, longRunning } = graph.healthOf(object);
      return status === 'progressing' && !longRunning;
    });
    // An owner that only waits for its children is covered by the reports about them.
    const owners = ancestorsOf(waiting, graph);
    const reports = waiting
      .filter(
        (object) => graph.healthOf(object).own === true || !(owners.has(object) || aboveFailures(graph).has(object)),
      )
      .flatMap((object) => reportIfOverdue(object, graph) ?? []);
    yield* reports;
    yield* reportBlockingBackends(
      reports.flatMap(({ object }) => object ?? []),
      graph,
    );
  },
};

function reportIfOverdue(object: Resource, graph: Graph): Report | undefined {
  const onset = findOnset(object, graph);
  const age = graph.index.ageOf(onset?.time);
  if (!onset || age === undefined || age < STUCK_AFTER) return undefined;
  const chain = graph.chainOf(object).map(({ owner }) => owner);
  if ([object, ...chain].some(({ deletedAt }) => deletedAt !== undefined)) return undefined;
  const explanations = [
    ...brokenDependenciesOf(object, graph).map(causeOfBroken),
    ...graph
      .descendantsOf(object)
      .filter((each) => graph.pauseOf(each))
      .map(causes.pause),
  ];
  // What keeps a Pod from becoming ready also explains the state of its Deployment.
  const affected = [object, ...(explanations.length > 0 ? workloadsAbove(object, graph) : [])];
  const state = onset.inferred
    ? `is not ready, and shows no sign of a change in ${formatDuration(age)}`
    : `has not been ready for ${formatDuration(age)}`;
  return {
    ...aboutHealthOf(object, graph),
    message: `${nameOf(object)} ${state}: ${describeStatus(object, graph)}.`,
    cause: [
      ...affected.map(causes.health),
      ...explanations,
      ...likeFailureCausesOf(object, graph),
      ...(chain[0] ? [causes.replicas(chain[0], object)] : []),
    ],
    symptom: explanations.length > 0,
    since: onset.inferred ? undefined : formatTime(onset.time),
  };
}
