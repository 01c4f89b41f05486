import { execFileSync } from 'node:child_process';
import { describe, expect, test, vi } from 'vitest';
import { buildGraph, load } from '../../../src/index.js';
import { hasProgram } from '../../support/cli.js';
import { argo, buildsOf, chains, configMap, flux, helmRelease, writeTree, type Files } from '../support.js';

const chart = (folder: string, version = '1.0.0', more: Files = {}): Files => ({
  [`${folder}/Chart.yaml`]: { apiVersion: 'v2', name: 'wiki', version },
  [`${folder}/values.yaml`]: { suffix: 'default', persistence: { enabled: false, size: '1Gi' } },
  [`${folder}/templates/settings.yaml`]:
    'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}-{{ .Values.suffix }}\ndata:\n  version: {{ .Chart.Version }}\n',
  ...more,
});
const local = (spec = {}) => ({
  ...chart('charts/wiki'),
  'apps/wiki.yaml': helmRelease('web/wiki', './charts/wiki', spec),
});
const remote = (version: string) => ({ 'wiki.yaml': helmRelease('web/wiki', 'wiki', {}, 'HelmRepository', version) });

describe('values, without rendering', () => {
  test('a HelmRelease merges the defaults, a generated ConfigMap and its own values', async () => {
    const { charts, gaps } = await buildsOf({
      ...local({ valuesFrom: [{ kind: 'ConfigMap', name: 'values' }], values: { suffix: 'own' } }),
      'flux/apps.yaml': flux('apps', './apps'),
      'apps/kustomization.yaml': {
        resources: ['wiki.yaml'],
        configMapGenerator: [
          { name: 'values', namespace: 'web', files: ['values.yaml'], options: { disableNameSuffixHash: true } },
        ],
      },
      'apps/values.yaml': { suffix: 'from', persistence: { enabled: true } },
    });
    const values = { suffix: 'own', persistence: { enabled: true, size: '1Gi' } };
    expect(charts).toMatchObject([{ name: 'wiki', version: '1.0.0', values, valuesKnown: true, rendered: false }]);
    expect(gaps).toEqual(['its source is a Helm chart']);
  });

  test('values from a Secret are not known', async () => {
    const { charts } = await buildsOf(local({ valuesFrom: [{ kind: 'Secret', name: 'values' }] }));
    expect(charts).toMatchObject([{ valuesKnown: false }]);
  });

  test('an Application merges files of another source, inline values and parameters', async () => {
    const parameters = [
      { name: 'hosts[1].name', value: 'b' },
      { name: 'a\\.b', value: 'true' },
    ];
    const helm = { valueFiles: ['$git/wiki/prod.yaml'], values: 'size: 2', parameters };
    const sources = [
      { repoURL: 'https://charts.example.org', chart: 'wiki', targetRevision: '1.2.3', helm },
      { repoURL: 'https://git.example.org/fleet.git', ref: 'git' },
    ];
    const files = {
      'apps/wiki.yaml': argo('wiki', {}, { sources }),
      'wiki/prod.yaml': { size: 1, hosts: [{ name: 'a' }] },
    };
    const values = { size: 2, hosts: [{ name: 'a' }, { name: 'b' }], 'a.b': true };
    expect((await buildsOf(files)).charts).toMatchObject([
      { name: 'wiki', version: '1.2.3', values, valuesKnown: true },
    ]);
  });

  test.each([
    [{}, ['it names the values file prod.yaml, which does not exist']],
    [{ ignoreMissingValueFiles: true }, []],
  ])('a missing values file, with %j', async (more, failures) => {
    const application = argo('wiki', { path: 'charts/wiki', helm: { valueFiles: ['prod.yaml'], ...more } });
    expect(await buildsOf({ ...chart('charts/wiki'), 'apps/wiki.yaml': application })).toMatchObject({ failures });
  });
});

test('rendering without helm says what is needed', async () => {
  vi.stubEnv('PATH', writeTree({}));
  try {
    await expect(buildsOf(local({ values: { suffix: 'no-helm' } }), { render: true })).rejects.toThrow('needs helm');
  } finally {
    vi.unstubAllEnvs();
  }
});

describe.skipIf(!hasProgram('helm'))('with the real helm', () => {
  const render = { render: true };

  test('places the objects of a local chart under their HelmRelease', async () => {
    const files = local({ targetNamespace: 'docs', values: { suffix: 'own' } });
    expect(await chains(files, 'ConfigMap', render)).toEqual(['docs/docs-wiki-own < wiki']);
  });

  test('follows the Applications that a chart renders', async () => {
    const files = {
      ...chart('charts/apps', '1.0.0', { 'charts/apps/templates/settings.yaml': argo('web', { path: 'web' }) }),
      'root.yaml': argo('root', { path: 'charts/apps' }),
      'web/a.yaml': configMap('a'),
    };
    expect(await chains(files, 'ConfigMap', render)).toEqual(['web/a < web < root']);
  });

  test('takes a remote chart from the folder of charts, packaged or not, by its version range', async () => {
    const charts = writeTree({ ...chart('one', '1.4.0'), ...chart('two', '2.0.0') });
    execFileSync('helm', ['package', writeTree(chart('.', '1.10.0')), '--destination', charts]);
    const versionFor = async (range: string) =>
      (await buildsOf(remote(range), { ...render, charts })).objects[0]?.body.data;
    expect(await versionFor('1.x')).toEqual({ version: '1.10.0' });
    expect(await versionFor('1.4.0')).toEqual({ version: '1.4.0' });
    expect(await versionFor('3.0.0')).toBeUndefined();
  });

  test('takes the dependency of a local chart from there too, and is a gap without it', async () => {
    const dependencies = [{ name: 'wiki', version: '1.0.0', repository: 'https://charts.example.org' }];
    const files = {
      'umbrella/Chart.yaml': { apiVersion: 'v2', name: 'umbrella', version: '0.0.0', dependencies },
      'umbrella/values.yaml': { wiki: { suffix: 'outer' } },
      'root.yaml': argo('docs', { path: 'umbrella' }),
    };
    expect(await chains(files, 'ConfigMap', { ...render, charts: writeTree(chart('wiki')) })).toEqual([
      'docs/docs-outer < docs',
    ]);
    expect(await buildsOf(files, render)).toMatchObject({
      failures: [],
      gaps: ['the chart wiki 1.0.0 is not in the input or in --charts'],
    });
  });

  test('renders a dependency that is packaged in the chart', async () => {
    const dependencies = [{ name: 'wiki', version: '1.0.0', repository: 'https://charts.example.org' }];
    const root = writeTree({
      'umbrella/Chart.yaml': { apiVersion: 'v2', name: 'umbrella', version: '0.0.0', dependencies },
      'root.yaml': argo('docs', { path: 'umbrella' }),
    });
    execFileSync('helm', ['package', writeTree(chart('.')), '--destination', `${root}/umbrella/charts`]);
    const { index } = buildGraph(await load([root]), render);
    expect(index.ofType('ConfigMap').map(({ id }) => id)).toEqual(['ConfigMap/docs/docs-default']);
  });

  test('patches what the helmCharts of a kustomization render', async () => {
    const helmCharts = [{ name: 'wiki', releaseName: 'r', valuesInline: { suffix: 'inline' } }];
    const files = {
      ...chart('web/charts/wiki'),
      'web/kustomization.yaml': { helmCharts, namePrefix: 'p-' },
      'root.yaml': argo('web', { path: 'web' }),
    };
    expect(await chains(files, 'ConfigMap', render)).toEqual(['web/p-r-inline < web']);
  });

  test.each([
    ['a failure when all values are known', {}, 1],
    ['a gap when a Secret may hold the value', { valuesFrom: [{ kind: 'Secret', name: 'values' }] }, 0],
  ])('a required value that is absent is %s', async (_, spec, count) => {
    const files = { ...local(spec), 'charts/wiki/templates/a.yaml': 'a: {{ required "set the host" .Values.host }}' };
    const { failures, gaps } = await buildsOf(files, render);
    expect(failures).toHaveLength(count);
    expect([...failures, ...gaps]).toEqual([expect.stringContaining('set the host')]);
  });
});
