import { configMap, definition, instance } from './manifests.js';
import { documents, live, testRule } from '../../../support/rule-tester.js';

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

const OPTIONAL = 'spec:\n  issuer: string\n  tls: boolean | default=false\n  env: map[string]string';
const reading = (nodes: string, spec: string) => documents(definition(nodes, OPTIONAL), instance(`spec: ${spec}`));
const IF_TLS = "includeWhen: ['${schema.spec.tls}']";
const UNSET = ['error: spec.issuer is not set, and node settings reads it'];

testRule('kro-unset-field', {
  valid: {
    'a read with a fallback': reading(configMap('settings', '${schema.spec.?issuer.orValue("none")}'), '{}'),
    'a read behind has()': reading(
      configMap('settings', `'\${has(schema.spec.issuer) ? schema.spec.issuer : ""}'`),
      '{}',
    ),
    'a read that the other side of || decides': reading(
      configMap('settings', '${string(schema.spec.issuer == "a" || true)}'),
      '{}',
    ),
    'a node that is left out, and one that depends on it': reading(
      configMap('a', '${schema.spec.issuer}', IF_TLS) + configMap('b', '${a.data.value}${schema.spec.issuer}'),
      '{}',
    ),
    'a condition that another node decides': reading(
      configMap('a') + configMap('b', '${schema.spec.issuer}', "includeWhen: ['${has(a.data)}']"),
      '{}',
    ),
    'a label that a deployer may add': reading(configMap('settings', '${schema.metadata.labels.team}'), '{}'),
  },
  invalid: {
    'a plain read': { code: reading(configMap('settings', '${schema.spec.issuer}'), '{} # <-'), errors: UNSET },
    'a node that is switched on': {
      code: reading(configMap('settings', 'ca-${schema.spec.issuer.trim()}', IF_TLS), '{tls: true} # <-'),
      errors: UNSET,
    },
    'a read in a condition': {
      code: reading(configMap('settings', 'text', `includeWhen: ['\${schema.spec.issuer != ""}']`), '{} # <-'),
      errors: UNSET,
    },
    'a key of a map': {
      code: reading(configMap('settings', '${schema.spec.env.MODE}'), '{env: {}} # <-'),
      errors: ['error: spec.env.MODE is not set, and node settings reads it'],
    },
  },
});

const named = (id: string, name: string, more = '') => configMap(id, 'text', more).replace(/name: .*/, `name: ${name}`);
const MARK = ' # <-';

testRule('kro-object-collision', {
  valid: {
    'two nodes of which one is included': definition(
      named('a', 'shared', "includeWhen: ['${schema.spec.public}']") +
        named('b', 'shared', "includeWhen: ['${!schema.spec.public}']"),
    ),
    'two instances that name their own objects': documents(definition(), instance(''), instance('', 'shop')),
    'two instances in two namespaces': documents(
      definition(named('a', 'shared')),
      instance(''),
      instance('').replace('web', 'shop'),
    ),
  },
  invalid: {
    'two nodes, once for the definition': {
      code: documents(definition(named('a', 'shared') + named('b', `shared${MARK}`)), instance('')),
      errors: ['error: nodes a and b make the same ConfigMap'],
    },
    'two nodes whose names meet in one instance': {
      code: documents(definition(named('a', 'core') + named('b', '${schema.spec.team}')), instance('', 'blog', MARK)),
      errors: ['error: node b makes ConfigMap web/core, and so does node a'],
    },
    'two instances': {
      code: documents(definition(named('a', 'shared')), instance(''), instance('', 'shop', MARK)),
      errors: ['error: node a makes ConfigMap web/shared, and so does Site web/blog'],
    },
    'a repeated item': {
      code: documents(
        definition(named('a', '${zone}', "forEach: [{zone: '${schema.spec.zones}'}]")),
        instance('spec: {zones: [eu, eu]}', 'blog', MARK),
      ),
      errors: ['error: node a makes ConfigMap web/eu more than once'],
    },
    'an object that exists': {
      code: documents(definition(), instance('', 'blog', MARK)),
      cluster: live('apiVersion: v1\nkind: ConfigMap\nmetadata: {name: blog-settings, namespace: web}'),
      errors: [
        'warning: node settings makes ConfigMap web/blog-settings, which is declared or exists apart from it and would be taken over',
      ],
    },
  },
});
