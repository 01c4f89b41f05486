// Works out what one deployer builds: which system it belongs to, where its paths lead, and what is found there.
import { memoized } from '../model/lazy.js';
import type { KubeObject } from '../model/object.js';
import { isPlaceholder } from '../schema/fields.js';
import type { ClusterContents } from './cluster-contents.js';
import { failed, notFound, sourceOfField, unfollowed } from './delivery.js';
import type { Build, BuildContext, BuildTools, Delivery, DeployerSystem, RepositoryPath } from './delivery.js';
import { fileOf, pathOf } from './file-tree.js';
import type { FollowedPath, Placement } from './repository.js';
import { RootFinder } from './roots.js';
import type { TargetCluster } from './target-cluster.js';

export interface Recognised {
  readonly system: string;
  readonly delivery: Delivery;
}

export class Planner {
  private readonly roots: RootFinder;

  /** Returns undefined for an object that is not a deployer. */
  readonly recognise = memoized((object: KubeObject): Recognised | undefined => {
    for (const { system, delivery: deliveryOf } of this.deployers) {
      const delivery = deliveryOf(object, this.tools.tree);
      if (delivery) return { system, delivery };
    }
    return undefined;
  });

  constructor(
    readonly tools: BuildTools,
    private readonly deployers: readonly DeployerSystem[],
    private readonly contents: ClusterContents,
  ) {
    this.roots = new RootFinder(tools.tree);
  }

  /** Takes the paths of these deployers, and of those that they generate, as evidence of where the repository starts. */
  learnPaths(deployers: readonly Pick<Placement, 'object' | 'targetCluster'>[]): void {
    this.roots.add(deployers.flatMap(({ object }) => this.pathsOf(object)));
    const generated = deployers.flatMap(({ object, targetCluster }) => {
      const delivery = this.recognise(object)?.delivery;
      return delivery?.generatesDeployers
        ? this.follow(delivery, targetCluster).flatMap(({ build }) => build.items)
        : [];
    });
    this.roots.add(generated.flatMap(({ object }) => this.pathsOf(object)));
  }

  /** The deployers whose paths have been learnt and lead to the folder. */
  deployersOf(folder: string): readonly KubeObject[] {
    return this.roots.deployersOf(folder);
  }

  /** Builds each path of a deployer that runs in the cluster. Paths in other repositories are left out. */
  follow({ sourcePaths }: Delivery, cluster: TargetCluster): FollowedPath[] {
    const context = this.contextIn(cluster);
    return sourcePaths.flatMap((sourcePath) => {
      if (sourcePath.inline) {
        const root = this.tools.tree.inputFolderOf(fileOf(sourcePath.proof.object));
        return { sourcePath, root, folder: root, build: sourcePath.build(root, context) };
      }
      const followed = this.buildAt(sourcePath, (folder) => sourcePath.build(folder, context));
      return followed ? { sourcePath, ...followed } : [];
    });
  }

  contextIn(cluster: TargetCluster): BuildContext {
    return {
      find: (type, namespace, name) => this.contents.find(cluster, type, namespace, name),
      list: (type, test) => this.contents.list(cluster, type, test),
      findCaptured: (id) => this.contents.findCaptured(id),
      findRoot: (path) => this.roots.find(path),
      buildAt: (path, build) => this.buildAt(path, build)?.build,
      ...this.tools,
    };
  }

  private pathsOf(object: KubeObject): RepositoryPath[] {
    const { sourcePaths = [], otherPaths = [] } = this.recognise(object)?.delivery ?? {};
    return [...sourcePaths.filter(({ inline }) => !inline), ...otherPaths].filter(({ path }) => !isPlaceholder(path));
  }

  private buildAt(
    path: RepositoryPath,
    build: (folder: string) => Build,
  ): Omit<FollowedPath, 'sourcePath'> | undefined {
    const { tree } = this.tools;
    const root = this.roots.find(path);
    if (root === undefined) return undefined;
    const folder = tree.realPath(pathOf(root, path.path));
    if (tree.hasFolder(folder)) return { root, folder, build: build(folder) };
    const source = sourceOfField(path.proof.object, path.proof.path);
    if (isPlaceholder(path.path)) {
      return {
        root,
        folder,
        build: unfollowed({ source, what: `its path ${path.path} has a variable that is not known` }),
      };
    }
    if (path.tentative) {
      const failure = { source, what: `its path ${path.path} does not exist`, key: tree.relative(folder) };
      return { root, folder, build: failed({ ...failure, tentative: true }) };
    }
    const absent = this.roots.isSurelyHere(path)
      ? notFound(folder, `its path is ${path.path}`, source, tree)
      : unfollowed({ source, what: `its path ${path.path} is not in the input`, missing: folder });
    return { root, folder, build: absent };
  }
}
