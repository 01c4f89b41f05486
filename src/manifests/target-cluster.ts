/** Where manifests end up together: a cluster, as far as a repository can show one. */
export interface TargetCluster {
  /** The folder or file that the topmost deployer is applied from. With no deployer, it is the overlay or folder. */
  readonly clusterPath: string;
  /** The path plainly stands for one cluster, and is not just some folder. */
  readonly distinct: boolean;
  /** The other clusters that deployers reach into on the way here. Empty for the cluster at `clusterPath` itself. */
  readonly remote: string;
  /** What the config, or the values file of a root chart, calls the cluster at `clusterPath`. */
  readonly name?: string;
}

export function clusterKey({ clusterPath, remote }: TargetCluster): string {
  return `${clusterPath}\n${remote}`;
}

export function isSameCluster(a: TargetCluster, b: TargetCluster): 'yes' | 'maybe' | 'no' {
  if (a.remote !== b.remote) return 'no';
  if (a.clusterPath === b.clusterPath) return 'yes';
  return a.distinct && b.distinct ? 'no' : 'maybe';
}

/** The cluster that a deployer in `from` applies to. */
export function destinationOf(from: TargetCluster, remote: string | undefined): TargetCluster {
  return remote === undefined || from.remote.endsWith(`>${remote}`)
    ? from
    : { ...from, remote: `${from.remote}>${remote}` };
}

/** The `clusters/prod` in a path from the root of a repository. */
export function clusterFolderIn(path: string): string | undefined {
  return /^(.*?\/)??(clusters|envs|environments)\/[^/]+/.exec(path)?.[0];
}
