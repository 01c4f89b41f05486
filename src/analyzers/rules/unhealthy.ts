import { causes } from '../../graph/causes.js';
import type { Graph } from '../../graph/graph.js';
import { isGone, type Resource } from '../../graph/resource.js';
import type { Report, Rule } from '../../graph/rule.js';
import { nameOf } from '../../model/words.js';
import { brokenNeedsOf, isFailureItsOwn, sufferersOf } from '../causes.js';

export const unhealthy: Rule = {
  id: 'unhealthy',
  severity: 'error',
  summary: 'An object reports a failure',
  description:
    'The finding names the deepest failing object. Its owners are listed as related, even where they still say Ready. A failure that is over is only a note.',
  remedy:
    'Mend what the message names. trace shows where the object comes from, and timeline what changed before it failed.',
  *check(graph) {
    for (const object of graph.index.objects) {
      if (object.live && graph.healthOf(object).status === 'degraded' && isFailureItsOwn(object, graph))
        yield reportFailure(object, graph);
    }
  },
};

function reportFailure(object: Resource, graph: Graph): Report {
  const { past, reason, message: words = reason } = graph.healthOf(object);
  const chain = graph.chainOf(object);
  const said = { object, path: pathOfStatus(object, graph), key: '' };
  // Replicas that fail in one way have one cause.
  const siblings =
    chain[0]?.system === 'kubernetes' ? [`${chain[0].owner.id} ${object.kind} ${past ? 'past' : ''}`] : [];
  if (past)
    return {
      ...said,
      severity: 'note',
      message: `${nameOf(object)} failed: ${statusInWords(object, graph)}.`,
      cause: siblings,
    };
  const needs = brokenNeedsOf(object, graph).map((need) => (isGone(need) ? causes.absence(need) : causes.health(need)));
  const own = [object, ...chain.filter(({ system }) => system === 'kubernetes').map(({ owner }) => owner)].map(
    causes.health,
  );
  // An owner that others need fails them too, unless it has a failure of its own; a failed release is its installer's.
  const needed = chain
    .map(({ owner }) => owner)
    .filter(
      (owner, depth) =>
        (graph.neededBy(owner).length > 0 &&
          !graph.healthOf(owner).own &&
          graph.healthOf(owner).status !== 'healthy') ||
        (depth === 0 && object.derived),
    );
  const served = needed.map(causes.health);
  const calm = chain.findLast(
    ({ owner }) => graph.healthOf(owner).status === 'healthy' && graph.healthOf(owner).proof && !owner.derived,
  )?.owner;
  const message = `${nameOf(object)} is failing: ${statusInWords(object, graph)}.${calm ? ` ${nameOf(calm)} above it still looks healthy.` : ''}`;
  // Objects that need one thing and fail with the same words have one cause, even where it is not captured.
  const [first] = graph.requiredDependenciesOf(object);
  const alike = first && (words !== reason || graph.healthOf(object).own) ? [`${first.target.id} ${words}`] : [];
  const related = sufferersOf([object, ...needed], graph);
  return {
    ...said,
    message,
    related,
    remedy: graph.healthOf(object).remedy,
    cause: [...own, ...siblings, ...needs, ...served, ...alike],
    symptom: needs.length > 0,
  };
}

export function statusInWords(object: Resource, graph: Graph): string {
  const { reason, message } = graph.healthOf(object);
  return message ? `${reason}: ${graph.quote(message, 200)}` : reason;
}

export function pathOfStatus(object: Resource, graph: Graph): Report['path'] {
  const { proof } = graph.healthOf(object);
  return proof?.object === object ? proof.path : undefined;
}
