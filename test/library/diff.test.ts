import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diffRevision } from '../../src/library/revision/index.js';
import { open } from '../../src/library/open.js';
import { configMap, flux, manifest, writeTree } from '../manifests/support.js';
import { repository, shell } from '../support/gate.js';

const claim = manifest('v1', 'PersistentVolumeClaim', 'web/data');
const KEPT = { 'k8s/other.yaml': configMap('web/other') };
const WITH_CLAIM = { ...KEPT, 'k8s/data.yaml': claim };

test('compares the working tree, not HEAD, and names a removed file by its own path', async () => {
  const root = repository(WITH_CLAIM);
  rmSync(join(root, 'k8s/data.yaml'));
  const { answer } = await diffRevision('HEAD', join(root, 'k8s'));
  expect(answer.findings).toMatchObject([
    { rule: 'merge-destroys-data', source: { file: join(root, 'k8s/data.yaml') } },
  ]);
});

test.each([
  ['a folder that the change adds', [{ 'README.md': 'Soon.\n' }, KEPT], 'k8s', ['added']],
  ['a folder that it removes', [KEPT, { 'README.md': 'Gone.\n' }], 'k8s', ['removed']],
  ['one file', [KEPT, { 'k8s/other.yaml': configMap('web/other', { a: 'b' }) }], 'k8s/other.yaml', ['modified']],
  [
    'a file that git archive leaves out',
    [{ ...WITH_CLAIM, '.gitattributes': 'k8s/data.yaml export-ignore\n' }, KEPT],
    '.',
    ['removed'],
  ],
])('compares %s', async (_, trees, path, expected) => {
  const { answer } = await diffRevision('HEAD^', join(repository(...trees), path));
  expect(answer.changes.map(({ change }) => change)).toEqual(expected);
});

test('leaves nothing behind, names no temporary folder, and applies ignore to both sides', () => {
  const config = { '.ownergraph.yaml': 'version: 1\nignore: [k8s/old]\n' };
  const root = repository(
    { ...WITH_CLAIM, ...config, 'k8s/old/a.yaml': configMap('web/a'), 'k8s/bad.yaml': 'kind: [\napiVersion: v1\n' },
    { ...KEPT, ...config },
  );
  const temporary = writeTree({});
  const { stdout, status } = shell('ownergraph diff --base HEAD^ k8s -o json', root, { TMPDIR: temporary });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).changes).toMatchObject([{ source: { file: 'k8s/data.yaml' } }]);
  expect(stdout).not.toContain(temporary);
  expect(readdirSync(temporary)).toEqual([]);
});

test.each([
  ['a revision that does not exist', () => repository(KEPT), 'nosuch', 'not a commit'],
  ['a revision that looks like an option', () => repository(KEPT), '--all', 'not a commit'],
  ['a folder outside a repository', () => writeTree(KEPT), 'HEAD', 'not a git repository'],
])('refuses %s', async (_, create, revision, message) => {
  await expect(diffRevision(revision, create())).rejects.toThrow(message);
});

test('the library gives the answer of the command for an emptied file', async () => {
  const tree = {
    ...WITH_CLAIM,
    'flux/web.yaml': flux('web', './k8s'),
    'k8s/kustomization.yaml': { resources: ['other.yaml', 'data.yaml'] },
  };
  const [before, after] = [writeTree(tree), writeTree({ ...tree, 'k8s/data.yaml': '# not now\n' })];
  const { findings } = (await open(before)).diff(await open(after));
  expect(findings).toMatchObject([{ rule: 'merge-destroys-data' }]);
  expect(JSON.parse(shell(`ownergraph diff ${before} ${after} -o json`, after).stdout).findings).toEqual(findings);
});
