import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { configMap, writeTree } from '../../manifests/support.js';
import { hasShared, json, run, SHARED } from '../../support/cli.js';

it('gives one cause for a file that was written twice over, and check still points at each copy', async () => {
  const objects = ['a', 'b', 'c'].map((name) => configMap(`web/${name}`));
  const folder = writeTree({ 'backup.yaml': [...objects, ...objects], 'other/x.yaml': [objects[0], objects[0]] });
  expect((await json(['check', folder])).findings).toHaveLength(4);
  expect((await json(['doctor', folder])).causes.map(({ symptoms }) => symptoms.length)).toEqual([2, 0]);
  expect((await run(['doctor', folder])).stdout).toContain('The same goes for 2 more of its kind.');
});

it('names the file and line of a cause that is about no object', async () => {
  const folder = writeTree({ 'a.yaml': configMap('web/a'), 'b.yaml': 'apiVersion: v1\nkind: [\n' });
  expect((await run(['doctor', folder])).stdout).toMatch(/error:\s+\S*b\.yaml:\d+:/);
});

describe.skipIf(!hasShared)('on public bundles', () => {
  const kurl = join(SHARED, 'public/support-bundle-kurl.tar.gz');

  it('shows the edit, both arguments and the log line of a crash on the first screen', async () => {
    const screen = (await run(['doctor', kurl])).stdout.split('\n').slice(0, 24).join('\n');
    expect(screen).toContain('kubectl-edit changed Deployment velero/velero');
    expect(screen).toContain('server -> server-junk');
    expect(screen).toContain('unknown command "server-junk"');
  });

  it('leaves the log out of check', async () => {
    expect((await run(['check', kurl, '-o', 'sarif'])).stdout).not.toContain('unknown command');
  });

  it('finds no cause in a healthy must-gather, and says what it could not read', async () => {
    const { causes, unreadStatuses } = await json(['doctor', join(SHARED, 'public/must-gather-aws.tar.gz')]);
    expect(causes).toEqual([]);
    expect(unreadStatuses).toContainEqual({ type: 'APIRequestCount.apiserver.openshift.io', objects: 170 });
  });
});
