import type { Rule } from '../../../graph/rule.js';
import { nameOf } from '../../../model/words.js';
import { isComposition } from '../names.js';
import { findPauseStage } from '../pauses.js';
import { isMissedByPause } from '../sections.js';

export const krateoPauseNotPropagated: Rule = {
  id: 'krateo-pause-not-propagated',
  severity: 'warning',
  summary: 'A graceful pause did not reach a Krateo resource of the chart',
  description:
    'A graceful pause stops only the children whose templates opt in. The others keep reconciling during the maintenance.',
  remedy: 'Template the krateo.io/paused annotation from global.gracefullyPaused, or pause the child by hand.',
  *check(graph) {
    for (const composition of new Set(graph.pauses.map(({ object }) => object).filter(isComposition))) {
      if (findPauseStage(composition, graph.index) !== 'active') continue;
      for (const { child, strength } of graph.childCandidatesOf(composition)) {
        if (strength === 'hint' || child.absence || !isMissedByPause(child)) continue;
        yield {
          object: child,
          message: `${nameOf(child)} keeps reconciling, although ${nameOf(composition)} is gracefully paused.`,
        };
      }
    }
  },
};
