import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { configMap, flux, helmRelease, manifest, writeTree, type Files } from '../manifests/support.js';
import { run } from '../support/cli.js';
import { repository } from '../support/gate.js';

const KEPT = { 'clusters/prod/web.yaml': flux('web', './apps/web'), 'apps/web/other.yaml': configMap('web/other') };
const WITH_CLAIM = { ...KEPT, 'apps/web/data.yaml': manifest('v1', 'PersistentVolumeClaim', 'web/data') };
const config = (settings: object) => ({ '.ownergraph.yaml': { version: 1, ...settings } });

function git(cwd: string, ...args: string[]) {
  const settings = ['user.name=test', 'user.email=test@example.org', 'protocol.file.allow=always'];
  execFileSync('git', [...settings.flatMap((each) => ['-c', each]), ...args], { cwd, stdio: 'pipe' });
}

function commit(root: string, files: Files = {}) {
  cpSync(writeTree(files), root, { recursive: true });
  git(root, 'add', '--all', '--force');
  git(root, 'commit', '--message', 'Change');
}

async function gate(cwd: string, base = 'HEAD^', ...more: string[]) {
  const { stdout } = await run(['diff', '--base', base, '--check', '-o', 'json', ...more], { cwd });
  return JSON.parse(stdout);
}

test('a branch that is behind is compared with its merge base, under the newest config', async () => {
  const root = repository(KEPT, { ...WITH_CLAIM, ...config({ ignore: ['other.yaml'] }) });
  git(root, 'branch', 'target');
  git(root, 'checkout', 'HEAD^');
  commit(root, {
    'apps/web/other.yaml': configMap('web/other', { a: 'b' }),
    'apps/web/new.yaml': configMap('web/new'),
  });
  const expected = { verdict: 'passed', changes: [{ id: 'ConfigMap/web/new' }], policyChanges: [] };
  expect(await gate(root, 'target')).toMatchObject(expected);
  expect(await gate(root, 'target...')).toMatchObject(expected);
});

test.each([
  ['ignore', { ignore: ['data.yaml'] }],
  ['rules', { rules: { 'merge-destroys-data': 'off' } }],
])('a merge cannot hide its loss with %s, and the answer says that it tried', async (key, settings) => {
  expect(await gate(repository(WITH_CLAIM, { ...KEPT, ...config(settings) }))).toMatchObject({
    verdict: 'blocked',
    policyChanges: [{ file: '.ownergraph.yaml', message: expect.stringContaining(key) }],
  });
});

test('a definition that the merge deletes still judges it', async () => {
  const definition = {
    version: 1,
    name: 'queues',
    resources: [{ match: 'Queue.example.org', finalizer: 'example.org/purge', destroys: { what: 'its messages' } }],
  };
  const before = { ...KEPT, ...config({ operators: ['ops'] }), 'ops/queues.yaml': definition };
  const root = repository({ ...before, 'apps/web/queue.yaml': manifest('example.org/v1', 'Queue', 'web/mail') }, KEPT);
  expect(await gate(root)).toMatchObject({
    verdict: 'blocked',
    policyChanges: [{ message: expect.stringContaining('operator definitions') }],
  });
});

test('a waiver may come with the merge, and the comment shows its reason', async () => {
  const waivers = [{ rule: 'merge-destroys-data', reason: 'The files were copied.' }];
  const cwd = repository(WITH_CLAIM, { ...KEPT, ...config({ waivers }) });
  const { stdout, status } = await run(['diff', '--base', 'HEAD^', '-o', 'markdown'], { cwd });
  expect(status).toBe(0);
  expect(stdout.split('<details>')[0]).toMatch(/Accepted loss.*The files were copied[^]*adds a waiver/);
});

test('a baseline that comes with the merge does not cover it', async () => {
  const cwd = repository(WITH_CLAIM, KEPT);
  await run(['diff', '--base', 'HEAD^', '--write-baseline', 'known.json'], { cwd });
  expect((await gate(cwd, 'HEAD^', '--baseline', 'known.json')).verdict).toBe('passed');
  commit(cwd);
  expect(await gate(cwd, 'HEAD^^', '--baseline', 'known.json')).toMatchObject({
    verdict: 'blocked',
    policyChanges: [{ file: 'known.json' }],
  });
});

test('a tracked file counts although Git would ignore it, and an ignored one that is not tracked does not', async () => {
  const root = repository(KEPT);
  commit(root, { ...WITH_CLAIM, '.gitignore': 'data.yaml\nlocal.yaml\n' });
  rmSync(join(root, 'apps/web/data.yaml'));
  writeFileSync(join(root, 'apps/web/local.yaml'), JSON.stringify(configMap('web/local')));
  expect(await gate(root, 'HEAD')).toMatchObject({ verdict: 'blocked', changes: [{ change: 'removed' }] });
});

test('files that a sparse checkout leaves out are read from Git', async () => {
  const root = repository(WITH_CLAIM, WITH_CLAIM, KEPT);
  git(root, 'sparse-checkout', 'set', 'clusters');
  expect(await gate(root)).toMatchObject({ verdict: 'blocked', changes: [{ id: 'PersistentVolumeClaim/web/data' }] });
});

test.each(['../../.git/private.yaml', '../../../private.yaml'])('a link to %s is not read', async (target) => {
  const root = repository(KEPT);
  const link = join(root, 'apps/web/linked.yaml');
  writeFileSync(join(link, '..', target), JSON.stringify(configMap('web/private')));
  symlinkSync(target, link);
  const answer = await gate(root, 'HEAD');
  rmSync(join(link, '..', target));
  expect(answer).toMatchObject({ changes: [], diagnostics: [{ code: 'link-not-followed' }] });
});

test('a folder that deploys files outside it is compared with the whole repository', async () => {
  const answer = await gate(repository(WITH_CLAIM, KEPT), 'HEAD^', 'clusters/prod');
  expect(answer.verdict).toBe('blocked');
  expect(answer.caveats).toContain('clusters/prod depends on apps/web, so the whole repository was compared.');
});

test('a change to an unrelated folder is listed, and passes', async () => {
  const root = repository({ ...KEPT, 'team/a.yaml': configMap('a/a') }, KEPT);
  expect(await gate(root, 'HEAD^', 'apps')).toMatchObject({ verdict: 'passed', unread: [{ file: 'team/a.yaml' }] });
});

test('a submodule is compared if it is checked out, and is unchecked otherwise', async () => {
  const inner = repository({ 'data.yaml': WITH_CLAIM['apps/web/data.yaml'], 'b.yaml': configMap('web/b') });
  const root = repository(KEPT);
  git(root, 'submodule', 'add', inner, 'apps/web/store');
  commit(root);
  git(join(root, 'apps/web/store'), 'rm', 'data.yaml');
  commit(join(root, 'apps/web/store'));
  commit(root);
  expect(await gate(root)).toMatchObject({ verdict: 'blocked', changes: [{ change: 'removed' }], unread: [] });
  git(root, 'submodule', 'deinit', '--force', '--all');
  expect(await gate(root)).toMatchObject({ verdict: 'unchecked', changes: [], unread: [{ file: 'apps/web/store' }] });
});

test('saved kubectl output does not turn a repository into a capture', async () => {
  const saved = Array.from({ length: 5 }, (_, at) => configMap(`test/c${at}`, {}, { uid: `uid-${at}` }));
  const data = Object.fromEntries(saved.map((object, at) => [`docs/saved-${at}.yaml`, object]));
  const root = repository({ ...WITH_CLAIM, ...data }, { ...KEPT, ...data });
  expect(await gate(root)).toMatchObject({ compared: 'manifests', verdict: 'blocked' });
});

test('a manifest that parses only after a repair blocks', async () => {
  const pasted = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n\u00a0\u00a0name: other\n';
  const answer = await gate(repository(KEPT, { ...KEPT, 'apps/web/other.yaml': pasted }));
  expect(answer).toMatchObject({ verdict: 'blocked', findings: [{ rule: 'unreadable-input' }] });
});

test('the first manifests of a repository pass', async () => {
  const workflow = { '.github/workflows/test.yaml': { on: 'push' } };
  expect((await gate(repository(workflow, { ...workflow, 'a.yaml': configMap('web/a') }))).verdict).toBe('passed');
});

test('the base may declare a chart stateless, and the merge that removes it may not', async () => {
  const release = { 'apps/web/dns.yaml': helmRelease('web/dns', 'external-dns', {}, 'HelmRepository') };
  const declared = config({ stateless: ['external-*'] });
  expect((await gate(repository({ ...KEPT, ...release }, { ...KEPT, ...declared }))).verdict).toBe('unchecked');
  expect((await gate(repository({ ...KEPT, ...release, ...declared }, { ...KEPT, ...declared }))).verdict).toBe(
    'passed',
  );
});
