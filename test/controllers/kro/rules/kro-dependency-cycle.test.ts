import { testRule } from '../../../support/rule-tester.js';
import { configMap, definition, withValue } from './manifests.js';

testRule('kro-dependency-cycle', {
  valid: {
    'a diamond, and readyWhen on the node itself': definition(
      configMap('a', '${b.data.value}${c.data.value}', "readyWhen: ['${has(a.data)}']") +
        configMap('b', '${c.data.value}') +
        configMap('c'),
    ),
    'a macro variable that hides a node': withValue('${schema.spec.zones.map(settings, settings)[0]}'),
  },
  invalid: {
    'two nodes': {
      code: definition(configMap('a', '${b.data.value}') + configMap('b', '${a.data.value} # <-')),
      errors: ['error: nodes form a cycle: a → b → a'],
    },
    'a node that names itself': {
      code: withValue('${settings.metadata.name} # <-'),
      errors: ['error: node settings refers to itself'],
    },
    'an edge from includeWhen': {
      code: definition(
        configMap('a', '${b.data.value}') + configMap('b', 'text', "includeWhen: ['${has(a.data)}'] # <-"),
      ),
      errors: ['error: nodes form a cycle: a → b → a'],
    },
  },
});
