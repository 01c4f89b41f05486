import { documents, MARK, testRule } from '../../../support/rule-tester.js';
import { EARLY, FAQ, instance, version } from './manifests.js';

testRule('kudo-invalid-field', {
  valid: {
    'quoted values': documents(
      version({ parameters: "- {name: NODES, default: '1', value-type: integer}" }),
      instance("{NODES: '3'}"),
    ),
    'the early API, whose tasks are a map': EARLY,
  },
  invalid: {
    "a package's type key, and unquoted values": {
      code: documents(
        version({ parameters: `- {name: NODES, type: integer}${MARK}` }),
        instance(`{NODES: 3, TLS: yes}${MARK}${MARK}`),
      ),
      errors: [
        'error: spec.parameters[0].type is not a known field: an OperatorVersion calls it value-type',
        'error: spec.parameters.NODES must be a string, not an integer',
        'error: spec.parameters.TLS must be a string, not a boolean',
      ],
    },
    "the FAQ's shape": {
      code: FAQ.replace('plans:', `plans:${MARK}`),
      errors: ['warning: plans is beside spec, and KUDO reads only spec.plans'],
    },
    'plans that slipped out of a whole OperatorVersion': {
      code: version().replace('  plans:', `plans:${MARK}`),
      errors: ['error: plans is beside spec, and KUDO reads only spec.plans'],
    },
  },
});
