import { documents, testRule } from '../../../support/rule-tester.js';
import { FIELDS, definition, instance } from './manifests.js';

const collection = (forEach: string, metadata: string, kind = 'ConfigMap') =>
  definition(
    `- id: copies\n  forEach: ${forEach}\n  template: {apiVersion: v1, kind: ${kind}, metadata: ${metadata}}\n`,
    FIELDS,
  );
const ONE = "[{zone: '${schema.spec.zones}'}]";
const letters = [...'abcdefghijk'];

testRule('kro-invalid-for-each', {
  valid: {
    'an iterator in the namespace': collection(ONE, "{name: copy, namespace: '${zone}'}"),
    'an iterator named like a library': collection("[{cidr: '${schema.spec.zones}'}]", "{name: '${cidr.trim()}'}"),
    'an iterator inside a larger expression': collection(ONE, "{name: '${zone.lowerAscii()}'}"),
  },
  invalid: {
    'an iterator that is only in a label': {
      code: collection(`${ONE} # <-`, "{name: copy, labels: {zone: '${zone}'}}"),
      errors: ['error: the iterator "zone" is not used in the name or namespace of node copies'],
    },
    'a cluster-scoped kind': {
      code: collection(`${ONE} # <-`, '{name: copy}', 'Namespace'),
      errors: ['error: the iterator "zone" is not used in the name of node copies'],
    },
    'two iterators in one entry': {
      code: collection("[{a: '${[1]}', b: '${[2]}'}] # <-", "{name: '${a}${b}'}"),
      errors: ['error: spec.resources[0].forEach[0] must have exactly one iterator'],
    },
    'eleven dimensions': {
      code: collection(
        `[${letters.map((name) => `{${name}: '\${[1]}'}`)}] # <-`,
        `{name: '\${${letters.join(' + ')}}'}`,
      ),
      errors: ['error: node copies has 11 dimensions, and kro allows 10'],
    },
    'an instance with 32 by 32 members': {
      code: documents(
        collection("[{a: '${schema.spec.zones}'}, {b: '${schema.spec.zones}'}]", "{name: '${a}-${b}'}"),
        instance(`spec: {zones: [${Array.from({ length: 32 }, (_, zone) => `z${zone}`)}]} # <-`),
      ),
      errors: ['error: node copies would make 1,024 objects, and kro allows 1,000 objects'],
    },
  },
});
