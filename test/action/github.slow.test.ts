import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { configMap, writeTree } from '../manifests/support.js';
import { hasProgram } from '../support/cli.js';
import { PROJECT, repository, SAMPLE, shell } from '../support/gate.js';
import { claims, commitClaims, runAction } from './support.js';

const [BEFORE, AFTER, CLUSTER] = [join(SAMPLE, 'before'), join(SAMPLE, 'after'), join(SAMPLE, 'cluster.yaml')];
const DUPLICATE = { 'a.yaml': [configMap('web/a'), configMap('web/a')] };

describe.skipIf(!hasProgram('jq'))('the Action', () => {
  test('fails a merge that destroys data, and places the finding in the repository', async () => {
    const root = repository(BEFORE, AFTER);
    const { status, outputs, summary } = await runAction(root, { cluster: CLUSTER });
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

  test('passes a harmless merge, and one that makes the folder', async () => {
    expect((await runAction(repository(BEFORE, BEFORE), { cluster: CLUSTER })).status).toBe(0);
    expect((await runAction(repository({ 'README.md': 'Soon.\n' }, BEFORE), { path: 'apps' })).status).toBe(0);
  });

  test('fails on a new finding of check and says why, but not on an old one or one in the baseline', async () => {
    const root = repository({ 'b.yaml': configMap('web/b') }, DUPLICATE);
    expect(await runAction(root)).toMatchObject({ status: 1, summary: expect.stringContaining('duplicate-object') });
    shell('ownergraph check . --write-baseline .baseline', root);
    expect((await runAction(root, { baseline: '.baseline' })).status).toBe(0);
    expect((await runAction(repository(DUPLICATE, DUPLICATE))).status).toBe(0);
  });

  test('fails on a finding of check, with no base', async () => {
    expect((await runAction(repository(DUPLICATE), { base: '' })).status).toBe(1);
  });

  test('says what to do about a shallow checkout', async () => {
    expect(await runAction(repository(BEFORE))).toMatchObject({
      status: 2,
      summary: expect.stringContaining('fetch-depth'),
    });
  });

  test.skipIf(!hasProgram('shellcheck'))('passes shellcheck', () => {
    expect(shell('shellcheck -x action/*.sh', PROJECT)).toMatchObject({ status: 0, stdout: '' });
  });
});

describe.skipIf(!hasProgram('jq'))('the label and the comment', () => {
  const label = { name: 'accept-loss' };
  const pushed = { action: 'synchronize', pull_request: { labels: [label] } };
  const labelled = { ...pushed, action: 'labeled', label };

  test('the label accepts the losses that the comment showed, and none that is pushed later', async () => {
    const root = repository(claims('a', 'b'), claims('b'));
    const comments = join(writeTree({ comments: '[]' }), 'comments');
    const run = (event: object, base = 'HEAD^') => runAction(root, { comment: 'true', base }, event, comments);
    expect(await run({ action: 'opened' })).toMatchObject({
      status: 1,
      summary: expect.stringContaining('add the label'),
    });
    expect((await run(labelled)).status).toBe(0);
    expect((await run(pushed)).status).toBe(0);

    commitClaims(root);
    const later = await run(pushed, 'HEAD^^');
    expect(later).toMatchObject({ status: 1, outputs: { verdict: 'blocked' } });
    expect(later.summary).toMatch(/Data loss.*web\/b[^]*Accepted loss.*web\/a[^]*add it again/);
    expect((await run({ ...labelled, label: { name: 'bug' } }, 'HEAD^^')).status).toBe(1);
    expect((await run(labelled, 'HEAD^^')).status).toBe(0);
    expect(JSON.parse(readFileSync(comments, 'utf8'))).toHaveLength(1);
  }, 240_000);

  test('with no comment, the label covers only the commit that it was added to', async () => {
    const root = repository(claims('a'), claims());
    expect((await runAction(root, {}, labelled)).status).toBe(0);
    expect((await runAction(root, {}, pushed)).status).toBe(1);
  });

  test('the comment of another user is neither believed nor replaced', async () => {
    const root = repository(claims('a'), claims());
    const comments = join(writeTree({ comments: '[]' }), 'comments');
    await runAction(root, { comment: 'true' }, labelled, comments);
    writeFileSync(comments, readFileSync(comments, 'utf8').replace('github-actions[bot]', 'someone'));
    expect((await runAction(root, { comment: 'true' }, pushed, comments)).status).toBe(1);
    expect(JSON.parse(readFileSync(comments, 'utf8'))).toHaveLength(2);
  });
});
