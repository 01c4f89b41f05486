import { expect, it } from 'vitest';
import { boundClaim, diffFiles, stored, volumeClaim } from '../../analyzers/diff/support.js';
import { configMap, manifest } from '../../manifests/support.js';
import { FINALIZER, OPTIONS } from './support.js';

const application = (syncOptions: string[]) =>
  manifest('argoproj.io/v1alpha1', 'Application', 'argocd/web', {
    spec: {
      source: { path: 'web' },
      destination: { name: 'in-cluster' },
      syncPolicy: { automated: { prune: true }, syncOptions },
    },
  });
const tracked = (id: string, more = {}) => ({
  annotations: { 'argocd.argoproj.io/tracking-id': `web:${id}`, ...more },
});
const merge = (syncOptions: string[], before: object[], after: object[], live: object[]) =>
  diffFiles({ 'app.yaml': [application(syncOptions)], 'web/all.yaml': before }, { 'web/all.yaml': after }, [
    application(syncOptions),
    ...live,
  ]);
const VOLUME = 'deleted PersistentVolume/disk';

it.each([
  [[], {}, false],
  [['Force=true'], {}, false],
  [[], { [OPTIONS]: 'Force=true' }, true],
])(
  'with the options %j and the annotations %j, recreates a claim to change its class: %s',
  async (options, annotations, recreates) => {
    const claim = (storageClassName: string) => volumeClaim('web/data', { storageClassName }, { annotations });
    const live = boundClaim(tracked('/PersistentVolumeClaim:web/data'), { storageClassName: 'slow' });
    const { gone } = await merge(options, [claim('slow')], [claim('fast')], live);
    expect(gone.includes(VOLUME)).toBe(recreates);
  },
);

it.each([
  [[], true],
  [['PruneLast=true'], false],
])('with the options %j, prunes in a sync that fails: %s', async (options, prunes) => {
  const other = (storageClassName: string) => volumeClaim('web/other', { storageClassName });
  const { gone } = await merge(
    options,
    [volumeClaim('web/data'), other('slow')],
    [other('fast')],
    [
      ...boundClaim(tracked('/PersistentVolumeClaim:web/data')),
      stored(other('slow'), tracked('/PersistentVolumeClaim:web/other')),
    ],
  );
  expect(gone.includes(VOLUME)).toBe(prunes);
});

it.each([
  [{ 'argocd.argoproj.io/hook': 'PreSync' }, ['recreated Job/web/migrate']],
  [{ 'helm.sh/hook': 'pre-install' }, ['recreated Job/web/migrate']],
  [{ 'argocd.argoproj.io/hook': 'SyncFail' }, []],
])('when another manifest changes, a Job with %j gives %j', async (annotations, expected) => {
  const job = manifest('batch/v1', 'Job', 'web/migrate', {}, { annotations });
  const flags = (mode: string) => manifest('v1', 'ConfigMap', 'web/flags', { data: { mode } });
  const live = [
    stored(job, tracked('batch/Job:web/migrate', annotations)),
    stored(flags('a'), tracked('/ConfigMap:web/flags')),
  ];
  expect((await merge([], [job, flags('a')], [job, flags('b')], live)).gone).toEqual(expected);
});

it.each([
  [{ preserveResourcesOnDeletion: false }, [], true],
  [{ preserveResourcesOnDeletion: true }, [], false],
  [{ preserveResourcesOnDeletion: true }, [FINALIZER], true],
  [{ preserveResourcesOnDeletion: false }, ['example.org/audit'], false],
])(
  'removing an ApplicationSet that cannot be expanded, with %j and the template finalizers %j, warns: %s',
  async (syncPolicy, finalizers, warns) => {
    const template = { metadata: { name: '{{name}}', finalizers }, spec: { source: { path: 'teams/{{name}}' } } };
    const set = manifest('argoproj.io/v1alpha1', 'ApplicationSet', 'argocd/teams', {
      spec: { generators: [{ pullRequest: {} }], template, syncPolicy },
    });
    const notes = manifest('v1', 'ConfigMap', 'argocd/notes', {});
    const { found } = await diffFiles(
      { 'app.yaml': [application([])], 'web/all.yaml': [notes, set] },
      { 'web/all.yaml': [notes] },
    );
    expect(found).toEqual(warns ? ['warning unchecked-deletion ApplicationSet/argocd/teams'] : []);
  },
);

it.each([
  ['PersistentVolumeClaim', false],
  ['Endpoints', true],
])('with %s in resource.exclusions, prunes a claim: %s', async (kind, prunes) => {
  const data = { 'resource.exclusions': JSON.stringify([{ apiGroups: [''], kinds: [kind], clusters: ['*'] }]) };
  const live = [...boundClaim(tracked('/PersistentVolumeClaim:web/data')), configMap('argocd/argocd-cm', data)];
  const { gone } = await merge([], [volumeClaim('web/data'), configMap('web/a')], [configMap('web/a')], live);
  expect(gone.includes(VOLUME)).toBe(prunes);
});

const HOOK = 'argocd.argoproj.io/hook';

it.each([
  [[], { [OPTIONS]: 'Force=true,Replace=true' }, true],
  [['Replace=true'], { [OPTIONS]: 'Force=true' }, true],
  [[], { [OPTIONS]: 'Force=true' }, false],
  [[], { [OPTIONS]: 'Replace=true' }, false],
  [[], { [HOOK]: 'PreSync' }, true],
  [[], { 'helm.sh/hook': 'pre-install' }, true],
  [[], { [HOOK]: 'PreSync', [`${HOOK}-delete-policy`]: 'HookFailed' }, false],
  [[], { [HOOK]: 'Skip' }, false],
])(
  'with the options %j, a claim that gains the annotations %j is recreated: %s',
  async (options, annotations, recreates) => {
    const live = boundClaim(tracked('/PersistentVolumeClaim:web/data'));
    const { gone } = await merge(
      options,
      [volumeClaim('web/data')],
      [volumeClaim('web/data', {}, { annotations })],
      live,
    );
    expect(gone.includes(VOLUME)).toBe(recreates);
  },
);
