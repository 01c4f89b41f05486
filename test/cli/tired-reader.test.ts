import { expect, it } from 'vitest';
import { folderWith, json, run } from '../support/cli.js';
import { minutesAgo, object } from '../support/objects.js';
import { crashingPod, warningAbout } from '../support/workloads.js';

const list = (items: object[], kind = 'List') => JSON.stringify({ apiVersion: 'v1', kind, items });
const saved = (...items: object[]) => ({ cwd: folderWith({ 'c.json': list(items) }) });

it('keeps doctor to one namespace, and counts the causes outside it', async () => {
  const input = saved(crashingPod('Pod/shop/a'), crashingPod('Pod/labs/b'), object('ConfigMap/quiet/c'));
  expect(await json(['doctor', 'c.json', '-n', 'shop'], input)).toMatchObject({
    causes: [{ object: 'Pod/shop/a' }],
    elsewhere: 1,
  });
  const { stdout } = await run(['doctor', 'c.json', '-n', 'quiet'], input);
  expect(stdout).not.toContain('All clear');
  expect(stdout.replace(/\s+/g, ' ')).toContain('2 causes in the rest of the cluster');
});

it('keeps check to one namespace, and refuses one that is misspelt', async () => {
  const input = saved(crashingPod('Pod/shop/a'), object('ConfigMap/quiet/c'));
  const statuses = [];
  for (const namespace of ['shop', 'quiet', 'shpo'])
    statuses.push((await run(['check', 'c.json', '-n', namespace], input)).status);
  expect(statuses).toEqual([1, 0, 2]);
});

it('explains an object with what doctor says of it, and with its Events', async () => {
  const input = saved(crashingPod('Pod/shop/a'), warningAbout('Pod/shop/a', 'Unhealthy', 'Liveness probe failed: 503'));
  const { causes } = await json(['doctor', 'c.json'], input);
  expect(await json(['explain', 'pod/a', '-f', 'c.json'], input)).toMatchObject({
    findings: [{ message: causes[0].message, since: causes[0].since }],
    events: [{ type: 'Warning', reason: 'Unhealthy', last: minutesAgo(1) }],
  });
  expect((await run(['explain', 'pod/a', '-f', 'c.json'], input)).stdout).toMatch(
    /^Findings +error unhealthy[^]*^Events /m,
  );
});

it.each(['map', 'timeline'])(
  'sums a long %s up on a terminal, and prints it whole to a pipe or with --all',
  async (command) => {
    const input = saved(
      ...Array.from({ length: 300 }, (_, n) => object(`ConfigMap/shop/c${n}`, { creationTimestamp: minutesAgo(n) })),
    );
    const linesOf = async (flags: string[], columns?: number) =>
      (await run([command, '-f', 'c.json', ...flags], { ...input, columns })).stdout.split('\n');
    const summary = await linesOf([], 100);
    expect(summary.length).toBeLessThan(24);
    expect(summary.join(' ')).toMatch(/300 (objects|entries).*--all/);
    expect((await linesOf([])).length).toBeGreaterThan(300);
    expect((await linesOf(['--all'], 100)).length).toBeGreaterThan(300);
  },
);

it('shows the firing alerts of a must-gather, and does not call it all clear', async () => {
  const alert = (alertname: string, severity: string, state = 'firing') => ({
    labels: { alertname, severity },
    annotations: { summary: 'It is slow.' },
    state,
  });
  const alerts = [alert('Watchdog', 'none'), alert('EtcdSlow', 'critical'), alert('DiskFilling', 'warning', 'pending')];
  const cwd = folderWith({
    'namespaces/shop/core/configmaps.yaml': list([object('ConfigMap/shop/a')], 'ConfigMapList'),
    'monitoring/prometheus/rules.json': JSON.stringify({
      status: 'success',
      data: { groups: [{ rules: [{ alerts }] }] },
    }),
  });
  const { stdout } = await run(['doctor', '.'], { cwd });
  expect(stdout).toContain('EtcdSlow (critical): It is slow');
  expect(stdout).not.toMatch(/All clear|Watchdog|DiskFilling/);
});
