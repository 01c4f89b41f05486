// Real captures and public bundles. The counts are those of their READMEs.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { extract } from 'tar';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { load } from '../../src/loaders/load.js';
import { groupOf, typeOf } from '../../src/model/id.js';
import { getList, getString } from '../../src/model/json.js';
import type { Snapshot } from '../../src/model/snapshot.js';
import { readReference } from '../loaders/oracle.js';
import { errors, hasShared, ids, pipe, SHARED } from '../loaders/support.js';

const set = (name: string) => load([`${SHARED}/public/${name}.tar.gz`]);

/** The ownerReferences that no object answers to by uid. */
function unresolved({ objects, coverage }: Snapshot) {
  const uids = new Set(objects.map(({ uid }) => uid));
  return objects.flatMap(({ body, namespace }) =>
    getList(body, 'metadata', 'ownerReferences')
      .filter((reference) => !uids.has(getString(reference, 'uid')))
      .map((reference) =>
        typeOf({ group: groupOf(getString(reference, 'apiVersion')), kind: getString(reference, 'kind')! }),
      )
      .map((type) => ({ type, listed: (coverage.proof(type, namespace) ?? coverage.proof(type, '')) !== undefined })),
  );
}

describe.skipIf(!hasShared)('public sets, straight from their archives', () => {
  it.each([
    ['must-gather-aws', 'must-gather', 8312, ['ReplicaSet.apps']],
    ['support-bundle-kurl', 'support-bundle', 246 + 32, Array(21).fill('DaemonSet.apps')],
    ['cluster-info-dump-stdout', 'cluster-info-dump', 98, []],
  ])('%s', async (name, format, count, missing) => {
    const snapshot = await set(name);
    expect(errors(snapshot)).toEqual([]);
    expect(snapshot.inputs[0]?.format).toBe(format);
    expect(snapshot.objects).toHaveLength(count);
    expect(unresolved(snapshot)).toEqual(missing.map((type) => ({ type, listed: false })));
  });

  it.each([
    // Five of the 33 untyped entries repeat another's name.
    ['insights-archive-sample', 73 + 33 - 5],
    ['controller-objects', 129],
    ['gitops-manifests', 277],
  ])('%s', async (name, count) => {
    const snapshot = await set(name);
    expect(errors(snapshot)).toEqual([]);
    expect(new Set(ids(snapshot)).size).toBe(count);
    expect(unresolved(snapshot).filter(({ listed }) => listed)).toEqual([]);
  });
});

describe.skipIf(!hasShared)('captures', () => {
  it.each(readdirSync(hasShared ? `${SHARED}/captures/healthy/partial` : '.'))(
    '%s calls no owner gone',
    async (name) => {
      const snapshot = await load([`${SHARED}/captures/healthy/partial/${name}`]);
      expect(snapshot.diagnostics).toEqual([]);
      expect(snapshot.coverage.everyKind).toBe(false);
      expect(unresolved(snapshot).length).toBeGreaterThan(0);
      expect(unresolved(snapshot).filter(({ listed }) => listed)).toEqual([]);
    },
  );

  it('knows a dump of every kind, and withdraws that once it is cut short', async () => {
    const whole = gunzipSync(readFileSync(`${SHARED}/captures/healthy/cluster.yaml.gz`));
    expect((await pipe(whole)).coverage.everyKind).toBe(true);
    const { coverage } = await pipe(whole.subarray(0, -5000));
    expect(coverage.everyKind).toBe(false);
    expect(coverage.proof('Pod', 'shop')).toBeUndefined();
  });

  it('passes over the chart in the Git repository', async () => {
    const { diagnostics, attachments } = await load([`${SHARED}/captures/healthy/manifests`]);
    expect(diagnostics).toEqual([]);
    expect(attachments.map(({ file }) => basename(file))).toEqual(['Chart.yaml', 'cache.yaml', 'values.yaml']);
  });
});

describe.skipIf(!hasShared)('every file gives the values and lines of the yaml package', () => {
  let unpacked = '';
  const below = (root: string) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => join(root, name));

  beforeAll(() => {
    unpacked = mkdtempSync(join(tmpdir(), 'ownergraph-'));
    for (const file of [...below(`${SHARED}/public`), ...below(`${SHARED}/captures`)]) {
      if (file.endsWith('.tar.gz')) extract({ file, cwd: unpacked, sync: true });
    }
  });
  afterAll(() => rmSync(unpacked, { recursive: true, force: true }));

  it.each([
    ['in the captures', () => `${SHARED}/captures`, 3000],
    ['in the archives', () => unpacked, 9000],
  ])(
    '%s',
    async (_, root, atLeast) => {
      let compared = 0;
      for (const file of below(root()).filter((name) => /\.(ya?ml|json)(\.gz)?$/.test(name))) {
        const bytes = file.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file);
        const { objects } = await pipe(bytes);
        if (objects.length === 0) continue;
        // A star cannot start a value, so redaction masks are swapped for a word on both sides.
        const unmask = (source: string) => source.replaceAll('***HIDDEN***', 'HIDDEN');
        const reference = readReference(unmask(bytes.toString()))!;
        const byLine = new Map([...reference.documents, ...reference.items].map((entry) => [entry.line, entry]));
        for (const { body, source, locator } of objects) {
          const expected = byLine.get(source.line)!;
          expect(unmask(JSON.stringify(body)), `${file}:${source.line}`).toBe(JSON.stringify(expected.value));
          const fields = expected.fields().filter(([path]) => !path.join().includes('HIDDEN'));
          expect(
            fields.filter(([path, line]) => locator.lineOf(path) !== line),
            file,
          ).toEqual([]);
          compared += 1;
        }
      }
      expect(compared).toBeGreaterThan(atLeast);
    },
    600_000,
  );
});
