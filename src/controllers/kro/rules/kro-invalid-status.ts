import type { Rule } from '../../../graph/rule.js';
import { getField, formatPath } from '../../../model/json.js';
import { isOlderThan } from '../versions.js';
import { graphsToCheck, isUnderstood, SCHEMA } from '../resource-graph.js';

export const kroInvalidStatus: Rule = {
  id: 'kro-invalid-status',
  severity: 'error',
  summary: 'A status field of a definition is a constant',
  description:
    'kro infers the type of each status field from an expression that reads a node or `schema`. From 0.8.5 a constant or a type name there turns the definition Inactive.',
  remedy: 'Fill the field from a node, as in `${deployment.status.readyReplicas}`, or remove it.',
  *check({ index }) {
    for (const [object, { status }] of graphsToCheck(index)) {
      const conditions = [...SCHEMA, 'status', 'conditions'];
      if (!Array.isArray(getField(object.body, ...conditions) ?? []) && !isOlderThan(index, '0.9.3'))
        yield {
          object,
          path: conditions,
          message: `${formatPath(conditions)} must be a list of conditions from kro 0.9.3`,
        };
      for (const field of status) {
        const { path, expressions, variables } = field;
        if (variables.length > 0 || !isUnderstood(field)) continue;
        if (expressions.length > 0)
          yield { object, path, message: `${formatPath(path)} reads neither a node nor schema` };
        else if (!isOlderThan(index, '0.8.5'))
          yield { object, path, message: `${formatPath(path)} holds no expression` };
      }
    }
  },
};
