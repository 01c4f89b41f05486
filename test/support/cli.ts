import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.js');
const MAIN = resolve('dist/main.js');
export const SAMPLE = resolve('samples/incident.yaml');
export const SHARED = resolve('../shared');
export const hasShared = existsSync(join(SHARED, 'captures'));

interface RunOptions {
  cwd?: string;
  input?: string | Buffer;
  env?: Record<string, string>;
  /** The width of the terminal that standard output goes to. Without it, the output goes to a pipe. */
  columns?: number;
}

let previous: Promise<unknown> = Promise.resolve();

/** Runs the built command in this process. Runs take turns, because each changes the working directory. */
export function run(args: string[], { cwd, input = '', env, columns }: RunOptions = {}) {
  const result = previous.then(async () => {
    // Node loads the bundle itself this way, which is many times faster than through the test runner.
    const { main } = createRequire(import.meta.url)(MAIN);
    const printed = { stdout: '', stderr: '' };
    const status: number = await main(args, {
      stdout: { write: (text: string) => (printed.stdout += text), isTTY: columns !== undefined, columns },
      stderr: { write: (text: string) => (printed.stderr += text) },
      stdin: Readable.from([Buffer.from(input)]),
      cwd,
      env: { ...process.env, ...env },
    });
    return { status, ...printed };
  });
  previous = result.catch(() => undefined);
  return result;
}

export async function json(args: string[], options?: RunOptions) {
  return JSON.parse((await run([...args, '-o', 'json'], options)).stdout);
}

/** Runs the command as a process of its own, for what only a process has: real pipes, signals and Node's options. */
export function runProcess(args: string[], options: Omit<RunOptions, 'columns'> = {}) {
  const env = { ...process.env, ...options.env };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    ...options,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  return { status, stdout, stderr };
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
