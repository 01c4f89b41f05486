import { documents, MARK, testRule } from '../../../support/rule-tester.js';
import { instance, version, withTask } from './manifests.js';

const toggling = (parameter: string, mark = '') =>
  version({
    parameters: parameter,
    ...withTask(`{name: extra, kind: Toggle, spec: {parameter: TLS, resources: [settings.yaml]}}${mark}`),
  });
const NOT_BOOLEAN = ['error: parameter TLS must be true or false, since task extra toggles on it'];

testRule('kudo-invalid-toggle', {
  valid: {
    'short booleans': documents(toggling('- {name: TLS, default: F}'), instance("{TLS: '1'}"), instance('{}', 'dev')),
  },
  invalid: {
    yes: { code: documents(toggling('- {name: TLS}'), instance(`{TLS: 'yes'}${MARK}`)), errors: NOT_BOOLEAN },
    'no value': { code: documents(toggling('- {name: TLS}'), instance(`{}${MARK}`)), errors: NOT_BOOLEAN },
    'an undeclared parameter': {
      code: toggling('- {name: SSL}', MARK),
      errors: ['error: task extra toggles on the undeclared parameter TLS'],
    },
  },
});
