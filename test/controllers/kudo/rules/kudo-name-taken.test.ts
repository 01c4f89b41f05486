import { documents, live, MARK, testRule } from '../../../support/rule-tester.js';
import { instance, settings, version } from './manifests.js';

const TAKEN = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: prod-settings, namespace: data}\n';

testRule('kudo-name-taken', {
  valid: {
    'two Instances that name their own objects': documents(version(), instance(), instance('{}', 'dev')),
    "the Instance's own object": {
      code: documents(version(), instance()),
      cluster: live(TAKEN.replace('data}', 'data, labels: {kudo.dev/instance: prod}}')),
    },
    'an object that is rendered only sometimes': documents(
      version({ template: `{{ if .Name }}\n${settings()}{{ end }}\n` }),
      instance(),
      TAKEN,
    ),
  },
  invalid: {
    'a manifest of the same name': {
      code: documents(version(), instance('{}', 'prod', MARK), TAKEN),
      errors: ['error: it applies ConfigMap data/prod-settings, which was not made by KUDO'],
    },
    'a live object without annotations': {
      code: documents(version(), instance('{}', 'prod', MARK)),
      cluster: live(TAKEN),
      errors: ['warning: it applies ConfigMap data/prod-settings, which exists already and would be taken over'],
    },
    'a fixed name in two Instances': {
      code: documents(
        version({ template: settings('text', 'shared') }),
        instance('{}', 'dev'),
        instance('{}', 'prod', MARK),
      ),
      errors: ['warning: it applies ConfigMap data/shared, and so does Instance data/dev'],
    },
  },
});
