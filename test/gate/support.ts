import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { parse } from 'yaml';
import { writeTree, type Files } from '../repository/support.js';

export const PROJECT = resolve(import.meta.dirname, '../..');
export const SAMPLE = join(PROJECT, 'samples/merge');

export const readYaml = (file: string) => parse(readFileSync(join(PROJECT, file), 'utf8'));

/** Builds a private copy of the package, so that these tests neither need nor disturb `dist`. */
export function useBuild() {
  const home = mkdtempSync(join(tmpdir(), 'ownergraph-build-'));
  beforeAll(() => {
    for (const name of ['src', 'schemas', 'node_modules']) symlinkSync(join(PROJECT, name), join(home, name));
    cpSync(join(PROJECT, 'package.json'), join(home, 'package.json'));
    execFileSync(process.execPath, [join(PROJECT, 'scripts/build.mjs')], { cwd: home });
    mkdirSync(join(home, 'bin'));
    symlinkSync(join(home, 'dist/cli.js'), join(home, 'bin/ownergraph'));
  });
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  /** Runs a script as a CI runner does. */
  function shell(script: string, cwd: string, env: Record<string, string> = {}) {
    const PATH = [join(home, 'bin'), process.env.PATH].join(delimiter);
    const temp = writeTree({});
    return spawnSync('bash', ['-eo', 'pipefail', '-c', script], {
      cwd,
      encoding: 'utf8',
      env: { PATH, HOME: temp, TMPDIR: temp, RUNNER_TEMP: temp, GITHUB_ACTION_PATH: home, ...env },
    });
  }
  return shell;
}

/** A repository with one commit for each tree. A string names a folder to copy. */
export function repository(...trees: (Files | string)[]) {
  const root = writeTree({});
  const env = { PATH: process.env.PATH, HOME: root };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args], {
      cwd: root,
      env,
      stdio: 'pipe',
    });
  git('init', '--quiet');
  writeFileSync(join(root, '.git/info/exclude'), 'ownergraph.md\n');
  for (const tree of trees) {
    git('rm', '-r', '--quiet', '--ignore-unmatch', '.');
    cpSync(typeof tree === 'string' ? tree : writeTree(tree), root, { recursive: true });
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', 'Change');
  }
  return root;
}
