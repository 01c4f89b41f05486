// Presents a part of a tree to the loader, under the names that those files have in the work tree.
import { posix } from 'node:path';
import { isInToolFolder, roleOf } from '../../loaders/files/names.js';
import { LINK_LEAVES_REPOSITORY, prefixOf, type Found, type Target } from '../../loaders/files/walk.js';
import { below, foldersAbove } from '../../manifests/file-tree.js';
import { memoized } from '../../model/lazy.js';
import { compareText } from '../../model/order.js';
import type { Tree } from './trees.js';

/** As many as Linux follows. */
const MOST_LINKS = 40;

/** A file or folder of the work tree. */
export interface Scope {
  /** As the user wrote it. */
  readonly path: string;
  /** From the top of the work tree, which is `.`. */
  readonly fromTop: string;
}

export const listFolders = memoized((tree: Tree) => new Set(['.', ...[...tree.keys()].flatMap(foldersAbove)]));

export function isInScope(path: string, { fromTop }: Scope): boolean {
  return fromTop === '.' || below(fromTop, path) !== path;
}

export function listFiles(tree: Tree, scope: Scope): Target {
  const single = tree.get(scope.fromTop);
  if (single && single.kind !== 'submodule')
    return { kind: 'file', found: describe(scope.fromTop, { file: scope.path, relative: scope.path }, tree, scope) };
  const paths = [...tree.keys()].filter((path) => isInScope(path, scope) && !isInToolFolder(path)).sort(compareText);
  const found = paths.flatMap((path) => describe(path, nameOf(path, scope), tree, scope));
  const empty = { file: prefixOf(scope.path) || './', relative: '', listOnly: true };
  return { kind: 'directory', found: found.length > 0 ? found : [empty] };
}

function nameOf(path: string, scope: Scope): Found {
  const relative = below(scope.fromTop, path);
  return { file: prefixOf(scope.path) + relative, relative };
}

function describe(path: string, found: Found, tree: Tree, scope: Scope): Found[] {
  const target = resolveLinks(path, tree);
  if (target === undefined) return [{ ...found, problem: LINK_LEAVES_REPOSITORY }];
  const entry = tree.get(target);
  const linksTo = target !== path && isInScope(target, scope) ? nameOf(target, scope).file : undefined;
  if (entry?.kind === 'file') {
    const read = target === path && entry.isOnDisk() ? undefined : () => entry.read();
    return [{ ...found, read, linksTo, listOnly: linksTo !== undefined && roleOf(target) === 'data' }];
  }
  if (entry ?? listFolders(tree).has(target)) return [{ ...found, file: `${found.file}/`, linksTo, listOnly: true }];
  if (roleOf(path) !== 'data') return [];
  return [{ ...found, problem: { code: 'unreadable-path', message: 'this link leads to no file that Git tracks' } }];
}

/** Where a path leads, which may not exist. Returns undefined if it leaves the repository, enters `.git` or loops. */
export function resolveLinks(path: string, tree: Tree): string | undefined {
  const steps = path.split('/');
  let resolved = '.';
  let links = 0;
  for (let step = steps.shift(); step !== undefined; step = steps.shift()) {
    const next = posix.join(resolved, step);
    if (next === '..' || step.toLowerCase() === '.git') return undefined;
    const entry = tree.get(next);
    const target = entry?.kind === 'link' ? entry.read().toString() : undefined;
    if (target === undefined) resolved = next;
    else if (posix.isAbsolute(target) || ++links > MOST_LINKS) return undefined;
    else steps.unshift(...target.split('/'));
  }
  return resolved;
}
