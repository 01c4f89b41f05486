import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isMap, isSeq, LineCounter, parseDocument } from 'yaml';
import { IndentedText } from '../../../src/loaders/syntax/indented-lines.js';

it('agrees with the yaml package on every field of the sample that it finds, and finds most', () => {
  const items = readFileSync('samples/incident.yaml', 'utf8')
    .split('\nkind: List\n')[0]
    .split(/^(?=- )/m)
    .slice(1);
  const counts = { found: 0, all: 0 };
  const wrong = [];
  for (const text of items) {
    const indented = new IndentedText(text);
    const lineCounter = new LineCounter();
    const visit = (node, path) => {
      const entries = isMap(node)
        ? node.items.map(({ key, value }) => [key.value, key, value])
        : isSeq(node) && !node.flow
          ? node.items.map((item, position) => [position, item, item])
          : [];
      for (const [step, start, value] of entries) {
        const line = indented.findLine([...path, step]);
        counts.all += 1;
        if (line !== undefined) counts.found += 1;
        if (line !== undefined && line !== lineCounter.linePos(start.range[0]).line - 1) wrong.push([...path, step]);
        if (step !== 'fieldsV1') visit(value, [...path, step]);
      }
    };
    visit(parseDocument(text, { lineCounter }).contents, []);
  }
  expect(wrong).toEqual([]);
  expect(counts.found / counts.all).toBeGreaterThan(0.95);
});

it.each([
  ['takes the last of two equal keys', 'a: 1\nb: 2\na: 3\n', ['a'], 2],
  ['is not misled by a block scalar', 'a: |\n  b: 1\nb: 2\n', ['b'], 2],
  ['steps over comments', 'a:\n  b: 1\n# c: 0\n  c: 2\n', ['a', 'c'], 3],
  ['leaves brackets to the outline', 'a: {b: 1}\n', ['a', 'b'], undefined],
  ['leaves quoted keys to the outline', 'a: 1\n"a": 2\n', ['a'], undefined],
  ['does not look inside a block scalar', 'a: |\n  b: 1\n', ['a', 'b'], undefined],
  ["does not look inside an item's block scalar", '- |\n  b: 1\n', [0, 'b'], undefined],
  ['leaves a key with a space before its colon to the outline', 'a: 1\na : 2\n', ['a'], undefined],
  ['does not take a longer key', 'name: 1\nnamespace: 2\n', ['name'], 0],
  ['finds an item of a list in a list', '- - x\n  - y\n- - z\n', [0, 1], 1],
  ['does not take a sibling for a child', 'a:\nb: 1\n', ['a', 'b'], undefined],
  ['does not run past the end of a list', 'a:\n- x\nb:\n- y\n', ['a', 1], undefined],
])('%s', (_, text, path, line) => {
  expect(new IndentedText(text).findLine(path)).toBe(line);
});
