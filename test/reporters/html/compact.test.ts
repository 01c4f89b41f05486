import { expect, it } from 'vitest';
import { Compactor, expand } from '../../../src/reporters/html/compact.js';

it('gives back the same data, and stores each text once', () => {
  const proof = { file: 'a.yaml', line: 12 };
  const data = [{ proof, ids: ['a.yaml', '12'], none: null, empty: {}, lists: [[], [0, -1, true]] }, proof];
  const compactor = new Compactor();
  const stored = JSON.parse(JSON.stringify(compactor.compact(data)));
  const texts = [...compactor.texts];
  expect(expand(stored, (position) => texts[position])).toEqual(data);
  expect(JSON.stringify([stored, texts]).match(/a\.yaml/g)).toHaveLength(1);
});
