import type { Report, Rule } from '../../graph/rule.js';
import { stuckDeletionsIn, describeStuck, type StuckDeletion } from '../deletion/stuck.js';

export const stuckDeletion: Rule = {
  id: 'stuck-deletion',
  severity: 'error',
  about: 'deletion',
  nextCommand: 'explain',
  summary: 'A deletion cannot finish',
  description:
    'What it waits for cannot clear by itself, its controller reports an error, or it has been Terminating for more than five minutes. The finding names the object at the end of the chain of waiting deletions.',
  remedy:
    'Fix what it is waiting for. Removing a finalizer by hand skips its clean-up, and orphans what it would have deleted.',
  check: (graph) =>
    stuckDeletionsIn(graph)
      .filter(({ losses }) => losses.length === 0)
      .map(reportStuck),
};

export function reportStuck(stuck: StuckDeletion): Report {
  const { object: terminating, culprit, waiters, remedy, cause } = stuck;
  // A failing object is the cause. One that only holds the deletion up, as a Pod does a volume claim, is not at fault.
  const object = culprit && !culprit.absence && cause !== undefined ? culprit : terminating;
  const related = [terminating, ...waiters, ...(culprit ? [culprit] : [])];
  return {
    object,
    path: object === terminating ? ['metadata', 'deletionTimestamp'] : undefined,
    message: describeStuck(stuck),
    related,
    remedy,
    cause,
  };
}
