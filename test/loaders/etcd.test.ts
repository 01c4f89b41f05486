import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { buildGraph } from '../../src/controllers/index.js';
import { load } from '../../src/loaders/load.js';
import { folder, hasShared, ids, pipe, SHARED, told } from './support.js';

const FIXTURE = 'test/fixtures/etcd/snapshot.db.gz';
const SNAPSHOT = gunzipSync(readFileSync(FIXTURE));
const PAGE = 4096;
/** Without the SHA-256 at its end, as when a member's own file is copied. Damage then has to be found page by page. */
const UNSIGNED = SNAPSHOT.subarray(0, -32);

const bodies = ({ objects }) => new Map(objects.map(({ id, body }) => [id, JSON.parse(JSON.stringify(body))]));
const errorsOf = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error');

function altered(bytes, change) {
  const copy = Buffer.from(bytes);
  change(copy);
  return copy;
}

test('objects are as kubectl printed them', async () => {
  const decoded = bodies(await load(FIXTURE));
  const printed = bodies(await load('test/fixtures/etcd/kubectl.json.gz'));
  expect(printed.size).toBeGreaterThan(10);
  for (const [id, body] of printed) expect(decoded.get(id), id).toEqual(body);
});

test.skipIf(!hasShared)('a recorded cluster is as kubectl printed it, apart from stored versions', async () => {
  const [decoded, printed] = await Promise.all(
    ['db', 'yaml'].map(async (form) => bodies(await load(`${SHARED}/postmortem/before.${form}.gz`))),
  );
  for (const body of [...decoded.values(), ...printed.values()]) delete body.apiVersion;
  expect(decoded).toEqual(printed);
});

test('a deleted object is gone, and a kind that is not stored is not captured', async () => {
  const snapshot = await load(FIXTURE);
  expect(ids(snapshot)).not.toContain('ConfigMap/shop/removed');
  expect(snapshot.coverage.proof('ConfigMap', 'shop')).toMatch(/etcd snapshot/);
  expect(snapshot.coverage.proof('PersistentVolume', '')).toMatch(/etcd snapshot/);
  expect(snapshot.coverage.proof('ComponentStatus', '')).toBeUndefined();
  expect(snapshot.inputs).toMatchObject([{ format: 'etcd-snapshot' }]);
});

test('an encrypted object exists and is unreadable, so its Helm release is not called gone', async () => {
  const snapshot = await load(FIXTURE);
  expect(told(snapshot)).toEqual([
    `note ${FIXTURE}:1 the etcd snapshot holds 3 encrypted objects (Secret and Vault.example.org), of which only the names can be read`,
  ]);
  const graph = buildGraph(snapshot);
  for (const id of ['Secret/shop/web-login', 'Vault.example.org/shop/main'])
    expect(graph.healthOf(graph.index.get(id))).toEqual({
      status: 'unknown',
      reason: 'it is encrypted in the etcd snapshot',
    });
  expect(graph.ownerOf(graph.index.get('Deployment.apps/shop/web')).owner.absence.state).toBe('not-captured');
});

test.each([
  ['on-demand-node1.example.org-1767000000', SNAPSHOT],
  ['etcd-snapshot-node1-1767000000.zip', zipSync({ 'etcd-snapshot-node1-1767000000': SNAPSHOT })],
  ['snapshot_2026-01-01_120000.db', SNAPSHOT],
  ['member/snap/db', UNSIGNED],
])('%s is found in a folder', async (name, bytes) => {
  const snapshot = await load(folder({ [name]: bytes, 'Thumbs.db': Buffer.alloc(PAGE * 3, 7) }));
  expect(errorsOf(snapshot)).toEqual([]);
  expect(ids(snapshot)).toEqual(ids(await load(FIXTURE)));
});

test.each([
  ['is cut', SNAPSHOT.subarray(0, 40 * PAGE), 'truncated', /it has 163840 of its \d+ bytes/],
  [
    'was altered',
    altered(SNAPSHOT, (bytes) => (bytes[30 * PAGE + 999] ^= 1)),
    'damaged',
    /does not match the checksum/,
  ],
  ['lost its pages', altered(UNSIGNED, (bytes) => bytes.fill(0, 9 * PAGE)), 'damaged', /^page \d+ of the etcd/],
  [
    'has no whole header',
    altered(UNSIGNED, (bytes) => (bytes[40] ^= 1) + (bytes[PAGE + 40] ^= 1)),
    'damaged',
    /both header pages/,
  ],
])('a snapshot that %s is an error, and proves nothing gone', async (_, bytes, code, message) => {
  const snapshot = await pipe(bytes);
  expect(errorsOf(snapshot)).toContainEqual(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  expect(snapshot.coverage.proof('ConfigMap', 'shop')).toBeUndefined();
});

test('a snapshot past the limit is refused', async () => {
  const padded = Buffer.concat([UNSIGNED, Buffer.alloc(2 ** 23)]);
  expect(errorsOf(await pipe(padded, { limitFactor: 2 ** -11 }))).toMatchObject([{ code: 'over-limit' }]);
});

test('cut and altered pages never crash the reader, and are always noticed when there is a checksum', async () => {
  // Most of a page's structure is in its first bytes.
  const offset = fc.oneof(fc.nat(63), fc.nat(PAGE - 1));
  const edit = fc.tuple(fc.nat(UNSIGNED.length / PAGE - 1), offset, fc.integer({ min: 1, max: 255 }));
  const edits = fc.uniqueArray(edit, { minLength: 1, maxLength: 40, selector: ([page, at]) => page * PAGE + at });
  const cut = fc.option(fc.nat(UNSIGNED.length), { freq: 2 });
  await fc.assert(
    fc.asyncProperty(edits, cut, fc.boolean(), async (changes, end, hasChecksum) => {
      const bytes = altered(hasChecksum ? SNAPSHOT : UNSIGNED, (copy) => {
        for (const [page, at, bits] of changes) copy[page * PAGE + at] ^= bits;
      });
      const snapshot = await pipe(bytes.subarray(0, end ?? undefined));
      expect(bodies(snapshot).size).toBe(snapshot.objects.length);
      if (hasChecksum && end === null) expect(errorsOf(snapshot)).not.toEqual([]);
    }),
    { seed: 27, numRuns: Number(process.env.FUZZ_RUNS ?? 120) },
  );
});
