import { MARK, testRule } from '../../../support/rule-tester.js';
import { EARLY, FAQ, onDisk, plans, version } from './manifests.js';

testRule('kudo-undefined-task', {
  valid: {
    'one task in two plans': version({ plans: `${plans()}\n${plans('app', 'update')}` }),
    'the early API': EARLY,
    "the FAQ's shape": FAQ,
  },
  invalid: {
    'another case': {
      code: version({ plans: plans('App', 'deploy', MARK) }),
      errors: ['error: plan deploy names the task App, which is not defined, though app is'],
    },
    'a package': {
      code: onDisk({ plans: plans('app, test', 'deploy', MARK) }),
      errors: ['error: Plan deploy names the task test, which is not defined'],
    },
  },
});
