// A path as the user gave it, to the files on disk that it stands for.
import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { posix, sep } from 'node:path';
import { compareText } from '../../model/order.js';
import fastGlob from 'fast-glob';
import micromatch from 'micromatch';
import { asUnreadable } from '../bytes/stream.js';
import { isInToolFolder, roleOf } from './names.js';

export interface Found {
  readonly file: string;
  /** Below the folder that was given. */
  readonly relative: string;
  readonly problem?: { readonly message: string; readonly severity: 'error' | 'note' };
}

export interface Target {
  readonly kind: 'file' | 'directory' | 'glob';
  readonly found: readonly Found[];
}

export function findFiles(path: string): Target {
  const file = sep === '/' ? path : path.replaceAll(sep, '/');
  if (!/[*?[{]/.test(file) || existsSync(file)) return findByName(file);
  const found = expand(file);
  return found.length > 0 ? { kind: 'glob', found } : failure(file, 'no file matches this pattern');
}

function findByName(file: string): Target {
  try {
    if (!statSync(file).isDirectory()) return { kind: 'file', found: [{ file, relative: file }] };
    const prefix = /^\.\/*$/.test(file) ? '' : file.replace(/\/*$/, '/');
    return { kind: 'directory', found: [...walk(prefix, '', realpathSync(file))] };
  } catch (error) {
    return failure(file, asUnreadable(error).message);
  }
}

function failure(file: string, message: string): Target {
  return { kind: 'file', found: [{ file, relative: file, problem: { message, severity: 'error' } }] };
}

function expand(pattern: string): Found[] {
  const options = {
    onlyFiles: false,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore: ['**/node_modules/**'],
  };
  const matches = new Set(fastGlob.sync(pattern, options).sort(compareText));
  // A folder that matches is read whole, unless the pattern itself reaches into it.
  for (const match of matches) {
    for (let above = posix.dirname(match); matches.delete(above);) above = posix.dirname(above);
  }
  return [...matches].flatMap((match) => findByName(match).found.map((found) => ({ ...found, relative: found.file })));
}

function* walk(prefix: string, folder: string, realRoot: string): Generator<Found> {
  let entries: Dirent[];
  try {
    entries = readdirSync(prefix + folder || '.', { withFileTypes: true });
  } catch (error) {
    const problem = { message: asUnreadable(error).message, severity: 'error' } as const;
    yield { file: (prefix + folder).replace(/\/$/, ''), relative: folder, problem };
    return;
  }
  for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
    const relative = folder + entry.name;
    const found = { file: prefix + relative, relative };
    if (isInToolFolder(entry.name)) continue;
    if (entry.isDirectory()) yield* walk(prefix, `${relative}/`, realRoot);
    else if (entry.isFile()) yield found;
    else if (entry.isSymbolicLink()) yield* follow(found, realRoot);
  }
}

/** A link to a file is read. A link to a folder is not followed, so that no loop or link to `/` can trap the walk. */
function* follow(link: Found, realRoot: string): Generator<Found> {
  try {
    const target = realpathSync(link.file);
    const stats = statSync(target);
    const inside = (target + sep).startsWith(realRoot + sep);
    // What lies inside is read under its own name.
    if (stats.isFile() && !(inside && roleOf(target) === 'data')) yield link;
    else if (stats.isDirectory() && !inside) {
      const message = 'this link to another folder was not followed; name it as an input to read it';
      yield { ...link, problem: { message, severity: 'note' } };
    }
  } catch (error) {
    const message = `this link is broken: ${asUnreadable(error).message}`;
    if (roleOf(link.file) === 'data') yield { ...link, problem: { message, severity: 'error' } };
  }
}

/** A pattern matches a file or a folder above it, by its whole name or by its path inside the input. */
export function createIgnore(patterns: readonly string[]): (file: string, relative: string) => boolean {
  const tests = patterns
    .map((pattern) => pattern.replace(/^\.\/|\/+$/g, ''))
    .filter((pattern) => pattern !== '')
    .map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`))
    .flatMap((pattern) => [pattern, `${pattern}/**`])
    .map((pattern) => micromatch.matcher(pattern, { dot: true }));
  return (file, relative) => tests.some((test) => test(relative) || test(posix.normalize(file)));
}
