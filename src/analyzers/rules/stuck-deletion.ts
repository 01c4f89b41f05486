import type { Report, Rule } from '../../graph/rule.js';
import { stuckDeletionsIn, tellStuck, type StuckDeletion } from '../deletion/stuck.js';

export const stuckDeletion: Rule = {
  id: 'stuck-deletion',
  severity: 'error',
  summary: 'A deletion cannot finish',
  description:
    'Its blocker cannot clear by itself, or it was asked for more than five minutes before the capture. The finding names the deepest blocker.',
  remedy: 'Clear the blocker. Stripping a finalizer skips its clean-up and orphans what it would have deleted.',
  check: (graph) =>
    stuckDeletionsIn(graph)
      .filter(({ losses }) => losses.length === 0)
      .map(reportStuck),
};

export function reportStuck(stuck: StuckDeletion): Report {
  const { node, culprit, waiters, remedy, cause } = stuck;
  // A failing object is the cause. One that only holds the deletion up, as a Pod does a volume claim, is not at fault.
  const object = culprit && !culprit.absence && cause !== undefined ? culprit : node;
  const related = [node, ...waiters, ...(culprit ? [culprit] : [])];
  return {
    object,
    path: object === node ? ['metadata', 'deletionTimestamp'] : undefined,
    message: tellStuck(stuck),
    related,
    remedy,
    cause,
  };
}
