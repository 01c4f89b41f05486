import { MARK, testRule } from '../../../support/rule-tester.js';
import { definition } from './manifests.js';

testRule('krateo-invalid-definition', {
  valid: {
    'a version of 20 characters': definition(
      '{url: https://charts.example.org, repo: wiki, version: 2.0.0-rc.1.build.123}',
    ),
  },
  invalid: {
    'a long version and no address': {
      code: definition(`{repo: wiki, version: 2.0.0-rc.1.build.1234}${MARK}${MARK}`),
      errors: ['error: spec.chart.version must not have more than 20 characters', 'error: spec.chart.url is required'],
    },
  },
});
