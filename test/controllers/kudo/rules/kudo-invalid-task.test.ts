import { MARK, testRule } from '../../../support/rule-tester.js';
import { APP, EARLY, onDisk, plans, version, withTask } from './manifests.js';

const badTask = (task: string, ...problems: string[]) => ({
  code: version(withTask(`{name: extra, ${task}}${MARK.repeat(problems.length)}`)),
  errors: problems.map((problem) => `error: task extra ${problem}`),
});

testRule('kudo-invalid-task', {
  valid: {
    'a Dummy that is done': version(withTask('{name: extra, kind: Dummy, spec: {done: true}}')),
    'a dependency without a version in a package': onDisk(
      withTask('{name: extra, kind: KudoOperator, spec: {package: zookeeper}}'),
    ),
    'a whole Pipe': version(
      withTask(
        '{name: extra, kind: Pipe, spec: {pod: settings.yaml, pipe: [{envFile: /a, kind: Secret, key: a_b-1}]}}',
      ),
    ),
    'a Dummy that never ends, in a plan that refuses a change': version({
      tasks: `${APP}\n- {name: refuse, kind: Dummy}`,
      plans: `${plans()}\n${plans('refuse', 'not-allowed')}`,
    }),
    'the early API': EARLY,
  },
  invalid: {
    'no resources': badTask('kind: Delete, spec: {resources: []}', 'has no resources'),
    'a kind in lower case': badTask(
      'kind: apply',
      'must have one of the kinds Apply, Delete, Dummy, Pipe, Toggle, KudoOperator',
    ),
    'a Toggle without a parameter': badTask('kind: Toggle, spec: {resources: [settings.yaml]}', 'has no parameter'),
    'a dependency without a version': badTask(
      'kind: KudoOperator, spec: {package: zookeeper}',
      'has no operatorVersion',
    ),
    'a Dummy that never ends': badTask('kind: Dummy', 'is a Dummy without done: true, so it never finishes'),
    'a Pipe with everything wrong': badTask(
      'kind: Pipe, spec: {pod: settings.yaml, pipe: [{kind: Pod, key: a.b}]}',
      'has a pipe that needs exactly one of file and envFile',
      'has a pipe whose kind is not Secret or ConfigMap',
      'has a pipe whose key is not letters, digits, _ and -',
    ),
    'a task that no plan runs': {
      code: version({ tasks: `${APP}\n- {name: extra, kind: Apply}${MARK}` }),
      errors: ['warning: task extra has no resources'],
    },
  },
});
