import { MARK, testRule } from '../../../support/rule-tester.js';
import { APP, onDisk, version, withTask } from './manifests.js';

testRule('kudo-missing-template', {
  valid: {
    'a package that has its template': onDisk(),
    'an operator.yaml that is read alone': { 'operator.yaml': onDisk()['cache/operator.yaml'] },
  },
  invalid: {
    'a resource': {
      code: version({ tasks: APP.replace('settings.yaml', 'settings.yml') + MARK }),
      errors: ['error: task app names the template settings.yml, which does not exist'],
    },
    'a parameter file in a package': {
      code: onDisk(withTask(`{name: extra, kind: KudoOperator, spec: {package: a, parameterFile: a.yaml}}${MARK}`)),
      errors: ['error: Task extra names the template a.yaml, which does not exist'],
    },
  },
});
