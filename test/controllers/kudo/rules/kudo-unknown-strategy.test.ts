import { MARK, testRule } from '../../../support/rule-tester.js';
import { plans, version } from './manifests.js';

testRule('kudo-unknown-strategy', {
  valid: {
    'parallel, and none where there is one step': version({
      plans: plans().replace('serial', 'parallel').replace('strategy: serial, ', ''),
    }),
  },
  invalid: {
    'a capital': {
      code: version({ plans: plans().replace('serial', `Serial${MARK}`) }),
      errors: ['warning: plan deploy has the unknown strategy "Serial", so its phases run in parallel'],
    },
    'none, with two steps': {
      code: version({ plans: `deploy:\n  phases:\n    - {name: main, steps: [{name: a}, {name: b}]}${MARK}` }),
      errors: ['warning: phase main of plan deploy has no strategy, so its steps run in parallel'],
    },
  },
});
