import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createListMetadata } from '../../../src/loaders/formats/redacted.js';
import { load, loadText } from '../../../src/loaders/load.js';
import { folder, json, list, live, tar, yaml } from '../support.js';

const pod = live('v1', 'Pod', 'shop/web');

it('a ComponentStatus, which has no uid, leaves the coverage of its List alone', async () => {
  const status = { apiVersion: 'v1', kind: 'ComponentStatus', metadata: { name: 'etcd-0', creationTimestamp: null } };
  expect((await loadText(yaml(list([status, pod])))).coverage.proof('Pod', 'shop')).toBeDefined();
});

it("reads crust-gather's time stamp", async () => {
  const root = folder({
    'collected.timestamp': '"2026-08-03 12:30:45.123456789 UTC"',
    'namespaces/shop/v1/pod/web.yaml': yaml(pod),
  });
  expect((await load(root)).capturedAt).toBe('2026-08-03T12:30:45Z');
});

it('a Velero backup covers all but the kinds that it excludes', async () => {
  const spec = { excludedNamespaceScopedResources: ['volumesnapshots.snapshot.storage.k8s.io', 'configmaps'] };
  const { coverage } = await load(
    folder({
      'velero-backup.json': json({
        ...live('velero.io/v1', 'Backup', 'velero/nightly'),
        spec,
        status: { phase: 'Completed' },
      }),
      'nightly.tar.gz': gzipSync(tar({ 'resources/pods/namespaces/shop/web.json': json(pod) })),
    }),
  );
  expect(coverage.proof('Secret', 'shop')).toBeDefined();
  expect(coverage.proof('ConfigMap', 'shop')).toBeUndefined();
  expect(coverage.proof('VolumeSnapshot.snapshot.storage.k8s.io', 'shop')).toBeUndefined();
});

describe('a redacted capture', () => {
  async function redact() {
    const original = await load(
      folder({
        'namespaces/shop/apps/replicasets.yaml': yaml(list([], 'ReplicaSetList', 'apps/v1')),
        'pod.yaml': yaml(pod),
      }),
    );
    return yaml({ ...list([pod]), metadata: createListMetadata(original, '2026-03-02T08:00:00Z') });
  }

  it('has the coverage and the time of the original, and infers no more', async () => {
    const { coverage, capturedAt } = await loadText(await redact());
    expect(capturedAt).toBe('2026-03-02T08:00:00Z');
    expect(coverage.proof('ReplicaSet.apps', 'shop')).toBeDefined();
    expect(coverage.proof('Pod', 'shop')).toBeUndefined();
  });

  it('of a later format proves nothing, and says so', async () => {
    const { coverage, diagnostics } = await loadText((await redact()).replace('formatVersion: 1', 'formatVersion: 2'));
    expect(diagnostics.map(({ code }) => code)).toEqual(['unsupported-format']);
    expect(coverage.proof('ReplicaSet.apps', 'shop')).toBeUndefined();
  });
});
