import { causes } from '../../graph/causes.js';
import type { Pause } from '../../graph/facts.js';
import type { Graph } from '../../graph/graph.js';
import { isGone } from '../../graph/resource.js';
import type { Report, Rule } from '../../graph/rule.js';
import { nameOf } from '../../model/words.js';

export const paused: Rule = {
  id: 'paused',
  severity: 'warning',
  nextCommand: 'explain',
  summary: 'Reconciliation is paused, or a pause has been requested',
  description:
    'Nothing applies changes to a paused object or repairs what it owns, and its status goes stale. In a manifest a pause is deliberate, and only a note.',
  remedy: 'Resume it, or waive this with the reason for the pause.',
  *check(graph) {
    for (const pause of graph.pauses) {
      if (pause.state === 'ineffective') continue;
      const { object } = pause;
      const children =
        pause.state === 'active'
          ? graph.childrenOf(object).filter((child) => !child.absence && !graph.whySystemGenerated(child))
          : [];
      yield { ...reportPause(pause, graph), related: children, severity: object.live ? undefined : 'note' };
    }
  },
};

export function reportPause(
  { object, system, state, summary, effect, remedy, warning, proof }: Pause,
  graph: Graph,
): Report {
  // A pause that was copied from an owner has the same cause as the owner's.
  const above = graph
    .chainOf(object)
    .filter(({ owner }) => graph.pausesOf(owner).some((other) => other.system === system && other.state === state));
  const gone = graph.chainOf(object).flatMap(({ owner }) => (isGone(owner) ? owner : []));
  return {
    object,
    ...(proof.object === object
      ? { path: proof.path }
      : { source: { file: proof.object.source.file, line: proof.object.locator.lineOf(proof.path) } }),
    message: `${nameOf(object)} ${summary}. ${effect}`,
    remedy: warning ?? remedy,
    cause: [...[object, ...above.map(({ owner }) => owner)].map(causes.pause), ...gone.map(causes.absence)],
    symptom: above.length + gone.length > 0,
  };
}
