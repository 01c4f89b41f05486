import { documents, live, testRule } from '../../../support/rule-tester.js';
import { PIPELINE, composition } from './manifests.js';

const func = (name: string) => `apiVersion: pkg.crossplane.io/v1\nkind: Function\nmetadata: {name: ${name}}\n`;

testRule('crossplane-missing-function', {
  valid: {
    'manifests that declare no Function': composition(),
    'a Function in the cluster': {
      code: documents(func('other'), composition()),
      cluster: live(func('function-render')),
    },
  },
  invalid: {
    'a name unlike those declared': {
      code: documents(func('contrib-function-render'), composition(`${PIPELINE} # <-`)),
      errors: ['warning: the Function function-render is not among those in the input'],
    },
    'one that the cluster lacks': {
      code: composition(`${PIPELINE} # <-`),
      cluster: live(func('other')),
      errors: ['error: the Function function-render is in neither the manifests nor the cluster'],
    },
  },
});
