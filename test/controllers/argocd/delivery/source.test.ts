import { describe, expect, test } from 'vitest';
import { buildGraph } from '../../../../src/controllers/index.js';
import { load } from '../../../../src/loaders/load.js';
import { argo, buildsOf, chains, configMap, manifest, writeTree } from '../../../manifests/support.js';

describe('folders', () => {
  const folder = {
    'web/a.yaml': configMap('a'),
    'web/b.yml': configMap('own/b'),
    'web/sub/c.yaml': configMap('c'),
  };

  test.each([
    [{}, ['default/c', 'own/b < web', 'web/a < web']],
    [{ recurse: true }, ['own/b < web', 'web/a < web', 'web/c < web']],
    [{ recurse: true, include: '*.yaml' }, ['own/b', 'web/a < web', 'web/c < web']],
    [{ recurse: true, exclude: '{[a-b].yaml,sub/*}' }, ['default/a', 'default/c', 'own/b < web']],
  ])('directory %j', async (directory, expected) => {
    expect(await chains({ ...folder, 'apps/web.yaml': argo('web', { path: 'web', directory }) })).toEqual(expected);
  });

  test('source.kustomize replaces the prefix and namespace of the overlay', async () => {
    const files = {
      'apps/web.yaml': argo('web', { path: 'web', kustomize: { namePrefix: 'new-', namespace: 'set' } }),
      'web/kustomization.yaml': { namePrefix: 'old-', resources: ['a.yaml'] },
      'web/a.yaml': configMap('own/a'),
    };
    expect(await chains(files)).toEqual(['set/new-a < web']);
  });

  test('an Application that applies itself is one object, in the namespace that it gives itself', async () => {
    const root = argo('argocd', { path: 'apps' }, {}, { namespace: undefined });
    const graph = buildGraph(await load([writeTree({ 'apps/root.yaml': root })]));
    expect(graph.index.objects.map(({ id }) => id)).toEqual(['Application.argoproj.io/argocd/argocd']);
  });

  test('gives no namespace to what has none', async () => {
    const objects = [manifest('v1', 'Namespace', 'n'), manifest('example.org/v1', 'ClusterIssuer', 'i')];
    const files = { 'apps/web.yaml': argo('web', { path: 'web' }), 'web/all.yaml': objects };
    const graph = buildGraph(await load([writeTree(files)]));
    expect(graph.index.inNamespace('').map(({ id }) => id)).toEqual(['ClusterIssuer.example.org/i', 'Namespace/n']);
  });
});

test('a folder behind a plugin is built without it, and nothing in it counts as a failure', async () => {
  const files = {
    'apps/web.yaml': argo('web', { path: 'web', plugin: { name: 'vault' } }),
    'web/kustomization.yaml': { resources: ['a.yaml', 'made-by-the-plugin.yaml'] },
    'web/a.yaml': configMap('a'),
  };
  expect(await buildsOf(files)).toMatchObject({
    objects: [{ name: 'a' }],
    failures: [],
    gaps: ['a plugin renders its source'],
  });
});

test('passes over YAML that is not a manifest', async () => {
  const files = {
    'apps/web.yaml': argo('web', { path: 'web' }),
    'web/a.yaml': configMap('a'),
    'web/config.yaml': 'a: 1\n',
  };
  expect(await buildsOf(files)).toMatchObject({ objects: [{ name: 'a' }], failures: [], gaps: [] });
});

describe('what the folder itself says', () => {
  const app = { 'app.yaml': argo('web', { path: 'web' }), 'web/a.yaml': configMap('a') };
  const kustomized = { ...app, 'web/kustomization.yaml': { resources: ['a.yaml'] } };

  test('a file with the skip marker is left out', async () => {
    const files = { ...app, 'web/b.yaml': ['# +argocd:skip-file-rendering\n', configMap('b')] };
    expect(await chains(files)).toEqual(['default/b', 'web/a < web']);
  });

  test('override files are merged into the source, with that of the Application last', async () => {
    const files = {
      ...kustomized,
      'web/.argocd-source.yaml': { kustomize: { namePrefix: 'all-', nameSuffix: '-z' } },
      'web/.argocd-source-web.yaml': { kustomize: { namePrefix: 'own-' } },
      'web/.argocd-source-other.yaml': { kustomize: { namePrefix: 'other-' } },
    };
    expect(await chains(files)).toEqual(['web/own-a-z < web']);
  });

  test('a kustomization wins over a chart, unless the source has settings for Helm', async () => {
    const files = { ...kustomized, 'web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' } };
    expect((await buildsOf(files)).charts).toEqual([]);
    const told = { ...files, 'app.yaml': argo('web', { path: 'web', helm: { releaseName: 'x' } }) };
    expect((await buildsOf(told)).charts).toMatchObject([{ releaseName: 'x' }]);
  });
});
