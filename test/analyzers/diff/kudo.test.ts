// The rows of the webhook's table. The recorded cases are in shared.test.ts.
import { expect, test } from 'vitest';
import { manifest } from '../../manifests/support.js';
import { diffFiles, stored } from './support.js';

const PARAMETERS = [
  { name: 'NODES', default: '3', trigger: 'resize', 'value-type': 'integer' },
  { name: 'CERT', default: 'a', trigger: 'rotate' },
  { name: 'HEAP', default: '1g', trigger: 'deploy' },
  { name: 'LOST', default: 'a', trigger: 'nowhere' },
  { name: 'LOG', default: 'info' },
  { name: 'DISK', default: 'slow', immutable: true },
];
const version = (name: string, plans: string, parameters: object[] = PARAMETERS) =>
  manifest('kudo.dev/v1beta1', 'OperatorVersion', `web/${name}`, {
    spec: { parameters, plans: Object.fromEntries(plans.split(' ').map((plan) => [plan, { phases: [] }])) },
  });
const VERSIONS = [
  version('one', 'deploy update resize rotate cleanup'),
  version('two', 'deploy update upgrade resize'),
  version('plain', 'deploy'),
  version('no-upgrade', 'deploy update'),
  version('no-deploy', 'update'),
  version('fewer', 'deploy upgrade', [{ name: 'NEW', trigger: 'deploy' }]),
  version('stricter', 'deploy upgrade', [{ name: 'ZONE', default: 'eu', immutable: true }]),
];

interface Spec {
  on?: string;
  set?: object;
  plan?: string;
  uid?: string;
}
const instance = ({ on = 'one', set, plan, uid }: Spec) =>
  manifest('kudo.dev/v1beta1', 'Instance', 'web/queue', {
    spec: { operatorVersion: { name: on }, parameters: set, planExecution: plan && { planName: plan, uid } },
  });

async function outcome(before: Spec | undefined, after: Spec, live?: object) {
  const files = { 'versions.yaml': VERSIONS, 'instance.yaml': before && instance(before) };
  const { changes, findings } = await diffFiles(files, { 'instance.yaml': instance(after) }, live && [live]);
  return findings.find(({ severity }) => severity === 'error')?.message ?? changes[0]?.plan;
}
const refused = (words: string) => expect.stringMatching(new RegExp(`refused: .*${words}`));

test.each<[string, Spec | undefined, Spec, unknown]>([
  ['creation', undefined, { set: { UNKNOWN: 'x' } }, 'deploy'],
  ['creation with no deploy plan', undefined, { on: 'no-deploy' }, refused('no deploy plan')],
  ['one trigger, with a rider', {}, { set: { NODES: '3', LOG: 'debug' } }, 'resize'],
  ['no trigger', {}, { set: { LOG: 'debug' } }, 'update'],
  ['no trigger and no update plan', { on: 'plain' }, { on: 'plain', set: { LOG: 'debug' } }, 'deploy'],
  ['a removed key', { set: { CERT: 'b' } }, {}, 'rotate'],
  ['two triggers', {}, { set: { NODES: '5', CERT: 'b' } }, refused('only one plan')],
  ['a trigger with no plan', {}, { set: { LOST: 'b' } }, refused('nowhere, which is not defined')],
  ['an unknown key', {}, { set: { TYPO: '1' } }, refused('TYPO is not defined')],
  ['an unknown key removed', { set: { TYPO: '1' } }, {}, null],
  ['a value of the wrong type', {}, { set: { NODES: 'many' } }, refused('must be an integer')],
  ['an immutable parameter', {}, { set: { DISK: 'fast' } }, refused('DISK is immutable')],
  ['its default written out', {}, { set: { DISK: 'slow' } }, null],
  ['its key removed', { set: { DISK: 'fast' } }, {}, 'update'],
  ['an upgrade', {}, { on: 'two' }, 'upgrade'],
  ['an upgrade with no upgrade plan', {}, { on: 'no-upgrade' }, 'update'],
  ['an upgrade with a parameter that selects deploy', {}, { on: 'two', set: { HEAP: '2g' } }, 'upgrade'],
  ['an upgrade with any other parameter', {}, { on: 'two', set: { NODES: '5' } }, refused('starts the plan resize')],
  [
    'an upgrade with new and dropped parameters',
    { set: { NODES: '5' } },
    { on: 'fewer', set: { NEW: 'x' } },
    'upgrade',
  ],
  ['an upgrade to an immutable default', {}, { on: 'stricter' }, refused('ZONE becomes immutable')],
  ['the same, set', {}, { on: 'stricter', set: { ZONE: 'eu' } }, 'upgrade'],
  ['a plan by hand', {}, { plan: 'rotate' }, 'rotate'],
  ['an undefined plan', {}, { plan: 'typo' }, refused('typo is not defined')],
  ['cleanup by hand', {}, { plan: 'cleanup' }, refused('only the controller')],
  ['a plan with a parameter', {}, { plan: 'rotate', set: { LOG: 'debug' } }, refused('together with')],
  ['a plan with an upgrade', {}, { on: 'two', plan: 'resize' }, refused('together with')],
  ['a version that is not in the input', {}, { on: 'elsewhere' }, undefined],
])('%s', async (_, before, after, expected) => {
  expect(await outcome(before, after)).toEqual(expected);
});

const busy = instance({ plan: 'resize', uid: 'a' });
const leaving = stored(instance({}), { deletionTimestamp: '2026-01-01T00:00:00Z' });

test.each<[string, object, Spec, unknown]>([
  ['the scheduled plan is restarted', busy, { set: { NODES: '5' } }, 'resize'],
  ['and so it is by a new uid', busy, { plan: 'resize', uid: 'b' }, 'resize'],
  ['another plan must wait', busy, { set: { CERT: 'b' } }, refused('resize is still scheduled')],
  ['and one by hand', busy, { plan: 'rotate' }, refused('resize is still scheduled')],
  ['and an upgrade', busy, { on: 'two' }, refused('resize is still scheduled')],
  ['nothing changes during deletion', leaving, { set: { LOG: 'debug' } }, refused('being deleted')],
  ['a value that is live already', instance({ set: { NODES: '5' } }), { set: { NODES: '5' } }, null],
])('with a capture: %s', async (_, live, after, expected) => {
  expect(await outcome({}, after, live)).toEqual(expected);
});

test('a scheduled plan cannot be cancelled', async () => {
  expect(await outcome({ plan: 'resize' }, {}, instance({ plan: 'resize' }))).toEqual(refused('cancelled'));
});

test('an OperatorVersion that is edited in place reaches only an Instance that changes too', async () => {
  const files = { 'version.yaml': version('one', 'deploy'), 'instance.yaml': instance({}) };
  const edited = { 'version.yaml': version('one', 'deploy update') };
  expect((await diffFiles(files, edited)).found).toEqual(['warning ineffective-change OperatorVersion/web/one']);
  expect((await diffFiles(files, { ...edited, 'instance.yaml': instance({ set: { LOG: 'debug' } }) })).found).toEqual(
    [],
  );
});
