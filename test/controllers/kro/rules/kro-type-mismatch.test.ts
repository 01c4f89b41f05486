import { testRule } from '../../../support/rule-tester.js';
import { VALUE, ZONES, bad, configMap, definition, node, withValue } from './manifests.js';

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
