import { expect, test } from 'vitest';
import { withTimeout } from '../../src/schema/timeout.js';

test('gives the result of the task', () => {
  expect(withTimeout(() => 7)).toBe(7);
});

test('does not hide an error of the task', () => {
  expect(() => withTimeout(() => JSON.parse('{'))).toThrow(SyntaxError);
});
