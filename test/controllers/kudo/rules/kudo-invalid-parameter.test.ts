import { MARK, testRule } from '../../../support/rule-tester.js';
import { onDisk, version } from './manifests.js';

testRule('kudo-invalid-parameter', {
  valid: {
    "a package's plain YAML values, and its required by default": onDisk({
      parameters:
        '- {name: A, type: integer, default: 3, enum: [1, 3]}\n- {name: B, type: array, default: [a]}\n- {name: C, immutable: true}',
    }),
    'an empty default': version({ parameters: "- {name: A, value-type: integer, default: ''}" }),
  },
  invalid: {
    'faults that only the verifier minds': {
      code: version({
        parameters: `- {name: A, value-type: integer, default: many}${MARK}\n- {name: a}${MARK}\n- {name: 'B,C'}${MARK}\n- {name: D, immutable: true}${MARK}\n- {name: E, enum: []}${MARK}`,
      }),
      errors: [
        'warning: parameter A has a default that must be an integer',
        'warning: parameter a is declared twice, ignoring case',
        'warning: parameter B,C has a ; or a , in its name',
        'warning: parameter D is immutable, but is not required and has no default',
        'warning: parameter E has an empty enum',
      ],
    },
    'a default outside its enum in a package': {
      code: onDisk({ parameters: `- {name: A, default: c, enum: [a, b]}${MARK}` }),
      errors: ['error: Parameter A has a default that must be one of a, b'],
    },
  },
});
