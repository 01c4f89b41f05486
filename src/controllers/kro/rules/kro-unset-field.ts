import type { Rule } from '../../../graph/rule.js';
import { evaluateField, type Values } from '../cel-values.js';
import { typedFields } from '../field-types.js';
import { instanceManifests, reachedNodes, type Reached } from '../instance-manifests.js';
import type { Field } from '../resource-graph.js';

export const kroUnsetField: Rule = {
  id: 'kro-unset-field',
  severity: 'error',
  summary: 'An instance leaves out an optional field that its graph reads',
  description:
    'The instance is accepted, but the expression fails with "no such key". It stays `IN_PROGRESS`, and the node is never made.',
  remedy: 'Set the field, give it a default, or read it as `${schema.spec.?name.orValue("")}`.',
  *check({ index }) {
    for (const instance of instanceManifests(index)) {
      const { object, definition } = instance;
      const readers = new Map<string, string>();
      for (const reached of reachedNodes(instance)) {
        for (const field of reached.node.fields) {
          for (const values of field.variables.includes('schema') ? evaluations(field, reached) : []) {
            const { missing } = evaluateField(field, values);
            // kro-type-mismatch reports an undeclared field, on the definition.
            if (missing === undefined || typedFields(definition, index).get(field)?.problems.length) continue;
            if (!readers.has(missing)) readers.set(missing, reached.node.id);
          }
        }
      }
      for (const [selector, node] of readers) {
        const field = selector.replace('schema.', '');
        yield {
          object,
          path: field.replace(/ .*/, '').split('.'),
          key: field,
          message: `${field} is not set, and node ${node} reads it`,
        };
      }
    }
  },
};

/** The values that kro certainly evaluates the field with. Conditions are tried in order, until one is false. */
function evaluations(field: Field, { node, values, members, included }: Reached): readonly Values[] {
  if (field.place === 'template') return members;
  if (field.place === 'forEach') return included ? [values] : [];
  const undecided = node.fields.find(
    (each) => each.place === 'includeWhen' && evaluateField(each, values).value !== true,
  );
  return undecided === field ? [values] : [];
}
