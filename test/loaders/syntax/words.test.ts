import { expect, it } from 'vitest';
import { WordTable } from '../../../src/loaders/syntax/words.js';

it('tells apart words that have the same hash, the empty one included', () => {
  const table = new WordTable((word) => word);
  const words = ['web', '', 'web', 'wet', 'we', 'webs', '', 'web'];
  expect(words.map((word) => table.find(Buffer.from(word), 0, word.length, 7))).toEqual(words);
});
