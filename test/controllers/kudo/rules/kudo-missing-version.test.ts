import { documents, live, MARK, testRule } from '../../../support/rule-tester.js';
import { instance, version } from './manifests.js';

const naming = (reference: string) => instance().replace('{name: cache-1.0.0}', reference);

testRule('kudo-missing-version', {
  valid: {
    'manifests without any version of the operator': documents(version({ name: 'queue' }), instance()),
    'a version in the namespace that is named': documents(
      version().replace('namespace: data', 'namespace: shared'),
      naming('{name: cache-1.0.0, namespace: shared}'),
    ),
  },
  invalid: {
    'another version': {
      code: documents(version(), naming(`{name: cache-1.1.0}${MARK}`)),
      errors: [
        'warning: OperatorVersion data/cache-1.1.0 is not in the input, though OperatorVersion data/cache-1.0.0 is',
      ],
    },
    'one that the cluster lacks': {
      code: naming(`{name: cache-1.0.0}${MARK}`),
      cluster: live(version({ name: 'queue' })),
      errors: ['error: OperatorVersion data/cache-1.0.0 is not in the input'],
    },
  },
});
