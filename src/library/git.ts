// Copies the files of a Git revision to a folder. It reads stored blobs and does not check anything out, because a
// checkout runs hooks and filters, which may use the network, and `git archive` leaves out `export-ignore` files.
import { spawnSync } from 'node:child_process';
import { mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../model/failure.js';

interface Blob {
  readonly hash: string;
  readonly size: number;
  readonly path: string;
  readonly isLink: boolean;
}

/** How many bytes of file content to hold in memory at once. */
const BATCH_BYTES = 64 * 2 ** 20;

/**
 * Writes what `path`, a file or folder of a work tree, held at `revision` to `destination`.
 * Returns false, and writes nothing, if the revision does not have that path.
 */
export function exportRevision(revision: string, path: string, destination: string): boolean {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const folder = isFolder ? path : dirname(path);
  const blobs = listBlobs(folder, resolveCommit(revision, folder), isFolder ? '.' : basename(path));
  const root = isFolder ? destination : dirname(destination);
  const links: [target: Buffer, file: string][] = [];
  for (const [blob, content] of readBlobs(folder, blobs)) {
    const file = join(root, blob.path);
    mkdirSync(dirname(file), { recursive: true });
    if (blob.isLink) links.push([content, file]);
    else writeFileSync(file, content);
  }
  // Links are made last, so that no file is written through one.
  for (const [target, file] of links) symlinkSync(target, file);
  return blobs.length > 0;
}

function resolveCommit(revision: string, folder: string): string {
  if (!statSync(folder, { throwIfNoEntry: false })) throw new Failure(`${folder}: no such folder`);
  // Outside a repository, this fails with Git's own explanation.
  git(folder, ['rev-parse', '--git-dir']);
  const commit = git(folder, ['rev-parse', '--revs-only', '--end-of-options', `${revision}^{commit}`]).toString();
  const hash = /^[0-9a-f]{40,}(?=\n$)/.exec(commit)?.[0];
  if (hash !== undefined) return hash;
  throw new Failure(
    `${revision} is not a commit in this repository. In a shallow clone, fetch it first (for actions/checkout, set fetch-depth: 2)`,
  );
}

function listBlobs(folder: string, commit: string, path: string): Blob[] {
  const entries = git(folder, ['ls-tree', '-r', '-l', '-z', commit, '--', path]).toString().split('\0');
  return entries.flatMap((entry) => {
    const [, mode, hash, size, file] = /^(\d+) blob (\w+) +(\S+)\t(.+)$/s.exec(entry) ?? [];
    if (hash === undefined || file === undefined) return [];
    if (file.split(/[/\\]/).includes('..')) throw new Failure(`commit ${commit} has a path that leaves the repository`);
    return { hash, size: Number(size), path: file, isLink: mode === '120000' };
  });
}

function* readBlobs(folder: string, blobs: readonly Blob[]): Iterable<[Blob, Buffer]> {
  for (const batch of toBatches(blobs)) {
    const output = git(folder, ['cat-file', '--batch'], batch.map(({ hash }) => `${hash}\n`).join(''));
    let offset = 0;
    for (const blob of batch) {
      const header = `${blob.hash} blob ${blob.size}\n`;
      if (output.toString('latin1', offset, offset + header.length) !== header)
        throw new Failure(`this clone does not have the old content of ${blob.path}; fetch it first`);
      offset += header.length;
      yield [blob, output.subarray(offset, offset + blob.size)];
      offset += blob.size + 1;
    }
  }
}

function toBatches(blobs: readonly Blob[]): Blob[][] {
  const batches: Blob[][] = [];
  let bytes = Infinity;
  for (const blob of blobs) {
    if (bytes + blob.size > BATCH_BYTES || batches.length === 0) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(blob);
    bytes += blob.size;
  }
  return batches;
}

function git(folder: string, args: readonly string[], input = ''): Buffer {
  // A partial clone would otherwise fetch the blobs that it lacks. An empty protocol list stops older versions too.
  const env = { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '', GIT_LITERAL_PATHSPECS: '1' };
  const { error, status, stdout, stderr } = spawnSync('git', args, { cwd: folder, env, input, maxBuffer: Infinity });
  if (status === 0) return stdout;
  if (status === null) throw new Failure(`git could not be run: ${error?.message ?? 'it was stopped'}`);
  const [reason = ''] = stderr.toString().trim().split('\n');
  throw new Failure(`git failed in ${folder}: ${reason.replace(/^fatal: /, '')}`);
}
