import { describe, expect, test } from 'vitest';
import { argo, configMap, flux, manifest, type Files } from '../../manifests/support.js';
import {
  boundClaim,
  DATA_AT_RISK,
  DATA_GONE,
  DATA_LOST,
  diffFiles,
  fluxLabels,
  stored,
  volumeClaim,
} from './support.js';

const data = volumeClaim('web/data');
const other = configMap('web/other');
const NOTHING = { gone: [], found: [] };
const LOST = { gone: DATA_GONE, found: DATA_LOST };
const AT_RISK = { gone: [], found: DATA_AT_RISK };
const PROTECTED = { annotations: { 'kustomize.toolkit.fluxcd.io/prune': 'Disabled' } };
const REMOVED = { 'web/data.yaml': undefined };

describe('under Flux', () => {
  const root = flux('root', './clusters/a');
  const store = flux('store', './store');
  const running = (deployer: object) =>
    stored(deployer, { ...fluxLabels('root'), finalizers: ['finalizers.fluxcd.io'] });

  function merge(edits: Files, { spec = {}, live = {}, claim = {}, files = {}, rootSpec = {} } = {}) {
    const tree = {
      'clusters/a/root.yaml': [flux('root', './clusters/a', rootSpec), store],
      'clusters/a/web.yaml': flux('web', './web', spec),
      'web/data.yaml': data,
      'web/other.yaml': other,
      'store/more.yaml': configMap('web/more'),
      ...files,
    };
    const deployers = [flux('root', './clusters/a', rootSpec), store, flux('web', './web', { ...spec, ...live })];
    return diffFiles(tree, edits, [...deployers.map(running), ...boundClaim({ ...fluxLabels('web'), ...claim })]);
  }
  const WEB_GONE = 'deleted Kustomization/flux-system/web';
  const WEB_LOSES = ['error merge-destroys-data Kustomization/flux-system/web'];
  const listing = (...resources: string[]) => ({ 'web/kustomization.yaml': { resources } });
  const listed = { files: listing('data.yaml', 'other.yaml') };

  test.each<[string, Files, object, object]>([
    ['a removed claim', REMOVED, {}, LOST],
    ['with pruning off', REMOVED, { spec: { prune: false } }, NOTHING],
    ['protected', REMOVED, { claim: PROTECTED, files: { 'web/data.yaml': stored(data, PROTECTED) } }, NOTHING],
    ['labelled by another', REMOVED, { claim: fluxLabels('elsewhere') }, NOTHING],
    ['labelled by the deployer that had it when the capture was made', REMOVED, { claim: fluxLabels('store') }, LOST],
    ['suspended by hand', REMOVED, { live: { suspend: true } }, AT_RISK],
    [
      'resumed in the same merge',
      { ...REMOVED, 'clusters/a/web.yaml': flux('web', './web') },
      { spec: { suspend: true } },
      LOST,
    ],
    [
      'pruning turned on in the same merge',
      { ...REMOVED, 'clusters/a/web.yaml': flux('web', './web') },
      { spec: { prune: false } },
      LOST,
    ],
    [
      'pruning turned off in the same merge',
      { ...REMOVED, 'clusters/a/web.yaml': flux('web', './web', { prune: false }) },
      {},
      AT_RISK,
    ],
    ['no longer listed', listing('other.yaml'), listed, LOST],
    ['commented out', { 'web/data.yaml': '# not now\n' }, listed, LOST],
    [
      'deleted but still listed',
      REMOVED,
      listed,
      { gone: [], found: ['error broken-build Kustomization/flux-system/web'] },
    ],
    ['moved to a folder that nothing applies', { ...REMOVED, 'attic/data.yaml': data }, {}, LOST],
    ['a clean move', { ...REMOVED, 'store/data.yaml': data }, { spec: { prune: false } }, NOTHING],
    [
      'a move to a Kustomization that the old one waits for',
      { ...REMOVED, 'store/data.yaml': data },
      { spec: { dependsOn: [{ name: 'store' }] } },
      NOTHING,
    ],
    [
      'a move to a Kustomization that waits for the old one',
      { ...REMOVED, 'store/data.yaml': data },
      { files: { 'clusters/a/root.yaml': [root, flux('store', './store', { dependsOn: [{ name: 'web' }] })] } },
      { gone: [DATA_GONE[0], 'recreated PersistentVolumeClaim/web/data'], found: DATA_LOST },
    ],
    [
      'a refused update in the same apply',
      { ...REMOVED, 'web/other.yaml': { ...configMap('web/other', { a: '2' }), immutable: true } },
      { files: { 'web/other.yaml': { ...configMap('web/other', { a: '1' }), immutable: true } } },
      { gone: [], found: ['error refused-update ConfigMap/web/other'] },
    ],
    ['a move that races', { ...REMOVED, 'store/data.yaml': data }, {}, AT_RISK],
    ['a new target namespace', { 'clusters/a/web.yaml': flux('web', './web', { targetNamespace: 'shop' }) }, {}, LOST],
    [
      'a folder renamed with its path',
      {
        ...REMOVED,
        'web/other.yaml': undefined,
        'site/all.yaml': [data, other],
        'clusters/a/web.yaml': flux('web', './site'),
      },
      {},
      NOTHING,
    ],
    [
      'a folder renamed without its path',
      { ...REMOVED, 'web/other.yaml': undefined, 'site/all.yaml': [data, other] },
      {},
      { gone: [], found: ['error broken-build Kustomization/flux-system/web'] },
    ],
    [
      'a path that leaves the claim out',
      { 'site/all.yaml': other, 'clusters/a/web.yaml': flux('web', './site') },
      {},
      LOST,
    ],
    [
      'a removed Kustomization',
      { 'clusters/a/web.yaml': undefined },
      {},
      { gone: [WEB_GONE, ...DATA_GONE], found: WEB_LOSES },
    ],
    [
      'one that orphans',
      { 'clusters/a/web.yaml': undefined },
      { spec: { deletionPolicy: 'Orphan' } },
      { gone: [WEB_GONE], found: [] },
    ],
    ['one whose parent does not prune', { 'clusters/a/web.yaml': undefined }, { rootSpec: { prune: false } }, NOTHING],
    ['which goes on pruning', { ...REMOVED, 'clusters/a/web.yaml': undefined }, { rootSpec: { prune: false } }, LOST],
    [
      'a renamed Kustomization',
      { 'clusters/a/web.yaml': flux('site', './web') },
      {},
      { gone: [WEB_GONE, DATA_GONE[0], 'recreated PersistentVolumeClaim/web/data'], found: WEB_LOSES },
    ],
    [
      'renamed once pruning is off',
      { 'clusters/a/web.yaml': flux('site', './web') },
      { spec: { prune: false } },
      { gone: [WEB_GONE], found: [] },
    ],
    [
      'folded into one that is running',
      { ...REMOVED, 'clusters/a/web.yaml': undefined, 'store/data.yaml': data },
      {},
      { gone: [WEB_GONE], found: DATA_AT_RISK },
    ],
    [
      'an immutable field',
      { 'web/data.yaml': volumeClaim('web/data', { storageClassName: 'fast' }) },
      {},
      { gone: [], found: ['error refused-update PersistentVolumeClaim/web/data'] },
    ],
    [
      'an immutable field, forced',
      { 'web/data.yaml': volumeClaim('web/data', { storageClassName: 'fast' }) },
      { spec: { force: true } },
      { gone: [DATA_GONE[0], 'recreated PersistentVolumeClaim/web/data'], found: DATA_LOST },
    ],
  ])('%s', async (_, edits, setting, expected) => {
    expect(await merge(edits, setting)).toMatchObject(expected);
  });

  test("a change to another cluster's folder is judged by the manifests alone", async () => {
    const files = {
      'clusters/b/all.yaml': [flux('root', './clusters/b'), flux('web', './web-b')],
      'web-b/all.yaml': [data, other],
    };
    const result = await merge({ 'web-b/all.yaml': other }, { files });
    expect(result).toMatchObject({ gone: [], found: DATA_LOST });
    expect(await merge(REMOVED, { files })).toMatchObject(LOST);
  });

  test('without a capture, a rename is a loss too', async () => {
    const tree = { 'clusters/a/all.yaml': [root, flux('web', './web')], 'web/data.yaml': data };
    const { found } = await diffFiles(tree, { 'clusters/a/all.yaml': [root, flux('site', './web')] });
    expect(found).toEqual(WEB_LOSES);
  });

  test('where the deployer is only in the capture, its path picks the overlay', async () => {
    const tree = { 'overlays/dev/all.yaml': [data, other], 'overlays/prod/all.yaml': [data, other] };
    const live = [flux('web', './overlays/prod'), ...boundClaim(fluxLabels('web'))];
    expect(await diffFiles(tree, { 'overlays/prod/all.yaml': other }, live)).toMatchObject(LOST);
    expect(await diffFiles(tree, { 'overlays/dev/all.yaml': other }, live)).toMatchObject(NOTHING);
  });
});

describe('under Argo CD', () => {
  const tracked = { 'argocd.argoproj.io/tracking-id': 'web:/PersistentVolumeClaim:web/data' };
  const manual = { syncPolicy: { automated: {} } };

  function merge(edits: Files, { spec = {}, options = '', status = {}, files = {} } = {}) {
    const application = argo('web', { path: 'web' }, spec);
    const declared = { 'argocd.argoproj.io/sync-options': options };
    const claim = options === '' ? data : stored(data, { annotations: declared });
    const tree = { 'apps/web.yaml': application, 'web/data.yaml': claim, 'web/other.yaml': other, ...files };
    const annotations = { ...tracked, ...declared };
    return diffFiles(tree, edits, [{ ...application, status }, ...boundClaim({ annotations })]);
  }
  const leftOver = {
    kind: 'PersistentVolumeClaim',
    namespace: 'web',
    name: 'data',
    status: 'OutOfSync',
    requiresPruning: true,
  };

  test.each<[string, Files, object, object]>([
    ['a removed claim', REMOVED, {}, LOST],
    ['with pruning off', REMOVED, { spec: manual }, NOTHING],
    ['Prune=false', REMOVED, { options: 'Prune=false' }, NOTHING],
    ['Delete=false is no guard against pruning', REMOVED, { options: 'Delete=false' }, LOST],
    ['Prune=confirm', REMOVED, { options: 'Prune=confirm' }, AT_RISK],
    ['excluded', { 'apps/web.yaml': argo('web', { path: 'web', directory: { exclude: 'data.*' } }) }, {}, LOST],
    ['an emptied Application', { ...REMOVED, 'web/other.yaml': '# none\n' }, {}, AT_RISK],
    ['a chart in place of the manifests', { 'apps/web.yaml': argo('web', { chart: 'web' }) }, {}, LOST],
    [
      'a source that is not here',
      { 'apps/web.yaml': argo('web', { repoURL: 'https://git.example.org/site.git', path: 'site' }) },
      {},
      AT_RISK,
    ],
    [
      'pruning turned on takes what left Git earlier',
      { 'apps/web.yaml': argo('web', { path: 'web' }) },
      { spec: manual, status: { resources: [leftOver] }, files: REMOVED },
      { gone: DATA_GONE, found: ['error merge-destroys-data Application/argocd/web'] },
    ],
  ])('%s', async (_, edits, setting, expected) => {
    expect(await merge(edits, setting)).toMatchObject(expected);
  });
});

test('an ApplicationSet deletes the Application of an element that leaves its list', async () => {
  const set = (...names: string[]) =>
    manifest('argoproj.io/v1alpha1', 'ApplicationSet', 'argocd/sites', {
      spec: {
        goTemplate: true,
        generators: [{ list: { elements: names.map((site) => ({ site })) } }],
        template: { metadata: { name: '{{ .site }}' } },
      },
    });
  const metadata = {
    finalizers: ['resources-finalizer.argocd.argoproj.io'],
    ownerReferences: [{ apiVersion: 'argoproj.io/v1alpha1', kind: 'ApplicationSet', name: 'sites', controller: true }],
  };
  const annotations = { 'argocd.argoproj.io/tracking-id': 'web:/PersistentVolumeClaim:web/data' };
  const live = [
    set('web', 'wiki'),
    ...['web', 'wiki'].map((name) => argo(name, {}, {}, metadata)),
    ...boundClaim({ annotations }),
  ];
  const merge = (...names: string[]) => diffFiles({ 'a.yaml': set('web', 'wiki') }, { 'a.yaml': set(...names) }, live);
  expect(await merge('wiki')).toMatchObject({
    gone: ['deleted Application/argocd/web', ...DATA_GONE],
    found: ['error merge-destroys-data ApplicationSet/argocd/sites'],
  });
  expect(await merge('wiki', 'web', 'blog')).toMatchObject(NOTHING);
});

describe('rendered output', () => {
  const merge = (live: object[], annotations = {}) =>
    diffFiles({ 'all.yaml': [volumeClaim('data', {}, { annotations }), other] }, { 'all.yaml': other }, live);
  const released = (more = {}) =>
    boundClaim({
      labels: { 'app.kubernetes.io/managed-by': 'Helm' },
      annotations: { 'meta.helm.sh/release-name': 'web', 'meta.helm.sh/release-namespace': 'web', ...more },
    });

  test('a Helm upgrade drops it, unless it is to be kept', async () => {
    expect((await merge(released())).gone).toEqual(DATA_GONE);
    const keep = { 'helm.sh/resource-policy': 'keep' };
    expect(await merge(released(keep), keep)).toMatchObject(NOTHING);
  });

  test('a claim that a Pod still mounts hangs, and is lost all the same', async () => {
    const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
    const pod = manifest('v1', 'Pod', 'web/api', { spec: { nodeName: 'one', volumes } });
    const { gone, findings } = await merge([pod, ...boundClaim({ finalizers: ['kubernetes.io/pvc-protection'] })]);
    expect(gone).toEqual(['stuck PersistentVolumeClaim/web/data']);
    expect(findings.map(({ rule }) => rule)).toEqual(['merge-destroys-data', 'merge-deletion-stuck']);
  });
});
