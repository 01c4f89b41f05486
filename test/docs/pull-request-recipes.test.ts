// Runs the scripts of the Action, the hook and the recipes as they are shipped, less their install steps.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { configMap, manifest, writeTree } from '../manifests/support.js';
import { hasProgram } from '../support/cli.js';
import { PROJECT, readYaml, repository, SAMPLE, shell } from '../support/gate.js';

const [BEFORE, AFTER, CLUSTER] = ['before', 'after', 'cluster.yaml'].map((name) => join(SAMPLE, name)) as [
  string,
  string,
  string,
];
const DUPLICATE = { 'a.yaml': [configMap('web/a'), configMap('web/a')] };
const claim = (storageClassName: string) =>
  manifest('v1', 'PersistentVolumeClaim', 'data', { spec: { storageClassName } });

describe.skipIf(!hasProgram('jq'))('the Action', () => {
  const action = readYaml('action.yml');

  function run(root: string, given: Record<string, string> = {}, labels: string[] = []) {
    const step = action.runs.steps.find(({ id }: { id?: string }) => id === 'gate');
    const input = (expression: string) => /inputs\.([\w-]+)/.exec(expression)![1]!;
    const env = Object.entries<string>(step.env).map(([name, value]) => [
      name,
      given[input(value)] ?? action.inputs[input(value)].default,
    ]);
    const event = JSON.stringify({ pull_request: { labels: labels.map((name) => ({ name })) } });
    const files = writeTree({ output: '', summary: '', event });
    const paths = {
      GITHUB_OUTPUT: join(files, 'output'),
      GITHUB_STEP_SUMMARY: join(files, 'summary'),
      GITHUB_EVENT_PATH: join(files, 'event'),
    };
    const result = shell(step.run, root, { ...Object.fromEntries(env), ...paths });
    const outputs = Object.fromEntries(
      readFileSync(paths.GITHUB_OUTPUT, 'utf8')
        .split('\n')
        .map((line) => line.split('=')),
    );
    return { ...result, outputs, summary: readFileSync(paths.GITHUB_STEP_SUMMARY, 'utf8') };
  }

  test('fails a merge that destroys data, and places the finding in the repository', () => {
    const root = repository(BEFORE, AFTER);
    const { status, outputs, summary } = run(root, { cluster: CLUSTER });
    const [check, diff] = ['check', 'diff'].map(
      (name) => JSON.parse(readFileSync(outputs[`${name}-sarif`], 'utf8')).runs[0],
    );
    expect(status).toBe(1);
    expect(diff.results).toMatchObject([
      {
        ruleId: 'merge-destroys-data',
        locations: [{ physicalLocation: { artifactLocation: { uri: 'apps/shop/product-images.yaml' } } }],
      },
    ]);
    expect(check.results).toEqual([]);
    expect(summary).toContain(readFileSync(outputs.markdown, 'utf8'));
    expect(summary).toContain('merge-destroys-data');
    expect(execFileSync('git', ['worktree', 'list'], { cwd: root, encoding: 'utf8' }).trim().split('\n')).toHaveLength(
      1,
    );
  });

  test('passes a harmless merge, and one that makes the folder', () => {
    expect(run(repository(BEFORE, BEFORE), { cluster: CLUSTER }).status).toBe(0);
    expect(run(repository({ 'README.md': 'Soon.\n' }, BEFORE), { path: 'apps' }).status).toBe(0);
  });

  test('lets a loss through when the pull request has the label', () => {
    const root = repository({ 'a.yaml': [claim('slow'), configMap('web/a')] }, { 'a.yaml': configMap('web/a') });
    expect(run(root, {}, ['bug'])).toMatchObject({
      status: 1,
      summary: expect.stringContaining('label `accept-loss`'),
    });
    expect(run(root, {}, ['accept-loss']).status).toBe(0);
  });

  test('fails on a new finding of check and says why, but not on an old one or one in the baseline', () => {
    const root = repository({ 'b.yaml': configMap('web/b') }, DUPLICATE);
    expect(run(root)).toMatchObject({ status: 1, summary: expect.stringContaining('duplicate-object') });
    shell('ownergraph check . --write-baseline .baseline', root);
    expect(run(root, { baseline: '.baseline' }).status).toBe(0);
    expect(run(repository(DUPLICATE, DUPLICATE)).status).toBe(0);
  });

  const marked = '<!-- ownergraph . -->\nOld';
  test.each([
    [
      'updates its own comment',
      [
        ['github-actions[bot]', marked],
        ['github-actions[bot]', 'Tests passed'],
      ],
      'PATCH repos/a/b/issues/comments/0',
    ],
    [
      'leaves the comments of others',
      [
        ['someone', marked],
        ['github-actions[bot]', 'Tests passed'],
      ],
      'POST repos/a/b/issues/7/comments',
    ],
  ])('%s', (_, comments, request) => {
    const root = writeTree({
      body: 'Passed.\n',
      comments: JSON.stringify(comments.map(([login, body], id) => ({ id, body, user: { login } }))),
    });
    const gh = `gh() {
      case $2 in
        graphql) echo '{"data": {"viewer": {"login": "github-actions[bot]"}}}' ;;
        --paginate) cat comments ;;
        *) echo "$4 $5" ;;
      esac
    }; export -f gh`;
    const step = action.runs.steps.find(({ id }: { id?: string }) => id === 'comment');
    const env = { GITHUB_REPOSITORY: 'a/b', NUMBER: '7', BODY: 'body', FOLDER: '.' };
    expect(shell(`${gh}\n${step.run}`, root, env).stdout).toBe(`${request}\n`);
  });

  test('fails on a finding of check, with no base', () => {
    expect(run(repository(DUPLICATE), { base: '' }).status).toBe(1);
  });

  test('says what to do about a shallow checkout', () => {
    expect(run(repository(BEFORE))).toMatchObject({ status: 2, summary: expect.stringContaining('fetch-depth') });
  });

  test.skipIf(!hasProgram('shellcheck'))('passes shellcheck', () => {
    expect(shell('shellcheck action/*.sh', PROJECT)).toMatchObject({ status: 0, stdout: '' });
  });
});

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
      'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: {{ .Release.Name }}\nspec:\n  storageClassName: {{ .Values.storageClass }}\n',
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

test('the GitLab recipe fails a refused change, and leaves its report', () => {
  const { script, artifacts } = readYaml('docs/recipes/gitlab.yaml').ownergraph;
  const root = repository({ 'a.yaml': claim('slow') }, { 'a.yaml': claim('fast') });
  expect(shell(script.join('\n'), root, { CI_MERGE_REQUEST_DIFF_BASE_SHA: 'HEAD^' }).status).toBe(1);
  expect(readFileSync(join(root, artifacts.paths[0]), 'utf8')).toContain('refused-update');
});

test('the pre-commit hook tells a sound tree from a faulty one', () => {
  const [{ entry, args }] = readYaml('.pre-commit-hooks.yaml');
  const statusIn = (root: string) => shell([entry, ...args].join(' '), root).status;
  expect(statusIn(BEFORE)).toBe(0);
  expect(statusIn(writeTree(DUPLICATE))).toBe(1);
});
