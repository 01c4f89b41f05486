import type { Snapshot } from './snapshot.js';

/** One graph is one cluster: in a merged one, a healthy object of one cluster would hide a failing one of another. */
export class MixedClustersError extends Error {
  constructor(readonly paths: readonly string[]) {
    super(
      `the input holds captures of ${paths.length} different clusters (${paths.join('; ')}), ` +
        'which cannot be merged. Give one cluster at a time, or use doctor, map, check or risks, which answer for each',
    );
  }
}

export function refuseMixedClusters({ mixedClusters }: Snapshot): void {
  if (mixedClusters) throw new MixedClustersError(mixedClusters);
}
