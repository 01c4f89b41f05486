import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { load } from '../../../src/loaders/load.js';
import { errors, folder, ids, manifest, pipe } from '../support.js';

const packed = (name: string) => readFileSync(`${import.meta.dirname}/../packed/${name}`);

it.each(['dump.tar.zst', 'sha256.tar.xz'])('a flipped bit in %s is reported, or changes nothing', async (name) => {
  const original = packed(name);
  const expected = JSON.stringify((await pipe(original)).objects);
  expect(ids(await pipe(original))).toEqual(['ConfigMap/a', 'ConfigMap/b']);
  for (let position = 0; position < original.length; position += Math.ceil(original.length / 25)) {
    const damaged = Buffer.from(original);
    damaged[position]! ^= 4;
    const snapshot = await pipe(damaged);
    if (errors(snapshot).length === 0) expect(JSON.stringify(snapshot.objects), `byte ${position}`).toBe(expected);
  }
});

it('refuses xz inside xz', async () => {
  expect(errors(await pipe(packed('nested.tar.xz')))).toEqual([expect.stringContaining('xz inside xz')]);
});

it('takes zero bytes for an empty archive only under the name of one', async () => {
  const zeros = Buffer.alloc(1024);
  const bundle = await load(folder({ 'a.yaml': manifest('a'), 'empty.tar': zeros, 'empty.tgz': gzipSync(zeros) }));
  expect(bundle.diagnostics).toEqual([]);
  expect(errors(await load(folder({ 'a.yaml': manifest('a'), 'lost.yaml': zeros })))).toHaveLength(1);
});
