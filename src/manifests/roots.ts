// A deployer's path starts at the root of its repository, and nothing in the files says where that is, or whether
// they are that repository at all. So the root is the folder from which most paths lead somewhere.
import type { KubeObject } from '../model/object.js';
import type { SourcePath } from './delivery.js';
import { fileOf, foldersAbove, pathOf, type FileTree } from './file-tree.js';

export interface Pointer {
  readonly deployer: KubeObject;
  readonly feed: SourcePath;
}

/** A deployer that lies in the folder it applies outweighs any number of paths that merely exist. */
const SELF_WEIGHT = 1e6;
const UNNAMED = '';

/** The last part of an address, which is the same over SSH, over HTTPS and on a mirror. */
function repositoryName({ url }: SourcePath): string {
  return /([^/:]+?)(\.git)?\/*$/.exec(url?.slice(-200) ?? '')?.[1]?.toLowerCase() ?? UNNAMED;
}

/** Gives the root that a feed's path starts at, or nothing if it is in a repository that was not read. */
export function createRootFinder(
  pointers: readonly Pointer[],
  tree: FileTree,
): (pointer: Pointer) => string | undefined {
  const votes = new Map<string, Map<string, number>>();
  const counted = new Set<string>();
  for (const pointer of pointers) {
    const name = repositoryName(pointer.feed);
    for (const root of rootsThatFit(pointer, tree)) {
      const folder = pathOf(root, pointer.feed.path);
      const own = foldersAbove(fileOf(pointer.deployer)).includes(folder);
      const key = [root, name, folder, own].join('\n');
      if (counted.has(key)) continue;
      counted.add(key);
      const byName = votes.get(root) ?? new Map<string, number>();
      votes.set(root, byName.set(name, (byName.get(name) ?? 0) + (own ? SELF_WEIGHT : 1)));
    }
  }
  const total = (root: string): number => [...(votes.get(root)?.values() ?? [])].reduce((sum, each) => sum + each, 0);
  const isAt = (root: string, name: string): boolean => {
    const byName = votes.get(root);
    const own = byName?.get(name);
    if (!byName || own === undefined) return false;
    return name === UNNAMED || [...byName].every(([other, amount]) => other === UNNAMED || amount <= own);
  };
  const best = (roots: readonly string[], name: string): string | undefined =>
    roots.filter((root) => isAt(root, name)).reduce<string | undefined>(outerOnTie(total), undefined);

  return (pointer) => {
    const name = repositoryName(pointer.feed);
    const fitting = best(rootsThatFit(pointer, tree), name);
    return fitting ?? (name === UNNAMED ? undefined : best(foldersAbove(fileOf(pointer.deployer)), name));
  };
}

function outerOnTie(total: (root: string) => number): (inner: string | undefined, outer: string) => string {
  return (inner, outer) => (inner !== undefined && total(inner) > total(outer) ? inner : outer);
}

function rootsThatFit({ deployer, feed }: Pointer, tree: FileTree): string[] {
  // The path `./` leads somewhere from every folder, so it shows nothing.
  if (pathOf('.', feed.path) === '.') return feed.root === undefined ? [] : [feed.root];
  return foldersAbove(fileOf(deployer)).filter((root) => tree.hasFolder(pathOf(root, feed.path)));
}
