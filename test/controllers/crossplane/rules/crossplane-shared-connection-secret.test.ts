import { documents, MARK, testRule } from '../../../support/rule-tester.js';
import { bucket } from './manifests.js';

const WRITES = 'writeConnectionSecretToRef: {name: storage}';

testRule('crossplane-shared-connection-secret', {
  valid: {
    'one name in two namespaces': documents(bucket(WRITES, true), bucket(WRITES, true).replace('shop', 'web')),
    'two copies of one object': { 'dev/bucket.yaml': bucket(WRITES, true), 'prod/bucket.yaml': bucket(WRITES, true) },
  },
  invalid: {
    'two writers': {
      code: documents(bucket(WRITES, true), bucket(WRITES + MARK, true, 'media')),
      errors: ['error: Bucket shop/logs also writes the Secret shop/storage'],
    },
  },
});
