import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildGraph } from '../../src/controllers/index.js';
import { toEvidence } from '../../src/model/evidence.js';
import { load } from '../../src/loaders/load.js';
import { argo, configMap, flux, gitRepository, manifest, writeTree, type Files } from './support.js';

/** Each ConfigMap as `namespace/name < owner < its owner`. */
async function chains(files: Files) {
  const graph = buildGraph(await load([writeTree(files)]));
  return graph.index
    .ofType('ConfigMap')
    .map((node) =>
      [`${node.namespace}/${node.name}`, ...graph.chainOf(node).map(({ owner }) => owner.name)].join(' < '),
    )
    .sort();
}

describe('Flux', () => {
  test('owns what its path leads to, with the line that says so', async () => {
    const root = writeTree({ 'clusters/a/apps.yaml': flux('apps', './apps'), 'apps/deep/x.yaml': configMap('web/x') });
    const graph = buildGraph(await load([root]));
    const evidence = toEvidence(graph.ownerOf(graph.index.get('ConfigMap/web/x')!)!.proofs[0]!);
    expect({ ...evidence, file: relative(root, evidence.file) }).toMatchObject({
      field: 'spec.path',
      file: 'clusters/a/apps.yaml',
      line: 7,
    });
  });

  test('a bootstrap Kustomization is a root, even with the path ./', async () => {
    const files = {
      'flux-system/gotk-sync.yaml': flux('flux-system', './'),
      'flux-system/kustomization.yaml': { resources: ['gotk-sync.yaml'] },
      'x.yaml': configMap('web/x'),
    };
    expect(await chains(files)).toEqual(['web/x < flux-system']);
  });

  test('takes only what a kustomization lists', async () => {
    const files = {
      'clusters/a/all.yaml': [flux('root', './clusters/a'), flux('apps', './apps', { targetNamespace: 'web' })],
      'apps/one/kustomization.yaml': { namePrefix: 'p-', namespace: 'lost', resources: ['x.yaml'] },
      'apps/one/x.yaml': configMap('x'),
      'apps/one/unlisted.yaml': configMap('unlisted'),
    };
    expect(await chains(files)).toEqual(['default/unlisted', 'web/p-x < apps < root']);
  });

  test('places one base once for each cluster', async () => {
    const files = {
      'clusters/prod/all.yaml': [flux('prod', './clusters/prod'), flux('apps', './base')],
      'clusters/test/all.yaml': [flux('test', './clusters/test'), flux('apps', './base')],
      'base/x.yaml': configMap('web/x'),
    };
    expect(await chains(files)).toEqual(['web/x < apps < prod', 'web/x < apps < test']);
  });

  test('applies its own patches, components and variables', async () => {
    const patch = '- {op: replace, path: /metadata/name, value: "x-${zone}-${size:=small}"}';
    const spec = {
      patches: [{ target: { name: 'x' }, patch }],
      components: ['../extra'],
      postBuild: { substitute: { zone: 'eu' } },
    };
    const files = {
      'flux/apps.yaml': flux('apps', './apps', spec),
      'apps/x.yaml': configMap('web/x'),
      'extra/kustomization.yaml': { kind: 'Component', resources: ['y.yaml'] },
      'extra/y.yaml': configMap('web/y'),
    };
    expect(await chains(files)).toEqual(['web/x-eu-small < apps', 'web/y < apps']);
  });

  test('does not take a folder of this repository for one of another', async () => {
    const elsewhere = { sourceRef: { kind: 'GitRepository', name: 'vendor' } };
    const files = {
      'clusters/a/all.yaml': [
        gitRepository('fleet', 'ssh://git@git.example.org/fleet'),
        gitRepository('vendor', 'https://git.example.org/vendor.git'),
        flux('root', './clusters/a'),
        flux('vendor', './deploy', elsewhere),
        flux('vendor-all', './', elsewhere),
      ],
      'deploy/x.yaml': configMap('web/x'),
    };
    expect(await chains(files)).toEqual(['web/x']);
  });

  test('ends on deployers that apply each other, and on a kustomization that includes itself', async () => {
    const files = {
      'a/b.yaml': [flux('b', './b'), configMap('web/in-a')],
      'b/a.yaml': flux('a', './a'),
      'loop/kustomization.yaml': { resources: ['.', 'x.yaml'] },
      'loop/x.yaml': configMap('web/x'),
    };
    expect(await chains(files)).toEqual(['web/in-a < a < b', 'web/x']);
  });
});

describe('Argo CD', () => {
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
