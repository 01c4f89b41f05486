// A deployer's path starts at the root of its repository. Nothing in the files says where that root is, or whether
// they are that repository at all. So the root is taken to be the folder from which the most paths lead somewhere.
import type { KubeObject } from '../model/object.js';
import { append } from '../model/order.js';
import { isPlaceholder } from '../schema/fields.js';
import type { RepositoryPath } from './delivery.js';
import { fileOf, foldersAbove, pathOf, type FileTree } from './file-tree.js';

/**
 * A deployer that applies its own file is strong evidence of which repository this is. It is no proof, because another
 * repository may have the same layout.
 */
const SELF_WEIGHT = 10;
const UNNAMED = '';

/** The paths that are read from one revision of one repository. */
interface Checkout {
  /** The name of its repository, which a fork shares. */
  readonly name: string;
  root?: string;
  /** How many of its paths exist, and how many do not. */
  found: number;
  missing: number;
  /** Some deployer applies its own file from this checkout. */
  isSelfManaged: boolean;
}

export class RootFinder {
  /** For each folder that may be a root, the weight of the paths that lead somewhere from it, by repository. */
  private readonly votes = new Map<string, Map<string, number>>();
  private readonly pathCounts = new Map<string, number>();
  private readonly counted = new Set<string>();
  private readonly paths: RepositoryPath[] = [];
  private readonly repositories = new Set<string>();
  private readonly deployersByFolder = new Map<string, KubeObject[]>();
  /** A generator repeats one path for many clusters. */
  private readonly fitting = new Map<string, string[]>();
  private checkouts: Map<string, Checkout> | undefined;

  constructor(private readonly tree: FileTree) {}

  add(paths: readonly RepositoryPath[]): void {
    this.checkouts = undefined;
    for (const path of paths) {
      const name = repositoryName(path.url);
      this.paths.push(path);
      this.repositories.add(name);
      for (const root of this.rootsThatFit(path)) {
        append(this.deployersByFolder, pathOf(root, path.path), path.proof.object);
        const weight = weightOf(path, root);
        const key = [root, name, pathOf(root, path.path), weight].join('\n');
        if (this.counted.has(key)) continue;
        this.counted.add(key);
        this.pathCounts.set(root, (this.pathCounts.get(root) ?? 0) + 1);
        const byName = this.votes.get(root) ?? new Map<string, number>();
        this.votes.set(root, byName.set(name, (byName.get(name) ?? 0) + weight));
      }
    }
  }

  deployersOf(folder: string): readonly KubeObject[] {
    return this.deployersByFolder.get(folder) ?? [];
  }

  /** The root that the path starts at. Returns undefined if the path is in a repository that was not read. */
  find(path: RepositoryPath): string | undefined {
    const name = repositoryName(path.url);
    const file = fileOf(path.proof.object);
    const fitting = this.best(this.rootsThatFit(path), name);
    if (fitting !== undefined) return fitting;
    if (name === UNNAMED) return this.isSurelyHere(path) ? this.checkoutOf(path)?.root : undefined;
    // A glob such as `*/config.json` has no fixed start to look for. If no other repository is named, it is this one.
    const isOnlyRepository = path.isPrefix && pathOf('.', path.path) === '.' && this.repositories.size === 1;
    return this.best(foldersAbove(file), name) ?? (isOnlyRepository ? this.tree.inputFolderOf(file) : undefined);
  }

  /**
   * Whether enough paths of the same checkout exist here to call this one wrong if it does not. A side branch that a
   * few deployers follow may have folders that this one lacks.
   */
  isSurelyHere(path: RepositoryPath): boolean {
    const checkout = this.checkoutOf(path);
    if (checkout?.root === undefined) return false;
    const isSideBranch =
      !path.checkout?.endsWith('@HEAD') &&
      [...(this.checkouts?.values() ?? [])].some(
        ({ name, found }) => name !== UNNAMED && name === checkout.name && found > checkout.found,
      );
    return !isSideBranch && (checkout.isSelfManaged || checkout.found >= checkout.missing);
  }

  private checkoutOf({ checkout }: RepositoryPath): Checkout | undefined {
    return checkout === undefined ? undefined : (this.checkouts ??= this.tallyCheckouts()).get(checkout);
  }

  private tallyCheckouts(): Map<string, Checkout> {
    const checkouts = new Map<string, Checkout>();
    for (const path of this.paths) {
      const root = this.best(this.rootsThatFit(path), repositoryName(path.url));
      if (path.checkout === undefined || path.tentative || (root === undefined && pathOf('.', path.path) === '.'))
        continue;
      const tally = checkouts.get(path.checkout) ?? {
        name: repositoryName(path.url),
        found: 0,
        missing: 0,
        isSelfManaged: false,
      };
      tally.root ??= root;
      tally[root === undefined ? 'missing' : 'found'] += 1;
      tally.isSelfManaged ||= root !== undefined && weightOf(path, root) === SELF_WEIGHT;
      checkouts.set(path.checkout, tally);
    }
    return checkouts;
  }

  private rootsThatFit({ path, root, proof }: RepositoryPath): string[] {
    // The path `./` leads somewhere from every folder, so it shows nothing.
    if (pathOf('.', path) === '.') return root === undefined ? [] : [root];
    const key = `${proof.object.source.file}\n${path}`;
    const roots =
      this.fitting.get(key) ??
      foldersAbove(fileOf(proof.object)).filter((folder) =>
        this.tree.hasFolder(this.tree.realPath(pathOf(folder, path))),
      );
    this.fitting.set(key, roots);
    return roots;
  }

  /** Of the folders where this repository has the most votes, the one that most paths fit. The outer wins a tie. */
  private best(roots: readonly string[], name: string): string | undefined {
    let best: { root: string; total: number } | undefined;
    for (const root of roots) {
      const byName = this.votes.get(root);
      const own = byName?.get(name);
      if (!byName || own === undefined) continue;
      // A repository does not lie inside another, so the votes for the folders above count against it too.
      const rivals =
        name === UNNAMED ? [] : [root, ...foldersAbove(root)].flatMap((each) => [...(this.votes.get(each) ?? [])]);
      if (rivals.some(([other, weight]) => other !== UNNAMED && other !== name && weight > own)) continue;
      const total = this.pathCounts.get(root) ?? 0;
      if (!best || total >= best.total) best = { root, total };
    }
    return best?.root;
  }
}

function weightOf({ path, proof }: RepositoryPath, root: string): number {
  return foldersAbove(fileOf(proof.object)).includes(pathOf(root, path)) ? SELF_WEIGHT : 1;
}

/** The last part of an address, which is the same over SSH, over HTTPS and on a mirror. */
function repositoryName(url: string | undefined): string {
  const name = /([^/:]+?)(\.git)?\/*$/.exec(url?.slice(-200) ?? '')?.[1]?.toLowerCase();
  return name === undefined || isPlaceholder(name) ? UNNAMED : name;
}

/** Names one revision of one repository. The usual names of the default branch all count as one. */
export function checkoutAt(url: string, revision = 'HEAD'): string {
  const address = url
    .replace(/(\.git)?\/?$/, '')
    .split(/[/:]/)
    .slice(-2)
    .join('/')
    .toLowerCase();
  return `${address}@${revision.replace(/^(refs\/heads\/)?(main|master)$/, 'HEAD')}`;
}
