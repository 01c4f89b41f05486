import { MARK, testRule } from '../../../support/rule-tester.js';
import { bucket, patchAndTransform } from './manifests.js';

const policies = (actions: string, problem: string) => ({
  code: bucket(`managementPolicies: [${actions}]${MARK}`),
  errors: [`error: spec.managementPolicies ${problem}`],
});
const SUPPORTED = [
  'Observe, Create, Update, LateInitialize',
  '',
  "'*'",
  'Observe',
  'Delete, Observe',
  'Observe, Update, LateInitialize',
  'Observe, Create, Delete',
];

testRule('crossplane-invalid-management-policies', {
  valid: Object.fromEntries(SUPPORTED.map((actions) => [`[${actions}]`, bucket(`managementPolicies: [${actions}]`)])),
  invalid: {
    'no Observe': policies('Create, Update, Delete', 'lacks Observe'),
    'a star among others': policies("'*', Observe", 'has "*" beside other actions'),
    'lower case': policies('observe', 'has the unknown action "observe"'),
    'Update and Delete without Create': policies(
      'Observe, Update, Delete',
      'has Delete without Create, which is supported only as Observe and Delete alone',
    ),
    'a base in a Composition': {
      code: patchAndTransform(
        `resources: [{name: a, base: {spec: {forProvider: {}, managementPolicies: [Create]}}}]${MARK}`,
      ),
      errors: ['error: spec.managementPolicies lacks Observe'],
    },
  },
});
