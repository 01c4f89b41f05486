// Finds the files on disk that a path or a glob stands for.
import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { dirname, join, posix, relative as relativePath, sep } from 'node:path';
import fastGlob from 'fast-glob';
import micromatch from 'micromatch';
import { compareText } from '../../model/order.js';
import { asUnreadable } from '../bytes/stream.js';
import type { FileProblem } from '../problems.js';
import { isGitIgnored, readGitRules, readRulesAbove, type GitRules } from './gitignore.js';
import { isInToolFolder, mayBeLog, roleOf } from './names.js';

export interface Found {
  /** A folder that is empty or was not entered ends with a slash. */
  readonly file: string;
  /** The path below the folder that was given. */
  readonly relative: string;
  readonly problem?: FileProblem;
  /** Git ignores it. */
  readonly skipped?: boolean;
  /** There is nothing to read: it is an empty folder, or a link to a file that is read under its own name. */
  readonly listOnly?: boolean;
  /** It is a link to a file outside the folder that was given. */
  readonly outside?: boolean;
  /** It is a link, and this is the name in the same input of what it leads to. */
  readonly linksTo?: string;
  /** Gives the content, if that is not on disk under this name. */
  readonly read?: () => Uint8Array;
}

export interface Target {
  readonly kind: 'file' | 'directory' | 'glob';
  readonly found: readonly Found[];
}

/** The folder that the user gave: as the start of its files' names, and with links resolved. */
interface Root {
  readonly prefix: string;
  readonly real: string;
  /** Links are followed only to files in this folder. */
  readonly boundary: string | undefined;
}

export const LINK_LEAVES_REPOSITORY: FileProblem = {
  code: 'link-not-followed',
  message: 'this link was not followed, because it leads out of the repository or into .git',
};

/** A link never leads out of a Git work tree. With `isRepository`, a folder that is in none counts as one. */
export function findFiles(path: string, isRepository = false): Target {
  const file = sep === '/' ? path : path.replaceAll(sep, '/');
  if (!/[*?[{]/.test(file) || existsSync(file)) return findByName(file, isRepository);
  const found = expand(file);
  if (found.length > 0) return { kind: 'glob', found };
  return failure(file, { code: 'unreadable-path', message: 'no file matches this pattern' });
}

function findByName(file: string, isRepository = false): Target {
  try {
    if (!statSync(file).isDirectory()) return { kind: 'file', found: [{ file, relative: file }] };
    const real = realpathSync(file);
    const root = { prefix: prefixOf(file), real, boundary: findWorkTree(real) ?? (isRepository ? real : undefined) };
    const found = [...walk(root, '', readRulesAbove(root.real))];
    // A folder of captures often has a `.gitignore` that covers all of it, and the user still wants it read.
    const isAllIgnored =
      found.some(({ skipped }) => skipped) && found.every((each) => each.skipped ?? roleOf(each.file) !== 'data');
    return { kind: 'directory', found: isAllIgnored ? [...walk(root, '', undefined)] : found };
  } catch (error) {
    return failure(file, asUnreadable(error));
  }
}

/** What the names of the files in a folder start with. */
export function prefixOf(folder: string): string {
  return /^\.\/*$/.test(folder) ? '' : folder.replace(/\/*$/, '/');
}

/** The nearest folder that holds `.git`, starting at this one. */
export function findWorkTree(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : findWorkTree(dirname(folder));
}

function failure(file: string, problem: FileProblem): Target {
  return { kind: 'file', found: [{ file, relative: file, problem }] };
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

/** Without `rulesAbove`, no `.gitignore` is heeded. */
function* walk(root: Root, folder: string, rulesAbove: readonly GitRules[] | undefined): Generator<Found> {
  const path = root.prefix + folder;
  let entries: Dirent[];
  try {
    entries = readdirSync(path || '.', { withFileTypes: true });
  } catch (error) {
    yield { file: path.replace(/\/$/, ''), relative: folder, problem: asUnreadable(error) };
    return;
  }
  if (entries.length === 0) yield { file: path || './', relative: folder, listOnly: true };
  const hasRules = rulesAbove && entries.some(({ name }) => name === '.gitignore');
  const rules = hasRules ? [...readGitRules(path, (below) => below.slice(folder.length)), ...rulesAbove] : rulesAbove;
  for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
    if (isInToolFolder(entry.name)) continue;
    const relative = folder + entry.name + (entry.isDirectory() ? '/' : '');
    const found = { file: root.prefix + relative, relative };
    // A container log is never parsed, so it costs nothing to keep it available where `*.log` is ignored.
    if (rules && !mayBeLog(relative) && isGitIgnored(relative, rules)) yield { ...found, skipped: true };
    else if (entry.isDirectory()) yield* walk(root, relative, rules);
    else if (entry.isFile()) yield found;
    else if (entry.isSymbolicLink()) yield* follow(found, root);
  }
}

/** A link to a file is read. A folder is read only under its own name, so that no loop can trap the walk. */
function* follow(link: Found, { prefix, real, boundary }: Root): Generator<Found> {
  try {
    const target = realpathSync(link.file);
    const stats = statSync(target);
    const isIn = (folder: string): boolean => (target + sep).startsWith(join(folder, sep));
    const outside = !isIn(real);
    const linksTo = outside ? undefined : prefix + relativePath(real, target).replaceAll(sep, '/');
    const isInGit = relativePath(boundary ?? real, target)
      .split(sep)
      .includes('.git');
    if (isInGit || (boundary !== undefined && !isIn(boundary))) yield { ...link, problem: LINK_LEAVES_REPOSITORY };
    else if (stats.isFile()) yield { ...link, outside, linksTo, listOnly: !outside && roleOf(target) === 'data' };
    else if (stats.isDirectory() && !outside) yield { ...link, file: `${link.file}/`, linksTo, listOnly: true };
    else if (stats.isDirectory()) {
      const message = 'this link to another folder was not followed; name it as an input to read it';
      yield { ...link, problem: { code: 'link-not-followed', message } };
    }
  } catch (error) {
    const message = `this link is broken: ${asUnreadable(error).message}`;
    if (roleOf(link.file) === 'data') yield { ...link, problem: { code: 'unreadable-path', message } };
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
