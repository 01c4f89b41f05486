import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { rivalDeployers } from '../../src/analyzers/rules/rival-deployers.js';
import { hasProgram, json } from '../support/cli.js';
import { argo, configMap, graphOf, helmRelease, manifest, reportsOf, writeTree, type Files } from './support.js';

/** Each ConfigMap as `cluster: name`. */
async function placed(files: Files, options = {}) {
  const { placements } = (await graphOf(files, options)).index.repository!;
  return placements
    .filter(({ object }) => object.kind === 'ConfigMap')
    .map(({ object, targetCluster }) => `${targetCluster.name ?? basename(targetCluster.clusterPath)}: ${object.name}`)
    .sort();
}

describe('cluster folders', () => {
  const web = { 'web/a.yaml': configMap('web/a') };

  test('a nested folder with a root of its own is a cluster', async () => {
    const cluster = (name: string) => ({
      [`clusters/dev/${name}/apps.yaml`]: [
        argo(`root-${name}`, { path: `clusters/dev/${name}` }),
        argo(`web-${name}`, { path: 'web' }),
      ],
    });
    expect(await placed({ ...web, ...cluster('east'), ...cluster('west') })).toEqual(['east: a', 'west: a']);
  });

  test('so is each of two folders that declare the same deployer', async () => {
    const app = argo('web', { path: 'web' });
    const files = { ...web, 'clusters/dev/east/web.yaml': app, 'clusters/dev/west/web.yaml': app };
    expect(await placed(files)).toEqual(['east: a', 'west: a']);
  });

  test('folders that only sort the deployers of one cluster are not', async () => {
    const files = {
      ...web,
      'clusters/dev/apps/web.yaml': argo('web', { path: 'web' }),
      'clusters/dev/infra/old.yaml': argo('old', { path: 'web' }),
    };
    expect(await reportsOf(rivalDeployers, files)).toMatchObject([{ severity: 'error' }]);
  });

  test('the config names a cluster by its folder', async () => {
    const files = { ...web, 'sites/one/x/web.yaml': argo('web', { path: 'web' }), 'sites/two/b.yaml': configMap('b') };
    const clusters = [
      { name: 'east', path: 'sites/one' },
      { name: 'west', path: './sites/two/' },
    ];
    expect(await placed(files, { clusters })).toEqual(['east: a', 'west: b']);
  });
});

describe.skipIf(!hasProgram('helm'))('root charts', () => {
  const chart = (name: string, values: object, template: string) => ({
    [`charts/${name}/Chart.yaml`]: { apiVersion: 'v2', name, version: '1.0.0' },
    [`charts/${name}/values.yaml`]: values,
    [`charts/${name}/templates/all.yaml`]: template,
  });
  const forEachApp = `{{ range .Values.apps }}\n---\n${stringify(argo('{{ . }}', { path: 'apps/{{ . }}' }))}{{ end }}`;
  const FILES = {
    ...chart('apps', { apps: [] }, forEachApp),
    'charts/apps/values-staging.yaml': { apps: ['web', 'wiki'] },
    'charts/apps/values-production.yaml': { apps: ['web'] },
    'apps/web/a.yaml': configMap('web'),
    'apps/wiki/a.yaml': configMap('wiki'),
  };
  const EVERY_ENVIRONMENT = ['production: web', 'staging: web', 'staging: wiki'];
  const installer = stringify(
    argo('apps', { path: 'charts/apps', helm: { valueFiles: ['values-{{ .Values.env }}.yaml'] } }),
  );

  test('an app-of-apps chart that nothing installs is a root in each of its environments', async () => {
    expect(await placed(FILES, { render: true })).toEqual(EVERY_ENVIRONMENT);
  });

  test('it is not one if another chart installs it', async () => {
    const files = { ...FILES, ...chart('boot', { env: 'production' }, installer) };
    expect(await placed(files, { render: true })).toEqual(['boot: web', 'wiki: wiki']);
  });

  test('a chart that expects values from its installer is not assumed to be a root', async () => {
    const files = { ...FILES, ...chart('boot', { env: null }, installer) };
    expect(await placed(files, { render: true })).toEqual(EVERY_ENVIRONMENT);
  });

  test('the config gives a root chart its cluster and its values', async () => {
    const files = { ...FILES, ...chart('boot', { env: null }, installer) };
    const clusters = [{ name: 'east', charts: [{ path: 'charts/boot', values: { env: 'staging' } }] }];
    expect(await placed(files, { render: true, clusters })).toEqual(['east: web', 'east: wiki']);
  });

  test('a root chart may hand itself over to an Application', async () => {
    const files = { ...FILES, 'charts/apps/templates/self.yaml': installer };
    const withEnv = {
      ...files,
      'charts/apps/values.yaml': { env: 'production' },
      'charts/apps/values-staging.yaml': undefined,
    };
    expect(await placed(withEnv, { render: true })).toContain('production: web');
    expect(await reportsOf(rivalDeployers, withEnv, { render: true })).toEqual([]);
  });

  test('an API of an operator that a local chart asks for is assumed to be there', async () => {
    const guarded = `{{ if .Capabilities.APIVersions.Has "example.org/v1" }}\n${stringify(configMap('seen'))}{{ end }}`;
    const files = { ...chart('db', {}, guarded), 'clusters/a/db.yaml': argo('db', { path: 'charts/db' }) };
    expect(await placed(files, { render: true })).toEqual(['a: seen']);
    const helm = { apiVersions: ['other.org/v1'] };
    const told = { ...files, 'clusters/a/db.yaml': argo('db', { path: 'charts/db', helm }) };
    expect(await placed(told, { render: true })).toEqual([]);
  });
});

test.skipIf(!hasProgram('helm'))('a claim of a rendered release that becomes a hook is lost', async () => {
  const files = (annotations: object) => ({
    'release.yaml': helmRelease('web/db', './db', { interval: '1m' }),
    'db/Chart.yaml': { apiVersion: 'v2', name: 'db', version: `1.0.${Object.keys(annotations).length}` },
    'db/templates/claim.yaml': manifest('v1', 'PersistentVolumeClaim', 'data', {}, { annotations }),
  });
  const verdictFor = async (annotations: object) =>
    (await json(['diff', writeTree(files({})), writeTree(files(annotations)), '--render'])).verdict;
  expect(await verdictFor({ 'helm.sh/hook': 'pre-install' })).toBe('blocked');
  expect(await verdictFor({ team: 'web' })).toBe('passed');
});
