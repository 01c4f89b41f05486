import { utimesSync } from 'node:fs';
import { expect, it } from 'vitest';
import { load } from '../../../src/loaders/load.js';
import { folder, json, list, live } from '../support.js';

const items = Array.from({ length: 50 }, (_, n) => ({
  ...live('v1', 'ConfigMap', `shop/c${100 + n}`),
  data: { text: 'é'.repeat(22_000) },
}));
const block = `apiVersion: v1\nitems:\n${items
  .map(
    ({ data, metadata }) =>
      `- apiVersion: v1\n  data:\n    text: ${data.text}\n  kind: ConfigMap\n  metadata:\n    name: ${metadata.name}\n`,
  )
  .join('')}kind: List\n`;

it.each([
  ['YAML', block],
  ['YAML with a byte order mark and CRLF', `\ufeff${block.replaceAll('\n', '\r\n')}`],
  ['JSON', json(list(items))],
])('finds the lines of fields in a large file of %s', async (_, text) => {
  const { objects } = await load(folder({ 'dump.yaml': text }));
  const nameLines = text.split('\n').flatMap((line, n) => (/name"?: /.test(line) ? [n + 1] : []));
  expect(objects.map(({ locator }) => locator.lineOf(['metadata', 'name']))).toEqual(nameLines);
});

it.each([
  ["the object's first line", {}, 3],
  ["the field's line if the text was kept", { keepText: true }, 8],
])('gives %s once the file has changed', async (_, options, line) => {
  const root = folder({ 'dump.yaml': block });
  const [first] = (await load(root, options)).objects;
  utimesSync(`${root}/dump.yaml`, 1, 1);
  expect(first?.locator.lineOf(['metadata', 'name'])).toBe(line);
});
