import { MARK, testRule } from '../../../support/rule-tester.js';
import { onDisk, settings, version } from './manifests.js';

const NAMESPACE = 'apiVersion: v1\nkind: Namespace\nmetadata: {name: scratch}\n';

testRule('kudo-namespace-in-template', {
  valid: {
    'the namespace manifest': onDisk({ template: NAMESPACE }, 'namespaceManifest: settings.yaml\n'),
    'the words deeper in an OperatorVersion': version({ template: settings('"kind: NamespaceSelector"') }),
  },
  invalid: {
    'a package': {
      code: onDisk({ template: NAMESPACE.replace('Namespace', `Namespace${MARK}`) }),
      errors: ['error: Template settings.yaml has the text "kind: Namespace", which the KUDO CLI refuses'],
    },
    'an OperatorVersion': {
      code: version({ template: NAMESPACE, templateMark: MARK }),
      errors: ['note: template settings.yaml makes a Namespace, which stays when its Instance is deleted'],
    },
  },
});
