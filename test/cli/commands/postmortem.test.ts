import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { event, lines } from '../../support/audit.js';
import { folderWith, json, run } from '../../support/cli.js';
import { old } from '../../support/database.js';
import { crashingPod } from '../../support/workloads.js';
import { minutesAgo, writer } from '../../support/objects.js';

const [BEFORE, AFTER, LOG] = ['before.yaml', 'after.yaml', 'audit.log'].map((name) =>
  resolve('samples/postmortem', name),
);
const CAPTURES = ['--before', BEFORE, '--after', AFTER];
const list = (items: object[]) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });

describe('postmortem', () => {
  it('tells the incidents of the sample, worst first', async () => {
    const answer = await json(['postmortem', ...CAPTURES, '--audit', LOG]);
    expect(
      answer.incidents.map(({ requests: [cause], lost, released }) => [
        cause.user,
        cause.target,
        lost.length,
        released.length,
      ]),
    ).toEqual([
      ['oncall-2', 'StatefulSet.apps/shop/db', 2, 0],
      ['dev-1', 'StatefulSet.apps/queue/broker', 2, 0],
      ['dev-1', 'StatefulSet.apps/ledger/books', 0, 1],
      ['dev-1', 'ConfigMap/shop/old-banner', 0, 0],
    ]);
  });

  it('finds an object that only the log names', async () => {
    const { incidents } = await json(['postmortem', 'pvc', 'data-db-0', '-n', 'shop', '--audit', LOG]);
    expect(incidents.map(({ summary }) => summary)).toEqual(['oncall-2 (as break-glass) deleted StatefulSet shop/db.']);
  });

  it.each([
    [[], 'at least one of'],
    [['--before', AFTER, '--after', BEFORE], 'swap --before and --after'],
    [['--audit', BEFORE], 'no audit event'],
    [['--before', LOG], 'only an audit log'],
    [['--before', resolve('samples/manifests')], 'not a capture of a cluster'],
    [['sts/nothing', ...CAPTURES], 'not in the input'],
  ])('refuses %j', async (args, message) => {
    expect(await run(['postmortem', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it("keeps a user's name as text", async () => {
    const input = lines([event(1, '\u001b[2J<img src=x>|@all', 'delete Deployment.apps/shop/web')]);
    expect((await run(['postmortem', '--audit', '-'], { input })).stdout).toContain('\\u001b[2J');
    const { stdout } = await run(['postmortem', '--audit', '-', '-o', 'markdown'], { input });
    expect(stdout.replace(/`[^`]*`/g, '')).not.toMatch(/<img|@all/);
  });
});

describe('with an audit log among the inputs', () => {
  const inputs = ['-f', AFTER, '-f', LOG];

  it('timeline and explain answer for an object that is gone', async () => {
    const { happenings } = await json(['timeline', 'sts/db', '-n', 'shop', ...inputs]);
    expect(happenings.filter(({ type }) => type === 'deleted').map(({ user }) => user)).toEqual(['oncall-2']);
    const { state, sections } = await json(['explain', 'sts/db', '-n', 'shop', ...inputs]);
    expect([state, JSON.stringify(sections)]).toEqual([
      'gone',
      expect.stringContaining('oncall-2 (as break-glass) deleted it'),
    ]);
  });

  it('the log alone gives a timeline, but passes no check', async () => {
    expect((await run(['timeline', '-f', LOG])).stdout).toContain('oncall-2');
    for (const command of ['check', 'doctor'])
      expect(await run([command, LOG])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('only an audit log'),
      });
  });

  it('blame and doctor name who changed a selector, and not who added a label', async () => {
    const id = 'Service/shop/web';
    const writers = [
      writer('kubectl-create', ['spec.ports'], { time: minutesAgo(600) }),
      writer('kubectl-patch', ['spec.selector'], { time: minutesAgo(0) }),
      writer('kubectl-label', ['metadata.labels.tier'], { time: minutesAgo(-1) }),
    ];
    const service = old(id, {
      writers,
      labels: { tier: 'a' },
      spec: { selector: { app: 'typo' }, ports: [{ port: 80 }] },
    });
    const cwd = folderWith({
      'cluster.json': list([service, crashingPod('Pod/shop/other')]),
      'audit.log': lines([
        event(0.4, 'alice', `patch ${id}`, { query: '?fieldManager=kubectl-patch' }),
        event(60.1, 'bob', `patch ${id}`, { query: '?fieldManager=kubectl-label' }),
      ]),
    });
    const { fields } = await json(['blame', id, '-f', '.'], { cwd });
    expect(fields.map(({ field, user }) => [field, user])).toEqual([
      ['metadata.labels.tier', 'bob'],
      ['spec.ports', undefined],
      ['spec.selector', 'alice'],
    ]);
    const { causes } = await json(['doctor', '.', '--all'], { cwd });
    expect(causes.find(({ object }) => object === id).changes.map(({ user }) => user)).toEqual(['alice']);
  });
});

describe('restore', () => {
  it('writes no secret value unless asked to, and then only into a private folder', async () => {
    const cwd = folderWith();
    const textIn = (out: string) =>
      readdirSync(join(cwd, out))
        .map((file) => readFileSync(join(cwd, out, file), 'utf8'))
        .join();
    const answer = await json(['restore', 'ns/shop', '--before', BEFORE, '--out', 'plain'], { cwd });
    expect(answer.steps.filter(({ incomplete }) => incomplete).map(({ id }) => id)).toEqual(['Secret/shop/db']);
    expect(textIn('plain')).not.toMatch(/CANARY|Q0FOQVJZ/);
    const { stdout } = await run(['restore', 'ns/shop', '--before', BEFORE, '--out', 'full', '--include-secrets'], {
      cwd,
    });
    expect([/Q0FOQVJZ/.test(textIn('full')), /CANARY|Q0FOQVJZ/.test(stdout)]).toEqual([true, false]);
    if (process.platform !== 'win32') expect(statSync(join(cwd, 'full')).mode & 0o077).toBe(0);
  });

  it('does not write into a folder that holds anything', async () => {
    const cwd = folderWith({ 'out/notes.txt': 'mine' });
    expect(await run(['restore', 'ns/shop', '--before', BEFORE, '--out', 'out'], { cwd })).toMatchObject({ status: 2 });
    expect(readdirSync(join(cwd, 'out'))).toEqual(['notes.txt']);
  });

  it('keeps odd names as text in the script and in file names', async () => {
    const name = "a'; touch ran #\n$(touch ran)";
    const claim = old('PersistentVolumeClaim/shop/x', { spec: { volumeName: name } });
    const job = old('Job.batch/shop/x');
    const items = [
      old('Namespace/shop'),
      ...[claim, job].map((each) => ({ ...each, metadata: { ...each.metadata, name: `../${name}` } })),
    ];
    const cwd = folderWith({ 'before.json': list(items) });
    expect((await run(['restore', 'ns/shop', '--before', 'before.json', '--out', 'out'], { cwd })).status).toBe(0);
    // With its functions replaced by echo, the script only prints its arguments.
    const script = readFileSync(join(cwd, 'out/restore.sh'), 'utf8');
    const calls = script
      .slice(script.lastIndexOf('\n}\n') + 3)
      .replace(/^(protect|reserve|bind_claim|create) /gm, 'echo ');
    expect(spawnSync('sh', ['-ec', calls], { cwd, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('touch ran'),
    });
    expect([existsSync(join(cwd, 'ran')), readdirSync(cwd)]).toEqual([false, ['before.json', 'out']]);
  });
});
