import { configMap, definition, FIELDS, instance, withValue } from './manifests.js';
import { documents, live, testRule } from '../../../support/rule-tester.js';

const VALUE = 'spec.resources[0].template.data.value';
const bad = (value: string, problem: string) => ({
  code: withValue(`${value} # <-`),
  errors: [`error: ${VALUE} ${problem}`],
});
const node = (more: string, value = 'text') => definition(configMap('settings', value, more));
const SECRET =
  '- id: login\n  template:\n    apiVersion: v1\n    kind: Secret\n    metadata: {name: login}\n    stringData:\n      password: ';

testRule('kro-invalid-expression', {
  valid: {
    'a shell variable in quotes': withValue('echo ${"${HOME}"}'),
    'an opening that is never closed': withValue('costs ${ a lot'),
    'balanced braces in single quotes': withValue("${'{}' + schema.spec.team}"),
    'optional entries in lists and maps': withValue(
      `'\${json.marshal([?schema.spec.?team, {?"a": schema.spec.?team}, .5])}'`,
    ),
    'functions of the libraries': withValue(
      '${base64.encode(bytes(url("https://a").getHost().split(".").first().orValue("")))}',
    ),
    'a definition that kro has accepted': `${live(withValue('${later(1)}'))}status: {state: Active}\n`,
  },
  invalid: {
    'a brace in single quotes': bad("${schema.spec.team + '}'}", 'is not valid CEL: Unterminated string'),
    'a shell default': bad('${PORT:-80}', "is not valid CEL: Unexpected character: ':'"),
    'a nested expression': bad('${string(${schema.spec.replicas})}', 'has an unquoted ${ inside an expression'),
    'an unknown method': bad('${schema.spec.team.toUpperCase()}', 'calls toUpperCase(), which kro does not have'),
    'an unknown function of a library': bad('${random.string(8)}', 'calls random.string(), which kro does not have'),
    'an unknown function': bad('${str(schema.spec.replicas)}', 'calls str(), which kro does not have'),
    'omit() in a template': {
      code: withValue('${omit()} # <-'),
      errors: [`warning: ${VALUE} calls omit(), which needs the feature gate CELOmitFunction, off by default`],
    },
    'omit() in a condition': {
      code: node("includeWhen: ['${omit()}'] # <-"),
      errors: ["error: spec.resources[0].includeWhen[0] calls omit(), which is only for a template's optional fields"],
    },
  },
});

const UNKNOWN = 'which is not schema, a node or an iterator';
const ZONES = "forEach: [{zone: '${schema.spec.zones}'}]";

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

testRule('kro-type-mismatch', {
  valid: {
    'a converted number, and anything below an object': withValue(
      '${string(schema.spec.replicas)}-${schema.spec.extra.any.thing}',
    ),
    'optional chains': withValue('${schema.?spec.team.orValue("none")}'),
    'fields of a kind that is not known': definition(
      `${configMap('settings', '${bucket.status.arn}')}- id: bucket\n  template: {apiVersion: s3.example.org/v1, kind: Bucket, metadata: {name: a}}\n`,
    ),
    'an undeclared field before 0.6': { code: withValue('${schema.spec.teem}'), versions: { kro: '0.5.1' } },
  },
  invalid: {
    'an undeclared field': bad('${schema.spec.teem}', 'reads schema.spec.teem, which is not declared'),
    'a number in a string field': bad('${schema.spec.replicas}', 'gives an integer where a string is needed'),
    'a number in text': bad('n-${schema.spec.replicas}', 'sets an integer into text, which takes only strings'),
    "the instance's status": bad('${schema.status.phase}', 'reads schema.status, which is not declared'),
    'a sum of two types': bad('${schema.spec.team + schema.spec.replicas}', 'applies + to a string and an integer'),
    'branches of two types': bad(`'\${schema.spec.public ? "a" : 1}'`, 'chooses between a string and an integer'),
    'a field of an item that has none': bad(
      '${schema.spec.zones.map(z, z.name)[0]}',
      'reads z.name, but a string has no fields',
    ),
    'a comparison with null': bad('${string(schema.spec.team != null)}', 'applies != to a string and null'),
    'an optional value that is not unwrapped': bad(
      '${string(schema.spec.?replicas)}',
      'calls string() on an optional value',
    ),
    'contains() on a list': bad('${string(schema.spec.zones.contains("a"))}', 'calls contains() on a list'),
    'a free-form object read as a map': bad('${schema.spec.extra["a"]}', 'uses [] on an object'),
    'a free-form field as a condition': {
      code: node("includeWhen: ['${schema.spec.extra.on}'] # <-"),
      errors: ['error: spec.resources[0].includeWhen[0] gives a value of no fixed type where a boolean is needed'],
    },
    'a collection read as one object': {
      code: definition(configMap('settings', '${many.data.value} # <-') + configMap('many', '${zone}', ZONES)),
      errors: [`error: ${VALUE} reads many.data, but a list has no fields`],
    },
    'a condition that is no boolean, and a loop over no list': {
      code: node("includeWhen: ['${schema.spec.team}'] # <-\nforEach: [{zone: '${schema.spec.team}'}] # <-"),
      errors: [
        'error: spec.resources[0].includeWhen[0] gives a string where a boolean is needed',
        'error: spec.resources[0].forEach[0].zone gives a string where a list is needed',
      ],
    },
  },
});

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

const badCondition = (entry: string, problem: string) => ({
  code: node(`includeWhen:\n  - ${entry}`),
  errors: [`error: spec.resources[0].includeWhen[0] ${problem}`],
});

testRule('kro-invalid-condition', {
  valid: {
    'a block without its last newline': node(
      'includeWhen:\n  - |-\n    ${schema.spec.public &&\n      schema.spec.replicas > 1}',
    ),
  },
  invalid: {
    'a comparison outside the braces': badCondition(
      '${schema.spec.team} == "core" # <-',
      'has text around its expression',
    ),
    'no braces': badCondition('schema.spec.public # <-', 'must be an expression in ${...}'),
    'two expressions': badCondition('${schema.spec.public} && ${true} # <-', 'must be one expression, not several'),
    'a block with its last newline': badCondition(
      '| # <-\n    ${schema.spec.public}',
      'ends in a newline, which counts as text around its expression',
    ),
  },
});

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
