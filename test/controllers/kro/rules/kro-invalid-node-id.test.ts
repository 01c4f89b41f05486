import { testRule } from '../../../support/rule-tester.js';
import { configMap, definition } from './manifests.js';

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
