import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { aliases, folder, manifest } from '../loaders/support.js';
import { runProcess } from '../support/cli.js';

const MEGABYTE = 2 ** 20;

/** The command must refuse the input itself, and not be aborted by Node. */
function run(heap: number, input: string | Buffer) {
  const env = { NODE_OPTIONS: `--max-old-space-size=${heap}` };
  const { status, stderr } = runProcess(['map', '-f', `${folder({ 'input.yaml': input })}/input.yaml`], { env });
  expect(status).toBe(2);
  return stderr;
}

it.each([
  ['a billion aliases', () => manifest('a') + aliases(9), /aliases expand/],
  ['a million brackets', () => `${manifest('a')}x: &a ${'['.repeat(1e6)}`, /--raise-limits/],
  ['dashes 100,000 deep', () => `${manifest('a')}x: &a\n${'- '.repeat(1e5)}1\n`, /nested more than/],
  ['millions of irregular values', () => `${manifest('a')}x: &a [${'1,'.repeat(4e6)}]\n`, /--raise-limits/],
  [
    'a gigabyte of one letter',
    () => Buffer.concat(Array(64).fill(gzipSync('x'.repeat(16 * MEGABYTE)))),
    /--raise-limits/,
  ],
])('%s', (_, input, message) => {
  expect(run(512, input())).toMatch(message);
});

it('more objects than fit', () => {
  const object = '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a"},"spec":[{},{},{},{},{},{},{},{}]}\n';
  expect(run(256, object.repeat(600_000))).toMatch(/does not fit in Node's heap.*max-old-space-size/);
});
