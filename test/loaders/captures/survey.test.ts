import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { load, loadCaptures, type LoadOptions } from '../../../src/loaders/load.js';
import { folder, ids, list, live, manifest, tar, yaml } from '../support.js';

const MONDAY = '2026-03-02T08:00:00Z';
const TUESDAY = '2026-03-03T08:00:00Z';

const object = (cluster: string, kind: string, place: string, metadata: object = {}) =>
  live('v1', kind, place, { uid: `${cluster}-${kind}-${place}`, creationTimestamp: MONDAY, ...metadata });
const workloads = (cluster: string) => ['Pod', 'Service', 'ConfigMap'].map((kind) => object(cluster, kind, 'shop/web'));
const dump = (cluster: string, ...more: object[]) =>
  yaml(list([object(cluster, 'Namespace', 'kube-system'), ...workloads(cluster), ...more]));
const later = object('east', 'Pod', 'shop/later', { creationTimestamp: TUESDAY });

async function countByCapture(paths: string | string[], options?: LoadOptions) {
  const counts: Record<string, number> = {};
  for await (const { name, alone, snapshot } of loadCaptures(paths, options)) {
    expect(snapshot.mixedClusters).toBeUndefined();
    counts[alone ? 'alone' : name] = snapshot.objects.length;
  }
  return counts;
}

describe('two clusters', () => {
  it('are told apart by the uid of kube-system', async () => {
    const root = folder({ 'east.yaml': dump('east'), 'west.yaml': dump('west') });
    expect((await load(root)).mixedClusters).toEqual([`${root}/east.yaml`, `${root}/west.yaml`]);
    expect(await countByCapture(root)).toEqual({ east: 4, west: 4 });
  });

  it('are told apart when most shared ids have different uids', async () => {
    const root = folder({ 'a.yaml': yaml(list(workloads('east'))), 'b.yaml': yaml(list(workloads('west'))) });
    expect((await load(root)).mixedClusters).toHaveLength(2);
  });

  it('each have their own file, size and hash', async () => {
    const root = folder({ 'east.yaml': dump('east', later), 'west.yaml': dump('west') });
    for await (const { path, snapshot } of loadCaptures(root, { hash: true })) {
      expect(snapshot.inputs).toEqual((await load(path, { hash: true })).inputs);
    }
  });

  it('are noticed in one file', async () => {
    const root = folder({ 'both.yaml': `${dump('east')}---\n${dump('west')}` });
    expect((await load(root)).mixedClusters).toHaveLength(2);
  });

  it('keep the files of their own folders, also inside one archive', async () => {
    const files = Object.fromEntries(
      ['east', 'west'].flatMap((cluster) => [
        [`${cluster}/all.yaml`, dump(cluster)],
        [`${cluster}/secrets.yaml`, yaml(list([object(cluster, 'Secret', `shop/${cluster}`)]))],
        [`${cluster}/repo/a.yaml`, manifest(cluster)],
      ]),
    );
    const expected = { east: 6, west: 6, 'other files': 1 };
    expect(await countByCapture(folder({ ...files, 'shared.yaml': manifest('a') }))).toEqual(expected);
    const archive = gzipSync(tar({ ...files, 'shared.yaml': manifest('a') }));
    expect(await countByCapture(folder({ 'fleet.tgz': archive }))).toEqual(expected);
  });

  it('are kept apart when one is piped', async () => {
    async function* stdin() {
      yield Buffer.from(dump('west', object('west', 'Secret', 'shop/a')));
    }
    const counts = await countByCapture(['-', folder({ 'east.yaml': dump('east') })], { stdin: stdin() });
    expect(Object.values(counts).sort()).toEqual([4, 5]);
  });
});

describe('one cluster', () => {
  it('at two times is two captures, which load merges with a note', async () => {
    const root = folder({ 'monday/cluster.yaml': dump('east'), 'tuesday/cluster.yaml': dump('east', later) });
    expect(await countByCapture(root)).toEqual({ monday: 4, tuesday: 5 });
    const merged = await load(root);
    expect(merged.mixedClusters).toBeUndefined();
    expect(merged.diagnostics.map(({ code }) => code)).toEqual(['merged-captures']);
  });

  it('in partial dumps, with manifests beside them, is one capture that is read once', async () => {
    const files = {
      'all.yaml': dump('east'),
      'pods.yaml': yaml(list([workloads('east')[0], later])),
      'a.yaml': manifest('a'),
    };
    let reports = 0;
    expect(await countByCapture(folder(files), { onProgress: () => (reports += 1) })).toEqual({ alone: 6 });
    expect(reports).toBe(3);
  });

  it('stays one when a StatefulSet has created its Pods again', async () => {
    const pods = (run: string) =>
      yaml(
        list(['db-0', 'db-1'].map((name) => object(run, 'Pod', `shop/${name}`, { ownerReferences: [{ uid: 'db' }] }))),
      );
    const snapshot = await load(folder({ 'a.yaml': pods('first'), 'b.yaml': pods('second') }));
    expect(snapshot.mixedClusters).toBeUndefined();
    expect(ids(snapshot)).toEqual(['Pod/shop/db-0', 'Pod/shop/db-1']);
  });
});
