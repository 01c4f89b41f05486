import type { Rule } from '../../../graph/rule.js';
import { admit, reportViolation, resourceSchema, shape } from '../../../schema/admission.js';
import { DEFINITION } from '../names.js';

const SCHEMA = resourceSchema(
  shape({
    'spec!': {
      'chart!': {
        'url!': 'string',
        insecureSkipVerifyTLS: 'boolean',
        version: { $: { type: 'string', maxLength: 20 } },
        repo: { $: { type: 'string', maxLength: 256 } },
        credentials: {
          'username!': 'string',
          'passwordRef!': { 'name!': 'string', 'namespace!': 'string', 'key!': 'string' },
        },
      },
      // Releases differ in what else they take here.
      '...': true,
    },
  }),
);

export const krateoInvalidDefinition: Rule = {
  id: 'krateo-invalid-definition',
  severity: 'error',
  summary: 'A CompositionDefinition does not name its chart properly',
  description:
    'The API server refuses a chart without `url`, a `version` over 20 characters, and incomplete credentials.',
  remedy: 'Correct `spec.chart`. For a chart repository, `repo` is the name of the chart.',
  *check({ index }) {
    for (const object of index.ofType(DEFINITION)) {
      for (const violation of object.live ? [] : admit(SCHEMA, object.body).violations)
        yield reportViolation(object, violation);
    }
  },
};
