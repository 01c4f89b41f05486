import { testRule } from '../../../support/rule-tester.js';
import { VALUE, ZONES, bad, configMap, definition, node, withValue } from './manifests.js';

const SECRET =
  '- id: login\n  template:\n    apiVersion: v1\n    kind: Secret\n    metadata: {name: login}\n    stringData:\n      password: ';
const UNKNOWN = 'which is not schema, a node or an iterator';

testRule('kro-unknown-reference', {
  valid: {
    'a later node, a bound variable and a name in a string': definition(
      configMap('settings', '${schema.spec.zones.map(z, z + later.data.value + "other.id").join(",")}') +
        configMap('later'),
    ),
    'every kind of macro': withValue(
      '${cel.bind(a, schema.spec.?team.optMap(b, b), schema.spec.zones.sortBy(c, c).transformList(i, v, v + a.value())[0])}',
    ),
    'library namespaces': withValue('${random.seededString(8, schema.metadata.uid)}'),
    'a variable beside expressions that are escaped for envsubst': withValue('${CLUSTER}').replace(
      '${schema',
      () => '$${schema',
    ),
    'an expression in a map key': definition(configMap('settings').replace('value:', '${nothing}:')),
    'each in a collection': node(`${ZONES}\nreadyWhen: ['\${each.data.value != ""}']`, '${zone}'),
    'runtime in conditions': definition(
      undefined,
      "status:\n  conditions:\n    - \"${runtime.newCondition({type: 'Up', status: 'True'})}\"",
    ),
  },
  invalid: {
    'a shell variable': bad('cd ${HOME}', `names "HOME", ${UNKNOWN}`),
    'a variable that Flux may fill in': {
      code: {
        'apps/site.yaml': withValue('${cluster} # <-'),
        'flux.yaml':
          '{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: apps}, spec: {path: ./apps, sourceRef: {kind: GitRepository, name: fleet}, postBuild: {substituteFrom: [{kind: Secret, name: vars}]}}}',
      },
      errors: [`warning: ${VALUE} names "cluster", ${UNKNOWN}`],
    },
    'a macro variable outside its macro': bad('${schema.spec.zones.map(z, z)[0] + z}', `names "z", ${UNKNOWN}`),
    'a library that kro does not load': bad('${string(math.abs(1))}', `names "math", ${UNKNOWN}`),
    'a type name': bad('${string(type(1) == int)}', `names "int", ${UNKNOWN}`),
    'runtime in a template': bad(
      '${runtime.condition(schema, "Ready").status}',
      'names "runtime", which only status.conditions sees',
    ),
    'schema in readyWhen': {
      code: node("readyWhen: ['${schema.spec.public}'] # <-"),
      errors: ['error: spec.resources[0].readyWhen[0] names "schema", but readyWhen sees only its own node, settings'],
    },
    "a collection's id in its readyWhen": {
      code: node(`${ZONES}\nreadyWhen: ['\${size(settings) > 0}'] # <-`),
      errors: ['error: spec.resources[0].readyWhen[0] names "settings", but readyWhen in a collection sees only each'],
    },
    'an iterator in another iterator': {
      code: node("forEach:\n  - zone: ${schema.spec.zones}\n  - part: ${zone.split('-')} # <-"),
      errors: ['error: spec.resources[0].forEach[1].part names "zone", an iterator, which only the template sees'],
    },
    'a node in includeWhen before 0.9': {
      code: definition(configMap('a') + configMap('b', 'text', "includeWhen: ['${has(a.data)}'] # <-")),
      versions: { kro: '0.8.5' },
      errors: ['error: spec.resources[1].includeWhen[0] names "a", a node, which includeWhen sees only from kro 0.9'],
    },
    "part of a Secret's value, without quoting it": {
      code: definition(`${SECRET}ab\${hunter2}cd # <-\n`),
      errors: [`error: spec.resources[0].template.stringData.password names something, ${UNKNOWN}`],
    },
  },
});
