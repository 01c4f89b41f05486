// Expected values follow the source of Argo CD's generators, in applicationset/generators.
import { describe, expect, test } from 'vitest';
import { argo, buildsOf, chains, configMap, manifest, type Files } from '../../../manifests/support.js';

const repoURL = 'https://git.example.org/fleet.git';
const list = (...elements: object[]) => ({ list: { elements } });
const git = (settings: object) => ({ git: { repoURL, revision: 'HEAD', ...settings } });
const GO = { goTemplate: true };

function applicationSet(generator: object, name: string, spec = {}, path = 'elsewhere') {
  const destination = { name: 'in-cluster', namespace: name };
  const template = { metadata: { name }, spec: { source: { repoURL, path }, destination } };
  return manifest('argoproj.io/v1alpha1', 'ApplicationSet', 'argocd/set', {
    spec: { generators: [generator], template, ...spec },
  });
}

const clusterSecret = (name: string, env: string) =>
  manifest(
    'v1',
    'Secret',
    `argocd/${name}`,
    { data: { name: btoa(name), server: btoa(`https://${name}.example.org`) } },
    { labels: { 'argocd.argoproj.io/secret-type': 'cluster', env } },
  );

const FILES: Files = {
  'apps/web/a.yaml': configMap('a'),
  'apps/web/deep/config.json': '{"team": {"name": "red"}}',
  'apps/My_Wiki/b.yaml': configMap('b'),
  'apps/My_Wiki/config.json': '[{"team": {"name": "blue"}}, {"team": {"name": "green"}}]',
  'apps/.hidden/c.yaml': configMap('c'),
};
const SECRETS = { 'secrets/all.yaml': [clusterSecret('east', 'prod'), clusterSecret('west', 'test')] };
const directories = [{ path: 'apps/*' }];
const files = [{ path: 'apps/*/config.json' }];

async function expand(set: object, more: Files = {}) {
  const result = await buildsOf({ ...FILES, ...more, 'argocd/set.yaml': set });
  const applications = result.objects.filter(({ kind }) => kind === 'Application');
  return { ...result, applications, names: applications.map(({ name }) => name).sort() };
}

describe('generators', () => {
  test.each<[string, object, string, object, string[]]>([
    ['list', list({ a: 'x', values: { b: 'y' } }), '{{a}}-{{ values.b }}', {}, ['x-y']],
    [
      'list with a selector',
      { ...list({ a: 'x' }, { a: 'y' }), selector: { matchLabels: { a: 'y' } } },
      '{{.a}}',
      GO,
      ['y'],
    ],
    ['directories', git({ directories }), '{{path[0]}}-{{path.basenameNormalized}}', {}, ['apps-my-wiki', 'apps-web']],
    [
      'directories with an exclusion',
      git({ directories: [...directories, { path: 'apps/M*', exclude: true }] }),
      '{{index .path.segments 1}}',
      GO,
      ['web'],
    ],
    [
      'directories with a prefix and values',
      git({ directories: [{ path: 'apps/w*' }], pathParamPrefix: 'p', values: { v: '{{p.path.basename}}' } }),
      '{{values.v}}',
      {},
      ['web'],
    ],
    ['files, where a star crosses folders', git({ files }), '{{team.name}}', {}, ['blue', 'green', 'red']],
    [
      'files in a Go template',
      git({ files: [{ path: 'apps/web/**/*.json' }] }),
      '{{.team.name}}-{{.path.basename}}-{{.path.filename}}',
      GO,
      ['red-deep-config.json'],
    ],
    ['clusters', { clusters: {} }, '{{name}}', {}, ['east', 'in-cluster', 'west']],
    [
      'clusters with a selector',
      { clusters: { selector: { matchLabels: { env: 'prod' } } } },
      '{{.name}}-{{.metadata.labels.env}}',
      GO,
      ['east-prod'],
    ],
    [
      'matrix',
      { matrix: { generators: [list({ a: 'x' }, { a: 'y' }), list({ b: '1' }, { b: '2' })] } },
      '{{a}}{{b}}',
      {},
      ['x1', 'x2', 'y1', 'y2'],
    ],
    [
      'matrix whose second generator uses the first',
      { matrix: { generators: [list({ app: 'web' }), git({ directories: [{ path: 'apps/{{.app}}/*' }] })] } },
      '{{.app}}-{{.path.basename}}',
      GO,
      ['web-deep'],
    ],
    [
      'matrix with elementsYaml',
      {
        matrix: {
          generators: [list({ all: [{ a: 'x' }, { a: 'y' }] }), { list: { elementsYaml: '{{ .all | toJson }}' } }],
        },
      },
      '{{.a}}',
      GO,
      ['x', 'y'],
    ],
    [
      'merge',
      {
        merge: {
          mergeKeys: ['a'],
          generators: [list({ a: 'x', b: '1' }, { a: 'y', b: '1' }), list({ a: 'y', b: '2' }, { a: 'z', b: '2' })],
        },
      },
      '{{a}}{{b}}',
      {},
      ['x1', 'y2'],
    ],
  ])('%s', async (_, generator, name, spec, names) => {
    expect(await expand(applicationSet(generator, name, spec), SECRETS)).toMatchObject({
      names,
      gaps: expect.not.arrayContaining([expect.stringContaining('generator')]),
    });
  });

  test.each<[string, object, string, string[]]>([
    ['a generator that needs a network', { pullRequest: {} }, 'cannot be run offline', []],
    [
      'another repository',
      { git: { repoURL: 'https://git.example.org/other.git', directories: [{ path: 'x/*' }] } },
      'not in the input',
      [],
    ],
  ])('%s is a gap', async (_, generator, words, names) => {
    expect(await expand(applicationSet(generator, '{{name}}', {}, '{{path}}'))).toMatchObject({
      names,
      failures: [],
      gaps: [expect.stringContaining(words)],
    });
  });
});

test('a generated Application applies its folder, below the set and the root', async () => {
  const set = applicationSet(git({ directories: [{ path: 'apps/w*' }] }), '{{path.basename}}', {}, '{{path}}');
  const all = {
    'apps/web/a.yaml': configMap('a'),
    'argocd/set.yaml': set,
    'root.yaml': argo('root', { path: 'argocd' }),
  };
  expect(await chains(all)).toEqual(['web/a < web < set < root']);
});

test('a deployer in a generated folder is not taken for a root', async () => {
  const set = applicationSet(list({ a: 'apps' }), '{{a}}', {}, '{{a}}');
  const all = { 'argocd/set.yaml': set, 'apps/web.yaml': argo('web', { path: 'web' }), 'web/a.yaml': configMap('a') };
  expect(await chains(all)).toEqual(['web/a < web < apps < set']);
});

test.each([
  [{}, ['resources-finalizer.argocd.argoproj.io']],
  [{ syncPolicy: { preserveResourcesOnDeletion: true } }, []],
])('with %j an Application has the finalizers %j', async (spec, finalizers) => {
  expect((await expand(applicationSet(list({ a: 'x' }), '{{a}}', spec))).applications).toMatchObject([{ finalizers }]);
});

test('templatePatch can switch pruning on for some Applications', async () => {
  const templatePatch = '{{- if .prune }}\nspec:\n  syncPolicy: {automated: {prune: true}}\n{{- end }}\n';
  const set = applicationSet(list({ a: 'x', prune: true }, { a: 'y' }), '{{.a}}', { ...GO, templatePatch });
  const [first, second] = (await expand(set)).applications;
  expect(first!.body).toHaveProperty('spec.syncPolicy.automated.prune', true);
  expect(second!.body).not.toHaveProperty('spec.syncPolicy');
});

test('a missing key fails the set under missingkey=error', async () => {
  const set = applicationSet(list({ a: 'x' }), '{{.b}}', { ...GO, goTemplateOptions: ['missingkey=error'] });
  expect(await expand(set)).toMatchObject({
    names: [],
    failures: ['its template reads b, which a generator does not give'],
  });
});

test('a function that is not implemented is a gap', async () => {
  const { names, failures, gaps } = await expand(applicationSet(list({ a: 'x' }), '{{ shuffle .a }}', GO));
  expect({ names, failures }).toEqual({ names: [], failures: [] });
  expect(gaps).toContain('its template uses the function shuffle, which cannot be evaluated here');
});
