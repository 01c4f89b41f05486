import { expect, it } from 'vitest';
import { loadText } from '../../../src/loaders/load.js';
import { errors, manifest } from '../support.js';

// The values are those that `kustomize build` gives.
it.each([
  ['a list at the column of its key', 'spec:\n  a: [\n  "1",\n  "2"\n  ]\n', { a: ['1', '2'] }],
  ['a map at the margin', 'spec:\n  a: {\nb: "]", # }\nc: d\n}\n', { a: { b: ']', c: 'd' } }],
  ['a list after a dash', 'spec:\n- [a,\nb]\n', [['a', 'b']]],
  ['a double-quoted string', 'spec:\n  a: "one \\"\n  two"\n', { a: 'one " two' }],
  ['a single-quoted string', "spec:\n  a: 'it''s\n\ntwo'\n", { a: "it's\ntwo" }],
  ['a block scalar beside one', 'spec:\n  s: |\n    x: [\n    y\n  a: [\n  1]\n', { s: 'x: [\ny\n', a: [1] }],
])('reads %s', async (_, text, spec) => {
  const snapshot = await loadText(`${manifest('a')}${text}last: 1\n`);
  expect(snapshot.diagnostics).toEqual([]);
  expect(snapshot.objects[0]?.body.spec).toEqual(spec);
  expect(snapshot.objects[0]?.locator.lineOf(['last'])).toBe(4 + text.split('\n').length);
});

it('still reports a bracket that is never closed', async () => {
  expect(errors(await loadText(`${manifest('a')}spec:\n  a: [\n  1\nlast: 1\n`))).toHaveLength(1);
});
