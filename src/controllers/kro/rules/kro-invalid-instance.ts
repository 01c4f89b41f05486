import type { Rule } from '../../../graph/rule.js';
import { reportViolation } from '../../../schema/admission.js';
import { nameOf } from '../../../model/words.js';
import { instanceManifests } from '../instance-manifests.js';

export const kroInvalidInstance: Rule = {
  id: 'kro-invalid-instance',
  severity: 'error',
  summary: 'An instance does not fit the schema of its ResourceGraphDefinition',
  description:
    'The API server fills in defaults and then validates an instance. It refuses a bad value or version, and refuses or silently drops an unknown field.',
  remedy: 'Correct the field, or change `spec.schema` in the definition.',
  *check({ index }) {
    for (const { object, definition, violations } of instanceManifests(index)) {
      for (const violation of violations) yield reportViolation(object, violation, ` (${nameOf(definition)})`);
    }
  },
};
