import { documents, live, testRule } from '../../../support/rule-tester.js';
import { definition, instance } from './manifests.js';

const SITE = definition(
  undefined,
  `
spec:
  host: string | required=true pattern="^[a-z.]+$"
  size: string | required=true default="small" enum="small,large"
  replicas: integer | minimum=1 validation="self % 2 == 1"
  zones: '[]string | uniqueItems=true'
  backup:
    bucket: string | required=true`,
);
const SUFFIX = '(ResourceGraphDefinition site)';
const bad = (spec: string, ...problems: string[]) => ({
  code: documents(SITE, instance(`spec: ${spec}${' # <-'.repeat(problems.length)}`)),
  errors: problems.map((problem) => `error: ${problem} ${SUFFIX}`),
});

testRule('kro-invalid-instance', {
  valid: {
    'an instance that fits one of two definitions of its kind': documents(
      definition(undefined, 'spec:\n  title: string', 'blog-site'),
      definition(undefined, 'spec:\n  pages: integer', 'wiki-site'),
      instance('spec: {pages: 3}'),
    ),
    'a required field with a default, and one in an omitted parent': documents(
      SITE,
      instance('spec: {host: example.org}'),
    ),
    'no spec at all': documents(SITE, instance('')),
    'a null, and a value that Flux will substitute': documents(
      SITE,
      instance("spec: {host: a, backup: null, replicas: '${COUNT}'}"),
    ),
    'a live instance': documents(SITE, live(instance('spec: {}'))),
    'a field that an overlay adds to both': {
      'base/kustomization.yaml': 'resources: [site.yaml]',
      'base/site.yaml': documents(SITE, instance('spec: {host: a}')),
      'dev/kustomization.yaml': 'resources: [../base]',
      'prod/kustomization.yaml': `resources: [../base]
patches:
  - target: {kind: ResourceGraphDefinition}
    patch: '[{op: add, path: /spec/schema/spec/tier, value: string}]'
  - target: {kind: Site}
    patch: '[{op: add, path: /spec/tier, value: gold}]'`,
    },
  },
  invalid: {
    'a quoted number and a value outside its enum': bad(
      "{host: a, replicas: '3', size: huge}",
      'spec.replicas must be an integer, not a string',
      'spec.size must be one of small, large',
    ),
    'a misspelt required field': bad('{hots: a}', 'spec.hots is not a known field', 'spec.host is required'),
    'a broken pattern and bound': bad(
      '{host: A, replicas: -1}',
      'spec.host must match pattern "^[a-z.]+$"',
      'spec.replicas must be >= 1',
    ),
    'a broken validation marker': bad(
      '{host: a, replicas: 2}',
      'spec.replicas breaks a validation rule: self % 2 == 1',
    ),
    'a repeat in a set': bad('{host: a, zones: [x, x]}', 'spec.zones[1] repeats an earlier item'),
    'another version': {
      code: documents(SITE, instance('spec: {host: a}').replace('v1alpha1', 'v1 # <-')),
      errors: [`error: apiVersion must have the version v1alpha1 ${SUFFIX}`],
    },
    'a definition in the cluster': {
      code: instance('spec: {} # <-'),
      cluster: live(SITE),
      errors: [`error: spec.host is required ${SUFFIX}`],
    },
  },
});
