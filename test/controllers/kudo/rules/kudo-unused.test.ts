import { live, MARK, testRule } from '../../../support/rule-tester.js';
import { NODES, rendering, version } from './manifests.js';

testRule('kudo-unused', {
  valid: {
    'a parameter that only triggers a plan': version({ parameters: '- {name: RESTART, trigger: deploy}' }),
    'parameters that are read as a whole': rendering('{{ toYaml .Params }}'),
    'a live OperatorVersion': live(rendering('text')),
  },
  invalid: {
    'one of each': {
      code: version({
        parameters: NODES + MARK,
        templateMark: MARK,
        tasks: `- {name: app, kind: Dummy}\n- {name: old, kind: Dummy}${MARK}`,
      }),
      errors: [
        'note: parameter NODES is never read, and triggers no plan',
        'note: template settings.yaml is in no task',
        'note: task old is in no step',
      ],
    },
  },
});
