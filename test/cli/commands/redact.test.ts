import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { folderWith, json, run, SAMPLE } from '../../support/cli.js';

it('writes the same List as YAML, as JSON and gzipped, and counts what it replaced', async () => {
  const cwd = folderWith();
  const summary = await json(['redact', SAMPLE, '--out', 'a.yaml.gz'], { cwd });
  await run(['redact', SAMPLE, '--out', 'a.json'], { cwd });
  const list = JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8'));
  expect(list).toMatchObject({ apiVersion: 'v1', kind: 'List', metadata: { ownergraph: { formatVersion: 1 } } });
  expect(parse(gunzipSync(readFileSync(join(cwd, 'a.yaml.gz'))).toString(), { version: '1.1' })).toEqual(list);
  expect(summary.objects).toBe(list.items.length);
  const secretValues = list.items.flatMap(({ kind, data }) => (kind === 'Secret' ? Object.keys(data ?? {}) : []));
  expect(summary.replaced.secret).toBeGreaterThanOrEqual(secretValues.length);
});

it.each([
  ['the input', 'cluster.yaml', 'cluster.yaml'],
  ['a link to the input', 'cluster.yaml', 'link.yaml'],
  ['a file of the input folder', '.', 'cluster.yaml'],
])('does not overwrite %s', async (_, input, out) => {
  const cwd = folderWith();
  cpSync(SAMPLE, join(cwd, 'cluster.yaml'));
  symlinkSync('cluster.yaml', join(cwd, 'link.yaml'));
  expect((await run(['redact', input, '--out', out], { cwd })).status).toBe(2);
  expect(readFileSync(join(cwd, 'cluster.yaml')).equals(readFileSync(SAMPLE))).toBe(true);
});

it('refuses a name that promises another compression', async () => {
  expect((await run(['redact', SAMPLE, '--out', 'a.yaml.zst'], { cwd: folderWith() })).stderr).toContain('add .gz');
});

it('writes the List to standard output for -, and the summary to standard error', async () => {
  const cwd = folderWith();
  const { stdout, stderr } = await run(['redact', SAMPLE, '--out', '-'], { cwd });
  expect(parse(stdout).kind).toBe('List');
  expect(stderr).toContain('objects to standard output');
  expect((await run(['report', SAMPLE, '--out', '-'], { cwd })).stdout).toMatch(/^<!doctype html>/i);
  expect(readdirSync(cwd)).toEqual([]);
});

it.each([
  ['redact', '--out', 'a.yaml'],
  ['report', '--out', 'a.yaml'],
  ['check', '--save', 'json=a.yaml'],
])('%s %s does not replace another capture', async (...args) => {
  const cwd = folderWith();
  cpSync(SAMPLE, join(cwd, 'a.yaml'));
  expect(await run([...args, SAMPLE], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('left as'),
  });
  expect(readFileSync(join(cwd, 'a.yaml')).equals(readFileSync(SAMPLE))).toBe(true);
});
