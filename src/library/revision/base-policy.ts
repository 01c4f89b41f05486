// A merge is judged by the config, the definitions and the baseline of the branch that it goes into, so that it cannot
// switch off the check of its own changes. Only a waiver, which gives a reason, may come with it.
import { readFileSync } from 'node:fs';
import { isAbsolute, join, posix, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import micromatch from 'micromatch';
import type { Baseline, Waiver } from '../../analyzers/check/policy.js';
import type { PolicyChange } from '../../analyzers/diff/index.js';
import { Failure } from '../../model/failure.js';
import { unique } from '../../model/order.js';
import { listed } from '../../model/words.js';
import { findOperatorFiles } from '../operators.js';
import { CONFIG_FILES, findConfigFile, readBaseline, readConfig, type Config } from '../stored.js';
import type { StoredFiles } from '../yaml-file.js';
import { resolveLinks } from './files.js';
import type { Tree } from './trees.js';
import { pathFromTop, type WorkTree } from './work-tree.js';

/** What the merge is judged by, and what it changes about that. */
export interface FromBase<T> {
  readonly value: T;
  readonly changes: PolicyChange[];
}

const NO_CONFIG: Config = { version: 1 };

export function readBaseConfig(given: string | Config | undefined, workTree: WorkTree): FromBase<Config> {
  if (typeof given === 'object') return { value: given, changes: [] };
  // A mistake that the merge makes in the config would stop every later run, so it stops this one.
  const next = readConfig(given);
  const names = given === undefined ? CONFIG_FILES : [given];
  if (given === undefined ? pathFromTop('.', workTree) === undefined : isSuppliedByCaller(given, workTree))
    return { value: next, changes: [] };

  const file = given ?? findConfigFile() ?? names.find((name) => isIn(workTree.tip, name, workTree)) ?? '';
  const changes: string[] = [];
  const readFrom = (tree: Tree): Config => {
    const path = names.find((name) => isIn(tree, name, workTree));
    try {
      return path === undefined ? NO_CONFIG : readConfig(path, filesOf(tree, workTree));
    } catch (error) {
      // Otherwise no merge could ever repair it.
      if (!(error instanceof Failure)) throw error;
      changes.push(`The config of the base is not valid (${error.message}), so the defaults were used.`);
      return NO_CONFIG;
    }
  };
  const [base, old] = [readFrom(workTree.tip), readFrom(workTree.before)];
  const hasWaiver = (waivers: Config['waivers'], waiver: Waiver): boolean =>
    waivers?.some((each) => isDeepStrictEqual(each, waiver)) ?? false;
  const added = (next.waivers ?? []).filter((waiver) => !hasWaiver(old.waivers, waiver));
  const withdraws = old.waivers?.some((waiver) => !hasWaiver(next.waivers, waiver));
  const keys = unique([...Object.keys(old), ...Object.keys(next)] as (keyof Config)[]).filter((key) =>
    key === 'waivers' ? withdraws : !isDeepStrictEqual(old[key], next[key]),
  );
  if (keys.length > 0) {
    const what = listed(
      keys.map((key) => (key === 'operators' ? 'the operator definitions' : key)).sort(),
      keys.length,
    );
    changes.push(`The merge changes ${what} in the config. That takes effect after the merge, and was not used here.`);
  }
  for (const { rule, object = 'every object', reason } of added)
    changes.push(`The merge adds a waiver of ${rule} for ${object}, which applies now: ${reason}`);
  return {
    value: { ...base, waivers: [...(base.waivers ?? []), ...added] },
    changes: unique(changes).map((message) => ({ file, message })),
  };
}

export function readBaseBaseline(file: string | undefined, workTree: WorkTree): FromBase<Baseline | undefined> {
  if (file === undefined) return { value: undefined, changes: [] };
  const next = readBaseline(file);
  if (isSuppliedByCaller(file, workTree)) return { value: next, changes: [] };
  const readFrom = (tree: Tree): Baseline | undefined =>
    isIn(tree, file, workTree) ? readBaseline(file, filesOf(tree, workTree)) : undefined;
  const message = 'The merge changes the baseline. That takes effect after the merge, and was not used here.';
  const isChanged = !isDeepStrictEqual(readFrom(workTree.before), next);
  return { value: readFrom(workTree.tip), changes: isChanged ? [{ file, message }] : [] };
}

/** A file that is named on the command line and that Git does not track was put there by the job, not by the merge. */
function isSuppliedByCaller(file: string, workTree: WorkTree): boolean {
  const path = pathFromTop(file, workTree);
  return path === undefined || (!isIn(workTree.tip, file, workTree) && !workTree.after.get(path)?.hash);
}

function isIn(tree: Tree, file: string, workTree: WorkTree): boolean {
  return tree.has(pathFromTop(file, workTree) ?? '');
}

function filesOf(tree: Tree, workTree: WorkTree): StoredFiles {
  return {
    read(file) {
      const path = pathFromTop(file, workTree);
      return tree.get((path && resolveLinks(path, tree)) ?? '')?.read() ?? readFileSync(file);
    },
    find(name, folder) {
      const path = pathFromTop(isAbsolute(name) ? name : join(folder, name), workTree);
      const patterns = path === undefined ? [] : [path, posix.join(path, '*.{yaml,yml,json}')];
      const stored = micromatch([...tree.keys()], patterns).map((each) => relative('.', join(workTree.top, each)));
      const supplied = findOperatorFiles(name, folder).filter((file) => isSuppliedByCaller(file, workTree));
      return stored.length > 0 ? stored.sort() : supplied;
    },
  };
}
