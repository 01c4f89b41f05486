import { documents, testRule } from '../../../support/rule-tester.js';
import { configMap, definition, instance } from './manifests.js';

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
