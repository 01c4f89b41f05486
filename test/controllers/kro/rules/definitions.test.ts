import { configMap, definition, FIELDS, withValue } from './manifests.js';
import { documents, live, testRule } from '../../../support/rule-tester.js';

const external = (metadata: string, more = '') =>
  `- id: base\n${more}  externalRef:\n    apiVersion: v1\n    kind: ConfigMap\n    metadata: ${metadata}\n`;

testRule('kro-invalid-definition', {
  valid: {
    'a group in its own field': definition(undefined, 'group: web.example.org'),
    'references by name and by selector': definition(
      external('{name: base}') + external('{selector: {matchLabels: {a: b}}}'),
    ),
    'a top-level validation before 0.7': { code: definition(undefined, 'validation: []'), versions: { kro: '0.6.3' } },
    'a version known only as 0.9': { code: definition(undefined, 'scope: Cluster'), versions: { kro: '0.9' } },
  },
  invalid: {
    'a group in the version, and a kind in lower case': {
      code: definition()
        .replace('    apiVersion: v1alpha1', '    apiVersion: web.example.org/v1 # <-')
        .replace('kind: Site', 'kind: site # <-'),
      errors: [
        'error: spec.schema.apiVersion must match pattern "^v[0-9]+(alpha[0-9]+|beta[0-9]+)?$"',
        'error: spec.schema.kind must match pattern "^[A-Z][a-zA-Z0-9]{0,62}$"',
      ],
    },
    'a misspelt field, and a condition that is not in a list': {
      code: definition(configMap('settings', 'text', 'dependsOn: [other] # <-\nreadyWhen: ${true} # <-')),
      errors: [
        'error: spec.resources[0].dependsOn is not a known field',
        'error: spec.resources[0].readyWhen must be a list, not a string',
      ],
    },
    'a node with neither form': {
      code: definition('- id: empty # <-\n'),
      errors: ['error: spec.resources[0] must have exactly one of template and externalRef'],
    },
    'a reference with forEach, a name and a selector': {
      code: definition(
        external('{name: base, selector: {}} # <-', "  forEach: [{zone: '${schema.spec.zones}'}] # <-\n"),
      ),
      errors: [
        'error: spec.resources[0].forEach cannot be used with externalRef',
        'error: spec.resources[0].externalRef.metadata must have exactly one of name and selector',
      ],
    },
    'a field of a later release': {
      code: definition(undefined, 'scope: Cluster # <-'),
      versions: { kro: '0.8.5' },
      errors: ['error: spec.schema.scope is not known to kro 0.8.5'],
    },
    'a field of an earlier release': {
      code: definition(undefined, 'validation: [] # <-'),
      errors: ['warning: spec.schema.validation was removed in kro 0.7'],
    },
  },
});

const field = (source: string, types = '') => definition(undefined, `${types}spec:\n  size: ${source}`);
const badField = (source: string, problem: string) => ({
  code: field(`${source} # <-`),
  errors: [`error: spec.schema.spec.size ${problem}`],
});

testRule('kro-invalid-schema', {
  valid: {
    'pipes, spaces and equals signs inside quotes': field(
      'string | pattern="^(s|m)$" description="s | m, default=none" default="s"',
    ),
    'JSON defaults with spaces': field(`'map[string][]string | default={"a b": ["c d"]}'`),
    'an enum with spaces after its commas': field('integer | enum="1, 2" default=2'),
    'named types in collections': field(
      "'[]map[string]Disk'",
      'types:\n  Disk: {gigabytes: Amount}\n  Amount: float | minimum=0.5\n',
    ),
    'RE2 syntax that JavaScript lacks': field('string | pattern="(?i)^(?P<unit>[[:alpha:]]+)\\z" default="Gi"'),
    'a float ordered against an integer in a rule': field('float | validation="self > 0"'),
    'a keyed list': field(
      "'[]Port | listType=map listMapKey=name'",
      'types:\n  Port: {name: string | required=true}\n',
    ),
  },
  invalid: {
    'a Go type name': badField('int', 'has the unknown type "int": write integer'),
    'a value in place of a type': badField('3', 'must be a type in a string, or a map of fields'),
    'a password in place of a type, without quoting it': {
      code: definition(undefined, 'spec:\n  password: hunter2 # <-'),
      errors: ['error: spec.schema.spec.password has an unknown type'],
    },
    'a YAML list': badField('[string]', 'must be a type in a string, or a map of fields'),
    'integer keys': badField('map[integer]string', 'has a map whose keys are not strings'),
    'collections 17 deep': badField(`'${'[]'.repeat(17)}string'`, 'nests collections more than 16 deep'),
    'a bare pipe': badField('string |', 'has no marker after its "|"'),
    'a marker without a value': badField('string | required', 'has a marker without a value'),
    'an unknown marker': badField('integer | min=1', 'has the unknown marker "min"'),
    'an unclosed quote': badField('string | default="a', 'has an unclosed quote'),
    'an unclosed bracket': badField(`'[]string | default=["a"'`, 'has an unclosed bracket'),
    'required=yes': badField('string | required=yes', 'has a bad marker: required must be true or false'),
    'a marker for another type': badField(
      'integer | minLength=1',
      'has a bad marker: minLength applies only to strings',
    ),
    'an enum of floats': badField('float | enum="1,2"', 'has a bad marker: enum applies only to strings and integers'),
    'an empty enum item': badField('string | enum="a,,b"', 'has a bad marker: enum has an empty item'),
    'a lookahead': badField('string | pattern="^(?!x)"', 'has a bad marker: pattern must be an RE2 regular expression'),
    'a key without a keyed list': badField("'[]string | listMapKey=a'", 'has listMapKey without listType=map'),
    'a default of another type': badField('integer | default=1.5', 'has a bad marker: default must be an integer'),
    'JSON as the default of a string': badField(
      `'string | default={"a":1}'`,
      'has a bad marker: default holds a quote or a backslash that is not escaped for JSON',
    ),
    'a default out of bounds': badField('integer | default=0 minimum=1', 'has a default that must be >= 1'),
    'a default with an item of another type': badField(
      "'[]string | default=[1]'",
      'has a default whose [0] must be a string, not an integer',
    ),
    'a rule on something other than self': badField(
      'integer | validation="size > 1"',
      'has a validation marker that names "size", where only self is known',
    ),
    'a cycle of types': {
      code: field('Menu', "types:\n  Menu: {entries: '[]Entry'}\n  Entry: {more: Menu} # <-\n"),
      errors: ['error: spec.schema.types.Entry.more makes a cycle of types: Menu → Entry → Menu'],
    },
  },
});

const looping = (name: string, mark = '') => `forEach:\n  - ${name}: \${schema.spec.zones}${mark}`;

testRule('kro-invalid-node-id', {
  valid: {
    'ids that only resemble reserved words': definition(configMap('schemaConfig') + configMap('instances')),
    'one iterator name in two nodes': definition(
      configMap('a', 'text', looping('zone')) + configMap('b', 'text', looping('zone')),
    ),
    'a CEL word before 0.6.1': { code: definition(configMap('loop')), versions: { kro: '0.6.0' } },
  },
  invalid: {
    'a dash, a reserved word and a repeat': {
      code: definition(
        configMap('web-config # <-') + configMap('namespace # <-') + configMap('data') + configMap('data # <-'),
      ),
      errors: [
        'error: the node id "web-config" must be letters and digits, starting in lower case',
        'error: the node id "namespace" is a reserved word',
        'error: the node id "data" is used twice',
      ],
    },
    'iterators that are reserved or taken': {
      code: definition(
        configMap('a', 'text', looping('item', ' # <-')) + configMap('b', 'text', looping('a', ' # <-')),
      ),
      errors: ['error: the iterator "item" is a reserved word', 'error: the iterator "a" is also a node id'],
    },
  },
});

const template = (body: string, schema = FIELDS) => definition(`- id: part\n  template: ${body}\n`, schema);
const badTemplate = (body: string, problem: string, schema = FIELDS) => ({
  code: template(`${body} # <-`, schema),
  errors: [`error: in node part, ${problem}`],
});
const ANNOTATED = '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {kro.run/note: x}}}';

testRule('kro-invalid-template', {
  valid: {
    'a label that only resembles a reserved one': template(
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {notkro.run/team: x}}}',
    ),
    'a kind that the cluster may serve': template(
      '{apiVersion: s3.example.org/v1, kind: Bucket, metadata: {name: a}, spec: {any: 1}}',
      'scope: Cluster',
    ),
    'an annotation on 0.9.3': { code: template(ANNOTATED), versions: { kro: '0.9.3' } },
    'expressions in place of numbers and maps': template(
      "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a, labels: '${schema.metadata.labels}'}, spec: {replicas: '${schema.spec.replicas}'}}",
    ),
  },
  invalid: {
    "one of kro's labels": badTemplate(
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {kro.run/team: x}}}',
      'metadata.labels["kro.run/team"] has a prefix that kro reserves',
    ),
    'an annotation, with the version unknown': {
      code: template(`${ANNOTATED} # <-`),
      errors: [
        'warning: in node part, metadata.annotations["kro.run/note"] has a prefix that kro reserves after 0.9.3',
      ],
    },
    'no metadata': badTemplate('{apiVersion: v1, kind: ConfigMap}', 'metadata must be a map'),
    'a computed kind': badTemplate(
      "{apiVersion: v1, kind: '${schema.spec.team}', metadata: {name: a}}",
      'kind cannot hold an expression',
    ),
    'a kind in the wrong group': badTemplate(
      '{apiVersion: v1, kind: Deployment, metadata: {name: a}}',
      'apiVersion is v1, which has no kind Deployment',
    ),
    'a namespace on a cluster-scoped kind': badTemplate(
      '{apiVersion: v1, kind: Namespace, metadata: {name: a, namespace: b}}',
      'metadata.namespace is set on a cluster-scoped kind',
    ),
    'no namespace under a cluster-scoped instance': badTemplate(
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}',
      'metadata.namespace is required, since a cluster-scoped instance has no namespace to pass on',
      'scope: Cluster',
    ),
    'a number in a ConfigMap': badTemplate(
      '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {port: 80}}',
      'data.port must be a string, not an integer',
    ),
    "an expression in a CRD's spec": badTemplate(
      "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: '${schema.spec.team}'}, spec: {group: '${schema.spec.team}'}}",
      'spec.group holds an expression, which a CRD may have only under metadata',
    ),
    'a field that a nested definition lacks': {
      code: documents(
        template('{apiVersion: kro.run/v1alpha1, kind: Page, metadata: {name: a}, spec: {teem: x}} # <-'),
        definition(undefined, FIELDS, 'page').replace('Site', 'Page'),
      ),
      errors: ['error: in node part, spec.teem is not a known field'],
    },
  },
});

const status = (fields: string) => definition(undefined, `${FIELDS}\nstatus:\n  ${fields}`);

testRule('kro-invalid-status', {
  valid: {
    'text around an expression, and a value from schema': status(
      "links: {self: 'configmap/${settings.metadata.name}', team: '${schema.spec.team}'}",
    ),
    'a constant before 0.8.5': { code: status('phase: running'), versions: { kro: '0.8.4' } },
  },
  invalid: {
    'a constant': {
      code: status('phase: running # <-'),
      errors: ['error: spec.schema.status.phase holds no expression'],
    },
    'conditions copied from a node': {
      code: status('conditions: ${settings.metadata.finalizers} # <-'),
      errors: ['error: spec.schema.status.conditions must be a list of conditions from kro 0.9.3'],
    },
    'a constant expression': {
      code: status('count: ${1 + 1} # <-'),
      errors: ['error: spec.schema.status.count reads neither a node nor schema'],
    },
  },
});

const marked = (manifest: string) => manifest.replace('kind: Site', 'kind: Site # <-');
const active = (manifest: string) => `${live(manifest)}status: {state: Active}\n`;

testRule('kro-kind-collision', {
  valid: {
    'one kind in two groups': documents(definition(), definition(undefined, 'group: next.example.org', 'site-next')),
    'an update of the definition that is served': { code: withValue('new'), cluster: active(definition()) },
  },
  invalid: {
    'two definitions': {
      code: documents(definition(), marked(definition(undefined, FIELDS, 'site-next'))),
      errors: ['error: Site.kro.run is also defined by ResourceGraphDefinition site'],
    },
    'two in folders that need not be applied together': {
      code: { 'a/site.yaml': definition(), 'b/site.yaml': marked(definition(undefined, FIELDS, 'site-next')) },
      errors: ['warning: Site.kro.run is also defined by ResourceGraphDefinition site'],
    },
    'a renamed definition, whose CRD stays with the old name': {
      code: marked(definition(undefined, FIELDS, 'a-site')),
      cluster: active(definition()),
      errors: ['error: Site.kro.run is also defined by ResourceGraphDefinition site'],
    },
  },
});
