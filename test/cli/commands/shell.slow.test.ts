import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, folderWith, hasProgram, run, runProcess, SAMPLE } from '../../support/cli.js';

function workplace(files: Record<string, string> = {}) {
  const cwd = folderWith(files);
  cpSync(SAMPLE, join(cwd, 'cluster.yaml'));
  cpSync('samples/support-bundle', join(cwd, 'bundle'), { recursive: true });
  for (const name of ['tmp', 'other']) mkdirSync(join(cwd, name));
  return cwd;
}

function inShell(cwd: string, script: string, args = ['cluster.yaml']) {
  return runProcess(['shell', ...args, '--', 'bash', '-c', script], { cwd, env: { TMPDIR: join(cwd, 'tmp') } });
}

it('answers each command as it does outside, without reading the capture again', async () => {
  const cwd = workplace();
  const commands = [
    'doctor -o json',
    'explain deploy/labs/beta',
    'explain deploy/absent',
    'impact bucket/reports --fail-on-loss',
    'check -o sarif',
    'map -n nowhere',
    'map --hash -o json',
    'get deploy/labs/beta',
    'trace deploy/labs/beta',
    'tree',
    'blame deploy/labs/beta',
    'timeline --only warnings',
    'get pods -A -o wide',
    'risks',
    'report',
    'doctor -o json',
  ];
  const outside = [];
  for (const command of commands) outside.push(await run([...command.split(' '), '-f', 'cluster.yaml'], { cwd }));
  const script = commands.map((command, n) => `ownergraph ${command} >${n}.out 2>${n}.err; echo $?`);
  const statuses = inShell(cwd, ['rm cluster.yaml', ...script].join('\n')).stdout.split('\n');
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  for (const [n, command] of commands.entries())
    expect({ status: Number(statuses[n]), stdout: read(`${n}.out`), stderr: read(`${n}.err`) }, command).toEqual(
      outside[n],
    );
});

it('passes pipes between its commands, and lets a reader stop early', () => {
  const script = `ownergraph get deploy/labs/beta | ownergraph map - -o csv | grep -c beta
    ownergraph map -o json | head -1; echo "\${PIPESTATUS[0]}"`;
  expect(inShell(workplace(), script)).toMatchObject({ stdout: '1\n{\n0\n', stderr: '' });
});

it('reads logs and writes files after a change of folder, and still protects the capture', () => {
  const cwd = workplace();
  const script = `cd other
    ownergraph logs api-6c9f7d8b54-x7k2p | grep -c sevre
    ownergraph redact --out copy.yaml >/dev/null; ls
    ownergraph redact --out ../bundle/version.yaml; echo $?`;
  expect(inShell(cwd, script, ['bundle']).stdout).toBe('1\ncopy.yaml\n2\n');
});

it("applies its reading options to the capture, and not to a command's own input", () => {
  const time = (args: string) => `ownergraph map ${args} -o json | grep -c 2031-01-01T`;
  const script = [time(''), time('--coverage partial'), time('cluster.yaml')].join('; ');
  expect(inShell(workplace(), script, ['cluster.yaml', '--at', '2031-01-01T00:00:00Z']).stdout).toBe('1\n1\n0\n');
});

it('gives postmortem the capture as the one from afterwards', async () => {
  const live = (name: string) =>
    `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}, namespace: shop, uid: ${name}, resourceVersion: "1"}\n`;
  const cwd = workplace({ 'old.yaml': `${live('kept')}---\n${live('lost')}`, 'new.yaml': live('kept') });
  const reading = ['--before', 'old.yaml', '--coverage', 'complete'];
  const outside = await run(['postmortem', '--after', 'new.yaml', ...reading], { cwd });
  expect(outside.stdout).toContain('ConfigMap shop/lost');
  expect(inShell(cwd, 'rm old.yaml new.yaml; ownergraph postmortem', ['new.yaml', ...reading])).toEqual(outside);
});

it.each([
  ['exit 7', 7],
  ['kill -TERM $PPID; exec sleep 20', 143],
])('has a private socket, and leaves nothing after "%s"', (ending, status) => {
  const cwd = workplace();
  expect(inShell(cwd, `test -S "$OWNERGRAPH_SHELL" && ls -ld tmp/* | cut -c1-10; ${ending}`)).toMatchObject({
    status,
    stdout: 'drwx------\n',
  });
  expect(readdirSync(join(cwd, 'tmp'))).toEqual([]);
});

it.each([
  [['absent.yaml', '--', 'true'], /absent\.yaml/],
  [['--', 'true'], /no input/],
  [['-'], /needs standard input/],
  [[SAMPLE, '--', 'no-such-program'], /no-such-program could not be started/],
])('explains what is wrong with %j', async (args, message) => {
  expect(await run(['shell', ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

it('runs a command by itself once the shell has ended', () => {
  const env = { OWNERGRAPH_SHELL: join(folderWith(), 'socket') };
  expect(runProcess(['explain', 'deploy/labs/beta', '-f', SAMPLE], { env })).toMatchObject({ status: 0, stderr: '' });
});

it('offers names, kinds and namespaces for Tab, but no name that a shell would run', () => {
  const hostile = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: "zz$(id)", namespace: labs}\n';
  const cwd = workplace({ 'more.yaml': `${hostile}---\n${hostile.replace('$(id)', 'top')}` });
  const lines = [
    'explain deploy/be',
    'explain deploy be',
    'get -n la',
    'trace webap',
    'get cm/zz',
    'get -n wiki cm/zz',
  ];
  const script = lines.map((line) => `echo $(ownergraph __complete ${line})`).join('\n');
  expect(inShell(cwd, script, ['cluster.yaml', 'more.yaml']).stdout).toBe(
    'deploy/beta\nbeta\nlabs\nwebapp/\ncm/zztop\n\n',
  );
});

// util-linux's `script` gives the shell a terminal.
describe.skipIf(process.platform !== 'linux' || !hasProgram('script'))('on a terminal', () => {
  it.for(['bash', 'zsh'])(
    "%s reads the user's own settings, completes with Tab and shows colours",
    (shell, { skip }) => {
      skip(!hasProgram(shell));
      const cwd = workplace({ '.bashrc': 'MINE=kept\n', '.zshrc': 'MINE=kept\n' });
      const { stdout } = spawnSync(
        'script',
        ['-qec', `SHELL=${shell} '${process.execPath}' '${CLI}' shell cluster.yaml`, '/dev/null'],
        {
          cwd,
          env: { PATH: process.env.PATH, HOME: cwd, TERM: 'xterm' },
          input: 'echo "settings $MINE"\nownergraph explain deploym\tbe\t >answer\nownergraph doctor\nexit\n',
          encoding: 'utf8',
          timeout: 60_000,
        },
      );
      expect(stdout).toContain('settings kept');
      expect(stdout).toContain('\u001b[31m');
      expect(readFileSync(join(cwd, 'answer'), 'utf8')).toContain('kro instance "beta"');
    },
  );
});
