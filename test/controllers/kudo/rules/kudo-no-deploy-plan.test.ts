import { MARK, testRule } from '../../../support/rule-tester.js';
import { FAQ, plans, version } from './manifests.js';

const NO_DEPLOY = 'there is no plan named deploy, so no Instance can be created';

testRule('kudo-no-deploy-plan', {
  valid: {
    'other plans beside deploy': version({ plans: `${plans()}\n${plans('app', 'backup')}` }),
    'plans beside spec': FAQ,
  },
  invalid: {
    'a plan named install': {
      code: version({ plans: plans('app', 'install') }).replace('plans:', `plans:${MARK}`),
      errors: [`error: ${NO_DEPLOY}`],
    },
    'a trimmed object': {
      code: version().replace(/spec:[^]*/, `spec: {version: 1.0.0}${MARK}`),
      errors: [`warning: ${NO_DEPLOY}`],
    },
  },
});
