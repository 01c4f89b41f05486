import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, folderWith, json, run, runProcess, SAMPLE } from '../../support/cli.js';
import { object } from '../../support/objects.js';
import { listOf, storeOf } from './support.js';

const sha256 = (bytes: string | Buffer) => createHash('sha256').update(bytes).digest('hex');
const FILES = { 'in/a.json': listOf([object('ConfigMap/a/one')]), 'in/b.json': listOf([object('Service/b/two')]) };

describe('report', () => {
  it('records the hash of its input, the capture time and the version, also as plain text', async () => {
    const { status, stdout } = await run(['report', '-f', SAMPLE]);
    const store = storeOf(stdout);
    const hash = sha256(readFileSync(SAMPLE));
    expect(status).toBe(0);
    expect(store.block('summary').diagnosis.capture).toMatchObject({
      inputs: [{ path: SAMPLE, sha256: hash }],
      time: (await json(['doctor', SAMPLE])).capture.time,
    });
    expect(store.block('provenance').version).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
    expect(/<noscript>([^]*)<\/noscript>/.exec(stdout)?.[1]).toContain(`${hash}  ${SAMPLE}`);
  });

  it('gives the same bytes in any locale and time zone, on standard output or in a file', async () => {
    const out = join(folderWith(), 'report.html');
    runProcess(['report', SAMPLE, '--out', out], { env: { TZ: 'Asia/Tokyo', LC_ALL: 'tr_TR.UTF-8' } });
    expect(sha256(readFileSync(out))).toBe(
      sha256((await run(['report', '-f', SAMPLE], { env: { TZ: 'UTC' } })).stdout),
    );
  });

  it('gives the same bytes whatever the order of its inputs', async () => {
    const cwd = folderWith(FILES);
    const one = await run(['report', ...Object.keys(FILES)], { cwd });
    const other = await run(['report', ...Object.keys(FILES).reverse()], { cwd });
    expect(one.status).toBe(0);
    expect(sha256(one.stdout)).toBe(sha256(other.stdout));
  });

  it('is not changed by an earlier report that lies in its input folder', async () => {
    const cwd = folderWith(FILES);
    const make = async () => {
      expect((await run(['report', 'in', '--out', 'in/report.html'], { cwd })).status).toBe(0);
      return sha256(readFileSync(join(cwd, 'in/report.html')));
    };
    expect(await make()).toBe(await make());
  });

  it('records the arguments that make it again', async () => {
    const cwd = folderWith({ ...FILES, 'own.yaml': 'version: 1\n' });
    const flags = ['--at', '2030-01-01T00:00:00Z', '--coverage', 'partial', '--config', 'own.yaml'];
    const { stdout } = await run(['report', 'in', ...flags], { cwd });
    const provenance = storeOf(stdout).block('provenance');
    expect(provenance.config).toEqual({ path: 'own.yaml', sha256: sha256('version: 1\n') });
    expect(provenance.arguments).toEqual(expect.arrayContaining(flags));
    expect(sha256((await run(['report', ...provenance.arguments], { cwd })).stdout)).toBe(sha256(stdout));
  });

  it("follows the config's policy as doctor does, and says what that hides", async () => {
    const config = 'version: 1\nrules: { unhealthy: off }\nwaivers: [{ rule: paused, reason: change freeze }]\n';
    const cwd = folderWith({ '.ownergraph.yaml': config });
    const { diagnosis, waived, overrides } = storeOf((await run(['report', SAMPLE], { cwd })).stdout).block('summary');
    expect(diagnosis.causes).toEqual((await json(['doctor', SAMPLE], { cwd })).causes);
    expect(diagnosis.causes.length).toBeLessThan((await json(['doctor', SAMPLE])).causes.length);
    expect(new Set(waived.map(({ reason }) => reason))).toEqual(new Set(['change freeze']));
    expect(overrides).toEqual([['unhealthy', 'off']]);
  });

  it.each([
    ['a file', 'in/a.json', './in/../in/a.json'],
    ['a file through a link', 'in/a.json', 'link.html'],
    ['a file in a folder', 'in', 'in/a.json'],
    ['a file in a folder through a link', 'in', 'link.html'],
    ['a match of a glob', 'in/*.json', 'in/a.json'],
    ['the config', 'in', '.ownergraph.yaml'],
  ])('refuses to overwrite %s', async (_, input, out) => {
    const cwd = folderWith({ ...FILES, '.ownergraph.yaml': 'version: 1\n' });
    symlinkSync('in/a.json', join(cwd, 'link.html'));
    const before = readFileSync(join(cwd, out), 'utf8');
    expect(await run(['report', input, '--out', out], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would overwrite an input'),
    });
    expect(readFileSync(join(cwd, out), 'utf8')).toBe(before);
  });

  it('leaves an earlier report alone when nothing can be read', async () => {
    const cwd = folderWith({ 'report.html': 'earlier' });
    expect((await run(['report', 'absent.yaml', '--out', 'report.html'], { cwd })).status).toBe(2);
    expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toBe('earlier');
  });

  it('finds its page when the package lies elsewhere', async () => {
    const cwd = folderWith(FILES);
    for (const part of ['dist', 'package.json']) cpSync(part, join(cwd, 'moved', part), { recursive: true });
    symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
    const moved = execFileSync(process.execPath, ['moved/dist/cli.js', 'report', 'in'], { cwd });
    expect(sha256(moved)).toBe(sha256((await run(['report', 'in'], { cwd })).stdout));
  });

  it('carries the licence of each package in its page, which the other commands do not load', async () => {
    const { stdout } = await run(['report', '-'], { input: FILES['in/a.json'] });
    for (const name of ['@dagrejs/dagre', '@dagrejs/graphlib', 'fflate']) {
      const licence = readFileSync(`node_modules/${name}/LICENSE`, 'utf8').replaceAll('\r', '').trim();
      expect(stdout).toContain(licence);
      expect(readFileSync('dist/report/NOTICES.txt', 'utf8')).toContain(licence);
    }
    expect(stdout).toContain('rankdir:"LR"');
    expect(readFileSync(CLI, 'utf8')).not.toMatch(/rankdir: ?"LR"/);
  });
});
