import { expect, it } from 'vitest';
import { load } from '../../../src/loaders/load.js';
import { hasPath } from '../../../src/model/snapshot.js';
import { errors, folder, ids, manifest } from '../support.js';

const repository = {
  '.gitignore': 'build/\n*.dec.yaml\n',
  'apps/a.yaml': manifest('a'),
  'apps/a.dec.yaml': manifest('decrypted'),
  'apps/build/b.yaml': manifest('built'),
  'apps/build/broken.yaml': `${manifest('broken')}data: [\n`,
};

it('skips what Git ignores, from the top of the repository or from a folder in it', async () => {
  const root = folder(repository);
  for (const path of [root, `${root}/apps`]) {
    const snapshot = await load(path);
    expect(ids(snapshot)).toEqual(['ConfigMap/a']);
    expect(errors(snapshot)).toEqual([]);
  }
});

it('lets a nearer .gitignore take a file back', async () => {
  const root = folder({ ...repository, 'apps/.gitignore': '!a.dec.yaml\n' });
  expect(ids(await load(root))).toEqual(['ConfigMap/a', 'ConfigMap/decrypted']);
});

it('reads an ignored file that a kustomization names', async () => {
  const root = folder({ ...repository, 'apps/kustomization.yaml': 'resources: [a.yaml, build/b.yaml]\n' });
  expect(ids(await load(root))).toEqual(['ConfigMap/a', 'ConfigMap/built']);
});

it('reads an ignored folder that the user names, and one that ignores all of itself', async () => {
  expect(ids(await load(`${folder(repository)}/apps/build`))).toEqual(['ConfigMap/built']);
  expect(ids(await load(folder({ '.gitignore': '*\n', 'a.yaml': manifest('a') })))).toEqual(['ConfigMap/a']);
});

it('knows the files that gave no object, and reads only those of the input', async () => {
  const root = folder({ ...repository, 'apps/empty.yaml': '', 'apps/settings.env': 'A=1' });
  const snapshot = await load(`${root}/apps`);
  expect(hasPath(snapshot, `${root}/apps/empty.yaml`)).toBe(true);
  expect(hasPath(snapshot, `${root}/apps/absent.yaml`)).toBe(false);
  expect(snapshot.readFile?.(`${root}/apps/settings.env`)?.toString()).toBe('A=1');
  expect(snapshot.readFile?.(`${root}/.gitignore`)).toBeUndefined();
});

it.each([
  ['a labeler config', 'team/web:\n  - apps/web/**\n'],
  ['aligned values', 'Name:  stack\nRegion:  eu\n'],
  ['Grafana provisioning', 'apiVersion: 1\ndatasources:\n  - url: {{ url }}/api\n'],
  ['an Ansible task', '- name: apply\n  k8s:\n    definition:\n      apiVersion: v1\n      kind: {{ kind }}s\n'],
])('passes over %s', async (_, text) => {
  expect((await load(folder({ 'a.yaml': manifest('a'), 'other.yaml': text }))).diagnostics).toEqual([]);
});
