import { expect, it } from 'vitest';
import { folderWith, json, run, SAMPLE } from '../../support/cli.js';
import { object } from '../../support/objects.js';

const LOGS = 'cluster-resources/pods/logs/shop/api-0';
const crashed = { ready: false, restartCount: 2, state: { waiting: { reason: 'CrashLoopBackOff' } } };
const pod = object('Pod/shop/api-0', {
  spec: { containers: [{ name: 'proxy' }, { name: 'api' }] },
  status: {
    phase: 'Running',
    containerStatuses: [
      { name: 'proxy', ready: true },
      { name: 'api', ...crashed },
    ],
  },
});
const bundle = () =>
  folderWith({
    'version.yaml': 'apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\n',
    'cluster-resources/pods/shop.json': JSON.stringify({ apiVersion: 'v1', kind: 'PodList', items: [pod] }),
    [`${LOGS}/proxy.log`]: 'listening\n',
    [`${LOGS}/api.log`]: 'starting\n\u001b[31mred\u001b[0m\ttab \u001b]0;title\u0007\n::error::x\n',
    [`${LOGS}/api-previous.log`]: 'starting\nlogin with password=hunter2\npanic: no database\n',
  });

it.each([
  [[], 'listening\n'],
  [['-c', 'api'], 'starting\nred\ttab \\u001b]0;title\\u0007\n\\u003a:error::x\n'],
  [['api', '--previous'], 'starting\nlogin with password=(hidden)\npanic: no database\n'],
  [['-c', 'api', '-p', '--tail', '1'], 'panic: no database\n'],
  [['--tail', '0'], ''],
  [['--tail', '-1'], 'listening\n'],
])('logs api-0 %j', async (flags, printed) => {
  expect(await run(['logs', 'api-0', ...flags, '-f', bundle()])).toMatchObject({ status: 0, stdout: printed });
});

it.each([
  [['-c', 'web'], 'has no container web; it has proxy and api'],
  [['--previous'], 'no previous log of container proxy'],
])('logs api-0 %j says what is missing', async (flags, message) => {
  expect(await run(['logs', 'api-0', ...flags, '-f', bundle()])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

it('says which captures have logs', async () => {
  expect((await run(['logs', 'deploy/beta', '-f', SAMPLE])).stderr).toContain('A must-gather, a support bundle');
});

it("gives explain the failing container's log from before its restart", async () => {
  expect((await json(['explain', 'pod/api-0', '-f', bundle()])).log).toMatchObject({
    container: 'api',
    previous: true,
    lines: ['starting', 'login with password=(hidden)', 'panic: no database'],
  });
});

it('keeps logs out of SARIF', async () => {
  const { stdout } = await run(['check', bundle(), '-o', 'sarif']);
  expect(stdout).toContain('CrashLoopBackOff');
  expect(stdout).not.toContain('no database');
});

it('prints the logs of all containers, in the order of the Pod', async () => {
  const args = ['logs', 'api-0', '--all-containers', '--tail', '1', '-f', bundle()];
  expect((await run([...args, '--prefix'])).stdout).toMatch(
    /^\[pod\/api-0\/proxy\] listening\n\[pod\/api-0\/api\] .*x\n$/,
  );
  expect((await json([...args, '--previous'])).logs).toMatchObject([
    { container: 'api', lines: ['panic: no database'] },
  ]);
});

it('finds a Pod by the selector of a workload or a Service that does not own it', async () => {
  const labels = { app: 'api' };
  const list = (kind: string, item: object) =>
    JSON.stringify({ apiVersion: item.apiVersion, kind: `${kind}List`, items: [item] });
  const root = folderWith({
    'cluster-resources/pods/shop.json': list('Pod', { ...pod, metadata: { ...pod.metadata, labels } }),
    'cluster-resources/services/shop.json': list('Service', object('Service/shop/api', { spec: { selector: labels } })),
    'cluster-resources/deployments/shop.json': list(
      'Deployment',
      object('Deployment.apps/shop/api', { spec: { selector: { matchLabels: labels } } }),
    ),
    [`${LOGS}/proxy.log`]: 'listening\n',
  });
  for (const name of ['svc/api', 'deploy/api'])
    expect((await run(['logs', name, '-f', root])).stdout).toBe('listening\n');
});
