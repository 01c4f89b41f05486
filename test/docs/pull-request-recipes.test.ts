// Runs the hook and the recipes as they are shipped, less their install steps.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { configMap, manifest, writeTree } from '../manifests/support.js';
import { hasProgram } from '../support/cli.js';
import { PROJECT, readYaml, repository, SAMPLE, shell } from '../support/gate.js';

const BEFORE = join(SAMPLE, 'before');
const DUPLICATE = { 'a.yaml': [configMap('web/a'), configMap('web/a')] };
const SIZE_AND_MODE = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
const claim = (storageClassName: string) =>
  manifest('v1', 'PersistentVolumeClaim', 'data', { spec: { storageClassName, ...SIZE_AND_MODE } });

test.skipIf(!hasProgram('actionlint'))('actionlint accepts the workflows, and their use of the Action', () => {
  const text = (file: string) => readFileSync(join(PROJECT, file), 'utf8');
  const workflows = ['github', 'helm', 'kustomize'].map((name) => [
    `.github/workflows/${name}.yaml`,
    text(`docs/recipes/${name}.yaml`).replace('OWNER/ownergraph@REF', './'),
  ]);
  const root = repository({ ...Object.fromEntries(workflows), 'action.yml': text('action.yml') });
  expect(shell('actionlint', root)).toMatchObject({ status: 0, stdout: '' });
});

function runWorkflow(name: string, root: string) {
  const { env, steps } = readYaml(`docs/recipes/${name}.yaml`).jobs.gate;
  const script = (step: string) => steps.find((each: { name?: string }) => each.name === step).run;
  return { check: shell(script('Check'), root, env), compare: shell(script('Compare'), root, env) };
}

describe.skipIf(!hasProgram('helm'))('the Helm recipe', () => {
  const chart = (storageClass: string, copies = 1) => ({
    'charts/web/Chart.yaml': { apiVersion: 'v2', name: 'web', version: '1.0.0' },
    'charts/web/values.yaml': { storageClass },
    'charts/web/templates/data.yaml': Array(copies).fill(
      'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: {{ .Release.Name }}\nspec:\n  storageClassName: {{ .Values.storageClass }}\n  accessModes: [ReadWriteOnce]\n  resources: { requests: { storage: 1Gi } }\n',
    ),
  });

  test('points a refused change at the line of the template', () => {
    const { check, compare } = runWorkflow('helm', repository(chart('slow'), chart('fast')));
    expect(check.status).toBe(0);
    expect(compare.status).toBe(1);
    expect(compare.stdout).toContain('refused-update charts/web/templates/data.yaml:6');
  });

  test('checks what is rendered', () => {
    const { check } = runWorkflow('helm', repository(chart('slow'), chart('slow', 2)));
    expect(check).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('duplicate-object charts/web/templates/data.yaml'),
    });
  });
});

test.skipIf(!hasProgram('kustomize'))('the kustomize recipe points a refused change at the file of the base', () => {
  const tree = (storageClass: string) => ({
    'base/kustomization.yaml': { resources: ['data.yaml'] },
    'base/data.yaml': claim(storageClass),
    'overlays/prod/kustomization.yaml': { resources: ['../../base'], buildMetadata: ['originAnnotations'] },
  });
  const { check, compare } = runWorkflow('kustomize', repository(tree('slow'), tree('fast')));
  expect(check.status).toBe(0);
  expect(compare.status).toBe(1);
  expect(compare.stdout).toContain('refused-update base/data.yaml:6');
});

test('the pre-commit hook tells a sound tree from a faulty one', () => {
  const [{ entry, args, always_run }] = readYaml('.pre-commit-hooks.yaml');
  const statusIn = (root: string) => shell([entry, ...args].join(' '), root).status;
  expect(always_run).toBe(true);
  expect(statusIn(BEFORE)).toBe(0);
  expect(statusIn(writeTree(DUPLICATE))).toBe(1);
});
