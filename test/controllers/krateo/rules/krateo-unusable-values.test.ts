import { documents, MARK, testRule } from '../../../support/rule-tester.js';
import { atVersion, wiki } from './manifests.js';

testRule('krateo-unusable-values', {
  valid: {
    'an empty spec': wiki(),
    'both on 0.20.3': {
      code: documents(wiki('name: a', ''), wiki('name: b', 'spec: {global: {a: b}}')),
      versions: { krateo: '0.20.3' },
    },
  },
  invalid: {
    'global values': {
      code: wiki(undefined, `spec: {global: {domain: example.org}}${MARK}`),
      errors: ['warning: spec.global is discarded by Krateo 1.0.0 and later'],
    },
    'no spec on 1.0.0': {
      code: atVersion.replace('spec: {}', ''),
      versions: { krateo: '1.0.0' },
      errors: ['error: it has no spec, so Krateo 1.0.0 and later cannot build its values'],
    },
  },
});
