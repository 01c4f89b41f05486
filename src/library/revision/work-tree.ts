// Finds the repository that a path is in, and the commits that a comparison needs.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { pathOf } from '../../manifests/file-tree.js';
import { Failure } from '../../model/failure.js';
import { findCommit, findMergeBase, topOf } from '../git.js';
import { readCommit, readTrees, type Tree, type Trees } from './trees.js';

export interface WorkTree extends Trees {
  readonly top: string;
  /** The revision itself, which is ahead of `before` if the branch has fallen behind. */
  readonly tip: Tree;
  /** Without a merge base, `before` is the revision itself. */
  readonly hasMergeBase: boolean;
}

export function openWorkTree(path: string, revision: string): WorkTree {
  const top = topOf(nearestFolder(resolve(path)));
  // `main...` is how Git writes the merge base, which is what is compared in any case.
  const tip = findCommit(top, revision.replace(/\.\.\.(HEAD)?$/, ''));
  if (tip === undefined) {
    throw new Failure(
      `${revision} is not a commit in this repository. In a shallow clone, fetch it first (for actions/checkout, set fetch-depth: 2)`,
    );
  }
  const mergeBase = findMergeBase(top, tip);
  const trees = readTrees(top, mergeBase ?? tip);
  const isBehind = mergeBase !== undefined && mergeBase !== tip;
  return { top, ...trees, tip: isBehind ? readCommit(top, tip) : trees.before, hasMergeBase: mergeBase !== undefined };
}

/** The path from the top of the work tree, or undefined if it is outside. The path need not exist. */
export function pathFromTop(path: string, { top }: WorkTree): string | undefined {
  const folder = nearestFolder(resolve(path));
  const fromTop = relative(top, join(realpathSync(folder), relative(folder, resolve(path))));
  return isAbsolute(fromTop) || /^\.\.([/\\]|$)/.test(fromTop) ? undefined : pathOf(fromTop);
}

function nearestFolder(path: string): string {
  return (existsSync(path) && statSync(path).isDirectory()) || basename(path) === ''
    ? path
    : nearestFolder(dirname(path));
}
