import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { load, loadText } from '../../../src/loaders/load.js';
import { folder, ids, live, manifest, tar, told, yaml } from '../support.js';

const TEMPLATE = `{{- if .Values.on }}\n${manifest('{{ .Release.Name }}')}{{- end }}\n`;
const CHART = {
  'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
  'web/templates/_helpers.tpl': '{{- define "name" }}web{{ end }}\n',
  'web/templates/plain.yaml': manifest('in-chart'),
  'web/templates/sub/map.yaml': TEMPLATE,
  'web/values.yaml': 'kind: Deployment\nmetadata: {name: web}\n',
};

describe('a repository', () => {
  it('passes over and counts what is not a manifest', async () => {
    const others = {
      '.github/workflows/ci.yml': 'name: CI\non: [push]\njobs: {}\n',
      'package.json': '{"name":"web"}',
      'tsconfig.json': '{ /* not JSON */ "a": [1,,] ',
      'README.md': `\`\`\`\n${manifest('readme')}\`\`\`\n`,
      deploy: `#!/bin/sh\nkubectl apply -f - <<E\n${manifest('script')}E\n`,
      'old.yaml.bak': manifest('old'),
      'kind.yaml': 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\n',
      'skaffold.yaml': 'apiVersion: skaffold/v4\nkind: Config\nmetadata: {name: web}\n',
      'empty.yaml': '',
    };
    const snapshot = await load([folder({ ...others, 'a.yaml': manifest('a'), 'dump.txt': manifest('b') })]);
    expect(ids(snapshot)).toEqual(['ConfigMap/a', 'ConfigMap/b']);
    expect(snapshot.diagnostics).toEqual([]);
    expect(snapshot.passedOver).toBe(Object.keys(others).length);
  });

  it('keeps charts, KUDO packages and kustomizations as attachments', async () => {
    const attached = {
      'a/kustomization.yaml': 'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nmetadata: {name: a}\n',
      'b/kustomization.yml': 'resources: []\n',
      'c/Kustomization': 'resources: []\n',
      'kafka/operator.yaml': 'apiVersion: kudo.dev/v1beta1\nname: kafka\nplans: {}\n',
      'kafka/params.yaml': 'apiVersion: kudo.dev/v1beta1\nparameters: []\n',
      'kafka/templates/pod.yaml': TEMPLATE,
      'prod-values.yaml': 'replicas: 3\n',
      ...CHART,
    };
    const root = folder({ ...attached, 'a.yaml': manifest('a') });
    const snapshot = await load([root]);
    expect(ids(snapshot)).toEqual(['ConfigMap/a']);
    expect(snapshot.diagnostics).toEqual([]);
    expect(snapshot.attachments).toEqual(
      Object.entries(attached).map(([name, text]) => ({ file: `${root}/${name}`, text })),
    );
  });

  it('knows a packed chart, whatever the order of its members', async () => {
    const chart = gzipSync(tar(Object.fromEntries(Object.entries(CHART).reverse())));
    const snapshot = await load([folder({ 'web-1.0.0.tgz': chart, 'a.yaml': manifest('a') })]);
    expect(ids(snapshot)).toEqual(['ConfigMap/a']);
    expect(snapshot.diagnostics).toEqual([]);
    expect(snapshot.attachments.length).toEqual(5);
  });

  it('reads manifests that only have the name of such a file', async () => {
    const root = folder({
      'kustomization.yaml': 'apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: apps}\n',
      'operator.yaml': manifest('a'),
      'templates/b.yaml': manifest('b'),
      'templates/c.yaml': TEMPLATE,
      'values.yaml': manifest('d'),
    });
    const snapshot = await load([root]);
    expect(ids(snapshot)).toEqual([
      'ConfigMap/a',
      'ConfigMap/b',
      'ConfigMap/d',
      'Kustomization.kustomize.toolkit.fluxcd.io/apps',
    ]);
    expect(told(snapshot, root)).toEqual([expect.stringMatching(/^error templates\/c.yaml:1 .*unrendered template/)]);
  });

  it('asks nothing of patches and generator inputs, but tells of a broken resource or kustomization', async () => {
    const nameless = 'apiVersion: apps/v1\nkind: Deployment\nspec: {replicas: 2}\n';
    const root = folder({
      'prod/kustomization.yaml': yaml({
        resources: ['both.yaml'],
        patches: [{ path: '../patch.yaml' }, { path: 'both.yaml' }],
        configMapGenerator: [{ name: 'c', files: ['key=data.yaml', 'template.yaml'] }],
      }),
      'patch.yaml': nameless,
      'prod/both.yaml': nameless,
      'prod/data.yaml': manifest('data'),
      'prod/template.yaml': TEMPLATE,
      'test/kustomization.yaml': 'resources: [a.yaml\n',
    });
    const snapshot = await load([root]);
    expect(ids(snapshot)).toEqual([]);
    expect(snapshot.diagnostics.map(({ file }) => file)).toEqual([
      `${root}/prod/both.yaml`,
      `${root}/test/kustomization.yaml`,
    ]);
  });
});

describe('paths', () => {
  const FILES = { 'a.yaml': manifest('a'), 'apps/b.yaml': manifest('b'), 'apps/test/c.yml': manifest('c') };

  it.each([
    ['**/*.yaml', 'ab'],
    ['**', 'abc'],
    ['app*', 'bc'],
    ['{a,apps/b}.yaml', 'ab'],
  ])('the glob %s', async (pattern, names) => {
    const snapshot = await load([`${folder(FILES)}/${pattern}`]);
    expect(snapshot.objects.map(({ name }) => name).join('')).toBe(names);
  });

  it.each([
    ['test', 'ab'],
    ['apps/', 'a'],
    ['*.yml', 'ab'],
    ['apps/*.yaml', 'ac'],
  ])('ignoring %s, in a folder and in an archive', async (pattern, names) => {
    for (const path of [folder(FILES), `${folder({ 'a.tar': tar(FILES) })}/a.tar`]) {
      const snapshot = await load([path], { ignore: [pattern] });
      expect(snapshot.objects.map(({ name }) => name).join('')).toBe(names);
    }
  });

  it('reads a file once, however many paths lead to it', async () => {
    const root = folder(FILES);
    const snapshot = await load([`${root}/a.yaml`, root, `${root}/apps/`, root]);
    expect(ids(snapshot)).toEqual(['ConfigMap/a', 'ConfigMap/b', 'ConfigMap/c']);
    expect(snapshot.diagnostics).toEqual([]);
  });

  it.skipIf(process.platform === 'win32')('follows links to files, and is not trapped by others', async () => {
    const root = folder({ 'in/a.yaml': manifest('a'), 'out/b.yaml': manifest('b') });
    const links = { loop: '.', up: '..', 'self.yaml': 'self.yaml', 'again.yaml': 'a.yaml', 'b.yaml': '../out/b.yaml' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, `${root}/in/${name}`);
    const snapshot = await load([`${root}/in`]);
    expect(ids(snapshot)).toEqual(['ConfigMap/a', 'ConfigMap/b']);
    expect(told(snapshot, root)).toEqual([
      expect.stringMatching(/^error in\/self.yaml:1 .*loop/),
      expect.stringMatching(/^note in\/up:1 .*not followed/),
    ]);
  });

  it('describes each input, and reports progress', async () => {
    const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
    const [a, b] = [manifest('a'), yaml(live('v1', 'Node', 'b'))];
    const root = folder({ 'dir/a.yaml': a, 'live.yaml': b });
    const seen: unknown[] = [];
    const { inputs } = await load([`${root}/live.yaml`, `${root}/dir`], {
      hash: true,
      onProgress: (step) => seen.push(step),
    });
    expect(inputs).toEqual([
      {
        path: `${root}/dir`,
        format: 'manifests',
        directory: true,
        bytes: a.length,
        sha256: sha256(`${sha256(a)}  a.yaml\n`),
      },
      { path: `${root}/live.yaml`, format: 'kubectl', directory: false, bytes: b.length, sha256: sha256(b) },
    ]);
    expect(seen.at(-1)).toEqual({ bytes: a.length + b.length, objects: 2 });
  });
});

describe('an object met twice', () => {
  const pod = (metadata: object) => yaml(live('v1', 'Pod', 'shop/a', metadata));

  it.each([
    ['the later revision', { resourceVersion: '9' }, { resourceVersion: '10' }, 0],
    ['the copy with managedFields', {}, { managedFields: [{ manager: 'kubelet' }] }, 0],
    [
      'the later incarnation',
      { creationTimestamp: '2024-01-01T00:00:00Z' },
      { uid: 'b', creationTimestamp: '2024-02-01T00:00:00Z' },
      1,
    ],
  ])('is %s, in either order', async (_, worse, better, notes) => {
    for (const copies of [
      [worse, better],
      [better, worse],
    ]) {
      const { objects, diagnostics } = await loadText(copies.map(pod).join('---\n'));
      expect(objects).toMatchObject([{ body: { metadata: better } }]);
      expect(diagnostics).toMatchObject(Array(notes).fill({ severity: 'note' }));
    }
  });

  it('stays two if it is a manifest', async () => {
    const root = folder({ 'prod.yaml': manifest('a'), 'dev.yaml': manifest('a') });
    const { objects } = await load([`${root}/prod.yaml`, `${root}/dev.yaml`]);
    expect(objects.map(({ source }) => source.file)).toEqual([`${root}/dev.yaml`, `${root}/prod.yaml`]);
  });
});
