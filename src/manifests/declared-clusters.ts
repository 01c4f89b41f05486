// What the config says about clusters, where the repository cannot show it.
import { foldersAbove, pathOf, type FileTree } from './file-tree.js';
import type { TargetCluster } from './target-cluster.js';

export interface DeclaredCluster {
  /** Its name in answers. Argo CD and Fleet must know it by the same name. */
  readonly name: string;
  /** The folder, from the root of the repository, that holds its topmost deployers or its manifests. */
  readonly path?: string;
  /** The address of its API server, as Argo CD has it. */
  readonly server?: string;
  /** The labels by which ApplicationSets and Fleet select it. */
  readonly labels?: Readonly<Record<string, string>>;
  /** The annotations that the templates of ApplicationSets read. */
  readonly annotations?: Readonly<Record<string, string>>;
  /** The charts of the repository that something outside it installs there, such as an app-of-apps chart. */
  readonly charts?: readonly RootChart[];
}

export interface RootChart {
  /** The chart's folder, from the root of the repository. */
  readonly path: string;
  /** From the chart's folder. A later file wins. */
  readonly valuesFiles?: readonly string[];
  /** Values that the installer passes. They win over the files. */
  readonly values?: Readonly<Record<string, unknown>>;
  /** Defaults to the name of the chart's folder. */
  readonly releaseName?: string;
  /** Defaults to `default`. */
  readonly namespace?: string;
}

export function targetClusterOf({ name, path = name }: DeclaredCluster, root: string): TargetCluster {
  return { clusterPath: pathOf(root, path), distinct: true, remote: '', name };
}

/** The declared cluster whose folder is the nearest one that holds the file. */
export function declaredClusterAt(
  file: string,
  clusters: readonly DeclaredCluster[],
  tree: FileTree,
): TargetCluster | undefined {
  if (clusters.length === 0) return undefined;
  const root = tree.inputFolderOf(file);
  const targets = clusters.filter(({ path }) => path !== undefined).map((each) => targetClusterOf(each, root));
  return [file, ...foldersAbove(file)].flatMap((at) => targets.filter(({ clusterPath }) => clusterPath === at))[0];
}
