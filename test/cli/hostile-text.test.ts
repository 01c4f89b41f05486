import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { hasProgram, run, SAMPLE } from '../support/cli.js';
import { object } from '../support/objects.js';

const NAME = '=cmd|"x"\\];\u001b[31m\u202e\n<b>@here `y` [a](b) &amp; %%{init}';
const PARENT = 'ConfigMap/a/parent';
const child = object('ConfigMap/a/child', { owners: [PARENT], annotations: { 'crossplane.io/paused': NAME } });
const input = JSON.stringify({
  apiVersion: 'v1',
  kind: 'List',
  items: [object(PARENT), { ...child, metadata: { ...child.metadata, name: NAME } }],
});
const output = async (...args: string[]) => (await run([...args, '-f', '-'], { input })).stdout;

it.each([
  ['map'],
  ['map', '-o', 'wide'],
  ['map', '-o', 'json'],
  ['doctor'],
  ['check'],
  ['check', '-o', 'sarif'],
  ['tree', PARENT],
  ['impact', PARENT],
])('%s %s %s cannot drive a terminal', async (...args) => {
  const printed = await output(...args);
  expect(printed).toContain('cmd');
  // eslint-disable-next-line no-control-regex
  expect(printed).not.toMatch(/[\u001b\u202e]|^<b>/m);
});

it.each([['map'], ['check'], ['impact', PARENT]])('%s stays text in Markdown', async (...args) => {
  const printed = await output(...args, '-o', 'markdown');
  const outsideCode = printed.replace(/(?<!\\)(`+).*?\1/g, '');
  expect(printed).toContain('cmd');
  expect(outsideCode).not.toMatch(/<b>|@here|(?<!\\)\[a/);
  const cells = printed
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .map((line) => line.split(/(?<!\\)\|/).length);
  expect(new Set(cells).size).toBe(1);
});

it('has no CSV cell that a spreadsheet would run', async () => {
  const rows = (await output('map', '-o', 'csv')).trimEnd().split('\n');
  expect(rows).toHaveLength(3);
  expect(rows[1]).toContain(',a,"\'=cmd|""x""');
});

it('gives Mermaid nothing but quoted plain labels', async () => {
  const boxes = (await output('tree', PARENT, '-o', 'mermaid')).split('\n').filter((line) => line.includes('["'));
  expect(boxes).toEqual([
    expect.stringMatching(/^ {2}n0\["(?:[\w ./,-]|#\d+;|<br>)+"\]$/),
    expect.stringMatching(/^ {2}n1\["(?:[\w ./,-]|#\d+;|<br>)+"\]$/),
  ]);
});

describe.skipIf(!hasProgram('dot'))('Graphviz', () => {
  const draw = (dot: string) => JSON.parse(execFileSync('dot', ['-Tjson'], { input: dot, encoding: 'utf8' }));
  const texts = ({ objects }) => objects.flatMap((box) => box._ldraw_.flatMap(({ text }) => text ?? []));

  it('draws a hostile name as it is', async () => {
    const drawn = draw(await output('tree', PARENT, '-o', 'dot'));
    expect(drawn.objects).toHaveLength(2);
    expect(drawn.edges).toHaveLength(1);
    expect(texts(drawn)).toContain('a/=cmd|"x"\\];\\u001b[31m\\u202e\\u000a<b>@here `y` [a](b) &amp; %%{init}');
  });

  it.each([
    ['tree', 'instance/audit', 'Plan set-quota'],
    ['trace', 'cm/bucket-receipts', 'argocd/payments'],
    ['impact', 'bucket/reports', 'deleted, EXTERNAL LOSS'],
  ])('draws %s %s', async (command, target, label) => {
    expect(texts(draw((await run([command, target, '-f', SAMPLE, '-o', 'dot'])).stdout))).toContain(label);
  });
});
