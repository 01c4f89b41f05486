// The `.gitignore` files that apply to a folder. See https://git-scm.com/docs/gitignore.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { asUnreadable } from '../bytes/stream.js';

/** The patterns of one `.gitignore`. */
export interface GitRules {
  readonly patterns: Ignore;
  /** Turns a path below the folder that the user gave into a path below this `.gitignore`. */
  readonly rebase: (path: string) => string;
}

/** Reads the folder's own `.gitignore`. The result is empty if it has none. */
export function readGitRules(folder: string, rebase: GitRules['rebase']): GitRules[] {
  const file = join(folder, '.gitignore');
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
    return [
      { patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(readFileSync(file, 'utf8')), rebase },
    ];
  } catch (error) {
    // Git also goes on without a `.gitignore` that it may not read. Any other kind of error is thrown again.
    asUnreadable(error);
    return [];
  }
}

/** The rules of the folders above, up to the top of the repository, nearest first. */
export function readRulesAbove(realFolder: string): GitRules[] {
  const rules: GitRules[] = [];
  for (let folder = realFolder; !existsSync(join(folder, '.git')) && dirname(folder) !== folder;) {
    folder = dirname(folder);
    const prefix = `${relative(folder, realFolder).replaceAll(sep, '/')}/`;
    rules.push(...readGitRules(folder, (path) => prefix + path));
  }
  // A user who names an ignored folder wants it read.
  return isGitIgnored('', rules) ? [] : rules;
}

/** The nearest `.gitignore` that mentions the path decides. A folder's path ends with a slash. */
export function isGitIgnored(path: string, rules: readonly GitRules[]): boolean {
  for (const { patterns, rebase } of rules) {
    const { ignored, unignored } = patterns.test(rebase(path));
    if (ignored || unignored) return ignored;
  }
  return false;
}
