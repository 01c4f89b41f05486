import { expect, it } from 'vitest';
import { toCodes } from '../../../src/loaders/syntax/codes.js';
import { WordTable } from '../../../src/loaders/syntax/words.js';

it('tells apart words that share a slot, a beginning or a length, the empty one included', () => {
  const table = new WordTable((word) => word);
  // There are more words than slots, so many of them take another's place.
  const many = Array.from({ length: 20_000 }, (_, number) => `web-${number}`.padEnd(number % 70, 'x'));
  const words = ['web', '', 'web', 'wet', 'we', 'we\0', 'webs', '', 'web', ...many, ...many];
  expect(words.map((word) => table.find(toCodes(`- ${word}: 1\n`), 2, 2 + word.length, 0))).toEqual(words);
});
