import { MARK, testRule } from '../../../support/rule-tester.js';
import { onDisk, version } from './manifests.js';

testRule('kudo-dangling-trigger', {
  valid: {
    'a defined plan, and an empty trigger': version({
      parameters: "- {name: A, trigger: deploy}\n- {name: B, trigger: ''}",
    }),
  },
  invalid: {
    'an update plan that is not there': {
      code: version({ parameters: `- {name: A, trigger: update}${MARK}` }),
      errors: ['error: parameter A triggers the plan update, which is not defined'],
    },
    'a package': {
      code: onDisk({ parameters: `- {name: A, trigger: rotate}${MARK}` }),
      errors: ['error: Parameter A triggers the plan rotate, which is not defined'],
    },
  },
});
