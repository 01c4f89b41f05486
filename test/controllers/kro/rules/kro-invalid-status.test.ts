import { testRule } from '../../../support/rule-tester.js';
import { FIELDS, definition } from './manifests.js';

const status = (fields: string) => definition(undefined, `${FIELDS}\nstatus:\n  ${fields}`);

testRule('kro-invalid-status', {
  valid: {
    'text around an expression, and a value from schema': status(
      "links: {self: 'configmap/${settings.metadata.name}', team: '${schema.spec.team}'}",
    ),
    'a constant before 0.8.5': { code: status('phase: running'), versions: { kro: '0.8.4' } },
  },
  invalid: {
    'a constant': {
      code: status('phase: running # <-'),
      errors: ['error: spec.schema.status.phase holds no expression'],
    },
    'conditions copied from a node': {
      code: status('conditions: ${settings.metadata.finalizers} # <-'),
      errors: ['error: spec.schema.status.conditions must be a list of conditions from kro 0.9.3'],
    },
    'a constant expression': {
      code: status('count: ${1 + 1} # <-'),
      errors: ['error: spec.schema.status.count reads neither a node nor schema'],
    },
  },
});
