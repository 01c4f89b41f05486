import { describe, expect, it } from 'vitest';
import { buildGraph, findObject, impactOf, loadText } from '../../../src/index.js';
import { cluster, minutesAgo, object } from '../../support/objects.js';

describe('volumes', () => {
  const [claim, volume, pod, set] = [
    'PersistentVolumeClaim/db/data-db-0',
    'PersistentVolume/pv-1',
    'Pod/db/db-0',
    'StatefulSet.apps/db/db',
  ];
  const objects = (policy: string, claimFields = {}) => [
    object(set, { spec: { volumeClaimTemplates: [{ metadata: { name: 'data' } }] } }),
    object(pod, {
      owners: [set],
      spec: { nodeName: 'a', volumes: [{ persistentVolumeClaim: { claimName: 'data-db-0' } }] },
    }),
    object(claim, { finalizers: ['kubernetes.io/pvc-protection'], spec: { volumeName: 'pv-1' }, ...claimFields }),
    object(volume, {
      spec: { persistentVolumeReclaimPolicy: policy, claimRef: { namespace: 'db', name: 'data-db-0' } },
    }),
  ];

  it('stay when their StatefulSet goes', async () => {
    expect((await cluster(objects('Delete'))).effects(set)).toEqual({
      [set]: 'deleted',
      [pod]: 'deleted',
      [claim]: 'kept',
    });
  });

  it.each([
    ['Delete', 'deleted volume'],
    ['Retain', 'kept'],
  ])('follow the policy %s once the Pod lets go', async (policy, effect) => {
    const { effects } = await cluster(objects(policy));
    expect(effects(claim)).toEqual({ [claim]: 'stuck' });
    expect(effects([claim, pod])).toEqual({ [claim]: 'recreated', [pod]: 'recreated', [volume]: effect });
  });

  it('come back empty, which is said', async () => {
    const { effects } = (await cluster(objects('Delete'))).impact([claim, pod]);
    expect(effects.find(({ id }) => id === claim)?.because).toContain('EMPTY');
  });

  it('are lost later when a mounted claim is deleted, and at once when its Pod then goes', async () => {
    expect((await cluster(objects('Delete'))).impact(claim).deferred).toMatchObject([{ id: volume, loss: 'volume' }]);
    expect((await cluster(objects('Retain'))).impact(claim).deferred).toEqual([]);
    const { effects } = await cluster(objects('Delete', { deletionTimestamp: minutesAgo(1) }));
    expect(effects(set)).toEqual({
      [set]: 'deleted',
      [pod]: 'deleted',
      [claim]: 'deleted',
      [volume]: 'deleted volume',
    });
  });

  it('are a pending loss while only a Pod holds the claim', async () => {
    const { findings } = await cluster(objects('Delete', { deletionTimestamp: minutesAgo(1) }));
    expect(findings()).toEqual([`error pending-destruction ${claim}`]);
  });
});

describe("a claim's manifest", () => {
  const manifest = (apiVersion, kind, metadata, fields) => ({ apiVersion, kind, metadata, ...fields });
  const annotations = { 'storageclass.kubernetes.io/is-default-class': 'true' };
  const retaining = manifest(
    'storage.k8s.io/v1',
    'StorageClass',
    { name: 'safe', annotations },
    { reclaimPolicy: 'Retain' },
  );
  const reserved = (policy) =>
    manifest(
      'v1',
      'PersistentVolume',
      { name: 'disk' },
      { spec: { persistentVolumeReclaimPolicy: policy, claimRef: { namespace: 'db', name: 'data' } } },
    );

  it.each([
    ['with no class in the input', {}, [], true],
    ['under a default class that retains', {}, [retaining], false],
    ['that names another class', { storageClassName: 'fast' }, [retaining], true],
    ['with a reserved volume that is retained', { storageClassName: '' }, [reserved('Retain')], false],
    ['with a reserved volume that is deleted', { storageClassName: '' }, [reserved('Delete')], true],
  ])('%s', async (_, spec, others, lost) => {
    const items = [manifest('v1', 'PersistentVolumeClaim', { namespace: 'db', name: 'data' }, { spec }), ...others];
    const graph = buildGraph(await loadText(JSON.stringify({ apiVersion: 'v1', kind: 'List', items }), 'a.json'));
    expect(impactOf(graph, [{ node: findObject(graph, 'pvc/data') }]).effects.some(({ loss }) => loss)).toBe(lost);
  });
});
