import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { errors, folder, ids, manifest, pipe } from './support.js';

const MEGABYTE = 2 ** 20;
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const aliases = (levels: number) =>
  Array.from(
    { length: levels },
    (_, n) =>
      `l${n}: &l${n} [${Array(10)
        .fill(n === 0 ? 'x' : `*l${n - 1}`)
        .join()}]\n`,
  ).join('');

describe('a limit names the flag that raises it', () => {
  it.each([
    ['document size', `${manifest('a')}data: ${'x'.repeat(17 * MEGABYTE)}\n`, /larger than 16 MB/],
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

  it('unpacked size', async () => {
    const blank = Buffer.alloc(8 * MEGABYTE, `${' '.repeat(99)}\n`);
    for (const bytes of [gzipSync(gzipSync(blank)), gzipSync(zipSync({ 'a.yaml': blank }))]) {
      expect(errors(await pipe(bytes, { limitFactor: 0.05 })).join()).toMatch(
        /unpacks to over .*--raise-limits FACTOR/,
      );
    }
  });
});

it('a very long unquoted value between brackets is within the limits', async () => {
  expect(ids(await pipe(`${manifest('a')}x: [${'a '.repeat(5e6)}]\n`))).toEqual(['ConfigMap/a']);
});

it('the deepest nesting that can be allowed fits the stack', async () => {
  const text = `${manifest('a')}x: ${nested(1490)}\n`;
  expect(ids(await pipe(text, { limitFactor: 100 }))).toEqual(['ConfigMap/a']);
  expect(errors(await pipe(`${text}y: &a ${nested(50_000)}\n`, { limitFactor: 100 })).join()).toMatch(/1500 deep/);
});

describe('under a small heap', () => {
  const loader = buildSync({
    stdin: {
      contents: `import { load } from './load.js';
        console.log(JSON.stringify((await load(['-'])).diagnostics.map(({ message }) => message)));`,
      resolveDir: `${import.meta.dirname}/../../src/loaders`,
    },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    write: false,
  }).outputFiles[0]!.text;

  function run(heap: number, input: string | Buffer) {
    const env = { ...process.env, NODE_PATH: `${import.meta.dirname}/../../node_modules` };
    const script = `${folder({ 'load.mjs': loader })}/load.mjs`;
    const { status, stdout } = spawnSync(process.execPath, [`--max-old-space-size=${heap}`, script], { input, env });
    expect(status).toBe(0);
    return stdout.toString();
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
});
