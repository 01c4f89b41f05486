import { describe, expect, it } from 'vitest';
import { cluster, minutesAgo, object } from '../../support/objects.js';
import { annotations, APP, application, FINALIZER, listing, OPTIONS, WEB } from './support.js';

const web = (more = {}) => object(WEB, { annotations: { ...annotations, ...more } });

it.each([
  [[], {}, 'kept'],
  [[FINALIZER], {}, 'deleted'],
  [[FINALIZER], { [OPTIONS]: 'Delete=false' }, 'kept'],
  [[FINALIZER], { [OPTIONS]: 'Prune=false' }, 'deleted'],
  [[FINALIZER], { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' }, 'deleted'],
])('with the finalizers %j leaves an object with %j %s', async (finalizers, options, effect) => {
  const { effects } = await cluster([application({}, { finalizers }), web(options)]);
  expect(effects(APP)[WEB]).toBe(effect);
});

it.each([
  ['3.4.0', 'kept', 'Delete=false'],
  ['3.3.0', 'deleted', 'the version here is 3.3.0'],
  [undefined, 'deleted', 'the version here is unknown'],
])('under Argo CD %s, Delete=false on the Application leaves an object %s', async (argocd, effect, reason) => {
  const { impact } = await cluster([application({ syncPolicy: { syncOptions: ['Delete=false'] } }), web()], {
    versions: { argocd },
  });
  const outcome = impact(APP).effects.find(({ id }) => id === WEB);
  expect(outcome).toMatchObject({ effect, because: expect.stringContaining(reason) });
});

it.each([
  [minutesAgo(1), 'deleted'],
  [minutesAgo(60), 'stuck'],
  ['true', 'stuck'],
])('with Delete=confirm, a deletion two minutes old and the approval %s, is %s', async (approval, effect) => {
  const fields = {
    deletionTimestamp: minutesAgo(2),
    annotations: { 'argocd.argoproj.io/deletion-approved': approval },
  };
  const { effects } = await cluster([application({}, fields), web({ [OPTIONS]: 'Delete=confirm' })]);
  expect(effects(APP)[APP]).toBe(effect);
});

it('leaves a listed object that another Application has taken over', async () => {
  const { effects } = await cluster(
    [
      application({}, listing({ group: 'apps', kind: 'Deployment', name: 'web' })),
      object('Application.argoproj.io/argocd/store', { spec: { destination: { name: 'in-cluster' } } }),
      web({ 'argocd.argoproj.io/tracking-id': 'store:apps/Deployment:shop/web' }),
    ],
    { versions: { argocd: '3.5.1' } },
  );
  expect(effects(APP)[WEB]).toBe('kept');
});

it.each([
  [['CreateNamespace=true'], 'recreated'],
  [[], 'deleted'],
])('with the options %j sees its namespace %s', async (syncOptions, effect) => {
  const spec = {
    destination: { name: 'in-cluster', namespace: 'shop' },
    syncPolicy: { automated: { selfHeal: true }, syncOptions },
  };
  const { effects } = await cluster([application(spec), object('Namespace/shop'), web()]);
  expect(effects('Namespace/shop')).toEqual({ 'Namespace/shop': effect, [WEB]: effect });
});

it.each([
  [{ kind: 'PersistentVolumeClaim', name: 'data' }, [FINALIZER], 1],
  [{ group: 'db.example.org', kind: 'Postgres', name: 'orders' }, [FINALIZER], 1],
  [{ kind: 'ConfigMap', name: 'flags' }, [FINALIZER], 0],
  [{ kind: 'PersistentVolumeClaim', name: 'data' }, [], 0],
])('with %j in another cluster and the finalizers %j, has %d unknown losses', async (entry, finalizers, count) => {
  const remote = application(
    { destination: { server: 'https://prod.example.org' } },
    { finalizers, ...listing(entry) },
  );
  expect((await cluster([remote])).impact(APP).unknown).toHaveLength(count);
});

it.each([
  ['post-delete-finalizer.argocd.argoproj.io', 1],
  ['post-delete-finalizer.argocd.argoproj.io/cleanup', 0],
])('with the finalizer %s has %d unknown losses', async (name, count) => {
  expect((await cluster([application({}, { finalizers: [name] })])).impact(APP).unknown).toHaveLength(count);
});

describe('an AppProject', () => {
  const PROJECT = 'AppProject.argoproj.io/argocd/retail';
  const member = application({ project: 'retail' });

  it('is needed to finish the deletion of its Application', async () => {
    const { effects } = await cluster([member, web()]);
    expect(effects(APP)).toEqual({ [APP]: 'stuck' });
  });

  it('with the finalizer waits for its Applications, and lets them finish', async () => {
    const { effects } = await cluster([object(PROJECT, { finalizers: [FINALIZER] }), member, web()]);
    expect(effects(PROJECT)[PROJECT]).toBe('stuck');
    expect(effects([PROJECT, APP])).toEqual({ [PROJECT]: 'deleted', [APP]: 'deleted', [WEB]: 'deleted' });
  });

  it.each([
    [{ namespaceResourceBlacklist: [{ group: 'apps', kind: '*' }] }, 'kept'],
    [{ namespaceResourceBlacklist: [{ group: '', kind: '*' }] }, 'deleted'],
    [{ destinations: [{ server: '*', namespace: 'team-*' }] }, 'kept'],
    [{ destinations: [{ server: '*', namespace: 'sh*' }] }, 'deleted'],
  ])('with %j leaves an object of a deleted Application %s', async (spec, effect) => {
    const { effects } = await cluster([object(PROJECT, { spec }), member, web()]);
    expect(effects(APP)[WEB]).toBe(effect);
  });
});

describe('an ApplicationSet', () => {
  const SET = 'ApplicationSet.argoproj.io/argocd/teams';

  it.each([
    ['create-update', [FINALIZER], {}, 'kept'],
    ['create-update', [], {}, 'deleted'],
    ['sync', [FINALIZER], {}, 'deleted'],
    ['create-update', [FINALIZER], { 'applicationsetcontroller.policy': 'sync' }, 'deleted'],
    ['sync', [FINALIZER], { 'applicationsetcontroller.policy': 'create-only' }, 'kept'],
  ])(
    'with the policy %s, the finalizers %j and the parameters %j leaves its Application %s',
    async (applicationsSync, finalizers, data, effect) => {
      const { effects } = await cluster([
        object(SET, { finalizers, spec: { syncPolicy: { applicationsSync } } }),
        object('ConfigMap/argocd/argocd-cmd-params-cm', { data }),
        application({}, { owners: [SET] }),
      ]);
      expect(effects(SET)[APP]).toBe(effect);
    },
  );
});
