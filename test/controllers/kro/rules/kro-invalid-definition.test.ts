import { testRule } from '../../../support/rule-tester.js';
import { configMap, definition } from './manifests.js';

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
