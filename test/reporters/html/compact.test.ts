import { expect, it } from 'vitest';
import { Compactor, expand } from '../../../src/reporters/html/compact.js';

it('gives back the same data, and stores each text once', () => {
  const proof = { file: 'a.yaml', line: 12 };
  const numbers = [0, -1, 0.5, 127, 128, 2 ** 28 - 1, 2 ** 28, 2 ** 53];
  const first = [{ proof, ids: ['a.yaml', '12', 'true'], none: null, empty: {}, lists: [[], numbers, [true]] }, proof];
  const second = [{ file: proof }, { file: 'b.yaml', line: '12' }, { file: 'b.yaml', line: 12 }, { line: false }];
  const compactor = new Compactor();
  const blocks = [compactor.compact(first), compactor.compact(second)];
  const texts = [...compactor.texts];
  expect(blocks.map((bytes) => expand(bytes, (position) => texts[position]))).toEqual([first, second]);
  expect(texts.filter((text) => text.includes('a.yaml'))).toHaveLength(1);
});
