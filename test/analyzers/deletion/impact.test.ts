import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { listControllers } from '../../../src/controllers/index.js';
import { assembleGraph } from '../../../src/graph/build.js';
import { finalizer } from '../../../src/graph/deletion-facts.js';
import { findObject, impactOf, load, mayLoseData } from '../../../src/index.js';
import { UNREADABLE } from '../../../src/model/redaction.js';
import { cluster, minutesAgo, object, reference } from '../../support/objects.js';

const RECORDED = 'test/fixtures/control-plane';

describe('as a real control plane did', async () => {
  const snapshot = await load([`${RECORDED}/before.json`], { coverage: 'complete' });
  // The recording held objects with a finalizer that no controller removed. A capture cannot show that, so it is stated.
  const blocked = { because: 'no controller runs', remedy: 'Remove it.' };
  const deletion = ({ finalizers }) =>
    finalizers.filter((name) => name === 'kubernetes.example/hold').map((name) => finalizer(name, { blocked }));
  const absent = { system: 'absent', title: 'Absent', resources: [{ match: '*', deletion }] };
  const graph = assembleGraph(snapshot, [absent, ...listControllers()], {});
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

describe('an object that is encrypted in an etcd snapshot', () => {
  const encrypted = { annotations: { [UNREADABLE]: 'it is encrypted in the etcd snapshot' } };
  const [CLAIM, VOLUME, QUEUE] = ['PersistentVolumeClaim/web/data', 'PersistentVolume/disk', 'Queue.example.org/web/q'];
  const claim = object(CLAIM, { spec: { volumeName: 'disk' } });

  it.each<[string, string, object[], boolean]>([
    ['a custom resource', QUEUE, [object(QUEUE, encrypted)], true],
    ['a volume', VOLUME, [object(VOLUME, encrypted)], true],
    ['the claim of such a volume', CLAIM, [claim, object(VOLUME, encrypted)], true],
    ['its Namespace', 'Namespace/web', [object('Namespace/web'), object(QUEUE, encrypted)], true],
    ['what may own such a claim', QUEUE, [object(QUEUE), object(CLAIM, encrypted)], true],
    ['a Secret', 'Secret/web/key', [object('Secret/web/key', encrypted)], false],
    ['a neighbour', 'Deployment.apps/web/api', [object('Deployment.apps/web/api'), object(QUEUE, encrypted)], false],
  ])('deleting %s', async (_, target, objects, stops) => {
    expect(mayLoseData((await cluster(objects)).impact(target))).toBe(stops);
  });
});

it('does not rely on a refusal that ends with the deletion of something that was not captured', async () => {
  const TENANT = 'Tenant.capsule.clastix.io/oil';
  const binding = object('RoleBinding.rbac.authorization.k8s.io/oil-prod/admin', {
    labels: { 'projectcapsule.dev/managed-by': 'controller' },
    owners: [reference(TENANT)],
  });
  const { impact } = await cluster([object(TENANT), binding], { coverage: 'partial' });
  expect(impact(TENANT, 'foreground').deferred).toMatchObject([{ id: TENANT, loss: 'volume' }]);
});
