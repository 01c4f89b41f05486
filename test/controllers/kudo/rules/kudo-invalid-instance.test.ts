import { documents, live, MARK, testRule } from '../../../support/rule-tester.js';
import { instance, version } from './manifests.js';

const TYPED = version({
  parameters: `- {name: BUCKET, required: true}
- {name: SUFFIX, required: true, default: ''}
- {name: NODES, value-type: integer}
- {name: ZONES, value-type: array}
- {name: API_TOKEN, enum: [hunter2]}`,
});

testRule('kudo-invalid-instance', {
  valid: {
    'an empty default and an empty value': documents(TYPED, instance("{BUCKET: a, NODES: '', ZONES: '[a, b]'}")),
    'an OperatorVersion that is kept elsewhere': instance('{ANY: thing}'),
    'a live Instance': documents(TYPED, live(instance('{OLD: value}'))),
  },
  invalid: {
    'a missing, two ill-typed and an undeclared value': {
      code: documents(TYPED, instance(`${MARK}\n    NODES: '1.5'${MARK}\n    ZONES: a,b${MARK}\n    NODE: '3'${MARK}`)),
      errors: [
        'error: parameter BUCKET is required and has no default',
        'error: parameter NODES must be an integer',
        'error: parameter ZONES must be a YAML list',
        'warning: parameter NODE has no effect: OperatorVersion cache-1.0.0 does not declare it',
      ],
    },
    'a credential, naming neither it nor its choices': {
      code: instance(`{BUCKET: a, API_TOKEN: hunter3}${MARK}`),
      cluster: live(TYPED),
      errors: ['error: parameter API_TOKEN must be in its enum'],
    },
  },
});
