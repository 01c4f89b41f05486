import { describe, expect, test } from 'vitest';
import { argo, configMap, flux, helmRelease, manifest, type Files } from '../../manifests/support.js';
import { diffFiles, volumeClaim } from './support.js';

const FLUX = { 'clusters/prod/web.yaml': flux('web', './web'), 'web/settings.yaml': configMap('web/settings') };
const release = (values: object, version = '1.0.0') => ({
  'web/release.yaml': helmRelease('web/shop', 'shop', { values }, 'HelmRepository', version),
});

async function expectVerdict(before: Files, edits: Files, verdict: string, file?: string) {
  const answer = await diffFiles(before, edits);
  expect(answer.verdict).toBe(verdict);
  expect(answer.unread.map((entry) => entry.file)).toEqual(file ? [expect.stringContaining(file)] : []);
  expect(answer.unread.some(({ risk }) => risk !== null)).toBe(verdict === 'unchecked');
}

describe('the values of a remote chart', () => {
  const VALUES = { image: { tag: '1' }, postgresql: { enabled: true }, ingress: { enabled: true }, env: { A: 'b' } };
  test.each([
    ['a new image', { image: { tag: '2' } }, 'passed'],
    ['an ingress that is switched off', { ingress: { enabled: false } }, 'passed'],
    ['a variable that is removed', { env: {} }, 'passed'],
    ['a database that is switched off', { postgresql: { enabled: false } }, 'unchecked'],
    ['a database that is left to its default', { postgresql: undefined }, 'unchecked'],
    ['a part that is on by default and is switched off', { search: { enabled: false } }, 'unchecked'],
    ['a new name for all objects', { fullnameOverride: 'store' }, 'unchecked'],
  ])('%s', async (_, edit, verdict) => {
    await expectVerdict({ ...FLUX, ...release(VALUES) }, release({ ...VALUES, ...edit }), verdict, 'web/release.yaml');
  });

  test('a new version passes, and both versions are needed', async () => {
    const answer = await diffFiles({ ...FLUX, ...release({}) }, release({}, '2.0.0'));
    expect(answer).toMatchObject({ verdict: 'passed', unread: [{ reason: 'the chart shop was not rendered' }] });
    expect(answer.neededCharts.map(({ name, version }) => `${name} ${version}`)).toEqual(['shop 1.0.0', 'shop 2.0.0']);
  });

  test('an untouched release needs no chart', async () => {
    const answer = await diffFiles({ ...FLUX, ...release({}) }, { 'web/settings.yaml': configMap('web/other') });
    expect(answer).toMatchObject({ verdict: 'passed', unread: [], neededCharts: [] });
  });

  test.each([
    [{ acceptLoss: true }, 'passed'],
    [{ stateless: ['sh*'] }, 'passed'],
    [{ stateless: ['blog'] }, 'unchecked'],
    [{ failOn: 'warning' as const }, 'unchecked'],
    [{ policy: { rules: { 'unchecked-change': 'error' as const } } }, 'blocked'],
  ])('with %j, a part that is switched off is %s', async (options, verdict) => {
    const edits = release({ search: { enabled: false } });
    expect((await diffFiles({ ...FLUX, ...release({}) }, edits, undefined, options)).verdict).toBe(verdict);
  });
});

describe('a chart of Applications that is not rendered', () => {
  const template = (kind: string, name: string) => `apiVersion: x/v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n`;
  const apps = (...entries: object[]) => ({ 'root/values-prod.yaml': { services: entries } });
  const shop = { name: 'shop', namespace: 'a', tag: '1', env: [{ name: 'A' }] };
  const files = {
    'root/Chart.yaml': { name: 'root', version: '1.0.0' },
    'root/values.yaml': { switches: { wiki: true } },
    'root/templates/apps.yaml': `{{- range .Values.services }}\n${template('Application', '{{ .name }}')}{{- end }}\n`,
    'root/templates/alerts.yaml': template('PrometheusRule', 'alerts'),
    'root/templates/disk.yaml': template('PersistentVolumeClaim', 'disk'),
    ...apps({ name: 'blog' }, shop),
  };
  test.each([
    ['an entry is removed', apps(shop), 'unchecked'],
    ['an entry moves to another namespace', apps({ name: 'blog' }, { ...shop, namespace: 'b' }), 'unchecked'],
    ['an entry is disabled', apps({ name: 'blog', enabled: false }, shop), 'unchecked'],
    ['a switch is turned off', { 'root/values.yaml': { switches: { wiki: false } } }, 'unchecked'],
    ['a claim is renamed', { 'root/templates/disk.yaml': template('PersistentVolumeClaim', 'other') }, 'unchecked'],
    ['a claim is ignored', { 'root/.helmignore': 'templates/disk.yaml\n' }, 'unchecked'],
    ['an entry is added', apps({ name: 'new' }, { name: 'blog' }, shop), 'passed'],
    ['an entry gets a tag and loses a variable', apps({ name: 'blog' }, { ...shop, tag: '2', env: [] }), 'passed'],
    ['an alert is removed', { 'root/templates/alerts.yaml': undefined }, 'passed'],
  ])('%s', async (_, edits, verdict) => {
    await expectVerdict(files, edits, verdict, Object.keys(edits)[0]);
  });
});

describe('other tools', () => {
  const helmfile = (...releases: string[]) => ({ 'helmfile.yaml.gotmpl': `releases:\n${releases.join('\n')}\n` });
  const [cache, queue] = ['cache', 'queue'].map((name) => `  - name: ${name}\n    chart: x/${name}`) as [
    string,
    string,
  ];
  const terraform = (name: string, version = 1) => ({
    'main.tf': `resource "helm_release" "${name}" {\n  version = "${version}"\n}\n`,
  });
  test.each([
    ['a helmfile release is removed', helmfile(cache), 'unchecked'],
    ['it is uninstalled', helmfile(cache, `${queue}\n    installed: false`), 'unchecked'],
    ['it gets a condition', helmfile(cache, `${queue}\n    installed: {{ .Values.on }}`), 'unchecked'],
    ['it gets a version', helmfile(`${queue}\n    version: 2.0.0`, cache), 'passed'],
    ['a Terraform release is renamed', terraform('b'), 'unchecked'],
    ['it gets a version', terraform('a', 2), 'passed'],
  ])('%s', async (_, edits, verdict) => {
    await expectVerdict(
      { ...FLUX, ...helmfile(cache, queue), ...terraform('a') },
      edits,
      verdict,
      Object.keys(edits)[0],
    );
  });

  test.each([
    ['its values', '{ persistence: { size: 1Gi } }', 'blocked'],
    ['a file of each environment', 'env/{{ .Environment.Name }}/queue.yaml', 'blocked'],
    ['a file that may be for another release', '"env/prod/{{ .Release.Name }}.yaml"', 'unchecked'],
    ['values that keep it', '{ persistence: { size: 1Gi, resourcePolicy: keep } }', 'unchecked'],
  ])('a helmfile release is uninstalled, with a volume in %s', async (_, values, verdict) => {
    const release = `${queue}\n    values:\n      - ${values}`;
    const files = { ...helmfile(cache, release), 'env/prod/queue.yaml': { persistence: { enabled: true } } };
    expect((await diffFiles(files, helmfile(cache, `${release}\n    installed: false`))).verdict).toBe(verdict);
    expect((await diffFiles(files, helmfile(cache))).verdict).toBe('unchecked');
  });
});

describe('sources outside the repository', () => {
  const bases = (...resources: string[]) => ({
    'web/kustomization.yaml': { resources: ['settings.yaml', ...resources] },
  });
  const base = (ref: string) => `https://example.org/team/bases//queue?ref=${ref}`;

  test('a remote base may change its version, and may not be dropped', async () => {
    await expectVerdict({ ...FLUX, ...bases(base('v1')) }, bases(base('v2')), 'passed', 'web/kustomization.yaml');
    expect((await diffFiles({ ...FLUX, ...bases(base('v1')) }, bases())).verdict).toBe('unchecked');
  });

  test('an Application may not leave a path of another repository', async () => {
    const app = (path: string, targetRevision: string) => ({
      'app.yaml': argo('queue', { repoURL: 'https://example.org/other.git', path, targetRevision }),
    });
    expect((await diffFiles(app('queue', 'v1'), app('queue', 'v2'))).verdict).toBe('passed');
    expect((await diffFiles(app('queue', 'v1'), app('cache', 'v1'))).verdict).toBe('unchecked');
  });
});

test('a chart, values and prose that no deployer reads are not listed', async () => {
  const unused = {
    'old/Chart.yaml': { name: 'old', dependencies: [{ name: 'redis' }] },
    'notes/values.yaml': { persistence: { enabled: true } },
    'README.md': 'Hello.\n',
  };
  const removed = Object.fromEntries(Object.keys(unused).map((file) => [file, undefined]));
  await expectVerdict({ ...FLUX, ...unused }, removed, 'passed');
});

test('the ids of losses accept those losses, and no later one', async () => {
  const files = { ...FLUX, 'web/a.yaml': volumeClaim('web/a'), 'web/b.yaml': volumeClaim('web/b') };
  const shown = await diffFiles(files, { 'web/a.yaml': undefined });
  const options = { acceptOnly: shown.lossIds };
  expect(shown.verdict).toBe('blocked');
  expect((await diffFiles(files, { 'web/a.yaml': undefined }, undefined, options)).verdict).toBe('passed');
  const later = await diffFiles(files, { 'web/a.yaml': undefined, 'web/b.yaml': undefined }, undefined, options);
  expect(later).toMatchObject({ verdict: 'blocked', findings: [{ object: 'PersistentVolumeClaim/web/b' }] });
});

test('highlights a new pause, a scale to zero and an image, and no other field', async () => {
  const deployment = (replicas: number, image: string) => {
    const template = { spec: { containers: [{ name: 'web', image, args: [image] }] } };
    return { 'web/web.yaml': manifest('apps/v1', 'Deployment', 'web/web', { spec: { replicas, template } }) };
  };
  const edits = { ...deployment(0, 'web:2'), 'clusters/prod/web.yaml': flux('web', './web', { suspend: true }) };
  expect((await diffFiles({ ...FLUX, ...deployment(3, 'web:1') }, edits)).highlights).toMatchObject([
    { kind: 'pause', field: 'spec.suspend', after: 'true' },
    { kind: 'scale-to-zero', before: '3', after: '0' },
    { kind: 'value', before: 'web:1', after: 'web:2' },
  ]);
});

test.each([
  ['retains', { storageClasses: [{ name: 'nas', reclaimPolicy: 'Retain' }] }, {}, 'passed'],
  ['retains, in a map by name', { storageClasses: { nas: { reclaimPolicy: 'Retain' } } }, {}, 'passed'],
  ['retains, below a pool', { pools: [{ storageClass: { name: 'nas', reclaimPolicy: 'Retain' } }] }, {}, 'passed'],
  ['deletes', { storageClasses: [{ name: 'nas', reclaimPolicy: 'Delete' }] }, {}, 'blocked'],
  ['is switched off', { storageClass: { create: false, name: 'nas', reclaimPolicy: 'Retain' } }, {}, 'blocked'],
  [
    'did not make its volume',
    { storageClass: { name: 'nas', reclaimPolicy: 'Retain' } },
    { volumeName: 'a' },
    'blocked',
  ],
])('a removed claim whose class is in the values of a chart, and %s', async (_, values, spec, verdict) => {
  const files = {
    ...FLUX,
    ...release(values),
    'web/a.yaml': volumeClaim('web/a', { storageClassName: 'nas', ...spec }),
  };
  expect((await diffFiles(files, { 'web/a.yaml': undefined })).verdict).toBe(verdict);
});

test('the advice for a claim has a command that finds its volume', async () => {
  const { findings } = await diffFiles({ ...FLUX, 'web/a.yaml': volumeClaim('web/a') }, { 'web/a.yaml': undefined });
  expect(findings[0]?.remedy).toContain('kubectl patch pv "$(kubectl get pvc a -n web ');
});

test.each([
  ['app-template', {}, 'passed'],
  ['app-template', { persistence: { data: { size: '1Gi', accessMode: 'ReadWriteOnce' } } }, 'blocked'],
  ['app-template', { rawResources: {} }, 'unchecked'],
  ['shop', {}, 'unchecked'],
])('a removed release of %s with %j is %s', async (chart, more, verdict) => {
  const values = { controllers: { main: {} }, ...more };
  const files = { ...FLUX, 'web/release.yaml': helmRelease('web/shop', chart, { values }, 'HelmRepository') };
  expect((await diffFiles(files, { 'web/release.yaml': undefined })).verdict).toBe(verdict);
});

test('a removed release is listed as unread, with the way to have it read', async () => {
  const { unread } = await diffFiles({ ...FLUX, ...release({}) }, { 'web/release.yaml': undefined });
  expect(unread).toMatchObject([
    { file: expect.stringContaining('release.yaml'), remedy: expect.stringContaining('--render') },
  ]);
});

test('an Application may not change its chart for another', async () => {
  const app = (chart: string) => ({ 'app.yaml': argo('queue', { repoURL: 'https://charts.example.org', chart }) });
  await expectVerdict(app('queue'), app('broker'), 'unchecked', 'app.yaml');
});

test('an overlay that no deployer applies may change the version of a chart, and may not drop it', async () => {
  const overlay = (...versions: string[]) => ({
    'kustomization.yaml': {
      resources: ['a.yaml'],
      helmCharts: versions.map((version) => ({ name: 'queue', version })),
    },
  });
  const files = { 'a.yaml': configMap('web/a'), ...overlay('1.0.0') };
  await expectVerdict(files, overlay('2.0.0'), 'passed', 'kustomization.yaml');
  await expectVerdict(files, overlay(), 'unchecked', 'kustomization.yaml');
});

test('the templates of a local dependency count as those of the chart that includes it', async () => {
  const files = {
    'apps/shop.yaml': argo('shop', { path: 'charts/shop' }),
    'charts/shop/Chart.yaml': { name: 'shop', dependencies: [{ name: 'disk', repository: 'file://../disk' }] },
    'charts/disk/Chart.yaml': { name: 'disk' },
    'charts/disk/templates/disk.yaml': volumeClaim('disk'),
  };
  await expectVerdict(files, { 'charts/disk/templates/disk.yaml': undefined }, 'unchecked', 'disk.yaml');
});

test.each([
  ['teams/shop', 'unchecked'],
  ['teams/blog', 'passed'],
])('with an unknown deployer of %s, a claim that leaves teams/shop is %s', async (subPath, verdict) => {
  const spec = { fetch: [{ git: { url: 'https://git.example.org/fleet.git', subPath } }] };
  const app = manifest('kappctrl.k14s.io/v1alpha1', 'App', 'web/shop', { spec });
  const files = { ...FLUX, 'web/app.yaml': app, 'teams/shop/a.yaml': volumeClaim('shop/a') };
  expect((await diffFiles(files, { 'teams/shop/a.yaml': undefined })).verdict).toBe(verdict);
});

test('a claim in a file that does not parse may not be taken off the list', async () => {
  const files = {
    ...FLUX,
    'web/disk.yaml': 'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: {{ name }}-data\n',
    'web/kustomization.yaml': { resources: ['settings.yaml', 'disk.yaml'] },
  };
  await expectVerdict(files, { 'web/kustomization.yaml': { resources: ['settings.yaml'] } }, 'unchecked', 'disk.yaml');
});

test.each([
  ['web/store', 'unchecked'],
  ['docs/theme', 'passed'],
])('the removal of the submodule %s, which is not checked out, is %s', async (path, verdict) => {
  const files = { ...FLUX, '.gitmodules': `[submodule "a"]\n\tpath = ${path}\n` };
  expect((await diffFiles(files, { '.gitmodules': undefined })).verdict).toBe(verdict);
});
