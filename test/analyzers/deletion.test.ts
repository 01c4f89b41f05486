import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildGraph, findObject, impactOf, load } from '../../src/index.js';
import { cluster, minutesAgo, object, reference } from '../support/objects.js';

const RECORDED = 'test/fixtures/control-plane';

describe('as a real control plane did', async () => {
  const graph = buildGraph(await load([`${RECORDED}/before.json`], { coverage: 'complete' }));
  const { cases } = JSON.parse(readFileSync(`${RECORDED}/seen.json`, 'utf8'));

  it.each(cases)('$name', ({ targets, cascade, deleted, stuck }) => {
    const { effects } = impactOf(
      graph,
      targets.map((id) => ({ node: findObject(graph, id), cascade })),
    );
    const having = (wanted) =>
      effects.filter(({ effect, id }) => effect === wanted && !id.startsWith('Release.')).map(({ id }) => id);
    expect({ deleted: having('deleted'), stuck: having('stuck') }).toEqual({ deleted, stuck });
  });
});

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

it('says what a partial capture cannot tell', async () => {
  const id = 'ConfigMap/a/b';
  const { impact } = await cluster([object(id, { finalizers: ['backup.example.org/hold'] })], { coverage: 'partial' });
  expect(impact(id)).toMatchObject({
    effects: [{ effect: 'deleted' }],
    caveats: [expect.stringContaining('not a dump of every kind'), expect.stringContaining('backup.example.org/hold')],
  });
});

it('refuses to delete the default namespace', async () => {
  expect(
    (await cluster([object('Namespace/default'), object('ConfigMap/default/a')])).effects('Namespace/default'),
  ).toEqual({ 'Namespace/default': 'refused' });
});

it('follows a stuck namespace to the object that holds it, as one finding', async () => {
  const [deletionTimestamp, held] = [minutesAgo(30), 'ConfigMap/old/held'];
  const { findings, explain } = await cluster([
    object('Namespace/old', { deletionTimestamp }),
    object(held, { deletionTimestamp, finalizers: ['backup.example.org/hold'] }),
  ]);
  expect(findings()).toEqual([`error stuck-deletion ${held}`]);
  expect(explain('Namespace/old').deletion?.blockers).toMatchObject([{ object: held }]);
});

it.each([
  [1, []],
  [30, ['error stuck-deletion Pod/a/b']],
])('takes a Pod that has been terminating for %i minutes for %j', async (minutes, expected) => {
  expect((await cluster([object('Pod/a/b', { deletionTimestamp: minutesAgo(minutes) })])).findings()).toEqual(expected);
});

it.each([undefined, 'foreground'] as const)('ends on an owner chain 20,000 deep (%s)', async (cascade) => {
  const link = (depth: number) => `ConfigMap/a/c${depth}`;
  const chain = Array.from({ length: 20_000 }, (_, depth) =>
    object(link(depth), { owners: depth > 0 ? [reference(link(depth - 1))] : [] }),
  );
  const { impact, findings } = await cluster(chain);
  expect(impact(link(0), cascade).effects.filter(({ effect }) => effect === 'deleted')).toHaveLength(chain.length);
  expect(findings()).toEqual([]);
});

it('quotes a stuck namespace when what holds it was not captured', async () => {
  const status = {
    conditions: [
      { type: 'NamespaceFinalizersRemaining', status: 'True', message: 'kro.run/finalizer in 1 resource instances' },
    ],
  };
  const { explain } = await cluster([object('Namespace/old', { deletionTimestamp: minutesAgo(30), status })], {
    coverage: 'partial',
  });
  expect(explain('Namespace/old').deletion?.blockers[0].message).toContain(
    'not captured (kro.run/finalizer in 1 resource instances)',
  );
});
