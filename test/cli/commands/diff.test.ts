import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { configMap, flux, manifest, writeTree } from '../../manifests/support.js';
import { SAMPLE, shell } from '../../support/gate.js';

const MERGE = 'ownergraph diff before after --cluster cluster.yaml';

test('the JSON has the changes and the findings', () => {
  const { stdout, status } = shell(`${MERGE} -o json`, SAMPLE);
  const document = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(document.changes).toHaveLength(4);
  expect(document.findings).toHaveLength(1);
});

test('an annotation from an earlier merge waives a loss', () => {
  const claim = (annotations = {}) => manifest('v1', 'PersistentVolumeClaim', 'shop/uploads', {}, { annotations });
  const root = writeTree({
    'plain.yaml': claim(),
    'waived.yaml': claim({ 'waive.ownergraph/unchecked-deletion': 'It is empty.' }),
    'none.yaml': '',
  });
  const run = (before: string) => shell(`ownergraph diff ${before} none.yaml --fail-on warning`, root);
  expect(run('plain.yaml').status).toBe(1);
  expect(run('waived.yaml')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 waived') });
});

test.each([
  ['an empty side has no objects', 'empty.yaml good.yaml', 0],
  ['a side may be piped', 'good.yaml - <good.yaml', 0],
  ['a broken side is an error finding', 'good.yaml broken.yaml', 1],
  ['so is one that is not manifests', 'good.yaml prose.yaml', 1],
  ['so is a broken capture', 'good.yaml good.yaml --cluster good.yaml --cluster broken.yaml', 1],
  ['a repaired side passes', 'broken.yaml good.yaml', 0],
  ['an old side that is not manifests does not', 'prose.yaml good.yaml', 1],
  ['the first manifest in a repository passes', 'new-repository good.yaml', 0],
  ['a folder with the output of a failed command does not', 'failed good.yaml', 1],
  ['one side alone is wrong usage', 'good.yaml', 2],
  ['an input is never saved over', 'good.yaml good.yaml --save json=good.yaml', 2],
  ['a missing side is wrong usage', 'good.yaml nowhere', 2],
  ['and so is nothing at all', 'empty.yaml empty.yaml', 2],
  ['and standard input twice', '- - <good.yaml', 2],
])('%s', (_, args, status) => {
  const root = writeTree({
    'good.yaml': configMap('web/a'),
    'empty.yaml': '\n',
    'new-repository/README.md': 'Our cluster.\n',
    'new-repository/LICENSE': 'Anyone may use this.\n',
    'failed/rendered.yaml': 'Error: the chart did not render\n',
    'broken.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a\n',
    'prose.yaml': 'Error: the chart did not render\n',
  });
  expect(shell(`ownergraph diff ${args}`, root).status).toBe(status);
});

test.each(['table', 'markdown', 'sarif', 'json'])('%s shows no secret and no control character', (format) => {
  const secret = (value: string, key: string) =>
    manifest('v1', 'Secret', 'web/a', {
      immutable: true,
      data: { [key]: btoa(value) },
      stringData: { password: value },
    });
  const root = writeTree({
    'a.yaml': secret('CANARY-old', 'a'),
    'b.yaml': secret('CANARY-new', '\u001b[2J|@everyone'),
  });
  const { stdout, status } = shell(`ownergraph diff a.yaml b.yaml -o ${format}`, root);
  expect(status).toBe(1);
  for (const unwanted of ['CANARY', btoa('CANARY'), '\u001b']) expect(stdout).not.toContain(unwanted);
});

test('Markdown keeps a name as text, and fits in a comment', () => {
  const many = Array.from({ length: 3000 }, (_, position) => configMap(`web/z-${position}`));
  const root = writeTree({ 'a.yaml': '', 'b.yaml': [configMap('web/a`|<b>'), ...many] });
  const { stdout } = shell('ownergraph diff a.yaml b.yaml -o markdown', root);
  expect(stdout).toContain('| added | `` ConfigMap/web/a`\\|<b> `` |');
  expect(stdout.length).toBeLessThan(65_536);
  expect(stdout).toContain('did not fit');
});

test('one run saves several formats, which equal what -o prints', () => {
  const out = writeTree({});
  const formats = ['json', 'sarif', 'markdown', 'table'];
  const { status } = shell(`${MERGE} ${formats.map((each) => `--save ${each}=${out}/${each}`).join(' ')}`, SAMPLE);
  expect(status).toBe(1);
  for (const format of formats) {
    expect(readFileSync(join(out, format), 'utf8')).toBe(shell(`${MERGE} -o ${format}`, SAMPLE).stdout);
  }
});

test('the comment on a namespace rename leads with the verdict, in about 15 lines', () => {
  const tree = (side: string, targetNamespace: string) => ({
    [`${side}/flux/web.yaml`]: flux('web', './web', { targetNamespace }),
    [`${side}/web/all.yaml`]: Array.from({ length: 40 }, (_, position) => [
      configMap(`settings-${position}`),
      manifest('v1', 'PersistentVolumeClaim', `data-${position}`),
    ]).flat(),
  });
  const root = writeTree({ ...tree('before', 'old'), ...tree('after', 'new') });
  const { stdout } = shell('ownergraph diff before after -o markdown', root);
  const visible = stdout
    .replace(/(<\/summary>).*?<\/details>/gs, '$1')
    .split('\n')
    .filter(Boolean);
  expect(visible[0]).toContain('blocked. This merge destroys data.');
  expect(visible[1]).toContain('volume claim old/data-0');
  expect(visible.length).toBeLessThanOrEqual(15);
  expect(shell('ownergraph diff before after -o markdown --accept-loss', root)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Accepted loss'),
  });
});
