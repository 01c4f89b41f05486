import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { buildGraph } from '../../../src/controllers/index.js';
import { load } from '../../../src/loaders/load.js';
import { getString, type JsonObject } from '../../../src/model/json.js';
import { hasProgram } from '../../support/cli.js';
import { configMap, manifest, writeTree, type Files } from '../support.js';

const pod = (spec: object) => ({ template: { metadata: { labels: { app: 'web' } }, spec } });
const deployment = (spec: object) => manifest('apps/v1', 'Deployment', 'web', { spec });
const BASE: Files = {
  'base/kustomization.yaml': { resources: ['all.yaml'] },
  'base/all.yaml': [
    manifest('v1', 'Namespace', 'home'),
    configMap('settings', { a: '1', b: '2' }, { labels: { tier: 'low' } }),
    manifest('v1', 'Service', 'front', { spec: { selector: { app: 'web' }, ports: [{ port: 80 }] } }),
    manifest('rbac.authorization.k8s.io/v1', 'ClusterRole', 'reader'),
    manifest('example.org/v1', 'Widget', 'one', { spec: { env: [{ name: 'a' }, { name: 'b' }] } }),
    deployment({
      selector: { matchLabels: { app: 'web' } },
      ...pod({ containers: [{ name: 'web', image: 'example.org:5000/web:1', env: [{ name: 'A', value: '1' }] }] }),
    }),
  ],
};
const operations = (...list: object[]) => JSON.stringify(list);
const patchOf = (patch: object) => ({ patch: JSON.stringify(patch) });
const onSettings = (...list: object[]) => ({ patches: [{ target: { name: 'settings' }, patch: operations(...list) }] });
const dns = (...ports: object[]) => manifest('v1', 'Service', 'dns', { spec: { ports } });
const WEB = 'spec.template.spec.containers.[name=web]';

const OVERLAYS: Record<string, [object, Files?]> = {
  'namespace, prefix and suffix': [{ namespace: 'prod', namePrefix: 'a-', nameSuffix: '-z' }],
  'labels and annotations': [
    {
      commonLabels: { env: 'prod' },
      commonAnnotations: { team: 'web' },
      labels: [{ pairs: { cost: 'x' } }, { pairs: { zone: 'y' }, includeTemplates: true }],
    },
  ],
  'images and replicas': [
    {
      images: [{ name: 'example.org:5000/web', newName: 'other', newTag: 'v2' }],
      replicas: [{ name: 'web', count: 3 }],
    },
  ],
  'a patch file that merges lists of a built-in kind only': [
    { patches: [{ path: 'patch.yaml' }] },
    {
      'overlay/patch.yaml': [
        deployment(pod({ containers: [{ name: 'web', env: [{ name: 'B', value: '2' }] }] })),
        manifest('example.org/v1', 'Widget', 'one', { spec: { env: [{ name: 'c' }] } }),
        configMap('settings', { a: null }),
      ],
    },
  ],
  'images in a custom resource and in a volume': [
    { resources: ['more.yaml'], images: [{ name: 'web', newTag: 'v2' }] },
    {
      'overlay/more.yaml': [
        manifest('example.org/v1', 'Widget', 'two', { spec: { pools: [{ containers: [{ image: 'web:v1' }, {}] }] } }),
        manifest('v1', 'Pod', 'one', { spec: { volumes: [{ name: 'a', image: { reference: 'web:v1' } }] } }),
      ],
    },
  ],
  'a reference to a generated object of another namespace': [
    { resources: ['pod.yaml'], configMapGenerator: [{ name: 'made', namespace: 'other' }] },
    { 'overlay/pod.yaml': manifest('v1', 'Pod', 'one', { spec: { volumes: [{ configMap: { name: 'made' } }] } }) },
  ],
  'a tag suffix': [{ images: [{ name: 'example.org:5000/web', tagSuffix: '-debug' }] }],
  'a patch on one of two ports with the same number': [
    { resources: ['dns.yaml'], patches: [patchOf(dns({ port: 53, protocol: 'UDP', targetPort: 5353 }))] },
    { 'overlay/dns.yaml': dns({ port: 53, protocol: 'UDP' }, { port: 53, protocol: 'TCP' }) },
  ],
  'a patch on a port that leaves the protocol out on both sides': [
    { resources: ['dns.yaml'], patches: [patchOf(dns({ port: 53, targetPort: 5353 }))] },
    { 'overlay/dns.yaml': dns({ port: 53, name: 'dns' }, { port: 80 }) },
  ],
  'a patch that replaces a list': [
    { patches: [patchOf(deployment(pod({ containers: [{ $patch: 'replace' }, { name: 'other' }] })))] },
  ],
  'common labels in an affinity': [
    { resources: ['more.yaml'], commonLabels: { env: 'prod' } },
    {
      'overlay/more.yaml': deployment(
        pod({
          affinity: {
            podAntiAffinity: {
              requiredDuringSchedulingIgnoredDuringExecution: [{ labelSelector: { matchLabels: { app: 'web' } } }],
            },
          },
        }),
      ),
    },
  ],
  'the fields of a label': [
    { labels: [{ pairs: { a: 'b' }, fields: [{ kind: 'Widget', path: 'spec/tags', create: true }] }] },
  ],
  'the namespace of an APIService, a conversion webhook and a kind that is not known': [
    { resources: ['more.yaml'], namespace: 'prod' },
    {
      'overlay/more.yaml': [
        manifest('apiregistration.k8s.io/v1', 'APIService', 'v1.example.org', { spec: { service: { name: 'api' } } }),
        manifest('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'things.example.org', {
          spec: { conversion: { webhook: { clientConfig: { service: { name: 'api', namespace: 'old' } } } } },
        }),
        manifest('example.org/v1', 'ClusterLogForwarder', 'logs'),
      ],
    },
  ],
  'the resourceNames of a ClusterRole': [
    { resources: ['../base', 'more.yaml'], namePrefix: 'a-' },
    {
      'overlay/more.yaml': manifest('rbac.authorization.k8s.io/v1', 'ClusterRole', 'one', {
        rules: [{ resources: ['configmaps'], resourceNames: ['settings'] }],
      }),
    },
  ],
  'configurations that add to the tables': [
    {
      configurations: ['fields.yaml'],
      namespace: 'prod',
      commonAnnotations: { a: 'b' },
      replicas: [{ name: 'one', count: 2 }],
    },
    {
      'overlay/fields.yaml': {
        namespace: [{ kind: 'Widget', path: 'spec/home', create: true }],
        commonAnnotations: [{ kind: 'Widget', path: 'spec/notes', create: true }],
        replicas: [{ kind: 'Widget', path: 'spec/size', create: true }],
      },
    },
  ],
  'transformers with fields of their own': [
    { transformers: ['all.yaml'] },
    {
      'overlay/all.yaml': [
        manifest('builtin', 'AnnotationsTransformer', 'a', {
          annotations: { a: 'b' },
          fieldSpecs: [{ kind: 'Widget', path: 'metadata/annotations', create: true }],
        }),
        manifest('builtin', 'PrefixTransformer', 'b', {
          prefix: 'x-',
          fieldSpecs: [{ kind: 'Service', path: 'metadata/name' }],
        }),
      ],
    },
  ],
  'a patch that deletes an object': [
    { patches: [{ patch: JSON.stringify({ ...configMap('settings'), $patch: 'delete' }) }] },
  ],
  'targets by pattern and label': [
    {
      patches: [
        { target: { name: 'set.*' }, patch: JSON.stringify(configMap('ignored', { c: '3' })) },
        { target: { labelSelector: 'tier=low' }, patch: operations({ op: 'move', from: '/data/a', path: '/data/z' }) },
        {
          target: { kind: 'Widget', group: 'example.org' },
          patch: operations(
            { op: 'add', path: '/spec/env/-', value: { name: 'last' } },
            { op: 'add', path: '/spec/env/0', value: { name: 'first' } },
            { op: 'remove', path: '/spec/env/1' },
            { op: 'add', path: '/spec/a~1b', value: 1 },
            { op: 'replace', path: '/metadata/name', value: 'two' },
          ),
        },
      ],
    },
  ],
  'a component, and a patch by a name that has since changed': [
    { components: ['../part'], patchesStrategicMerge: ['patch.yaml'] },
    {
      'part/kustomization.yaml': { kind: 'Component', namePrefix: 'c-', resources: ['more.yaml'] },
      'part/more.yaml': [
        configMap('more', { a: '1' }),
        configMap('tool', {}, { annotations: { 'config.kubernetes.io/local-config': 'true' } }),
      ],
      'overlay/patch.yaml': configMap('settings', { a: 'patched' }),
    },
  ],
  'generators, with the hash in their names and in references to them': [
    {
      namePrefix: 'p-',
      generatorOptions: { labels: { made: 'here' } },
      configMapGenerator: [
        { name: 'env', literals: ['b="<&>"', 'a=x'], envs: ['a.env'], files: ['page.html', 'other=page.html'] },
        { name: 'empty' },
        { name: 'fixed', literals: ['a=1'], options: { disableNameSuffixHash: true } },
        { name: 'settings', behavior: 'merge', literals: ['c=3'] },
      ],
      secretGenerator: [{ name: 'key', literals: [`long=${'x'.repeat(100)}`, 'short=y'] }],
      patches: [
        patchOf(
          deployment(
            pod({
              containers: [
                { name: 'web', envFrom: [{ configMapRef: { name: 'env' } }, { secretRef: { name: 'key' } }] },
              ],
              volumes: [{ name: 'v', configMap: { name: 'settings' } }],
            }),
          ),
        ),
      ],
    },
    { 'overlay/a.env': '# comment\n\n A=1=2\nB\n', 'overlay/page.html': '<p>caf\u00e9</p>\r\n' },
  ],
  'a generator that replaces that of a base, and a reference from a custom kind': [
    { resources: ['../made'], configMapGenerator: [{ name: 'values', behavior: 'replace', literals: ['b=2'] }] },
    {
      'made/kustomization.yaml': {
        resources: ['widget.yaml'],
        configMapGenerator: [{ name: 'values', literals: ['a=1'] }],
        configurations: ['names.yaml'],
      },
      'made/widget.yaml': manifest('example.org/v1', 'Widget', 'one', { spec: { from: [{ name: 'values' }] } }),
      'made/names.yaml': {
        nameReference: [{ kind: 'ConfigMap', fieldSpecs: [{ kind: 'Widget', path: 'spec/from/name' }] }],
      },
    },
  ],
  'references within each of two copies of a base, and in a binding': [
    { resources: ['../one', '../two'], namespace: 'prod' },
    {
      'one/kustomization.yaml': { namePrefix: 'one-', resources: ['../robot'] },
      'two/kustomization.yaml': { namePrefix: 'two-', resources: ['../robot'] },
      'robot/kustomization.yaml': { resources: ['all.yaml'] },
      'robot/all.yaml': [
        manifest('v1', 'ServiceAccount', 'robot'),
        deployment(pod({ serviceAccountName: 'robot' })),
        manifest('rbac.authorization.k8s.io/v1', 'RoleBinding', 'robot', {
          roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
          subjects: [{ kind: 'ServiceAccount', name: 'robot' }],
        }),
      ],
    },
  ],
  replacements: [
    {
      replacements: [
        { path: 'rename.yaml' },
        {
          source: { kind: 'ConfigMap', fieldPath: 'data.b' },
          targets: [
            { select: { kind: 'Service' }, fieldPaths: ['spec.ports.0.port'] },
            { select: { kind: 'Deployment' }, fieldPaths: [`${WEB}.image`], options: { delimiter: ':', index: 2 } },
          ],
        },
        {
          source: { kind: 'Service' },
          targets: [
            { select: { kind: 'Widget' }, fieldPaths: ['spec.env.*.name'] },
            {
              select: { name: 'web' },
              fieldPaths: [`${WEB}.env.[name=HOST].value`, 'metadata.labels.[example.org/front]'],
              options: { create: true },
            },
          ],
        },
      ],
    },
    {
      'overlay/rename.yaml': {
        source: { kind: 'ConfigMap', fieldPath: 'metadata.labels.tier' },
        targets: [{ select: {}, reject: [{ kind: 'Service' }, { kind: 'Deployment' }, { kind: 'ConfigMap' }] }],
      },
    },
  ],
  'built-in transformer plugins': [
    { transformers: ['plugins.yaml'] },
    {
      'overlay/plugins.yaml': [
        manifest('builtin', 'NamespaceTransformer', 'prod/n', { unsetOnly: true }),
        manifest('builtin', 'PatchTransformer', 'p', patchOf(configMap('prod/settings', { c: '3' }))),
      ],
    },
  ],
  'a pattern in the syntax of Go': [
    { patches: [{ target: { name: '[[:alpha:]]{8}' }, ...patchOf(configMap('ignored', { c: '3' })) }] },
  ],
  'operations that RFC 6902 refuses and kustomize accepts': [
    onSettings(
      { op: 'replace', path: '/data/new', value: 'x' },
      { op: 'add', path: '/metadata/annotations/a', value: 'x' },
    ),
  ],
  'a target that matches nothing': [
    { patches: [{ target: { kind: 'Job' }, patch: operations({ op: 'remove', path: '/a' }) }] },
  ],
  'fields in another case, an empty file, and words that YAML 1.1 reads as booleans': [
    { NamePrefix: 'a-', resources: ['empty.yaml', 'words.yaml'] },
    {
      'overlay/empty.yaml': '# Nothing yet.\n',
      'overlay/words.yaml':
        'apiVersion: example.org/v1\nkind: Widget\nmetadata: {name: w, annotations: {port: 80}}\nspec:\n  mode: Off\n  really: false\n',
    },
  ],
};

const replacing = (source: object, target: object = {}) => ({
  replacements: [{ source, targets: [{ select: { kind: 'Service' }, ...target }] }],
});

const REFUSED: Record<string, [object, Files?]> = {
  'a missing resource': [{ resources: ['gone.yaml'] }],
  'a folder without a kustomization': [{ resources: ['sub'] }, { 'overlay/sub/a.yaml': configMap('a') }],
  'a resource that is not a manifest': [{ resources: ['values.yaml'] }, { 'overlay/values.yaml': 'replicas: 1\n' }],
  'a component under resources': [
    { resources: ['../part'] },
    { 'part/kustomization.yaml': { kind: 'Component', namePrefix: 'a' } },
  ],
  'a base under components': [{ resources: [], components: ['../base'] }],
  'one object twice': [{ resources: ['../base', 'a.yaml'] }, { 'overlay/a.yaml': configMap('settings') }],
  'two kustomization files': [{}, { 'overlay/kustomization.yml': { resources: [] } }],
  'an empty kustomization': [{ resources: null }],
  'a misspelt field': [{ patchs: [] }],
  'a tag that is a number': [{ images: [{ name: 'web', newTag: 1.2 }] }],
  'a missing patch file': [{ patches: [{ path: 'gone.yaml' }] }],
  'a merge patch for no object': [{ patches: [patchOf(configMap('nosuch'))] }],
  'a merge patch with the wrong namespace': [{ patches: [patchOf(configMap('other/settings'))] }],
  'a merge patch without a name': [{ patches: [{ target: { kind: 'ConfigMap' }, ...patchOf({ data: {} }) }] }],
  'a JSON patch without a target': [{ patches: [{ patch: operations({ op: 'remove', path: '/data' }) }] }],
  'removing an absent key': [onSettings({ op: 'remove', path: '/data/nosuch' })],
  'adding under an absent parent': [onSettings({ op: 'add', path: '/spec/a', value: 1 })],
  'a test that fails': [onSettings({ op: 'test', path: '/data/a', value: '2' })],
  'an index past the end': [
    { patches: [{ target: { kind: 'Widget' }, patch: operations({ op: 'add', path: '/spec/env/3', value: 1 }) }] },
  ],
  'replicas of no workload': [{ replicas: [{ name: 'nosuch', count: 1 }] }],
  'a missing generator file': [{ configMapGenerator: [{ name: 'a', files: ['gone.txt'] }] }],
  'a missing env file': [{ secretGenerator: [{ name: 'a', envs: ['gone.env'] }] }],
  'a generator that merges into nothing': [{ configMapGenerator: [{ name: 'a', behavior: 'merge' }] }],
  'a generator for an object that exists': [{ configMapGenerator: [{ name: 'settings' }] }],
  'a missing configuration': [{ configurations: ['gone.yaml'] }],
  'a replacement without a source': [replacing({ kind: 'Job' })],
  'a replacement from an absent field': [replacing({ kind: 'ConfigMap', fieldPath: 'data.nosuch' })],
  'a replacement into an absent field': [replacing({ kind: 'ConfigMap' }, { fieldPaths: ['spec.nosuch'] })],
};

async function buildBoth([settings, files]: [object, Files?]) {
  const root = writeTree({ ...BASE, ...files, 'overlay/kustomization.yaml': { resources: ['../base'], ...settings } });
  const folder = join(root, 'overlay');
  const { overlays } = buildGraph(await load([root])).index.repository!;
  const real = spawnSync('kustomize', ['build', folder], { encoding: 'utf8' });
  return { real, ours: overlays.find((overlay) => overlay.folder === folder)!.build };
}

describe.skipIf(!hasProgram('kustomize'))('compared with the real kustomize', () => {
  test.each(Object.entries(OVERLAYS))('builds the same objects: %s', async (_, overlay) => {
    const { real, ours } = await buildBoth(overlay);
    expect(real.status, real.stderr).toBe(0);
    expect(ours).toMatchObject({ failures: [], gaps: [] });
    const byId = (objects: JsonObject[]) =>
      Object.fromEntries(objects.map((body) => [`${body.kind}/${getString(body, 'metadata', 'name')}`, body]));
    const expected = parseAllDocuments(real.stdout).map((document) => document.toJS());
    expect(ours.items).toHaveLength(expected.length);
    expect(byId(ours.items.map(({ object }) => object.body))).toEqual(byId(expected));
  });

  test.each(Object.entries(REFUSED))('fails too: %s', async (_, overlay) => {
    const { real, ours } = await buildBoth(overlay);
    expect(real.status).toBe(1);
    expect(ours.failures).toHaveLength(1);
  });
});

test.each([
  [
    'a patch for an object that a remote base may have',
    { resources: ['https://git.example.org/base'], patches: [patchOf(configMap('a'))] },
  ],
  ['a patch that is downloaded', { resources: [], patches: [{ path: 'https://git.example.org/patch.yaml' }] }],
  ['vars', { resources: [], vars: [{ name: 'A' }] }],
  ['an OpenAPI schema', { resources: [], openapi: { path: 'schema.json' } }],
  ['a base outside the input', { resources: ['../elsewhere'] }],
])('%s is a gap and not a failure', async (_, kustomization) => {
  const { overlays } = buildGraph(await load([writeTree({ 'kustomization.yaml': kustomization })])).index.repository!;
  expect(overlays[0]!.build.failures).toEqual([]);
  expect(overlays[0]!.build.gaps).toHaveLength(1);
});

test('overlays that double at every level end in a gap, not in a hang', async () => {
  const levels = Array.from({ length: 20 }, (_, level) => [
    `l${level + 1}/kustomization.yaml`,
    { resources: [`../l${level}`, `../l${level}`] },
  ]);
  const root = writeTree({
    ...Object.fromEntries(levels),
    'l0/kustomization.yaml': { resources: ['x.yaml'] },
    'l0/x.yaml': configMap('x'),
  });
  expect(buildGraph(await load([root])).index.objects.length).toBeLessThan(2);
});

test.each([
  [
    'JSON-patch copies',
    onSettings(...Array.from({ length: 60 }, (_, at) => ({ op: 'copy', from: '/data', path: `/data/k${at}` }))),
  ],
  [
    'replacements',
    {
      replacements: Array.from({ length: 60 }, (_, at) => ({
        source: { name: 'settings', fieldPath: 'data' },
        targets: [{ select: { name: 'settings' }, fieldPaths: [`data.k${at}`], options: { create: true } }],
      })),
    },
  ],
])('an object that %s double at every step is refused', async (_, settings) => {
  const root = writeTree({ ...BASE, 'kustomization.yaml': { resources: ['base'], ...settings } });
  const { overlays } = buildGraph(await load([root])).index.repository!;
  expect(overlays.flatMap(({ build }) => build.failures)).toMatchObject([
    { what: expect.stringContaining('larger than 4 MB') },
  ]);
});

test('applies a JSON patch that is kept in a file of its own', async () => {
  const root = writeTree({
    'kustomization.yaml': 'resources: [web.yaml]\npatches: [{path: scale.yaml, target: {kind: Deployment}}]\n',
    'web.yaml': 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 1}\n',
    'scale.yaml': '- {op: replace, path: /spec/replicas, value: 4}\n',
  });
  expect(buildGraph(await load([root])).index.objects.map(({ body }) => body.spec)).toEqual([{ replicas: 4 }]);
});
