// The files of a commit and of the work tree. Nothing is copied to disk: an old file is read from the work tree if it
// is still the same there, and from Git otherwise.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../model/failure.js';
import { memoized, once } from '../../model/lazy.js';
import { findCommit, listCommit, listIndex, listUntracked, readBlobs, type GitEntry } from '../git.js';

export interface TreeEntry {
  /** A submodule is an entry only if its files could not be listed. */
  readonly kind: GitEntry['kind'];
  /** What Git has recorded, which a file of the work tree may since have left behind. Empty if it is not tracked. */
  readonly hash: string;
  /** Whether the file of this name in the work tree has this content. */
  isOnDisk(): boolean;
  /** For a link, this is the path that it holds. */
  read(): Buffer;
}

/** By path from the top of the work tree. */
export type Tree = ReadonlyMap<string, TreeEntry>;

export interface Trees {
  readonly before: Tree;
  readonly after: Tree;
}

/** Lists the commit and the work tree, with the files of each submodule that can be read on both sides. */
export function readTrees(top: string, commit: string | undefined): Trees {
  const before = commit === undefined ? new Map<string, TreeEntry>() : readCommit(top, commit);
  const after = readWorkTree(top);
  for (const [path, { hash }] of [...after].filter(([, { kind }]) => kind === 'submodule')) {
    const folder = join(top, path);
    const checkedOut = existsSync(join(folder, '.git')) ? findCommit(folder, 'HEAD') : undefined;
    const old = before.get(path)?.kind === 'submodule' ? before.get(path)?.hash : undefined;
    // Git does not update a submodule when it switches branches, so its files may not be those of the merge.
    const isStale = checkedOut !== hash && hash !== old;
    if (checkedOut === undefined || isStale) continue;
    if (old !== undefined && findCommit(folder, old) === undefined) {
      after.set(path, { ...(after.get(path) as TreeEntry), hash: checkedOut });
      continue;
    }
    const inner = readTrees(folder, old);
    for (const [tree, files] of [[before, inner.before] as const, [after, inner.after] as const]) {
      tree.delete(path);
      for (const [file, entry] of files) tree.set(`${path}/${file}`, entry);
    }
  }
  return { before, after };
}

export function readCommit(top: string, commit: string): Map<string, TreeEntry> {
  const entries = listCommit(top, commit);
  const isOnDisk = memoized(({ path, kind, hash }: GitEntry): boolean => {
    const file = join(top, path);
    return kindOnDisk(file) === kind && hashOfBlob(readFromDisk(file, kind), hash) === hash;
  });
  return toTree(top, entries, isOnDisk);
}

function readWorkTree(top: string): Map<string, TreeEntry> {
  const untracked = listUntracked(top).map((path): GitEntry => ({ path, kind: 'file', hash: '' }));
  const absent = new Set<GitEntry>();
  const entries = [...listIndex(top), ...untracked].flatMap((entry): GitEntry[] => {
    if (entry.kind === 'submodule') return entry.isSparse || existsSync(join(top, entry.path)) ? [entry] : [];
    const kind = kindOnDisk(join(top, entry.path));
    if (kind !== undefined) return [{ ...entry, kind }];
    if (!entry.isSparse) return [];
    absent.add(entry);
    return [entry];
  });
  return toTree(top, entries, (entry) => !absent.has(entry));
}

function toTree(top: string, entries: GitEntry[], isOnDisk: (entry: GitEntry) => boolean): Map<string, TreeEntry> {
  const stored = once(() => {
    const wanted = entries.filter((entry) => entry.kind !== 'submodule' && !isOnDisk(entry));
    return readBlobs(top, [...new Set(wanted.map(({ hash }) => hash))]);
  });
  const read = (entry: GitEntry): Buffer => {
    const content = isOnDisk(entry) ? readFromDisk(join(top, entry.path), entry.kind) : stored().get(entry.hash);
    if (content) return content;
    throw new Failure(`this clone does not have the stored content of ${entry.path}; fetch it first`);
  };
  return new Map(
    entries.map((entry) => [entry.path, { ...entry, isOnDisk: () => isOnDisk(entry), read: () => read(entry) }]),
  );
}

function kindOnDisk(file: string): 'file' | 'link' | undefined {
  try {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    return stats?.isSymbolicLink() ? 'link' : stats?.isFile() ? 'file' : undefined;
  } catch (error) {
    // A folder above it has become a file.
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

function readFromDisk(file: string, kind: GitEntry['kind']): Buffer {
  return kind === 'link' ? readlinkSync(file, 'buffer') : readFileSync(file);
}

/** The hash that Git gives this content, in a repository that has hashes such as `sample`. */
function hashOfBlob(content: Buffer, sample: string): string {
  const hash = createHash(sample.length > 40 ? 'sha256' : 'sha1');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex');
}
