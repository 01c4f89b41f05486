import { testRule } from '../../../support/rule-tester.js';
import { marked, wiki } from './manifests.js';

testRule('krateo-unknown-policy', {
  valid: {
    'known values': wiki(
      'name: docs, annotations: {krateo.io/deletion-policy: orphan, krateo.io/management-policy: observe-delete}',
    ),
  },
  invalid: {
    'a capital': {
      code: marked('name: docs, annotations: {krateo.io/deletion-policy: Delete}'),
      errors: [
        'warning: krateo.io/deletion-policy is not one of delete, orphan, so a deletion would leave everything behind',
      ],
    },
    'a label': {
      code: marked('name: docs, labels: {krateo.io/deletion-policy: orphan}'),
      errors: ['warning: krateo.io/deletion-policy is a label, and Krateo reads only the annotation'],
    },
  },
});
