import type { Rule } from '../../../graph/rule.js';
import { parseTemplate } from '../../../model/go-template.js';
import { PAUSE_VALUE, truthinessTests } from '../pause-value.js';

export const krateoTruthyPause: Rule = {
  id: 'krateo-truthy-pause',
  severity: 'error',
  summary: 'A chart template treats the string gracefullyPaused as a boolean',
  description:
    'Krateo always sets `.Values.global.gracefullyPaused`, to the string `"true"` or `"false"`. Both are true to a template, so the chart behaves as if it were always paused.',
  remedy: 'Compare it with the string: `{{ if eq (toString .Values.global.gracefullyPaused) "true" }}`.',
  *check({ index }) {
    for (const { file, text } of index.snapshot.attachments) {
      if (!text.includes(PAUSE_VALUE) || !/(^|\/)templates\//.test(file)) continue;
      for (const { action, problem } of truthinessTests(parseTemplate(text).actions))
        yield {
          object: null,
          source: { file, line: action.line },

          message: `the value global.${PAUSE_VALUE} ${problem}`,
        };
    }
  },
};
