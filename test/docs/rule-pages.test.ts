import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { allRules, buildGraph, check, load } from '../../src/index.js';
import { folderWith, json } from '../support/cli.js';
import { fencesIn, readPage } from '../support/markdown.js';

/** A fence is one example, unless it starts with `# file: PATH`: such fences in a row make one tree. */
function examplesIn(section: string) {
  const examples: Record<string, string>[] = [];
  let tree: Record<string, string> | undefined;
  for (const fence of fencesIn(section, '*')) {
    const path = /^# file: (\S+)/.exec(fence)?.[1];
    if (path === undefined || !tree || path in tree) examples.push((tree = {}));
    tree[path ?? 'input.yaml'] = fence;
    if (path === undefined) tree = undefined;
  }
  return examples;
}

async function rulesRaisedBy(files: Record<string, string>) {
  const cwd = folderWith(files);
  const has = (folder: string) => Object.keys(files).some((path) => path.startsWith(`${folder}/`));
  const { findings } = has('before')
    ? await json(['diff', 'before', 'after', ...(has('cluster') ? ['--cluster', 'cluster'] : [])], { cwd })
    : check(buildGraph(await load([cwd])));
  return findings.flatMap(({ rule, symptoms }) => [rule, ...symptoms.map((symptom) => symptom.rule)]);
}

it('has no page without a rule', () => {
  expect(readdirSync('docs/rules').sort()).toEqual(
    allRules()
      .map(({ id }) => `${id}.md`)
      .sort(),
  );
});

describe.each(allRules().filter(({ id }) => existsSync(`docs/rules/${id}.md`)))('$id', ({ id }) => {
  const page = readPage(`docs/rules/${id}.md`);
  const [, reported, silent] = page.split(/^## (?:Reported|Not reported)\n/m);

  it.each([
    ['reports', reported, true],
    ['passes', silent, false],
  ])('%s what its page says', async (_, section, raised) => {
    const examples = examplesIn(section);
    expect(examples).not.toEqual([]);
    for (const files of examples) expect((await rulesRaisedBy(files)).includes(id), JSON.stringify(files)).toBe(raised);
  });
});
