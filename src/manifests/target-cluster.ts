/** Where manifests end up together: a cluster, as far as a repository can show one. */
export interface TargetCluster {
  /** The folder or file that the topmost deployer is applied from; with no deployer, the overlay or folder itself. */
  readonly clusterPath: string;
  /** The home is plainly one cluster's own, and not just a folder. */
  readonly distinct: boolean;
  /** The clusters that deployers reach into on the way here. Empty for the home's own. */
  readonly remote: string;
}

export function siteKey({ clusterPath, remote }: TargetCluster): string {
  return `${clusterPath}\n${remote}`;
}

export function isSameCluster(a: TargetCluster, b: TargetCluster): 'yes' | 'maybe' | 'no' {
  if (a.remote !== b.remote) return 'no';
  if (a.clusterPath === b.clusterPath) return 'yes';
  return a.distinct && b.distinct ? 'no' : 'maybe';
}

/** The `clusters/prod` in a path from the root of a repository. */
export function clusterFolderIn(path: string): string | undefined {
  return /^(.*?\/)??(clusters|envs|environments)\/[^/]+/.exec(path)?.[0];
}
