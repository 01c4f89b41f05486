import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, folderWith, hasProgram, json, run, SAMPLE } from '../support/cli.js';

const GOOD = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n';
const pausing = (name: string, more = '') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n  annotations:\n    crossplane.io/paused: "true"\n${more}`;

it.each([
  [['map', 'good.yaml'], 0, /^$/],
  [['map', 'good.yaml', 'bad.yaml'], 0, /^warning: bad\.yaml:\d+: /],
  [['check', 'good.yaml', 'bad.yaml'], 1, /bad\.yaml/],
  [['check', 'good.yaml', 'absent.yaml'], 1, /absent\.yaml/],
  [['check', 'paused.yaml'], 0, /^$/],
  [['check', 'paused.yaml', '--fail-on', 'warning'], 1, /^$/],
  [['map', 'bad.yaml'], 2, /no Kubernetes object/],
  [['map', 'absent.yaml'], 2, /absent\.yaml/],
  [['map'], 2, /no input/],
  [['map', 'good.yaml', '-o', 'sarif'], 2, /Allowed choices/],
  [['map', 'good.yaml', '--owner', 'nobody'], 2, /one of flux/],
  [['mapp'], 2, /Did you mean map/],
  [['explain', 'cm/b', '-f', 'good.yaml'], 2, /Did you mean:\n {2}ConfigMap\/default\/a/],
  [['explain', 'configmap', 'a', '-f', 'good.yaml'], 0, /^$/],
  [['impact', 'bucket/reports', '-f', SAMPLE], 0, /^$/],
  [['impact', 'bucket/reports', '-f', SAMPLE, '--fail-on-loss'], 1, /^$/],
  [['impact', 'ns/sandbox', '-f', SAMPLE, '--fail-on-loss'], 1, /^$/],
  [['impact', 'ks/platform', '-f', SAMPLE, '--fail-on-loss'], 2, /not captured.*\n {2}kubectl get kustomizations/],
  [['explain', 'secret/partner-credentials', '-f', SAMPLE], 0, /^$/],
  [['explain', 'cm/a', 'good.yaml'], 2, /did you mean -f good.yaml/],
  [['map', 'good.yaml', '--kind', 'deplyo'], 0, /nothing of the kind deplyo/],
  [['impact', 'webapp/beta', '-f', SAMPLE, '--fail-on-loss'], 0, /^$/],
  [['check', 'paused.yaml', '--write-baseline', 'good.yaml'], 2, /not a baseline/],
])('%j exits with %i', async (args, status, stderr) => {
  const cwd = folderWith({ 'good.yaml': GOOD, 'bad.yaml': 'kind: [unclosed\n', 'paused.yaml': pausing('a') });
  expect(await run(args, { cwd })).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
  expect(readFileSync(join(cwd, 'good.yaml'), 'utf8')).toBe(GOOD);
});

it('ends quietly when the reader stops', () => {
  const script = `"${process.execPath}" "${CLI}" map "${SAMPLE}" -o json | head -1; echo "\${PIPESTATUS[0]}"`;
  expect(spawnSync('bash', ['-c', script], { encoding: 'utf8' })).toMatchObject({ stdout: '{\n0\n', stderr: '' });
});

it('has examples in the help of every command', async () => {
  const names = [
    ...(await run(['--help'])).stdout
      .split('Options:')[1]
      .split('Examples:')[0]
      .matchAll(/^ {2}(?!help)(\w+)/gm),
  ].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(10);
  for (const name of names)
    expect((await run([name, '--help'])).stdout).toMatch(new RegExp(`Examples:\n.*ownergraph ${name}`));
});

describe('completion', () => {
  it.each([
    ['ownergraph tr', 'trace tree'],
    ['ownergraph impact --cas', '--cascade'],
    ['ownergraph map -o c', 'csv'],
  ])('in bash completes "%s"', async (line, expected) => {
    const script = `${(await run(['completion', 'bash'])).stdout}\nCOMP_WORDS=(${line}); COMP_CWORD=${line.split(' ').length - 1}; _ownergraph; echo "\${COMPREPLY[*]}"`;
    expect(execFileSync('bash', ['-c', script], { encoding: 'utf8' }).trim()).toBe(expected);
  });

  it.skipIf(!hasProgram('zsh'))('registers itself in zsh', async () => {
    const script = `${(await run(['completion', 'zsh'])).stdout}\necho $_comps[ownergraph]`;
    expect(
      execFileSync('zsh', ['-f', '-c', script], { encoding: 'utf8', env: { ...process.env, ZDOTDIR: folderWith() } }),
    ).toContain('_ownergraph');
  });
});

describe('the config', () => {
  const checked = (config: string, files = {}) =>
    json(['check', '.'], { cwd: folderWith({ '.ownergraph.yaml': config, 'a.yaml': pausing('a'), ...files }) });

  it('sets severities and ignores paths', async () => {
    const { findings } = await checked('version: 1\nrules: {ineffective-pause: error}\nignore: [vendor/**]', {
      'vendor/b.yaml': 'kind: [',
    });
    expect(findings).toMatchObject([{ severity: 'error', source: { file: 'a.yaml', line: 6 } }]);
    expect((await checked('rules: {ineffective-pause: off}')).findings).toEqual([]);
  });

  it('waives only with a reason, in the file or in an annotation', async () => {
    const annotated = (name, reason) => pausing(name, `    waive.ownergraph/ineffective-pause: "${reason}"\n`);
    const config = 'waivers: [{rule: ineffective-pause, object: "ConfigMap/*/a", reason: read by a script}]';
    const { findings, waived } = await checked(config, {
      'b.yaml': annotated('b', 'on purpose'),
      'c.yaml': annotated('c', ' '),
    });
    expect([findings.map(({ object }) => object), waived.map(({ reason }) => reason)]).toEqual([
      ['ConfigMap/default/c'],
      ['read by a script', 'on purpose'],
    ]);
  });

  it('declares owners', async () => {
    const cwd = folderWith({
      '.ownergraph.yaml': 'owners:\n- name: pauser\n  annotations: [{key: crossplane.io/paused, value: "true"}]',
      'a.yaml': pausing('a'),
    });
    expect((await json(['map', 'a.yaml', '--owner', 'pauser'], { cwd })).objects).toMatchObject([
      { owner: { system: 'pauser' } },
    ]);
  });

  it.each([
    ['version: 2', ':1: version must be 1'],
    ['version: 1\nownres: []', ':2: ownres is not a known key'],
    ['rules:\n  paused: note\n  pasued: note', ':3: rules.pasued is not a rule'],
    ['rules:\n  paused: loud', ':2: rules.paused must be error, warning, note or off'],
    ['waivers:\n- rule: paused\n  reason: ok\n- rule: paused', ':4: waivers[1] needs the key reason'],
    ['owners:\n- name: x\n  labels:\n  - key: 7', ':4: owners[0].labels[0].key must be a string'],
    ['owners:\n- name: x', ':2: owners[0] needs at least one label'],
    ['rules: {\n', ':2: not valid YAML'],
  ])('refuses %j by its line', async (config, message) => {
    const cwd = folderWith({ '.ownergraph.yaml': config, 'a.yaml': GOOD });
    expect(await run(['map', 'a.yaml'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`.ownergraph.yaml${message}`),
    });
  });
});

it('fails only on what a baseline lacks, wherever the old findings have moved', async () => {
  const cwd = folderWith({ 'in/a.yaml': pausing('a') });
  const gate = (...more: string[]) => run(['check', 'in', '--fail-on', 'warning', ...more], { cwd });
  expect([(await gate()).status, (await gate('--write-baseline', 'baseline.json')).status]).toEqual([1, 0]);
  writeFileSync(join(cwd, 'in/a.yaml'), GOOD.replace('name: a', 'name: z'));
  writeFileSync(join(cwd, 'in/moved.yaml'), `# moved\n\n${pausing('a')}`);
  expect(await gate('--baseline', 'baseline.json')).toMatchObject({
    status: 0,
    stdout: 'No findings (1 in the baseline).\n',
  });
  writeFileSync(join(cwd, 'in/b.yaml'), pausing('b'));
  expect((await gate('--baseline', 'baseline.json')).status).toBe(1);
});

// What users stored with a release must open in every later one: add files here, and never change one.
it('opens a config and a baseline of format 1', async () => {
  const stored = (name: string) => join('test/fixtures/stored', name);
  const { findings, waived, known } = await json([
    'check',
    SAMPLE,
    '--config',
    stored('config-1.yaml'),
    '--baseline',
    stored('baseline-1.json'),
  ]);
  expect([findings, waived.map(({ object }) => object), known.length]).toEqual([[], ['WebApp.kro.run/labs/beta'], 9]);
});

it('points piped output at the line of its template', async () => {
  const template = `{{- if .Values.on }}\n${pausing('{{ .Release.Name }}')}{{- end }}\n`;
  const cwd = folderWith({ 'charts/site/templates/map.yaml': template });
  const input = `---\n# Source: web/templates/map.yaml\n${pausing('prod')}`;
  expect((await json(['check', '-', '--source-root', 'charts/site'], { cwd, input })).findings[0].source).toEqual({
    file: 'charts/site/templates/map.yaml',
    line: 7,
  });
});
