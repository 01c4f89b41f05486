import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.js');
export const SAMPLE = resolve('samples/incident.yaml');
export const SHARED = resolve('../shared');
export const hasShared = existsSync(join(SHARED, 'captures'));

export function run(args: string[], options: { cwd?: string; input?: string; env?: Record<string, string> } = {}) {
  const env = { ...process.env, ...options.env };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    ...options,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  return { status, stdout, stderr };
}

export function json(args: string[], options?: Parameters<typeof run>[1]) {
  return JSON.parse(run([...args, '-o', 'json'], options).stdout);
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'ownergraph-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export function hasProgram(name: string) {
  return spawnSync('sh', ['-c', `command -v ${name}`]).status === 0;
}
