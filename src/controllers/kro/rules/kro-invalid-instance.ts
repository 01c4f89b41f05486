import type { Rule } from '../../../graph/rule.js';
import { reportViolation } from '../../../schema/admission.js';
import { versionOf } from '../../../model/id.js';
import { getString } from '../../../model/json.js';
import { nameOf } from '../../../model/words.js';
import { instanceManifests } from '../instance-manifests.js';
import { SCHEMA } from '../resource-graph.js';

export const kroInvalidInstance: Rule = {
  id: 'kro-invalid-instance',
  severity: 'error',
  summary: 'An instance does not fit the schema of its ResourceGraphDefinition',
  description:
    'The API server fills in defaults and then validates an instance. It refuses a bad value or version, and refuses or silently drops an unknown field.',
  remedy: 'Correct the field, or change `spec.schema` in the definition.',
  *check({ index }) {
    for (const { object, definition, violations } of instanceManifests(index)) {
      const version = getString(definition.body, ...SCHEMA, 'apiVersion') ?? '';
      const suffix = ` (${nameOf(definition)})`;
      if (/^v\w+$/.test(version) && version !== versionOf(object.apiVersion))
        yield reportViolation(
          object,
          { path: ['apiVersion'], type: 'invalid', problem: `must have the version ${version}` },
          suffix,
        );
      else for (const violation of violations) yield reportViolation(object, violation, suffix);
    }
  },
};
