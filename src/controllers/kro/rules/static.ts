import type { Rule } from '../../../graph/rule.js';
import { withObjectPrefix } from '../../shared/object-prefix.js';
import { kroDependencyCycle } from './kro-dependency-cycle.js';
import { kroInvalidCondition } from './kro-invalid-condition.js';
import { kroInvalidDefinition } from './kro-invalid-definition.js';
import { kroInvalidExpression } from './kro-invalid-expression.js';
import { kroInvalidForEach } from './kro-invalid-for-each.js';
import { kroInvalidInstance } from './kro-invalid-instance.js';
import { kroInvalidNodeId } from './kro-invalid-node-id.js';
import { kroInvalidSchema } from './kro-invalid-schema.js';
import { kroInvalidStatus } from './kro-invalid-status.js';
import { kroInvalidTemplate } from './kro-invalid-template.js';
import { kroKindCollision } from './kro-kind-collision.js';
import { kroObjectCollision } from './kro-object-collision.js';
import { kroTypeMismatch } from './kro-type-mismatch.js';
import { kroUnknownReference } from './kro-unknown-reference.js';
import { kroUnsetField } from './kro-unset-field.js';

export const STATIC_RULES: readonly Rule[] = [
  kroDependencyCycle,
  kroInvalidCondition,
  kroInvalidDefinition,
  kroInvalidExpression,
  kroInvalidForEach,
  kroInvalidInstance,
  kroInvalidNodeId,
  kroInvalidSchema,
  kroInvalidStatus,
  kroInvalidTemplate,
  kroKindCollision,
  kroObjectCollision,
  kroTypeMismatch,
  kroUnknownReference,
  kroUnsetField,
].map(withObjectPrefix);
