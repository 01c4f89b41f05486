// The sequences of requests are those that kube-controller-manager 1.34 was seen to send.
import { describe, expect, it } from 'vitest';
import { postmortemOf } from '../../../src/analyzers/postmortem/postmortem.js';
import { diff } from '../../../src/index.js';
import { account, auditGraph, COLLECTOR, event, PROVISIONER } from '../../support/audit.js';
import {
  claim,
  CLAIM,
  database,
  NAMESPACE,
  old,
  pod,
  POD,
  SET,
  statefulSet,
  volume,
  VOLUME,
} from '../../support/database.js';
import { cluster, helmRecord, minutesAgo, NOW, object } from '../../support/objects.js';

const PROTECTION = account('pvc-protection-controller');
const namespace = old(NAMESPACE);

async function ask(before?: object[], after?: object[], events?: object[]) {
  const answer = postmortemOf({
    before: before && (await cluster(before)).graph,
    after: after && (await cluster(after, { at: minutesAgo(-5) })).graph,
    audit: events && (await auditGraph(events)),
  });
  return {
    ...answer,
    told: answer.incidents.map(({ requests, deleted }) => [requests.map(({ user }) => user).join(), ...deleted]),
  };
}

const claimGoes = (at: number) => [
  event(at, PROTECTION, `update ${CLAIM}`),
  event(at + 0.2, PROVISIONER, `delete ${VOLUME}`),
];
const cascade = (at: number) => [
  event(at + 0.01, COLLECTOR, `delete ${POD}`),
  event(at + 0.02, COLLECTOR, `delete ${CLAIM}`),
  ...claimGoes(at + 1),
];
const deleteSet = (at: number, user: string, more = {}) => event(at, user, `delete ${SET}`, { uid: SET, ...more });
const EVERYTHING = [VOLUME, CLAIM, POD, SET];

describe('a deleted StatefulSet', () => {
  const events = [
    deleteSet(1, 'eve', { code: 403, uid: undefined }),
    deleteSet(2, 'dan'),
    deleteSet(10, 'alice'),
    ...cascade(10),
  ];

  it('is blamed on the request that took effect, with the chain to the volume', async () => {
    const { incidents, gaps } = await ask(database(), [namespace], events);
    expect(incidents).toMatchObject([
      {
        summary: 'alice deleted StatefulSet shop/db.',
        dismissed: [{ user: 'eve' }, { user: 'dan' }],
        lost: [VOLUME],
        chain: [
          { id: SET, via: null },
          { id: CLAIM, via: SET, by: COLLECTOR },
          { id: VOLUME, via: CLAIM },
          { id: POD },
        ],
      },
    ]);
    expect(gaps).toEqual([]);
  });

  it.each([
    ['--after', database(), undefined, events, ['alice', ...EVERYTHING]],
    ['--audit', database(), [namespace], undefined, ['', ...EVERYTHING]],
    ['--before', undefined, [namespace], events, ['alice', VOLUME, CLAIM, SET]],
  ])('is told without %s, and says what that would add', async (flag, before, after, log, incident) => {
    const { told, incidents, gaps } = await ask(before, after, log);
    expect([told, incidents[0].lost, gaps]).toEqual([[incident], [VOLUME], [expect.stringContaining(flag)]]);
  });

  it('is followed by the rules where the log leaves controllers out', async () => {
    const { incidents } = await ask(database(), undefined, [deleteSet(10, 'alice')]);
    expect(incidents[0].chain.find(({ id }) => id === VOLUME)?.basis).toBe('prediction');
  });

  it('releases a Retain volume, which the later capture shows by itself', async () => {
    const after = [namespace, volume('Retain', 'Released')];
    for (const before of [database('Retain'), undefined])
      expect((await ask(before, after)).incidents).toMatchObject([
        { severity: 'data-at-risk', lost: [], released: [VOLUME] },
      ]);
  });

  it('leads a diff of the two captures, unless they are of different clusters', async () => {
    const before = (await cluster(database())).graph;
    const rules = async (after: object[]) =>
      diff(before, (await cluster(after)).graph).findings.map(({ rule }) => rule);
    expect([await rules([namespace]), await rules([old(NAMESPACE, { uid: 'other' })])]).toEqual([
      ['data-destroyed'],
      [],
    ]);
  });
});

describe('a dry run at the level Metadata', () => {
  it('is no incident if the object survives, or if no controller reacts', async () => {
    const events = [deleteSet(1, 'dan'), event(60, COLLECTOR, 'delete Pod/other/done')];
    expect((await ask(database(), database(), events)).incidents).toEqual([]);
    expect((await ask(database(), undefined, events)).incidents).toEqual([]);
  });

  it.each([SET, CLAIM])('of %s is not the cause when its Namespace is deleted later', async (id) => {
    const sweep = [POD, CLAIM, SET].map((each) =>
      event(25, account('namespace-controller'), `deletecollection ${each.replace(/[^/]+$/, '')}`),
    );
    const events = [
      event(1, 'dan', `delete ${id}`, id === SET ? { uid: SET } : {}),
      event(20, 'alice', `delete ${NAMESPACE}`),
      ...sweep,
      ...claimGoes(26),
    ];
    expect((await ask(database(), [old('Namespace/other')], events)).told).toEqual([
      ['alice,dan', NAMESPACE, ...EVERYTHING],
    ]);
  });

  it('of a claim is not the cause when the garbage collector deletes it later', async () => {
    const events = [event(1, 'dan', `delete ${CLAIM}`), deleteSet(10, 'alice'), ...cascade(10)];
    expect((await ask(database(), [namespace], events)).told).toEqual([['alice', ...EVERYTHING]]);
  });
});

describe('an edit', () => {
  const scaleDown = [
    event(10.01, account('statefulset-controller'), `update ${CLAIM}`),
    event(10.02, account('statefulset-controller'), `delete ${POD}`),
    event(10.5, 'bob', `patch ${SET}`),
    event(11, COLLECTOR, `delete ${CLAIM}`),
    ...claimGoes(11.1),
  ];
  const before = [namespace, statefulSet(), pod(), claim(), volume('Delete')];
  const after = [namespace, statefulSet(0)];

  it('that scales down is the cause, and a later one is not', async () => {
    const events = [event(10, 'alice', `patch ${SET}`), ...scaleDown];
    expect((await ask(before, after, events)).told).toEqual([['alice', VOLUME, CLAIM, POD]]);
    expect((await ask(undefined, undefined, events)).told).toEqual([['alice', VOLUME, CLAIM]]);
    expect((await ask(before, after)).incidents).toMatchObject([
      { summary: 'StatefulSet shop/db was scaled down.', lost: [VOLUME] },
    ]);
  });

  it('of an autoscaler is the cause of what that scales down', async () => {
    const id = 'HorizontalPodAutoscaler.autoscaling/shop/db';
    const autoscaler = old(id, {
      spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'StatefulSet', name: 'db' } },
    });
    const events = [
      event(2, 'alice', `patch ${id}`),
      event(10, account('horizontal-pod-autoscaler'), `update ${SET} scale`),
      ...scaleDown,
    ];
    expect((await ask([...before, autoscaler], [...after, autoscaler], events)).told).toEqual([
      ['alice', VOLUME, CLAIM, POD],
    ]);
  });

  it('that gives a claim an owner that does not exist is the cause', async () => {
    const events = [
      event(10, 'alice', `patch ${CLAIM}`),
      event(10.01, COLLECTOR, `delete ${CLAIM}`),
      ...claimGoes(10.1),
    ];
    expect((await ask([namespace, claim(), volume('Delete')], [namespace], events)).told).toEqual([
      ['alice', VOLUME, CLAIM],
    ]);
  });

  it('of the reclaim policy turns a retained volume into a lost one', async () => {
    const events = [event(1, 'bob', `patch ${VOLUME}`), deleteSet(10, 'alice'), ...cascade(10)];
    expect((await ask(database('Retain'), [namespace], events)).incidents).toMatchObject([
      { requests: [{ user: 'alice' }, { user: 'bob', role: 'contributing' }], lost: [VOLUME] },
    ]);
  });

  it('that removes a finalizer is the cause, and the held deletion was needed too', async () => {
    const id = 'Vault.example.org/shop/main';
    const objects = [
      namespace,
      old(id, { finalizers: ['example.org/keep'] }),
      claim({ owners: [id] }),
      volume('Delete'),
    ];
    const events = [
      event(1, 'dan', `delete ${id}`),
      event(30, 'alice', `patch ${id}`),
      event(30.01, COLLECTOR, `delete ${CLAIM}`),
      ...claimGoes(30.1),
    ];
    expect((await ask(objects, [namespace], events)).told).toEqual([['alice,dan', VOLUME, CLAIM, id]]);
  });
});

describe('a claim that a Pod holds', () => {
  const deletion = event(1, 'alice', `delete ${CLAIM}`);

  it('is in danger until the Pod restarts', async () => {
    const after = [namespace, statefulSet(), pod(), claim({ deletionTimestamp: NOW }), volume('Delete')];
    for (const later of [after, undefined])
      expect((await ask(database(), later, [deletion])).incidents).toMatchObject([
        { deleted: [], lost: [], losses: [{ id: VOLUME, state: 'pending' }] },
      ]);
  });

  it('is lost by its deletion and not by the restart, although a new one has its name', async () => {
    const anew = { uid: 'new', creationTimestamp: minutesAgo(-1) };
    const after = [namespace, statefulSet(), object(POD, { ...anew, uid: 'new-pod' }), object(CLAIM, anew)];
    const { told, incidents } = await ask(database(), after, [
      deletion,
      event(59, 'bob', `delete ${POD}`),
      ...claimGoes(60.1),
    ]);
    expect([told, incidents[0].chain[0].state]).toEqual([[['alice,bob', VOLUME, CLAIM]], 'recreated']);
  });
});

describe('what belongs to one incident', () => {
  const [A, B, OTHER] = ['ConfigMap/shop/a', 'ConfigMap/shop/b', 'ConfigMap/blog/c'];

  it('is what one client deletes at once in one namespace', async () => {
    const before = [namespace, old(A), old(B), old(OTHER)];
    const told = async (second: object) =>
      (await ask(before, [namespace], [event(1, 'alice', `delete ${A}`), second])).told.filter(([user]) => user);
    expect(await told(event(1.01, 'alice', `delete ${B}`))).toEqual([['alice,alice', A, B]]);
    for (const second of [
      event(1.01, 'bob', `delete ${B}`),
      event(9, 'alice', `delete ${B}`),
      event(1.1, 'alice', `delete ${OTHER}`),
    ])
      expect(await told(second)).toHaveLength(2);
  });

  it('is what a deletecollection selects', async () => {
    const [a, b] = [old(A, { labels: { tier: 'x' } }), old(B)];
    const events = [event(1, 'alice', 'deletecollection ConfigMap/shop/', { query: '?labelSelector=tier%3Dx' })];
    expect((await ask([a, b], undefined, events)).told).toEqual([['alice', A]]);
  });

  it('is all of a helm uninstall, however long it waits', async () => {
    const annotations = { 'meta.helm.sh/release-name': 'app', 'meta.helm.sh/release-namespace': 'shop' };
    const members = [A, B].map((id) => old(id, { annotations, labels: { 'app.kubernetes.io/managed-by': 'Helm' } }));
    const events = [A, B, 'Secret/shop/sh.helm.release.v1.app.v1'].map((id, step) =>
      event(1 + 20 * step, 'ci', `delete ${id}`, { userAgent: 'Helm/4.2.0' }),
    );
    for (const after of [[namespace], undefined]) {
      const { incidents } = await ask([namespace, helmRecord('shop/app', 1, {}), ...members], after, events);
      expect(incidents.map(({ summary }) => summary)).toEqual(['ci uninstalled Helm Release shop/app.']);
    }
  });

  it('includes an encrypted Secret, whose owner the snapshot does not show', async () => {
    const secret = {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 'db', namespace: 'shop', resourceVersion: '1' },
    };
    const events = [deleteSet(10, 'alice'), event(10.015, COLLECTOR, 'delete Secret/shop/db'), ...cascade(10)];
    expect((await ask([...database(), secret], [namespace], events)).incidents).toMatchObject([
      { deleted: expect.arrayContaining(['Secret/shop/db']) },
    ]);
  });

  it('does not include a kept claim that a clean-up program deletes afterwards', async () => {
    const before = [namespace, statefulSet(), claim(), volume('Delete')];
    const janitor = account('janitor', 'platform');
    const events = [deleteSet(10, 'alice'), event(11, janitor, `delete ${CLAIM}`), ...claimGoes(11.1)];
    expect((await ask(before, [namespace], events)).told).toEqual([
      [janitor, VOLUME, CLAIM],
      ['alice', SET],
    ]);
  });
});

describe('a prune', () => {
  const id = 'Kustomization.kustomize.toolkit.fluxcd.io/flux-system/shop';
  const labels = { 'kustomize.toolkit.fluxcd.io/name': 'shop', 'kustomize.toolkit.fluxcd.io/namespace': 'flux-system' };
  const deployer = (entries: string[], history: object[] = []) =>
    old(id, {
      spec: { prune: true },
      status: { inventory: { entries: entries.map((entry) => ({ id: entry, v: 'v1' })) }, history },
    });
  const before = [namespace, deployer(['shop_data-db-0__PersistentVolumeClaim']), claim({ labels }), volume('Delete')];
  const sync = (minutes: number, revision: string) => ({
    firstReconciled: minutesAgo(minutes),
    metadata: { revision },
  });
  const after = [namespace, deployer([], [sync(-1, 'main@sha1:bad'), sync(500, 'main@sha1:good')])];

  it.each([
    [[event(60, account('kustomize-controller', 'flux-system'), `delete ${CLAIM}`), ...claimGoes(61)]],
    [undefined],
  ])('names the deployer and its revision', async (events) => {
    expect((await ask(before, after, events)).incidents).toMatchObject([
      { deployer: { id, action: 'pruned', revision: expect.stringContaining('main@sha1:bad') }, lost: [VOLUME] },
    ]);
  });

  it("is not what a person's deletion of a deployed object is called", async () => {
    const { incidents } = await ask(before, after, [event(60, 'alice', `delete ${CLAIM}`), ...claimGoes(61)]);
    expect(incidents.map((each) => each.deployer)).toEqual([undefined]);
  });
});

it('folds restarts, finished Jobs and scratch objects', async () => {
  const events = [
    event(1, 'bob', `create ${POD} eviction`, { code: 201 }),
    event(2, account('ttl-after-finished-controller'), 'delete Job.batch/shop/nightly'),
    event(3, 'ci', 'create ConfigMap/shop/scratch', { code: 201 }),
    event(4, 'ci', 'delete ConfigMap/shop/scratch'),
  ];
  const { incidents, routine } = await ask(
    database(),
    database().filter(({ kind }) => kind !== 'Pod'),
    events,
  );
  expect([incidents, routine.map(({ type }) => type)]).toEqual([[], ['ConfigMap', 'Job.batch', 'Pod']]);
});

it('names a snapshot of a lost volume, unless that went with the Namespace', async () => {
  const id = 'VolumeSnapshot.snapshot.storage.k8s.io/shop/nightly';
  const before = [
    ...database(),
    old(id, { spec: { source: { persistentVolumeClaimName: 'data-db-0' } }, status: { readyToUse: true } }),
  ];
  const backupsAfter = async (target: string) => {
    const { incidents } = await ask(before, undefined, [event(1, 'alice', `delete ${target}`)]);
    return incidents[0].losses.find((loss) => loss.id === VOLUME)?.backups.map((backup) => backup.id);
  };
  expect([await backupsAfter(SET), await backupsAfter(NAMESPACE)]).toEqual([[id], []]);
});

it('blames the deletion of a claim for a volume that was deleted while it was bound', async () => {
  const events = [event(1, 'bob', `delete ${VOLUME}`), event(9, 'alice', `delete ${CLAIM}`), ...claimGoes(9.1)];
  expect((await ask([namespace, claim(), volume('Delete')], [namespace], events)).told).toEqual([
    ['alice,bob', VOLUME, CLAIM],
  ]);
});

it('tells of a claim that was created after the earlier capture', async () => {
  const events = [
    event(1, 'alice', `create ${CLAIM}`, { code: 201 }),
    event(9, 'alice', `delete ${CLAIM}`),
    ...claimGoes(9.1),
  ];
  expect((await ask([namespace], [namespace], events)).incidents).toMatchObject([
    { lost: [VOLUME], chain: [{ id: CLAIM }, { id: VOLUME }] },
  ]);
});

it('does not call deleted what the later capture did not list', async () => {
  const [before, after] = await Promise.all([cluster(database()), cluster([namespace], { coverage: 'partial' })]);
  const { incidents, gaps } = postmortemOf({ before: before.graph, after: after.graph });
  expect([incidents, gaps.at(-1)]).toEqual([[], expect.stringContaining('does not show whether 4 objects')]);
});
