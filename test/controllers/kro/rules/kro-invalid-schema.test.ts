import { testRule } from '../../../support/rule-tester.js';
import { definition } from './manifests.js';

const field = (source: string, types = '') => definition(undefined, `${types}spec:\n  size: ${source}`);
const badField = (source: string, problem: string) => ({
  code: field(`${source} # <-`),
  errors: [`error: spec.schema.spec.size ${problem}`],
});

testRule('kro-invalid-schema', {
  valid: {
    'words after the last marker, which kro 0.4 ignores': {
      code: field('string | default=two words'),
      versions: { kro: '0.4.1' },
    },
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
