// What a merge destroys when there is no capture, or only a partial one.
import { describe, expect, test } from 'vitest';
import { baselineOf } from '../../../src/analyzers/check/policy.js';
import { argo, configMap, flux, manifest, type Files } from '../../manifests/support.js';
import { diffFiles, fluxLabels, stored, volumeClaim } from './support.js';

const root = flux('root', './clusters/a');
const other = configMap('web/other');
const data = volumeClaim('web/data');
const claimSpec = { resources: { requests: { storage: '5Gi' } } };
const namespace = manifest('v1', 'Namespace', 'web');
const custom = (spec: object) => manifest('example.org/v1', 'Store', 'web/orders', { spec });
const statefulSet = (spec = {}) =>
  manifest('apps/v1', 'StatefulSet', 'web/db', {
    spec: { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec }], ...spec },
  });
const release = (values: object, spec = {}) =>
  manifest('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'web/wiki', {
    spec: {
      chart: { spec: { chart: 'wiki', sourceRef: { kind: 'HelmRepository', name: 'charts' } } },
      values,
      ...spec,
    },
  });
const PERSISTENT = { persistence: { enabled: true, size: '5Gi' } };

/** A repository in which Kustomization web applies the object. */
const repository = (object: object, more: Files = {}): Files => ({
  'clusters/a/root.yaml': root,
  'clusters/a/web.yaml': flux('web', './web'),
  'web/other.yaml': other,
  'web/object.yaml': object,
  ...more,
});
const OBJECT_REMOVED = { 'web/object.yaml': undefined };
const DEPLOYER_REMOVED = { 'clusters/a/web.yaml': undefined };
const severities = ({ findings }: { findings: { severity: string; rule: string }[] }) =>
  findings.map(({ severity, rule }) => `${severity} ${rule}`);
const LOSS = ['error merge-destroys-data'];
const RISK = ['warning merge-risks-data'];
const UNKNOWN = ['warning unchecked-deletion'];

describe.each([
  ['the object', OBJECT_REMOVED],
  ['its deployer', DEPLOYER_REMOVED],
])('when %s is removed', (_, edits) => {
  test.each<[string, object, string[]]>([
    ['a volume claim is a loss', data, LOSS],
    [
      'a protected claim is kept',
      stored(data, { annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } }),
      [],
    ],
    ['a ConfigMap passes', configMap('web/a'), []],
    ['a Namespace without data passes', namespace, []],
    ['a StatefulSet leaves its claims', statefulSet(), []],
    ['unless it deletes them', statefulSet({ persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' } }), LOSS],
    ['an unknown kind that asks for storage is a loss', custom({ storage: { size: '5Gi' } }), LOSS],
    ['one with a claim template may be', custom({ volumeClaimTemplate: { spec: claimSpec } }), UNKNOWN],
    ['one without storage passes', custom({ replicas: 2 }), []],
    ['one that only embeds a claim as a template passes', custom({ generate: volumeClaim('a', claimSpec) }), []],
    ['a release with persistence is a loss', release(PERSISTENT), LOSS],
    [
      'a release that keeps its claim may have others',
      release({ persistence: { size: '5Gi', resourcePolicy: 'keep' } }),
      UNKNOWN,
    ],
    ['a suspended release is not uninstalled', release(PERSISTENT, { suspend: true }), []],
    [
      'an emptyDir in a release is no known loss',
      release({ persistence: { tmp: { enabled: true, emptyDir: { enabled: true } } } }),
      UNKNOWN,
    ],
    ['the defaults of a chart that is not rendered are unknown', release({ replicas: 2 }), UNKNOWN],
  ])('%s', async (_, object, expected) => {
    expect(severities(await diffFiles(repository(object), edits))).toEqual(expected);
  });
});

test('the finding is on the removed deployer, and names the claim below it', async () => {
  const { findings } = await diffFiles(repository(data), DEPLOYER_REMOVED);
  expect(findings).toMatchObject([
    {
      object: 'Kustomization.kustomize.toolkit.fluxcd.io/flux-system/web',
      related: expect.arrayContaining(['PersistentVolumeClaim/web/data']),
      message: expect.stringContaining('volume claim web/data'),
    },
  ]);
});

test('a loss that is read from values names the field, and no made-up claim', async () => {
  const { findings } = await diffFiles(repository(release(PERSISTENT)), OBJECT_REMOVED);
  expect(findings[0]?.message).toContain('Helm release web/wiki asks for at persistence');
  expect(JSON.stringify(findings)).not.toContain('PersistentVolumeClaim');
});

test('a removed claim that is not pruned says why it stays, unless its Namespace goes too', async () => {
  const kept = stored(data, { annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'disabled' } });
  const files = repository(kept, { 'web/namespace.yaml': namespace });
  const claimIn = ({ changes }) => changes.find(({ id }) => id === 'PersistentVolumeClaim/web/data');
  expect(claimIn(await diffFiles(files, OBJECT_REMOVED)).leftBehind).toContain('prune');
  const withNamespace = await diffFiles(files, { ...OBJECT_REMOVED, 'web/namespace.yaml': undefined });
  expect(claimIn(withNamespace)).not.toHaveProperty('leftBehind');
});

test('a class that retains its volumes loses nothing', async () => {
  const retaining = manifest('storage.k8s.io/v1', 'StorageClass', 'safe', { reclaimPolicy: 'Retain' });
  const files = repository(volumeClaim('web/data', { storageClassName: 'safe' }), { 'web/class.yaml': retaining });
  expect(severities(await diffFiles(files, OBJECT_REMOVED))).toEqual([]);
});

test.each([
  ['safe', []],
  ['fast', LOSS],
  [undefined, LOSS],
])('a database whose data is retained, and whose log has the class %s', async (storageClass, expected) => {
  const retaining = manifest('storage.k8s.io/v1', 'StorageClass', 'safe', { reclaimPolicy: 'Retain' });
  const spec = { storage: { size: '5Gi', storageClass: 'safe' }, walStorage: { size: '1Gi', storageClass } };
  const database = manifest('postgresql.cnpg.io/v1', 'Cluster', 'web/db', { spec });
  const files = repository(database, { 'web/class.yaml': retaining });
  expect(severities(await diffFiles(files, OBJECT_REMOVED))).toEqual(expected);
});

describe('a claim for a volume that was created in advance', () => {
  const volume = (policy: string, spec = {}, metadata = {}) =>
    manifest('v1', 'PersistentVolume', 'share', {
      metadata: { name: 'share', ...metadata },
      spec: { storageClassName: 'nfs', capacity: { storage: '5Gi' }, persistentVolumeReclaimPolicy: policy, ...spec },
    });
  const claim = (name: string, spec = {}) =>
    volumeClaim(`web/${name}`, { storageClassName: 'nfs', ...claimSpec, ...spec });
  const labels = { share: 'media' };

  test.each<[string, object, object[], string[]]>([
    ['loses nothing if that volume is retained', claim('data'), [volume('Retain')], []],
    ['is a loss if it is not', claim('data'), [volume('Delete')], LOSS],
    ['is a loss if the volume has another class', claim('data'), [volume('Retain', { storageClassName: 'b' })], LOSS],
    ['is a loss if the volume is too small', claim('data'), [volume('Retain', { capacity: { storage: '1Gi' } })], LOSS],
    [
      'is a loss if the volume lacks its access mode',
      claim('data', { accessModes: ['ReadWriteMany'] }),
      [volume('Retain', { accessModes: ['ReadWriteOnce'] })],
      LOSS,
    ],
    ['is a loss if the volume is a block device', claim('data'), [volume('Retain', { volumeMode: 'Block' })], LOSS],
    ['is a loss if another claim may have the volume', claim('data'), [volume('Retain'), claim('rival')], LOSS],
    [
      'is a loss if the volume is reserved for another claim',
      claim('data'),
      [volume('Retain', { claimRef: { namespace: 'web', name: 'rival' } })],
      LOSS,
    ],
    [
      'loses nothing if it selects the volume by its labels',
      claim('data', { selector: { matchLabels: labels } }),
      [volume('Retain', {}, { labels }), claim('rival')],
      [],
    ],
  ])('%s', async (_, removed, others, expected) => {
    const files = repository(removed, { 'web/others.yaml': others });
    expect(severities(await diffFiles(files, OBJECT_REMOVED))).toEqual(expected);
  });
});

describe('a deployer that its kustomization leaves out', () => {
  const finalizers = ['resources-finalizer.argocd.argoproj.io'];
  const files = (leftOut: object): Files => ({
    'argocd/kustomization.yaml': { resources: ['root.yaml'] },
    'argocd/root.yaml': argo('root', { path: 'apps' }),
    'apps/kustomization.yaml': { resources: ['web.yaml'] },
    'apps/web.yaml': argo('web', { path: 'web' }, {}, { finalizers }),
    'apps/left-out.yaml': leftOut,
    'web/other.yaml': other,
    'web/object.yaml': data,
    'attic/other.yaml': configMap('attic/other'),
    'attic/data.yaml': volumeClaim('attic/data'),
  });

  test('does not switch off the root that it would apply', async () => {
    expect(severities(await diffFiles(files(argo('argocd', { path: 'argocd' })), OBJECT_REMOVED))).toEqual(LOSS);
  });

  test('deletes nothing, and the answer says why', async () => {
    const result = await diffFiles(files(argo('attic', { path: 'attic' })), { 'attic/data.yaml': undefined });
    expect(severities(result)).toEqual([]);
    expect(result.caveats).toContainEqual(expect.stringContaining('applies PersistentVolumeClaim attic/data'));
  });
});

describe('a removed Namespace', () => {
  test.each<[string, object]>([
    ['a claim that stays in Git', data],
    ['the claims of a StatefulSet', statefulSet()],
    ['a claim that Helm would keep', release({ persistence: { size: '5Gi', resourcePolicy: 'keep' } })],
  ])('takes %s', async (_, object) => {
    const { found } = await diffFiles(repository(namespace, { 'web/data.yaml': object }), OBJECT_REMOVED);
    expect(found).toEqual(['error merge-destroys-data Namespace/web']);
  });

  test.each<[string, Files]>([
    ['that nothing applies', { 'attic/data.yaml': data }],
    ['of another cluster', { 'clusters/b/all.yaml': [flux('root', './clusters/b'), data] }],
  ])('does not take a claim %s', async (_, more) => {
    expect((await diffFiles(repository(namespace, more), OBJECT_REMOVED)).found).toEqual([]);
  });
});

test.each<[string, object, string[]]>([
  ['persistence switched off', release({ persistence: { enabled: false } }), LOSS],
  ['persistence left to its default', release({}), RISK],
  ['the claim asked for in another place', release({ persistence: { enabled: false }, data: PERSISTENT }), RISK],
  ['another storage class', release({ persistence: { ...PERSISTENT.persistence, storageClass: 'fast' } }), RISK],
  ['another mount path', release({ persistence: { ...PERSISTENT.persistence, mountPath: '/data' } }), []],
  ['other values', release({ ...PERSISTENT, replicas: 2 }), []],
  ['a new release name', release(PERSISTENT, { releaseName: 'pages' }), [...LOSS, 'warning ineffective-change']],
])('a release that is not rendered, with %s', async (_, after, expected) => {
  const result = await diffFiles(repository(release(PERSISTENT)), { 'web/object.yaml': after });
  expect(severities(result)).toEqual(expected);
});

describe('under Argo CD', () => {
  const finalizers = ['resources-finalizer.argocd.argoproj.io'];
  const chart = { repoURL: 'https://charts.example.org', chart: 'wiki', helm: { valuesObject: PERSISTENT } };

  test.each<[string, object, string[]]>([
    ['with the finalizer', argo('web', { path: 'web' }, {}, { finalizers }), LOSS],
    ['without it', argo('web', { path: 'web' }), []],
    ['of a chart with persistence', argo('web', chart, {}, { finalizers }), LOSS],
    ['for another cluster', argo('web', { path: 'web' }, { destination: { name: 'edge' } }, { finalizers }), LOSS],
  ])('a removed Application %s', async (_, application, expected) => {
    const files = {
      'apps/root.yaml': argo('root', { path: 'apps' }),
      'apps/web.yaml': application,
      'web/data.yaml': data,
    };
    expect(severities(await diffFiles(files, { 'apps/web.yaml': undefined }))).toEqual(expected);
  });

  test('Applications that are applied from outside the input are assumed to be pruned', async () => {
    const files = {
      'apps/web.yaml': argo('web', { path: 'web' }, {}, { finalizers }),
      'apps/shop.yaml': argo('shop', { path: 'shop' }),
      'web/data.yaml': data,
      'shop/a.yaml': other,
    };
    expect(severities(await diffFiles(files, { 'apps/web.yaml': undefined }))).toEqual(LOSS);
  });
});

test('a file that no deployer reads can be removed', async () => {
  const files = repository(other, { 'attic/all.yaml': [data, release(PERSISTENT)] });
  expect((await diffFiles(files, { 'attic/all.yaml': undefined })).found).toEqual([]);
});

test('a capture that holds the deployers but not the claims does not hide the loss', async () => {
  const live = [root, flux('web', './web')].map((each) =>
    stored(each, { ...fluxLabels('root'), finalizers: ['finalizers.fluxcd.io'] }),
  );
  expect(severities(await diffFiles(repository(data), DEPLOYER_REMOVED, live))).toEqual(LOSS);
});

describe('a loss that is intended', () => {
  const merge = (options: object) => diffFiles(repository(data), OBJECT_REMOVED, undefined, options);
  const waiver = (object?: string) => ({
    policy: { waivers: [{ rule: 'unchecked-deletion', object, reason: 'Empty.' }] },
  });

  test('is waived by acceptLoss, and still listed', async () => {
    expect(await merge({ acceptLoss: true })).toMatchObject({
      findings: [],
      waived: [{ rule: 'merge-destroys-data' }],
    });
  });

  test('stays waived by an unchecked-deletion waiver for that object, but not by one for all', async () => {
    expect((await merge(waiver('PersistentVolumeClaim/web/data'))).findings).toEqual([]);
    expect(severities(await merge(waiver()))).toEqual(LOSS);
  });

  test('can be recorded in a baseline', async () => {
    expect((await merge({ policy: { baseline: baselineOf(await merge({})) } })).findings).toEqual([]);
  });
});

describe('when the deployers are templates of a chart', () => {
  const files = (prune: string) => ({
    'root/Chart.yaml': { name: 'root' },
    'root/templates/apps.yaml': `apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata:\n  name: {{ .name }}\nspec:\n  syncPolicy:\n    automated:\n      prune: ${prune}\n`,
    'apps/wiki/Chart.yaml': { name: 'wiki' },
    'apps/wiki/values.yaml': PERSISTENT,
    'apps/proxy/Chart.yaml': { name: 'proxy' },
  });
  const WIKI_REMOVED = { 'apps/wiki/Chart.yaml': undefined, 'apps/wiki/values.yaml': undefined };

  test.each<[string, string, Files, string[]]>([
    ['a removed chart with persistence is a loss if they prune', 'true', WIKI_REMOVED, LOSS],
    ['and a risk if that is not known', '{{ .prune }}', WIKI_REMOVED, RISK],
    ['a removed stateless chart passes', 'true', { 'apps/proxy/Chart.yaml': undefined }, []],
  ])('%s', async (_, prune, edits, expected) => {
    expect(severities(await diffFiles(files(prune), edits))).toEqual(expected);
  });
});

describe('a local chart whose dependency is not at hand', () => {
  const chart = (...names: string[]) => ({
    'wiki/Chart.yaml': { name: 'wiki', version: '1.0.0', dependencies: names.map((name) => ({ name })) },
  });
  const files = { 'app.yaml': argo('wiki', { path: 'wiki' }), ...chart('server', 'store') };
  const template = {
    'wiki/templates/disk.yaml': 'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: {{ .Release.Name }}\n',
  };
  const removed = { 'wiki/templates/disk.yaml': undefined };

  test.each<[string, Files, Files, string]>([
    ['loses the template of a claim', template, removed, 'blocked'],
    [
      'moves it to another file',
      template,
      { ...removed, 'wiki/templates/all.yaml': template['wiki/templates/disk.yaml'] },
      'unchecked',
    ],
    [
      'loses a dependency with a volume',
      { 'wiki/values.yaml': { store: PERSISTENT } },
      { ...chart('server'), 'wiki/values.yaml': { a: 1 } },
      'blocked',
    ],
    [
      'leaves that volume to its default',
      { 'wiki/values.yaml': { store: PERSISTENT } },
      { 'wiki/values.yaml': { a: 1 } },
      'unchecked',
    ],
  ])('%s', async (_, more, edits, verdict) => {
    expect((await diffFiles({ ...files, ...more }, edits)).verdict).toBe(verdict);
  });
});
