// The facts that controllers can state, each run on a model that is written out by hand.
import { expect, it } from 'vitest';
import { simulate } from '../../../src/analyzers/deletion/simulate.js';

const LOSS = { kind: 'volume', what: 'the data', remedy: 'Retain it.', because: 'its policy is Delete' };
const link = (object, more = {}) => ({ object, because: 'it is a child', ...more });

function outcome(specs, ...ids) {
  const result = simulate(
    { specOf: (id) => specs[id] ?? {} },
    ids.map((id) => ({ id })),
  );
  return { ...result, byId: Object.fromEntries(result.effects.map(({ id, effect }) => [id, effect])) };
}

it('defers what a stopped controller deletes when it returns', () => {
  const specs = {
    'Db/a': { deletedAfter: [link('Claim/a', { down: 'Deployment/operator' })] },
    'Claim/a': { destroys: LOSS },
  };
  const { byId, deferred } = outcome(specs, 'Db/a');
  expect(byId).toEqual({ 'Db/a': 'deleted', 'Claim/a': 'kept' });
  expect(deferred).toMatchObject([{ id: 'Claim/a', lost: 'the data' }]);
});

it('deletes a shared object with the last of its users', () => {
  const user = { deletedAfter: [link('Config/shared', { lastOf: ['Db/a', 'Db/b'] })] };
  const specs = { 'Db/a': user, 'Db/b': user };
  expect(outcome(specs, 'Db/a').byId).toEqual({ 'Db/a': 'deleted' });
  expect(outcome(specs, 'Db/a', 'Db/b').byId['Config/shared']).toBe('deleted');
});

it('does not prune for a deployer that is deleted too', () => {
  const specs = { 'Set/a': { deletedAfter: [link('Claim/a', { by: 'App/a' })] } };
  expect(outcome(specs, 'Set/a').byId['Claim/a']).toBe('deleted');
  expect(outcome(specs, 'Set/a', 'App/a').byId['Claim/a']).toBeUndefined();
});

it('skips the clean-up of a finalizer that another controller strips', () => {
  const specs = {
    'Instance/a': {
      finalizers: [{ name: 'uninstall', strips: [{ object: 'App/a', finalizer: 'prune' }], steps: [[link('App/a')]] }],
    },
    'App/a': {
      finalizers: [{ name: 'prune', steps: [[link('Claim/a')]] }],
      unknownLosses: [{ finalizer: 'prune', because: 'it prunes another cluster', remedy: 'Look there.' }],
    },
  };
  expect(outcome(specs, 'Instance/a')).toMatchObject({
    byId: { 'Instance/a': 'deleted', 'App/a': 'deleted' },
    unknown: [],
  });
  expect(outcome(specs, 'Instance/a').byId['Claim/a']).toBeUndefined();
  expect(outcome(specs, 'App/a')).toMatchObject({ byId: { 'Claim/a': 'deleted' }, unknown: [{ id: 'App/a' }] });
});

it('unblocks a finalizer when what blocked it is deleted', () => {
  const blocked = { because: 'a webhook is down', remedy: 'Fix it.' };
  const specs = { 'Pod/a': { finalizers: [{ name: 'admission', blocked, until: 'Webhook/a' }] } };
  expect(outcome(specs, 'Pod/a').byId['Pod/a']).toBe('stuck');
  expect(outcome(specs, 'Pod/a', 'Webhook/a').byId['Pod/a']).toBe('deleted');
});

it('keeps the dependents that a finalizer releases', () => {
  const specs = {
    'Set/a': { finalizers: [{ name: 'release', releasesDependents: true }], dependents: [link('App/a')] },
  };
  expect(outcome(specs, 'Set/a').byId).toEqual({ 'Set/a': 'deleted', 'App/a': 'kept' });
});

it('replaces the hooks of an object only if it is recreated', () => {
  const release = { hooks: [link('Job/migrate')] };
  expect(outcome({ 'Release/a': release }, 'Release/a').byId).toEqual({ 'Release/a': 'deleted' });
  const recreatedBy = [{ object: 'App/a', restores: 'always', when: 'at once' }];
  expect(outcome({ 'Release/a': { ...release, recreatedBy } }, 'Release/a').byId).toEqual({
    'Release/a': 'recreated',
    'Job/migrate': 'recreated',
  });
});
