import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { Failure, load, LookupError, open } from '../../src/index.js';
import { folderWith, json, run, SAMPLE } from '../support/cli.js';

const withoutEnvelope = (document) => ({
  ...document,
  schemaVersion: undefined,
  provenance: undefined,
  diagnostics: undefined,
});
const asJson = (answer) => JSON.parse(JSON.stringify(answer));

describe('on the sample', async () => {
  const input = await open(SAMPLE);
  const beta = 'Deployment.apps/labs/beta';

  it('walks edges by id', () => {
    expect(input.find('deploy/labs/beta')).toBe(beta);
    expect(input.owner(beta)).toBe('WebApp.kro.run/labs/beta');
    expect(input.children('WebApp.kro.run/labs/beta')).toContain(beta);
    expect(input.dependencies('WebApp.kro.run/labs/beta')).toContain('ResourceGraphDefinition.kro.run/webapp');
    expect(input.dependents('ResourceGraphDefinition.kro.run/webapp')).toContain('WebApp.kro.run/labs/beta');
    expect(input.objects({ namespace: 'labs', kinds: ['deploy'] }).map(({ id }) => id)).toContain(beta);
  });

  it('gives a copy of an object, which the caller may change', () => {
    const before = JSON.stringify(input.get(beta));
    Object.assign(input.get(beta).spec.selector, { matchLabels: {} });
    expect(JSON.stringify(input.get(beta))).toBe(before);
  });

  it('throws for an object that is not there', () => {
    expect(() => input.explain('deploy/nosuch')).toThrow(LookupError);
  });

  it.each([
    [['map'], () => input.map()],
    [['check'], () => input.check()],
    [['trace', beta], () => input.trace(beta)],
    [['impact', 'ns/sandbox'], () => input.impact('ns/sandbox')],
  ])('gives the answer of the command %j', async (args, answer) => {
    expect(withoutEnvelope(await json([...args, '-f', SAMPLE]))).toEqual(asJson(answer()));
  });
});

const CLAIM = 'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data, namespace: db}\n';

it('gives the answer of diff for a file that was emptied', async () => {
  const kustomization = 'resources: [claim.yaml]\n';
  const root = folderWith({
    'before/kustomization.yaml': kustomization,
    'before/claim.yaml': CLAIM,
    'after/kustomization.yaml': kustomization,
    'after/claim.yaml': '',
  });
  const [before, after] = ['before', 'after'].map((side) => join(root, side));
  const { findings } = (await open(before)).diff(await open(after));
  expect(findings.map(({ rule }) => rule)).not.toContain('broken-build');
  expect(asJson(findings)).toEqual((await json(['diff', before, after])).findings);
});

it("applies the config's ignore", async () => {
  const root = folderWith({ 'a.yaml': CLAIM, 'old/b.yaml': CLAIM.replace('data', 'stale') });
  const input = await open(root, { config: { version: 1, ignore: ['old'] } });
  expect(input.objects().map(({ id }) => id)).toEqual(['PersistentVolumeClaim/db/data']);
});

it('takes one path as a string', async () => {
  expect((await load(SAMPLE)).inputs.map(({ path }) => path)).toEqual([SAMPLE]);
});

it('rejects an input with no object', async () => {
  await expect(open(folderWith({ 'notes.txt': 'hello' }))).rejects.toThrow(Failure);
});

describe('when two files declare one id', () => {
  const volume = (policy) =>
    `apiVersion: v1\nkind: PersistentVolume\nmetadata: {name: disk}\nspec: {persistentVolumeReclaimPolicy: ${policy}, claimRef: {namespace: db, name: data}}\n`;
  const files = { 'prod/volume.yaml': volume('Retain'), 'staging/volume.yaml': volume('Delete') };

  it('says which one the answer is for', async () => {
    const { status, stderr } = await run(['impact', 'pv/disk', '-f', '.', '--fail-on-loss'], {
      cwd: folderWith(files),
    });
    expect(stderr).toMatch(/answer is for prod\/volume\.yaml:1.*--from.*staging\/volume\.yaml:1/);
    expect(status).toBe(0);
  });

  it('answers for the one that --from names', async () => {
    const args = ['impact', 'pv/disk', '-f', '.', '--fail-on-loss', '--from', 'staging'];
    expect(await run(args, { cwd: folderWith(files) })).toMatchObject({ status: 1, stderr: '' });
  });
});

it('finds a mistake in a CEL expression after a program has bundled the library', () => {
  const definition = {
    apiVersion: 'kro.run/v1alpha1',
    kind: 'ResourceGraphDefinition',
    metadata: { name: 'app' },
    spec: {
      schema: { apiVersion: 'v1alpha1', kind: 'App', spec: { size: 'string' } },
      resources: [
        {
          id: 'config',
          template: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: '${nosuch.metadata.name}' } },
        },
      ],
    },
  };
  const program = `import { open } from ${JSON.stringify(resolve('dist/index.js'))};
    open('app.json').then((input) => console.log(input.check().findings.map(({ rule }) => rule).join()));`;
  const cwd = folderWith({ 'app.json': JSON.stringify(definition), 'program.mjs': program });
  buildSync({
    absWorkingDir: cwd,
    entryPoints: ['program.mjs'],
    outfile: 'bundle.cjs',
    bundle: true,
    platform: 'node',
    logLevel: 'error',
  });
  expect(execFileSync(process.execPath, ['bundle.cjs'], { cwd, encoding: 'utf8' })).toBe('kro-unknown-reference\n');
});
