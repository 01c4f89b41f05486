import { definition, instance } from '../../kro/rules/manifests.js';
import { documents, indented, live, testRule } from '../../../support/rule-tester.js';

const crd = (fields: string, more = '') =>
  `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backups.example.org}
spec:
  group: example.org
  scope: Namespaced
  names: {kind: Backup, plural: backups}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
${more && `${indented(14, more)}\n`}              properties:
${indented(16, fields)}
`;
const backup = (spec: string) =>
  `apiVersion: example.org/v1\nkind: Backup\nmetadata: {name: nightly, namespace: shop}\nspec: ${spec}\n`;
const SUFFIX = '(CRD backups.example.org)';
const good = (field: string, value: string) => documents(crd(`keep: ${field}`), backup(`{keep: ${value}}`));
const bad = (field: string, value: string, problem: string, severity = 'error') => ({
  code: documents(crd(`keep: ${field}`), backup(`{keep: ${value}} # <-`)),
  errors: [`${severity}: spec.keep${problem} ${SUFFIX}`],
});
const INT_OR_STRING =
  '{x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], pattern: "^[0-9]+d$"}';
const ruled = (rule: string) =>
  `{type: object, properties: {a: {type: integer}, b: {type: integer, default: 5}}, x-kubernetes-validations: [{rule: '${rule}', message: a comes first}]}`;

testRule('invalid-custom-resource', {
  valid: {
    'a required field with a default': documents(
      crd('keep: {type: integer, default: 7}', 'required: [keep]'),
      backup('{}'),
    ),
    'a number for an int-or-string': good(INT_OR_STRING, '7'),
    'anything in a free-form field': good('{type: object, x-kubernetes-preserve-unknown-fields: true}', '{a: [1]}'),
    'the frame of an embedded resource': good(
      '{type: object, x-kubernetes-embedded-resource: true}',
      '{apiVersion: v1, kind: A, metadata: {name: a}}',
    ),
    'an integer for a number, and an unknown format': good('{type: number, format: percent}', '1'),
    'a pattern with a flag': good('{type: string, pattern: "(?i)^daily$"}', 'DAILY'),
    'a pattern that JavaScript would take years over': good(
      '{type: string, pattern: "^(a+)+b$|c"}',
      `${'a'.repeat(60)}c`,
    ),
    'a rule that needs the old object': good(ruled('self.a > oldSelf.a'), '{a: 1}'),
    "a rule that needs one of Kubernetes' functions": good(ruled('[self.a].sum() > 5'), '{a: 1}'),
    'a status, which the server ignores': `${good('{type: string}', 'a')}status: {any: thing}\n`,
    'a live object': documents(crd('keep: {type: integer}'), live(backup('{keep: a}'))),
    'a patch, which need not be whole': {
      'kustomization.yaml': 'resources: [all.yaml]\npatches: [{path: patch.yaml}]',
      'all.yaml': documents(
        crd('keep: {type: integer}\nto: {type: string}', 'required: [keep, to]'),
        backup('{keep: 1}'),
      ),
      'patch.yaml': backup('{to: vault}'),
    },
    "the cluster's CRD, when the manifests change what it is made from": {
      code: documents(definition(), instance('spec: {team: web}')),
      cluster: live(crd('old: {type: string}'))
        .replace('group: example.org', 'group: kro.run')
        .replace('Backup', 'Site')
        .replace('name: v1', 'name: v1alpha1'),
    },
  },
  invalid: {
    'a wrong type': bad('{type: integer}', 'seven', ' must be an integer, not a string'),
    'an unknown field': bad(
      '{type: object, properties: {days: {type: integer}}}',
      '{day: 1}',
      '.day is not a known field',
    ),
    'a value of a map': bad(
      '{type: object, additionalProperties: {type: string}}',
      '{a: true}',
      '.a must be a string, not a boolean',
    ),
    'a null item': bad('{type: array, items: {type: string}}', '[null]', '[0] must be a string, not null'),
    'an exclusive bound': bad('{type: integer, minimum: 0, exclusiveMinimum: true}', '0', ' must be > 0'),
    'a string for an int-or-string': bad(INT_OR_STRING, 'week', ' must match pattern "^[0-9]+d$"'),
    'a format': bad('{type: string, format: date-time}', 'tomorrow', ' must match format "date-time"'),
    'both sides of a oneOf': bad(
      '{type: object, properties: {a: {type: integer}, b: {type: integer}}, oneOf: [{required: [a]}, {required: [b]}]}',
      '{a: 1, b: 2}',
      ' is not in a form that the schema allows',
    ),
    'a rule, after defaults': bad(ruled('self.a < self.b'), '{a: 6}', ' breaks a validation rule: a comes first'),
    'a blank to be filled in': bad(
      '{type: string, pattern: "^s3://"}',
      'BUCKET_URL/a',
      ' must match pattern "^s3://", unless it is a placeholder',
      'warning',
    ),
    'a version that the CRD lacks': {
      code: documents(crd('keep: {type: string}'), backup('{}').replace('/v1', '/v2 # <-')),
      errors: [`error: apiVersion has the version v2, which is not served ${SUFFIX}`],
    },
    'a CRD in the cluster': {
      code: backup('{} # <-'),
      cluster: live(crd('keep: {type: integer}', 'required: [keep]')),
      errors: [`error: spec.keep is required ${SUFFIX}`],
    },
  },
});
