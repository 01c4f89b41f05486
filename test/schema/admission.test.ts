import { expect, test } from 'vitest';
import type { JsonObject } from '../../src/model/json.js';
import { admit } from '../../src/schema/admission.js';

const rule = (text: string) => ({ 'x-kubernetes-validations': [{ rule: text }] });
const accepts = (schema: JsonObject, value: string) =>
  admit({ type: 'string', ...schema }, value).violations.length === 0;

// The syntax is that of https://pkg.go.dev/regexp/syntax.
test.each([
  ['^[[:alpha:]]+$', 'ab', 'a1'],
  ['^\\pL+\\z', 'é', '1'],
  ['^a(?i)b$', 'aB', 'AB'],
  ['^\\Qa.b\\E$', 'a.b', 'axb'],
  ['^(a+)+$', 'aaa', `${'a'.repeat(100)}b`],
])('the pattern %s is read as Go reads it', (pattern, good, bad) => {
  for (const schema of [{ pattern }, rule(`self.matches(${JSON.stringify(pattern)})`)]) {
    expect(accepts(schema, good)).toBe(true);
    expect(accepts(schema, bad)).toBe(false);
  }
});

test.each<[string, JsonObject]>([
  ['a pattern that Go refuses', { pattern: '^(?!a)' }],
  ['a bound of the wrong type', { minLength: 'three' }],
  ['an alternative that is null', { oneOf: [null] }],
  ['a reference', { allOf: [{ $ref: '#/nosuch' }] }],
  ['a rule that does not parse', rule('self ==')],
  ['a rule with a function of Kubernetes', rule('isURL(self)')],
])('%s says nothing about a value', (_, schema) => {
  expect(accepts(schema, 'a')).toBe(true);
});
