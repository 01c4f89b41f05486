import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { aliases, errors, ids, manifest, pipe } from './support.js';

const MEGABYTE = 2 ** 20;
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

describe('a limit names the flag that raises it', () => {
  it.each([
    ['nesting in YAML', `${manifest('a')}data: ${nested(300)}\n`, /nested more than 200 deep/],
    [
      'nesting in JSON',
      `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"},"x":${nested(300)}}`,
      /200 deep/,
    ],
    ['aliases', manifest('a') + aliases(6), /aliases expand to more than/],
  ])('%s', async (_, text, message) => {
    expect(errors(await pipe(text))).toEqual([expect.stringMatching(`${message.source}.*--raise-limits FACTOR`)]);
    expect(ids(await pipe(text, { limitFactor: 2 }))).toEqual(['ConfigMap/a']);
  });

  it('document size', async () => {
    const text = `${manifest('a')}data: ${'x'.repeat(MEGABYTE)}\n`;
    expect(errors(await pipe(text, { limitFactor: 1 / 16 })).join()).toMatch(/larger than 1 MB.*--raise-limits FACTOR/);
    expect(ids(await pipe(text, { limitFactor: 1 / 8 }))).toEqual(['ConfigMap/a']);
  });

  it('blank lines', async () => {
    const bytes = gzipSync(Buffer.alloc(MEGABYTE, '\n'));
    expect(errors(await pipe(bytes, { limitFactor: 0.01 })).join()).toMatch(
      /lines in a row hold no document.*--raise-limits FACTOR/,
    );
  });

  it('unpacked size', async () => {
    const blank = Buffer.alloc(2 * MEGABYTE, `#${'a'.repeat(999)}\n`);
    for (const bytes of [gzipSync(gzipSync(blank)), gzipSync(zipSync({ 'a.yaml': blank }))]) {
      expect(errors(await pipe(bytes, { limitFactor: 0.01 })).join()).toMatch(
        /unpacks to over .*--raise-limits FACTOR/,
      );
    }
  });
});

it('a very long unquoted value between brackets is within the limits', async () => {
  expect(ids(await pipe(`${manifest('a')}x: [${'a '.repeat(1e6)}]\n`))).toEqual(['ConfigMap/a']);
});

it('the deepest nesting that can be allowed fits the stack', async () => {
  const text = `${manifest('a')}x: ${nested(1490)}\n`;
  expect(ids(await pipe(text, { limitFactor: 100 }))).toEqual(['ConfigMap/a']);
  expect(errors(await pipe(`${text}y: &a ${nested(5000)}\n`, { limitFactor: 100 })).join()).toMatch(/1500 deep/);
});
