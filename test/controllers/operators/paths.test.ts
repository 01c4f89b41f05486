import { expect, it } from 'vitest';
import { findFields } from '../../../src/controllers/operators/paths.js';
import { matchesPattern } from '../../../src/model/pattern.js';

const body = {
  labels: { 'a.org/b': 'x' },
  rules: [{ to: [{ name: 'p' }, { name: '' }] }, { to: [{ name: 'q' }] }],
  zero: 0,
};

it.each([
  ['labels[a.org/b]', ['x']],
  ['labels["a.org/b"]', ['x']],
  ['rules[*].to[*].name', ['p', 'q']],
  ['rules[1].to[0].name', ['q']],
  ['rules[*].to[?name=p].name', ['p']],
  ['rules[*].to[?name!=p].name', ['q']],
  ['absent | zero', [0]],
  ['labels[*]', []],
  ['labels.constructor', []],
])('reads %s', (path, values) => {
  expect(findFields(body, path).map(({ value }) => value)).toEqual(values);
});

it('gives the position of each value', () => {
  expect(findFields(body, 'rules[*].to[*].name')[1].path).toEqual(['rules', 1, 'to', 0, 'name']);
});

it.each([
  ['a.b', 'axb', false],
  ['a*', 'ab', true],
  ['*b*', 'abc', true],
  ['ab*bc', 'abc', false],
])('matches %s against %s: %s', (pattern, text, expected) => {
  expect(matchesPattern(pattern, text)).toBe(expected);
});
