import type { Rule } from '../../graph/rule.js';
import { reportPause } from './paused.js';

export const ineffectivePause: Rule = {
  id: 'ineffective-pause',
  severity: 'warning',
  nextCommand: 'explain',
  summary: 'A pause is set in a way that has no effect',
  description:
    'The annotation has the wrong value, is set as a label, or is on a kind or a chart that ignores it. Whoever set it believes that the controller has stopped, and it has not.',
  remedy: 'Set the annotation that the controller reads, with the exact value, on an object that honours it.',
  check: (graph) =>
    graph.pauses.filter(({ state }) => state === 'ineffective').map((pause) => reportPause(pause, graph)),
};
