import { documents, MARK, testRule } from '../../../support/rule-tester.js';
import { version, withTask } from './manifests.js';

const operator = (name: string) =>
  `apiVersion: kudo.dev/v1beta1\nkind: Operator\nmetadata: {name: ${name}, namespace: data}\n`;
const needing = (name: string, spec: string, mark = '') =>
  documents(
    operator(name),
    version({ name, ...withTask(`{name: extra, kind: KudoOperator, spec: {${spec}}}${mark}`) }),
  );
const STORE = 'package: store, operatorVersion: 1.0.0';

testRule('kudo-invalid-dependency', {
  valid: {
    'a dependency with an application version': documents(
      needing('cache', `${STORE}, appVersion: '3.8'`),
      operator('store'),
      version({ name: 'store' }).replace('store-1.0.0', 'store-3.8-1.0.0'),
    ),
  },
  invalid: {
    'another version': {
      code: documents(needing('cache', 'package: store, operatorVersion: 2.0.0', MARK), version({ name: 'store' })),
      errors: [
        'error: task extra needs OperatorVersion data/store-2.0.0, and that is not in the input, which has data/store-1.0.0',
      ],
    },
    'no Operator': {
      code: documents(needing('cache', STORE, MARK), version({ name: 'store' })),
      errors: ['error: task extra needs Operator data/store, and that is not in the input'],
    },
    'nothing of it at all': {
      code: needing('cache', STORE, MARK),
      errors: ['warning: task extra needs OperatorVersion data/store-1.0.0, and that is not in the input'],
    },
    'a cycle': {
      code: documents(needing('cache', STORE, MARK), needing('store', 'package: cache, operatorVersion: 1.0.0', MARK)),
      errors: [
        'error: task extra depends on store-1.0.0, which leads back to cache-1.0.0',
        'error: task extra depends on cache-1.0.0, which leads back to store-1.0.0',
      ],
    },
  },
});
