import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, folderWith } from '../support/cli.js';
import { fencesIn, PAGES, readPage } from '../support/markdown.js';

/** A line of `…` stands for any lines. */
function patternOf(shown: string) {
  const lines = shown
    .split('\n')
    .map((line) => (line.trim() === '…' ? '(?:.*\\n)*?' : `${line.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}\\n`));
  return new RegExp(`^${shown === '' ? '' : lines.join('')}$`);
}

function workplace() {
  const cwd = folderWith({ 'bin/ownergraph': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  chmodSync(join(cwd, 'bin/ownergraph'), 0o755);
  cpSync('samples', join(cwd, 'samples'), { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/ownergraph'));
  return { cwd, env: { ...process.env, PATH: `${cwd}/bin:${process.env.PATH}` }, encoding: 'utf8' as const };
}

describe.each(PAGES)('%s', (path) => {
  const page = readPage(path);
  const shown = fencesIn(page, 'console').flatMap((fence) => fence.split(/^\$ /m).slice(1));

  it('links only to files that exist', () => {
    const targets = [
      ...page
        .replace(/^```[^]*?^```$/gm, '')
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g),
    ].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(path), target)))).toEqual([]);
  });

  if (shown.length > 0) {
    it('shows what its commands really print', () => {
      const options = workplace();
      // A YAML fence that starts with `# .ownergraph.yaml` is the page's config.
      const config = fencesIn(page, 'yaml').find((fence) => fence.startsWith('# .ownergraph.yaml'));
      if (config) writeFileSync(join(options.cwd, '.ownergraph.yaml'), config);
      for (const example of shown) {
        const [, command, output] = /^((?:.*\\\n)*.*)\n([^]*)$/.exec(example)!;
        const { stdout } = spawnSync('bash', ['-c', `exec 2>&1; ${command}`], options);
        expect(stdout, command).toMatch(patternOf(output.trimEnd()));
      }
    });
  }

  for (const program of fencesIn(page, 'js').filter((fence) => fence.includes("from 'ownergraph"))) {
    it('shows a program that prints what its comments say', () => {
      const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], workplace());
      expect(printed.trimEnd().split('\n')).toEqual([...program.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line));
    });
  }
});
