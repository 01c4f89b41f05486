import { causes, STUCK_AFTER } from '../../graph/causes.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, type Resource } from '../../graph/resource.js';
import type { Rule } from '../../graph/rule.js';
import { getString } from '../../model/json.js';
import { writersOf } from '../../model/managed-fields.js';
import { formatDuration, parseTime } from '../../model/time.js';
import { nameOf } from '../../model/words.js';
import { aboveFailures, ancestorsOf, brokenNeedsOf } from '../causes.js';

import { pathOfStatus, statusInWords } from './unhealthy.js';

export const notProgressing: Rule = {
  id: 'not-progressing',
  severity: 'warning',
  summary: 'An object has been on its way for more than five minutes',
  description:
    'It reports no failure, and nothing beneath it does, but it has not become ready. A controller that is down, or a wait without a timeout, looks like this.',
  remedy: 'Run explain on it to see what it waits for, and check that its controller is running.',
  *check(graph) {
    const underWay = graph.index.objects.filter((node) => node.live && graph.healthOf(node).status === 'progressing');
    const above = ancestorsOf(
      underWay.filter((node) => !graph.healthOf(node).longRunning),
      graph,
    );
    for (const object of underWay) {
      if (above.has(object) || aboveFailures(graph).has(object) || graph.healthOf(object).longRunning) continue;
      const chain = graph.chainOf(object).map(({ owner }) => owner);
      const age = graph.index.ageOf(startOf(object, graph));
      if (age === undefined || age < STUCK_AFTER || [object, ...chain].some(({ deletedAt }) => deletedAt !== undefined))
        continue;
      const needs = brokenNeedsOf(object, graph).map((need) =>
        isGone(need) ? causes.absence(need) : causes.health(need),
      );
      const frozen = graph
        .descendantsOf(object)
        .filter((node) => graph.pauseOf(node))
        .map(causes.pause);
      yield {
        object,
        path: pathOfStatus(object, graph),
        message: `${nameOf(object)} has not become ready in ${formatDuration(age)}: ${statusInWords(object, graph)}.`,
        cause: [causes.health(object), ...needs, ...frozen, ...(chain[0] ? [`${chain[0].id} ${object.kind} `] : [])],
        symptom: needs.length + frozen.length > 0,
        remedy: graph.healthOf(object).remedy,
        key: '',
      };
    }
  },
};

/** Undefined when nothing shows how long it has been so: an old object may have begun a rollout a moment ago. */
function startOf(object: Resource, graph: Graph): number | undefined {
  const since = parseTime(graph.healthOf(object).since);
  const writes = writersOf(object).flatMap(({ time, subresource }) =>
    subresource === 'status' && since !== undefined ? [] : (parseTime(time) ?? []),
  );
  if (since === undefined && writes.length === 0) return undefined;
  return Math.max(since ?? 0, parseTime(getString(object.body, 'metadata', 'creationTimestamp')) ?? 0, ...writes);
}
