import type { Rule } from '../../../graph/rule.js';
import { formatPath } from '../../../model/json.js';
import { graphsToCheck, type Field } from '../resource-graph.js';

export const kroInvalidCondition: Rule = {
  id: 'kro-invalid-condition',
  severity: 'error',
  summary: 'A readyWhen, includeWhen or forEach entry is not exactly one expression',
  description:
    'Each entry must be one `${...}` with nothing around it, not even the newline that ends a `|` block. Otherwise the definition turns Inactive.',
  remedy: 'Move the whole test inside one `${...}`, and write a block as `|-` or `>-`.',
  *check({ index }) {
    for (const [object, graph] of graphsToCheck(index)) {
      for (const { field } of graph.fields) {
        if (!['readyWhen', 'includeWhen', 'forEach'].includes(field.place)) continue;
        if (typeof field.value !== 'string' || field.standalone || field.nested) continue;
        yield { object, path: field.path, message: `${formatPath(field.path)} ${problemOf(field)}` };
      }
    }
  },
};

function problemOf({ expressions, texts }: Field): string {
  if (expressions.length === 0) return 'must be an expression in ${...}';
  if (expressions.length > 1) return 'must be one expression, not several';
  return texts.join('') === '\n'
    ? 'ends in a newline, which counts as text around its expression'
    : 'has text around its expression';
}
