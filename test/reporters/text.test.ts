import { expect, it } from 'vitest';
import { shellWord } from '../../src/model/words.js';
import { PLAIN, withoutWorkflowCommands, wrap } from '../../src/reporters/text.js';

it('does not wrap before a word that starts with two colons', () => {
  expect(wrap(PLAIN, `${'x'.repeat(78)} ::warning::a b`)).toEqual([`${'x'.repeat(78)} ::warning::a`, 'b']);
});

it.each([
  ['a\n  ::error::b\n', 'a\n  \\u003a:error::b\n'],
  ['a ##[error]b', 'a \\u0023#[error]b'],
  ['a ##vso[task.complete]', 'a \\u0023#vso[task.complete]'],
  ['## Heading about arn:aws:s3:::b', '## Heading about arn:aws:s3:::b'],
])('writes %j so that no CI runner obeys it', (text, written) => {
  expect(withoutWorkflowCommands(text)).toBe(written);
});

it('keeps a word with a line break on one line', () => {
  expect(shellWord("a\nb's")).toBe("'a\\u000ab'\\''s'");
});
