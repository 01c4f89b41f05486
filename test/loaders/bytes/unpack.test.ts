import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { constants, gzipSync } from 'node:zlib';
import { Zip, ZipPassThrough, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { load } from '../../../src/loaders/load.js';
import { errors, folder, ids, list, live, manifest, pipe, tar, told, yaml } from '../support.js';

const packed = (name: string) => readFileSync(`${import.meta.dirname}/../packed/${name}`);
const FILES = { 'dump/a.yaml': Buffer.from(manifest('a')), 'dump/b.yaml': Buffer.from(manifest('b')) };
const BOTH = ['ConfigMap/a', 'ConfigMap/b'];

/** With each size after its data, as macOS and Go write. */
function streamedZip(name: string, content: Uint8Array) {
  const parts: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => parts.push(chunk));
  const member = new ZipPassThrough(name);
  zip.add(member);
  member.push(content, true);
  zip.end();
  return Buffer.concat(parts);
}

describe('archives are known by their content', () => {
  it.each([
    ['tar', tar(FILES)],
    ['tar.gz', gzipSync(tar(FILES))],
    ['tar.gz, compressed twice', gzipSync(gzipSync(tar(FILES)))],
    ['two tars, appended', Buffer.concat(Object.entries(FILES).map(([name, body]) => tar({ [name]: body })))],
    ...['dump.tar.xz', 'dump.tar.zst', 'dump.zip', 'zip64.zip', 'streamed.zip'].map(
      (name) => [name, packed(name)] as const,
    ),
  ])('%s', async (_, bytes) => {
    const root = folder({ 'wrong.yaml': bytes });
    const snapshot = await load([`${root}/wrong.yaml`]);
    expect(snapshot.diagnostics).toEqual([]);
    expect(snapshot.objects.map(({ source }) => source)).toEqual(
      Object.keys(FILES).map((name) => ({ file: `${root}/wrong.yaml/${name}`, line: 1 })),
    );
    expect(ids(await pipe(bytes))).toEqual(BOTH);
  });

  it.each([
    ['tar.gz in zip', zipSync({ 'inner.tgz': gzipSync(tar(FILES)) }), 'inner.tgz'],
    ['a streamed zip in a streamed zip', streamedZip('inner.zip', packed('streamed.zip')), 'inner.zip'],
  ])('nested: %s', async (_, bytes, inner) => {
    const { objects, diagnostics } = await pipe(bytes);
    expect(diagnostics).toEqual([]);
    expect(objects.map(({ source }) => source.file)).toEqual(
      Object.keys(FILES).map((name) => `<stdin>/${inner}/${name}`),
    );
  });

  it('reads long names, in the GNU and the pax form', async () => {
    const name = `${'d'.repeat(120)}/${'d'.repeat(120)}/a.yaml`;
    for (const bytes of [packed('long-name.tar.gz'), tar({ [name]: manifest('a') })]) {
      expect((await pipe(bytes)).objects[0]?.source.file).toBe(`<stdin>/${name}`);
    }
  });

  it('reads gzip files that were appended', async () => {
    expect(ids(await pipe(Buffer.concat([gzipSync(manifest('a')), gzipSync(`---\n${manifest('b')}`)])))).toEqual(BOTH);
  });

  it('skips logs and macOS twins, whatever they hold', async () => {
    const names = ['pod/current.log', 'pod/logs.txt', 'rotated/0.log.20210803.gz', '._a.yaml', '__MACOSX/a.yaml'];
    const snapshot = await pipe(tar({ ...FILES, ...Object.fromEntries(names.map((name) => [name, manifest('log')])) }));
    expect(ids(snapshot)).toEqual(BOTH);
    expect(snapshot.diagnostics).toEqual([]);
  });

  it('keeps the names of members inside the archive', async () => {
    const { objects } = await pipe(
      zipSync({ '../../a.yaml': FILES['dump/a.yaml'], '/etc\\b.yaml': FILES['dump/b.yaml'] }),
    );
    expect(objects.map(({ source }) => source.file)).toEqual(['<stdin>/a.yaml', '<stdin>/etc/b.yaml']);
  });
});

describe('a damaged archive says so', () => {
  const pods = Array.from({ length: 400 }, (_, n) =>
    live('v1', 'Pod', `shop/p${n}`, { uid: createHash('sha256').update(String(n)).digest('hex') }),
  );
  const files = { ...FILES, 'dump/pods.yaml': Buffer.from(yaml(list(pods))) };

  it.each([
    ['tar', tar(files)],
    ['tar.gz', gzipSync(tar(files))],
    ['zip', zipSync(files)],
  ])('%s, cut in half, keeps the whole items and proves nothing', async (_, bytes) => {
    const snapshot = await pipe(bytes.subarray(0, bytes.length / 2));
    const read = snapshot.objects.filter(({ kind }) => kind === 'Pod');
    expect(ids(snapshot).slice(0, 2)).toEqual(BOTH);
    expect(read.length).toBeGreaterThan(100);
    expect(pods).toEqual(expect.arrayContaining(read.map(({ body }) => body)));
    expect(errors(snapshot)).toEqual([
      expect.stringMatching(/^error <stdin>:1 .*truncated/),
      expect.stringMatching(/^error <stdin>\/dump\/pods.yaml:\d+ .*truncated/),
    ]);
    expect(snapshot.coverage.proof('Pod', 'shop')).toBeUndefined();
  });

  it.each(['dump.tar.xz', 'dump.tar.zst', 'streamed.zip', 'long-name.tar.gz'])(
    '%s, wherever it is cut',
    async (name) => {
      const bytes = packed(name);
      const end = name.endsWith('.zip') ? bytes.indexOf('PK\x01\x02') : bytes.length - 4;
      for (let length = 8; length < end; length += 7) {
        expect(errors(await pipe(bytes.subarray(0, length))).join(), `${length} bytes`).toMatch(/truncated/);
      }
    },
  );

  it('tells of a tar that ends between two members', async () => {
    expect(told(await pipe(tar(FILES).subarray(0, 1024)))).toEqual(['error <stdin>:1 the archive is truncated']);
  });

  it.each([
    ['gzip', gzipSync(tar(FILES), { level: constants.Z_NO_COMPRESSION })],
    ['zip', Buffer.from(zipSync(FILES, { level: 0 }))],
  ])('tells of a changed byte in %s', async (format, bytes) => {
    bytes.write('x', bytes.indexOf('name: a') + 6);
    expect(errors(await pipe(bytes)).join()).toContain(`the ${format} data is damaged`);
  });

  it.each([
    [packed('encrypted.zip'), /dump\/a.yaml:1 this member is encrypted/],
    [Buffer.from('BZh91AY&SY'), /bzip2 is not supported/],
    [Buffer.concat([packed('dump.tar.xz'), packed('dump.tar.xz')]), /more data follows the first xz stream/],
    [tar({ 'a.tar': tar({ 'b.tar': tar(FILES) }) }), /a.tar\/b.tar:1 archives are opened two deep/],
    [tar({ 'notes.md': 'hello' }), /<stdin>:1 no Kubernetes object/],
  ])('names what it cannot open (%#)', async (bytes, message) => {
    expect(errors(await pipe(bytes))).toEqual([expect.stringMatching(message)]);
  });
});
