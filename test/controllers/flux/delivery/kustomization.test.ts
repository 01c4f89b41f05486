import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildGraph } from '../../../../src/controllers/index.js';
import { toEvidence } from '../../../../src/model/evidence.js';
import { load } from '../../../../src/loaders/load.js';
import { buildsOf, chains, configMap, flux, gitRepository, manifest, writeTree } from '../../../manifests/support.js';

describe('paths', () => {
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

describe('a folder without a kustomization', () => {
  const files = { 'flux/apps.yaml': flux('apps', './apps'), 'apps/x.yaml': configMap('web/x') };

  test('fails on YAML that is not a manifest', async () => {
    const { failures } = await buildsOf({ ...files, 'apps/settings.yaml': 'replicas: 2\n' });
    expect(failures).toEqual(['it reads apps/settings.yaml, which is not a Kubernetes manifest']);
  });

  test.each([
    ['an empty file', { 'apps/later.yaml': '# Nothing yet.\n' }],
    ['a file that Flux ignores by default', { 'apps/.sops.yaml': 'creation_rules: [{age: x}]\n' }],
    ['a file in .sourceignore', { '.sourceignore': 'settings.yaml\n', 'apps/settings.yaml': 'replicas: 2\n' }],
  ])('passes over %s', async (_, more) => {
    expect(await buildsOf({ ...files, ...more })).toMatchObject({ failures: [], objects: [{ name: 'x' }] });
  });
});

test('an empty kustomization builds nothing and does not fail, so Flux prunes', async () => {
  const files = { 'flux/apps.yaml': flux('apps', './apps'), 'apps/kustomization.yaml': 'resources:\n' };
  expect(await buildsOf(files)).toMatchObject({ failures: [], objects: [] });
});

test('follows a path through an ArtifactGenerator', async () => {
  const copy = ['base', 'prod'].map((name) => ({ from: `@repo/apps/${name}/**`, to: `@artifact/${name}/` }));
  const spec = {
    sources: [{ alias: 'repo', kind: 'GitRepository', name: 'fleet' }],
    artifacts: [{ name: 'apps', copy }],
  };
  const files = {
    'flux/all.yaml': [
      manifest('source.extensions.fluxcd.io/v1beta1', 'ArtifactGenerator', 'flux-system/split', { spec }),
      flux('apps', './prod', { sourceRef: { kind: 'ExternalArtifact', name: 'apps' } }),
    ],
    'apps/prod/kustomization.yaml': { resources: ['../base/x.yaml'] },
    'apps/base/x.yaml': configMap('web/x'),
  };
  expect(await chains(files)).toEqual(['web/x < apps']);
});

describe('substituteFrom', () => {
  const from = (kind: string) => ({ postBuild: { substituteFrom: [{ kind, name: 'vars' }] } });

  test('reads the ConfigMap of its own cluster, even if a later sibling applies it', async () => {
    const cluster = (name: string) => ({
      [`clusters/${name}/all.yaml`]: [
        flux('root', `./clusters/${name}`),
        flux('apps', './base', from('ConfigMap')),
        flux('vars', `./vars/${name}`),
      ],
      [`vars/${name}/vars.yaml`]: configMap('flux-system/vars', { zone: name }),
    });
    const found = await chains({ ...cluster('east'), ...cluster('west'), 'base/x.yaml': configMap('web/x-${zone}') });
    expect(found.filter((chain) => chain.startsWith('web/'))).toEqual([
      'web/x-east < apps < root',
      'web/x-west < apps < root',
    ]);
  });

  test('never copies a value out of a Secret, and uses defaults only for keys that it lacks', async () => {
    const { objects } = await buildsOf({
      'flux/all.yaml': [
        flux('apps', './base', from('Secret')),
        manifest('v1', 'Secret', 'flux-system/vars', { stringData: { token: 'hunter2' } }),
      ],
      'base/x.yaml': configMap('web/x', { a: '${token:=none}', b: '${size:=small}' }),
    });
    expect(objects[0]!.body.data).toEqual({ a: '${token:=none}', b: 'small' });
  });

  test('says so when a name rests on a default that an unseen Secret may override', async () => {
    const files = { 'flux/a.yaml': flux('apps', './base', from('Secret')), 'base/x.yaml': configMap('web/${app:=x}') };
    expect(await buildsOf(files)).toMatchObject({
      objects: [{ name: 'x' }],
      gaps: [expect.stringContaining('default of app')],
    });
  });
});

describe('a sparse checkout', () => {
  const filesWith = (...sparseCheckout: string[]) => ({
    'source.yaml': manifest('source.toolkit.fluxcd.io/v1', 'GitRepository', 'flux-system/fleet', {
      spec: { url: 'https://git.example.org/fleet.git', sparseCheckout },
    }),
    'apps.yaml': flux('apps', './apps'),
    'apps/web/a.yaml': configMap('web/a'),
    'apps/wiki/b.yaml': configMap('web/b'),
  });

  test('leaves out the other folders', async () => {
    expect(await chains(filesWith('apps/web'))).toEqual(['web/a < apps', 'web/b']);
  });

  test('breaks a build that needs one of them', async () => {
    const files = {
      ...filesWith('apps'),
      'apps/kustomization.yaml': { resources: ['../c.yaml'] },
      'c.yaml': configMap('c'),
    };
    expect((await buildsOf(files)).failures).toEqual([expect.stringContaining('needs c.yaml')]);
    expect((await buildsOf(filesWith('other'))).failures).toEqual([expect.stringContaining('needs apps')]);
  });
});

describe('variables from Flux 2.9', () => {
  const filesWith = (name: string, postBuild: object) => ({
    'apps.yaml': flux('apps', './apps', { postBuild }),
    'apps/a.yaml': configMap(`web/${name}`),
  });

  test('substituteStrategy Always fills in defaults though nothing is set', async () => {
    expect(await chains(filesWith('${NAME:=a}', { substituteStrategy: 'Always' }))).toEqual(['web/a < apps']);
  });

  test('one that is not set fails the build, unless a source that was not read may set it', async () => {
    const failures = async (postBuild: object, flux: string) =>
      (await buildsOf(filesWith('${NAME}', { substitute: { OTHER: 'x' }, ...postBuild }), { versions: { flux } }))
        .failures;
    expect(await failures({}, '2.9.0')).toEqual([expect.stringContaining('NAME is not set')]);
    expect(await failures({}, '2.8.0')).toEqual([]);
    expect(await failures({ substituteFrom: [{ kind: 'Secret', name: 'x', optional: true }] }, '2.9.0')).toEqual([]);
  });
});

describe('other fields of a source that decide its files', () => {
  const filesWith = (kind: string, spec: object) => ({
    'source.yaml': manifest('source.toolkit.fluxcd.io/v1', kind, 'flux-system/fleet', { spec }),
    'apps.yaml': flux('apps', './apps', { sourceRef: { kind, name: 'fleet' } }),
    'apps/web/a.yaml': configMap('web/a'),
    'apps/wiki/b.yaml': configMap('web/b'),
  });

  test.each(['OCIRepository', 'Bucket'])('the ignore of an %s leaves files out', async (kind) => {
    expect(await chains(filesWith(kind, { ignore: 'wiki/' }))).toEqual(['web/a < apps', 'web/b']);
  });

  test('an ignored file that a kustomization lists breaks the build', async () => {
    const listed = { 'apps/kustomization.yaml': { resources: ['wiki/b.yaml'] } };
    const { failures } = await buildsOf({ ...filesWith('GitRepository', { ignore: 'wiki/' }), ...listed });
    expect(failures).toEqual([expect.stringContaining('needs apps/wiki/b.yaml')]);
  });

  test('a repository that is included in the folder is a gap, and one beside it is not', async () => {
    const include = ['apps/more', 'elsewhere'].map((toPath) => ({ repository: { name: 'more' }, toPath }));
    expect((await buildsOf(filesWith('GitRepository', { include }))).gaps).toHaveLength(1);
  });
});
