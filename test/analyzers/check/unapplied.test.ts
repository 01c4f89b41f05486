import { expect, test } from 'vitest';
import { configMap, flux, writeTree, type Files } from '../../manifests/support.js';
import { json } from '../../support/cli.js';

const WRONG = configMap('web/x', {}, { labels: { version: 1.2 } });
const DEPLOYED = {
  'clusters/a/apps.yaml': flux('apps', './apps', { interval: '1m' }),
  'apps/a.yaml': configMap('web/a'),
};

test.each<[string, Files, string[]]>([
  ['a manifest that a deployer applies', { ...DEPLOYED, 'apps/x.yaml': WRONG }, ['error']],
  ['one that no deployer applies', { ...DEPLOYED, 'old/x.yaml': WRONG }, ['warning']],
  [
    'a deployer that nothing lists, and that a parent would have completed',
    {
      ...DEPLOYED,
      'old/kustomization.yaml': { resources: ['a.yaml'] },
      'old/a.yaml': configMap('b'),
      'old/ks.yaml': flux('old', './old'),
    },
    ['warning'],
  ],
  ['one in a repository without deployers', { 'old/x.yaml': WRONG }, ['error']],
  ['one in an environment called test', { 'envs/test/x.yaml': WRONG }, ['error']],
  ['test data', { 'tests/x.yaml': WRONG }, ['warning']],
  ['a folder of tests that a deployer applies', { ...DEPLOYED, 'apps/tests/x.yaml': WRONG }, ['error']],
  [
    'broken test data',
    { 'a.yaml': configMap('a'), 'testdata/x.yaml': 'apiVersion: v1\nkind: Pod\nmetadata: {}\n' },
    ['warning'],
  ],
  [
    'the template for a new cluster',
    { ...DEPLOYED, 'clusters/template/apps.yaml': flux('apps', './NAME', { interval: '1m' }) },
    ['warning'],
  ],
  [
    'a cluster whose path is missing',
    { ...DEPLOYED, 'clusters/b/apps.yaml': flux('apps', './NAME', { interval: '1m' }) },
    ['error'],
  ],
  [
    'a file that git-crypt encrypts',
    { 'a.yaml': configMap('a'), 'secret.yaml': '\0GITCRYPT\0\u0001\u0002\0\0x' },
    ['warning'],
  ],
])('the severity for %s', async (_, files, severities) => {
  const { findings } = await json(['check', writeTree(files)]);
  expect(findings.map(({ severity }: { severity: string }) => severity)).toEqual(severities);
});

test('a merge that starts to apply a faulty manifest answers for it', async () => {
  const before = { ...DEPLOYED, 'apps/kustomization.yaml': { resources: ['a.yaml'] }, 'apps/x.yaml': WRONG };
  const after = { ...before, 'apps/kustomization.yaml': { resources: ['a.yaml', 'x.yaml'] } };
  expect((await json(['diff', writeTree(before), writeTree(after), '--check'])).verdict).toBe('blocked');
});
