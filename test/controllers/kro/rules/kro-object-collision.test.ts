import { documents, live, MARK, testRule } from '../../../support/rule-tester.js';
import { configMap, definition, instance } from './manifests.js';

const named = (id: string, name: string, more = '') => configMap(id, 'text', more).replace(/name: .*/, `name: ${name}`);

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
        'warning: node settings makes ConfigMap web/blog-settings, which is also declared or already exists, and would be taken over',
      ],
    },
  },
});
