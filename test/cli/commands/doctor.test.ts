import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hasShared, json, run, SHARED } from '../../support/cli.js';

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
