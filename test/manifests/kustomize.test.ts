import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { buildGraph } from '../../src/controllers/index.js';
import { load } from '../../src/loaders/load.js';
import { hasProgram } from '../support/cli.js';
import { configMap, manifest, writeTree, type Files } from './support.js';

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
};

describe.skipIf(!hasProgram('kustomize'))('an overlay comes out as the real kustomize builds it', () => {
  test.each(Object.entries(OVERLAYS))('%s', async (_, [settings, files]) => {
    const root = writeTree({
      ...BASE,
      ...files,
      'overlay/kustomization.yaml': { resources: ['../base'], ...settings },
    });
    const output = execFileSync('kustomize', ['build', join(root, 'overlay')], { encoding: 'utf8', stdio: 'pipe' });
    const real = parseAllDocuments(output).map((document) => document.toJS());
    const ours = buildGraph(await load([root])).index.objects.map(({ body }) => body);
    expect(ours).toHaveLength(real.length);
    for (const object of real) expect(ours).toContainEqual(object);
  });
});

test('overlays that double at every level end in a gap, not in a hang', async () => {
  const levels = Array.from({ length: 40 }, (_, level) => [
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

test('applies a JSON patch that is kept in a file of its own', async () => {
  const root = writeTree({
    'kustomization.yaml': 'resources: [web.yaml]\npatches: [{path: scale.yaml, target: {kind: Deployment}}]\n',
    'web.yaml': 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 1}\n',
    'scale.yaml': '- {op: replace, path: /spec/replicas, value: 4}\n',
  });
  expect(buildGraph(await load([root])).index.objects.map(({ body }) => body.spec)).toEqual([{ replicas: 4 }]);
});
