import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { parse } from 'yaml';
import { writeTree, type Files } from '../manifests/support.js';
import { CLI } from './cli.js';

export const PROJECT = resolve(import.meta.dirname, '../..');
export const SAMPLE = join(PROJECT, 'samples/merge');

export const readYaml = (file: string) => parse(readFileSync(join(PROJECT, file), 'utf8'));

function asRunner(cwd: string, env: Record<string, string>) {
  const temp = writeTree({});
  symlinkSync(CLI, join(temp, 'ownergraph'));
  const PATH = [temp, process.env.PATH].join(delimiter);
  const all = {
    PATH,
    HOME: temp,
    TMPDIR: temp,
    RUNNER_TEMP: temp,
    GITHUB_ACTION_PATH: PROJECT,
    OWNERGRAPH: CLI,
    ...env,
  };
  return { cwd, encoding: 'utf8' as const, env: all };
}

/** Runs a script as a CI runner does, with `ownergraph` on the path. */
export function shell(script: string, cwd: string, env: Record<string, string> = {}) {
  return spawnSync('bash', ['-eo', 'pipefail', '-c', script], asRunner(cwd, env));
}

/** The same, for a script that talks to a server of the test. */
export function shellAsync(script: string, cwd: string, env: Record<string, string> = {}) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((done) => {
    execFile('bash', ['-eo', 'pipefail', '-c', script], asRunner(cwd, env), (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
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
