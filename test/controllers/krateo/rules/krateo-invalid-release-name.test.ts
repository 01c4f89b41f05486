import { testRule } from '../../../support/rule-tester.js';
import { marked, releasing, wiki } from './manifests.js';

const LONG = `name: ${'handbook-'.repeat(4)}for-sales`;

testRule('krateo-invalid-release-name', {
  valid: {
    'a long name with a short release name': wiki(`${LONG}, labels: {krateo.io/release-name: handbook}`),
    '44 characters': wiki(LONG.slice(0, -1)),
    '45 characters before 0.20.0': { code: wiki(LONG), versions: { krateo: '0.19.8' } },
  },
  invalid: {
    '45 characters': {
      code: marked(LONG),
      errors: ['error: the name has 45 characters, and its Helm release leaves room for 44'],
    },
    'a preset name that Helm refuses': {
      code: marked(releasing('docs', 'Team_Wiki')),
      errors: ['error: a release name may have only lower-case letters, digits, - and dots'],
    },
  },
});
