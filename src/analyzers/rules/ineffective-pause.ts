import type { Rule } from '../../graph/rule.js';
import { reportPause } from './paused.js';

export const ineffectivePause: Rule = {
  id: 'ineffective-pause',
  severity: 'warning',
  summary: 'Something looks like a pause and does nothing',
  description:
    'The value is wrong, the key is a label, the kind ignores it, or the chart does. Whoever set it believes that the controller has stopped, and it has not.',
  remedy: 'Set the annotation that the controller reads, with the exact value, on an object that honours it.',
  check: (graph) =>
    graph.pauses.filter(({ state }) => state === 'ineffective').map((pause) => reportPause(pause, graph)),
};
