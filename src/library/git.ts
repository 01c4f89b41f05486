// Asks Git what a commit and the index hold. It reads stored blobs and checks nothing out, because a checkout runs
// hooks and filters, which may use the network, and `git archive` leaves out `export-ignore` files.
import { spawnSync } from 'node:child_process';
import { Failure } from '../model/failure.js';

export interface GitEntry {
  /** From the top of the work tree. */
  readonly path: string;
  readonly kind: 'file' | 'link' | 'submodule';
  readonly hash: string;
  /** A sparse checkout may have left it out of the work tree. */
  readonly isSparse?: boolean;
}

const KINDS: Partial<Record<string, GitEntry['kind']>> = { '120000': 'link', '160000': 'submodule' };

/** The top of the work tree. Outside a repository, this fails with Git's own explanation. */
export function topOf(folder: string): string {
  return git(folder, ['rev-parse', '--show-toplevel']).toString().replace(/\n$/, '');
}

export function findCommit(top: string, revision: string): string | undefined {
  return askForHash(top, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}

/** Where the work tree left the commit's history. A shallow clone may not reach back that far. */
export function findMergeBase(top: string, commit: string): string | undefined {
  // During a merge, the work tree already has the changes of both parents.
  return askForHash(top, ['merge-base', commit, 'HEAD', ...[findCommit(top, 'MERGE_HEAD') ?? []].flat()]);
}

export function listCommit(top: string, commit: string): GitEntry[] {
  return splitRecords(git(top, ['ls-tree', '-r', '-z', commit])).map((record) => {
    const [, mode = '', hash = '', path = ''] = /^(\d+) \w+ (\w+)\t(.+)$/s.exec(record) ?? [];
    if (path.split(/[/\\]/).includes('..')) throw new Failure(`commit ${commit} has a path that leaves the repository`);
    return { path, kind: KINDS[mode] ?? 'file', hash };
  });
}

export function listIndex(top: string): GitEntry[] {
  return splitRecords(git(top, ['ls-files', '--stage', '-t', '-z'])).map((record) => {
    const [, tag, mode = '', hash = '', path = ''] = /^(\S) (\d+) (\w+) \d\t(.+)$/s.exec(record) ?? [];
    return { path, kind: KINDS[mode] ?? 'file', hash, isSparse: tag === 'S' };
  });
}

/** The files that `git add --all` would add. */
export function listUntracked(top: string): string[] {
  return splitRecords(git(top, ['ls-files', '--others', '--exclude-standard', '-z']));
}

/** The content of each blob, by its hash. A partial clone may lack some, and those are left out. */
export function readBlobs(top: string, hashes: readonly string[]): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>();
  if (hashes.length === 0) return blobs;
  const output = git(top, ['cat-file', '--batch'], hashes.map((hash) => `${hash}\n`).join(''));
  for (let offset = 0; offset < output.length;) {
    const start = output.indexOf('\n', offset) + 1;
    const [hash = '', type, size] = output.toString('latin1', offset, start - 1).split(' ');
    offset = type === 'blob' ? start + Number(size) + 1 : start;
    if (type === 'blob') blobs.set(hash, output.subarray(start, offset - 1));
  }
  return blobs;
}

function splitRecords(output: Buffer): string[] {
  return output.toString().split('\0').slice(0, -1);
}

function askForHash(top: string, args: readonly string[]): string | undefined {
  return /^[0-9a-f]{40,}(?=\n$)/.exec(run(top, args).stdout.toString())?.[0];
}

function git(folder: string, args: readonly string[], input = ''): Buffer {
  const { status, stdout, stderr } = run(folder, args, input);
  if (status === 0) return stdout;
  const [reason = ''] = stderr.toString().trim().split('\n');
  throw new Failure(`git failed in ${folder}: ${reason.replace(/^fatal: /, '')}`);
}

function run(folder: string, args: readonly string[], input = ''): { status: number; stdout: Buffer; stderr: Buffer } {
  // A partial clone would otherwise fetch the blobs that it lacks. An empty protocol list stops older versions too.
  const env: NodeJS.ProcessEnv = { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' };
  // In a hook these name the repository of the commit, even when the folder is one of its submodules.
  for (const name of ['GIT_DIR', 'GIT_INDEX_FILE', 'GIT_WORK_TREE']) env[name] = undefined;
  const options = { cwd: folder, env, input, maxBuffer: Infinity };
  const { error, status, stdout, stderr } = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], options);
  if (status === null) throw new Failure(`git could not be run: ${error?.message ?? 'it was stopped'}`);
  return { status, stdout, stderr };
}
